// The top of the picture: who is sampled, what is known of the target, and the reweighted sample.

import { cellCentres, clamp, Region } from "../shared/chart.js";
import { capital, svg } from "../shared/dom.js";
import { makeDrawable } from "../shared/drawing.js";
import { Dial } from "./dial.js";
import { toldOf } from "./flag.js";
import { FlagHand } from "./flag-hand.js";
import { PoleFlag } from "./pole-flag.js";
import { ShareFlags } from "./share-flags.js";

/** The heights of the flags on the shares, if those are not the target's own. */
function toldHeights({ facts }) {
  const { known = [], within } = facts.find(({ kind }) => kind === "shares")?.told ?? {};
  return known.map((share) => Math.min(share + within, 1) * known.length);
}

export class Populations {
  constructor(parent, run, em, box) {
    this.run = run;
    this.xs = cellCentres(run.source.length);
    const ceiling = 1.12 * Math.max(...run.source, ...run.target, ...toldHeights(run));
    this.chart = new Region(parent, run.glossary, em, box, [0, 1], [0, ceiling]);
    const layer = (name) => this.chart.add("g", { class: name }, this.chart.front);
    this.shape = this.chart.add("g", { class: "part-alpha" });
    this.moving = layer("part-alpha");
    this.truth = layer("truth-only");
    this.known = layer("part-known");
    // A fact with no place among the contexts has its flag in the corner.
    this.flagged = run.facts.find((fact) => fact.flagged) ?? run.facts[0];
    this.others = run.moments.filter((fact) => fact !== this.flagged);
    this.names = layer();
    this.flag = new (this.flagged.kind === "shares" ? ShareFlags : PoleFlag)(this, this.flagged);
    this.drawOthers();
    this.drawSource();
    this.drawFlag();
  }

  /** Where the context `x` lies across the picture, in pixels. Groups are evenly spaced. */
  place(x) {
    const positions = this.run.x;
    if (!positions || positions.length < 2) return this.chart.x(clamp(x, 0, 1));
    const after = positions.findIndex((position) => position > x);
    const next = clamp(after < 0 ? Infinity : after, 1, positions.length - 1);
    const part = (x - positions[next - 1]) / (positions[next] - positions[next - 1]);
    return this.chart.x(clamp((next - 0.5 + part) / positions.length, 0, 1));
  }

  /** A population as a filled curve, or as bars on one side of each group. */
  outline(heights, side) {
    const { chart, xs } = this;
    if (!this.run.groups.length) return chart.trace([0, ...xs, 1], [0, ...heights, 0]);
    const width = (0.36 * side) / xs.length;
    return heights.map((h, i) => chart.box(xs[i], 0, xs[i] + width, h)).join("");
  }

  /** A population's name: in its tallest part, or in the margin if bars or poles leave no room. */
  name(text, heights, colour, layer, lift) {
    const { chart, xs } = this;
    const { type, em } = chart;
    const x = chart.x(xs[heights.indexOf(Math.max(...heights))]);
    const reach = type.measure(text, "strong") / 2 + 0.4 * em;
    const level = chart.bottom - lift * em;
    const taken = [
      ...this.flag.poles.map((pole) => ({ left: pole, right: pole })),
      ...this.flag.lines.filter(({ y }) => Math.abs(y - level) < em),
    ];
    const [place] = [chart.left, ...taken.map(({ right }) => right)]
      .flatMap((from) => {
        const to = Math.min(chart.right, ...taken.flatMap((t) => (t.right > from ? t.left : [])));
        return to - from < 2 * reach ? [] : clamp(x, from + reach, to - reach);
      })
      .sort((a, b) => Math.abs(a - x) - Math.abs(b - x));
    if (place !== undefined && !this.run.groups.length) {
      const [label] = type.fit([text], { width: 2 * reach, kind: "strong" });
      chart.label(label, place, level, { colour, layer });
      return;
    }
    const spare = type.linesIn(chart.height) - this.others.length - 1;
    const lines = lift > 1 ? 1 : clamp(spare, 1, 4);
    const [label] = type.fit([text], { width: chart.left - 0.4 * em, lines, kind: "strong" });
    const y = chart.bottom - (lift > 1 ? 0.5 : 1.8) * em;
    chart.label(label, 0, y, { anchor: "start", grow: "up", colour, layer });
  }

  drawSource() {
    const { chart, run } = this;
    const { source, target } = run.colours;
    chart.add("path", {
      d: this.outline(run.source, -1),
      class: "crowd",
      style: `color:${source}`,
    });
    chart.baseline();
    const d = this.outline(run.target, 1);
    chart.add("path", { d, stroke: target, class: "line dashed thick" }, this.truth);
  }

