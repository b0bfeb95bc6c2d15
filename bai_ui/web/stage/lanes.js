// A lane for each arm: its samples as dots, and its reweighted estimate as a bar.

import { cellCentres, clamp, Region } from "../shared/chart.js";
import { svg } from "../shared/dom.js";
import { makeDrawable } from "../shared/drawing.js";

const NAMED_WHEN_CROWDED = 4;
const OUT = "✕ ";

/** The width that the arms' names need beside lanes that share `height`. */
export function nameRoom(type, run, height, limits) {
  const names = run.arms.map(({ name }) => name);
  const space = { ...limits, height: height / names.length - 0.3 * type.em, kind: "strong" };
  return type.columnFor(names, space) + type.measure(OUT, "strong");
}

/** A number in [0, 1) that looks random and is the same at every repaint. */
function scatter(index, salt) {
  const value = Math.sin(12.9898 * index + 78.233 * salt) * 43758.5453;
  return value - Math.floor(value);
}

class Lane {
  constructor(parent, run, arm, em, across) {
    Object.assign(this, { run, arm, em, across, colour: run.arms[arm].colour });
    this.node = parent.appendChild(svg("g", { class: "lane", "data-arm": arm }));
    this.node.append(svg("title", {}, run.arms[arm].name));
  }

  /** Lanes change height only when there are too many to name them all. */
  build(height, pen, name) {
    const { run, arm, em, across } = this;
    Object.assign(this, { height, name });
    this.node.replaceChildren(this.node.firstChild);
    const pad = Math.min(0.45 * em, height / 5);
    const ground = { x: across.left, y: pad / 3, width: across.right - across.left, rx: 0.3 * em };
    this.node.append(svg("rect", { ...ground, height: height - pad / 1.5, class: "ground" }));
    // Up is more of the outcome, even where less is better.
    const reach = run.yesNo ? 0 : 1.5 * run.sigma;
    const [low, high] = [run.rewardRange[0] - reach, run.rewardRange[1] + reach];
    const box = { ...across, top: pad, bottom: height - pad };
    const up = run.units.scale > 0 ? [low, high] : [high, low];
    const chart = new Region(this.node, run.glossary, em, box, [0, 1], up);
    this.chart = chart;
    this.radius =
      clamp(height / 19, 0.11 * em, 0.27 * em) * Math.min(1, chart.width / (24 * em)) ** 0.5;
    this.dots = [];
    this.cloud = chart.add("g", { class: "dots" }, chart.front);
    const truth = chart.add("g", { class: "truth-only" }, chart.front);
    const d = chart.trace(cellCentres(run.source.length), run.rewards[arm]);
    chart.add("path", { d, class: "line dashed", stroke: "currentColor" }, truth);
    if (pen && height > em) {
      const shape = { xs: run.knots.x, heights: run.knots.arms[arm], smooth: !run.groups.length };
      const limits = { floor: run.rewardRange[0], ceiling: run.rewardRange[1], units: run.units };
      const curve = { id: arm, name: run.arms[arm].name, colour: this.colour, ...shape, ...limits };
      makeDrawable(chart, curve, pen, truth);
    }
    this.words = chart.add("g", {}, chart.front);
    this.bar = chart.add("g", { class: "estimate" }, chart.front);
    this.shown = null;
  }

  /** Keep exactly the dots that have arrived by round `t`. */
  drawDots(t) {
    const { run, arm, chart, dots } = this;
    const [rounds, cells, outcomes] = run.dots[arm];
    const count = rounds.findLastIndex((round) => round <= t) + 1;
    for (const { node } of dots.splice(count)) node.remove();
    const width = run.groups.length ? 0.8 : 1;
    for (let i = dots.length; i < count; i++) {
      const x = (cells[i] + 0.5 + width * (scatter(i, arm) - 0.5)) / run.source.length;
      const yes = outcomes[i] > 0.5 === run.units.scale > 0;
      const cy = run.yesNo
        ? chart.top + chart.height * ((yes ? 0.04 : 0.58) + 0.38 * scatter(i, arm + 0.5))
        : clamp(chart.y(outcomes[i]), chart.top, chart.bottom);
      const kind = run.yesNo && !yes ? "dot no" : "dot";
      const node = chart.add("circle", { cx: chart.x(x), cy, class: kind }, this.cloud);
      dots.push({ node, cell: cells[i] });
    }
  }

  showRound(index) {
    if (index === this.shown) return;
    this.shown = index;
    const { run, arm, chart, em, height, words: layer } = this;
    const { t, alive } = run.frames[index];
    this.tint = alive[arm] ? this.colour : run.colours.gone;
    this.node.style.setProperty("--arm", this.tint);
    this.node.classList.toggle("out", !alive[arm]);
    this.drawDots(Math.max(t, 1));
    layer.replaceChildren();
    if (height < 1.05 * em) return;
    const { name } = this;
    const style = { anchor: "start", colour: this.tint, layer };
    const line = chart.type.leading("strong");
    if (alive[arm]) chart.label(name, 0, height / 2, style);
    else if (name.height + line <= height) {
      chart.label(name, 0, (height - line) / 2, style);
      chart.text(`${OUT}out`, 0, (height + name.height) / 2, { ...style, kind: "strong" });
    } else {
      chart.text(OUT, 0, height / 2, { ...style, kind: "strong" });
      chart.label(name, chart.type.measure(OUT, "strong"), height / 2, style);
    }
  }