  /** A moment that has no flag of its own, in ever fewer words, with what the samples give. */
  wordings(fact, sampled) {
    const dial = new Dial(fact.kind, this.run.story);
    const { known, truth, within, misses } = toldOf(this.run, fact);
    const told = dial.sayInterval(known[0], within);
    const is = known[0] === truth[0] ? told : `${told}, not ${dial.say(truth[0])}`;
    const full = `${misses ? "Told" : "Known"} ${fact.name}: ${is}`;
    if (sampled === undefined) return [full];
    const ours = dial.say(sampled);
    return [`${full}; reweighted: ${ours}`, `${capital(fact.kind)} ${told}; now ${ours}`];
  }

  drawOthers() {
    const { chart } = this;
    this.lines = this.others.map((fact, line) => {
      const [style, y] = [{ anchor: "start", kind: "before-alpha" }, this.lineAt(line)];
      this.say(this.wordings(fact), 0, y, { ...style, layer: this.known });
      const [longest] = this.wordings(fact, -0.123);
      return { left: 0, right: chart.type.measure(longest) + chart.em, y };
    });
  }

  /** The flag, and the names that keep clear of it. */
  drawFlag() {
    const { run, names } = this;
    this.flag.draw();
    names.replaceChildren();
    this.name(capital(run.story.source), run.source, run.colours.source, names, 0.8);
    if (this.still) this.show(this.still);
  }

  lineAt(line) {
    return this.chart.top + (0.6 + 1.1 * line) * this.chart.em;
  }

  /** The longest of `texts` that fits between `x` and the picture's edge. */
  say(texts, x, y, style) {
    const edge = y > this.chart.bottom ? this.chart.right : this.chart.limit;
    const room = style.anchor === "end" ? x : edge - x;
    this.chart.phrase(texts, x, y, { ...style, width: room });
  }

  /** `pen` lets the curves be dragged. The target can be only while it is shown. */
  offer(pen) {
    const { chart, run } = this;
    const smooth = !run.groups.length;
    for (const [id, side] of [
      ["source", -1],
      ["target", 1],
    ]) {
      const xs = run.knots.x.map((x) => x + (smooth ? 0 : (0.18 * side) / this.xs.length));
      const shape = { xs, heights: run.knots[id], ceiling: chart.yRange[1], smooth };
      const curve = { id, name: capital(run.story[id]), colour: run.colours[id], ...shape };
      makeDrawable(chart, curve, pen, id === "target" ? this.truth : chart.front);
    }
    if (this.flagged.flagged) this.hand = new FlagHand(this.flag, pen, () => this.drawFlag());
  }

  show(still) {
    this.still = still;
    const { round, weights, moments } = still;
    const { chart, run, flagged, moving: layer } = this;
    const { em } = chart;
    const seen = round?.shares?.map((share) => share * weights.length) ?? run.source;
    const heights = weights.map((weight, cell) => weight * seen[cell]);
    const sampled = (fact) => moments[run.moments.indexOf(fact)];
    const d = this.outline(heights, 1);
    const moved = weights.some((weight) => Math.abs(weight - 1) > 0.02);
    const shown = moved || run.groups.length;
    const colour = shown ? run.colours.target : run.colours.source;
    this.shape.replaceChildren(
      shown ? svg("path", { d, class: "crowd", style: `color:${colour}` }) : "",
    );
    layer.replaceChildren();
    if (shown) this.name(moved ? "Reweighted" : "Sampled", heights, colour, layer, 2);
    if (!round) return;
    this.others.forEach((fact, line) => {
      const texts = this.wordings(fact, sampled(fact));
      this.say(texts, 0, this.lineAt(line), { anchor: "start", layer });
    });
    if (flagged.known === null) return;
    const { dial } = this.flag;
    const [text, places] = [dial.say(sampled(flagged)), dial.places(sampled(flagged))];
    for (const place of flagged.flagged ? places : []) {
      const d = `M${this.place(place)} ${chart.bottom}l${0.5 * em} ${0.95 * em}h${-em}Z`;
      chart.add("path", { d, fill: colour }, layer);
    }
    const x = flagged.flagged ? this.place(places[0]) : chart.left;
    const texts = [
      `${moved ? "Reweighted " : "Sampled "}${flagged.name}: ${text}`,
      `${capital(flagged.kind)}: ${text}`,
    ];
    const before =
      flagged.flagged && x > Math.min(chart.type.measure(texts[0], "strong") + em, chart.right / 2);
    const [start, anchor] = before ? [x - 0.7 * em, "end"] : [x + 0.7 * em, "start"];
    this.say(texts, start, chart.bottom + 0.7 * em, {
      anchor,
      colour,
      layer,
      kind: "strong reweighted",
    });
  }
}