  reweight(weights, mean, scale, cutoff) {
    const { run, chart, em, height, bar: layer } = this;
    for (const dot of this.dots) {
      // Restyling a dot is the dear part of a frame, so it grows by quarters of a pixel.
      const size = Math.ceil(4 * this.radius * clamp(Math.sqrt(weights[dot.cell]), 0.25, 3.2)) / 4;
      if (size !== dot.size) dot.node.setAttribute("r", size);
      dot.size = size;
    }
    layer.replaceChildren();
    if (Number.isNaN(mean)) return;
    // A line beyond the axis would put every bar on one side, so only those behind it get red.
    if (cutoff !== null && (scale.holds(cutoff) || mean <= cutoff)) {
      const [line, worst] = [
        scale.x(cutoff),
        run.units.scale > 0 ? scale.left - 0.25 * em : scale.edge,
      ];
      const d = `M${worst} 0H${line}V${height}H${worst}Z`;
      chart.add("path", { d, fill: run.colours.behind, opacity: 0.16, class: "behind" }, layer);
    }
    const thickness = Math.min(0.56 * height, 2.2 * em);
    const [x, y] = [scale.left, (height - thickness) / 2];
    const bar = { x, y, width: scale.x(mean) - x, height: thickness, rx: 0.15 * em, class: "bar" };
    chart.add("rect", bar, layer);
    const mark = (value, kind) =>
      chart.add(
        "path",
        { d: `M${scale.x(value)} ${y - 0.25 * em}v${thickness + 0.5 * em}`, class: kind },
        layer,
      );
    mark(run.trueMeans[this.arm], "truth-only true-mark");
    if (height < 1.05 * em) return;
    const style = { anchor: "start", colour: this.tint, kind: "strong level", layer };
    chart.text(run.level(mean), scale.x(mean) + 0.35 * em, height / 2, style);
  }
}

/** The bars' axis. It holds still through a run, but stretches for `means` that would pass it, as
 * far as what is possible. */
function barScale(run, { left, right, edge }, means) {
  const shown = (reward) => (run.units.scale > 0 ? reward : 1 - reward);
  const longest = Math.max(...means.filter((mean) => !Number.isNaN(mean)).map(shown));
  const usual = 1.08 * Math.max(...run.rewardExtent.map(shown));
  const top = Math.min(Math.max(usual, longest), 1) || 1;
  const x = (reward) => left + (right - left) * clamp(shown(reward) / top, 0, 1);
  return { left, right, edge, x, holds: (reward) => left < x(reward) && x(reward) < right };
}

export class Lanes {
  /** `box` holds the dots, and the bars lie between `bars.left` and `bars.right`. */
  constructor(parent, run, em, box, bars, pen) {
    Object.assign(this, { run, em, box, pen });
    this.frame = new Region(parent, run.glossary, em, box, [0, 1], [0, 1]);
    const { type } = this.frame;
    const digits = type.widthFor(
      [-1, 2].map((past) => run.level(past)),
      1,
      "strong level",
    );
    this.names = type.fit(
      run.arms.map(({ name }) => name),
      {
        width: box.left - 0.3 * em - type.measure(OUT, "strong"),
        height: (box.bottom - box.top) / run.arms.length - 0.3 * em,
        kind: "strong",
      },
    );
    const right = Math.max(bars.right - digits - 0.7 * em, bars.left + em);
    this.barRoom = { left: bars.left, right, edge: bars.right };
    const across = { left: box.left, right: box.right };
    this.lanes = run.arms.map((_, arm) => new Lane(parent, run, arm, em, across));
    this.notes = this.frame.add("g", {}, this.frame.front);
  }

  /** Equal heights if all can be named. Otherwise the leaders and the latest to go get the room. */
  heights(order, index) {
    const { run, em, box } = this;
    const room = box.bottom - box.top;
    if (room / order.length >= 1.1 * em) return order.map(() => room / order.length);
    const went = run.racing(index).filter((arm) => !run.frames[index].alive[arm]);
    const most = clamp(Math.floor(room / (2.2 * em)), 1, NAMED_WHEN_CROWDED + 2);
    const named = [...new Set([order[0], ...went.slice(0, 2), ...order])].slice(0, most);
    const rest = (room - 1.25 * em * named.length) / (order.length - named.length);
    return order.map((arm) => (named.includes(arm) ? 1.25 * em : rest));
  }

  show({ index, frame, weights, means, cutoff, rescues }) {
    const { run, frame: chart, em } = this;
    const scale = barScale(run, this.barRoom, means);
    const racing = run.racing(index);
    const tier = (arm) => racing.includes(arm) + frame.alive[arm];
    const order = run.arms.map((_, arm) => arm);
    const level = (arm) => (Number.isNaN(means[arm]) ? -Infinity : means[arm]);
    order.sort((a, b) => tier(b) - tier(a) || level(b) - level(a) || a - b);
    let y = this.box.top;
    this.heights(order, index).forEach((height, rank) => {
      const lane = this.lanes[order[rank]];
      if (height !== lane.height) lane.build(height, this.pen, this.names[lane.arm]);
      lane.node.style.transform = `translateY(${y}px)`;
      lane.showRound(index);
      lane.reweight(weights, means[lane.arm], scale, cutoff);
      y += height;
    });
    this.notes.replaceChildren();
    if (cutoff === null || !(scale.holds(cutoff) || means.some((mean) => mean <= cutoff))) return;
    const room = scale.edge - scale.left;
    const saved = rescues.some(({ remark }) => remark !== "savedNear");
    const texts = [
      ...(saved ? ["red: too far behind here, but not at ◆"] : []),
      ...(run.guess.idle
        ? ["red: too far behind"]
        : ["red: too far behind at this α", "too far behind here"]),
      "far behind",
    ];
    const style = { anchor: "start", colour: run.colours.behind, kind: "tick", layer: this.notes };
    chart.phrase(texts, scale.left, this.box.bottom + 0.75 * em, { ...style, width: room });
  }
}
