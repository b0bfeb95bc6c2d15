// The two cards that can be drawn on: the populations and the rewards.

import { Chart, cellCentres, clamp, extent } from "../shared/chart.js";
import { capital, setTitle, shorten } from "../shared/dom.js";
import { makeDrawable } from "../shared/drawing.js";

function populationName({ story }, side) {
  return shorten(capital(story[side].replace(/^the /, "")), 10);
}

function peakOf(values) {
  const top = Math.max(...values);
  const near = values.flatMap((value, index) => (value >= top * 0.999 ? [index] : []));
  return near[Math.floor(near.length / 2)];
}

export function drawPopulations(card, data, pen) {
  const { colours, groups } = data;
  const refused = data.uncovered.length > 0;
  const title = refused ? "The source misses the target" : "Sampled here, judged there";
  setTitle(card, title, data.glossary);
  const ceiling = 1.3 * Math.max(...data.source, ...data.target, 1);
  const chart = new Chart(card.plot, data.glossary, {
    x: [0, 1],
    y: [0, ceiling],
    margin: [0.2, 0.3, 3.9, 0.3],
  });
  const xs = cellCentres(data.source.length);
  const cell = 1 / xs.length;
  if (refused) {
    const d = data.uncovered.map((i) => chart.box(i * cell, 0, (i + 1) * cell, ceiling)).join("");
    chart.add("path", { d, class: "uncovered" });
    const x = clamp(
      chart.x(xs[data.uncovered[data.uncovered.length >> 1]]),
      3 * chart.em,
      chart.right - 3 * chart.em,
    );
    chart.text("never sampled", x, chart.bottom - 0.7 * chart.em, { kind: "strong" });
  }
  const sides = [
    { id: "source", name: `${populationName(data, "source")} P_S`, offset: -0.4 },
    { id: "target", name: `${populationName(data, "target")} P_T`, offset: 0 },
  ];
  const spots = sides.map(({ id, offset }) => {
    const heights = data[id];
    if (groups.length) {
      const bar = (height, i) =>
        chart.box(xs[i] + offset * cell, 0, xs[i] + (offset + 0.4) * cell, height);
      chart.add("path", { d: heights.map(bar).join(""), fill: colours[id], opacity: 0.85 });
    } else {
      chart.area(
        xs,
        xs.map(() => 0),
        heights,
        colours[id],
        0.22,
      );
      chart.line(xs, heights, colours[id], "thick");
    }
    // Bars stand among each other, so their names go above them all.
    if (groups.length) return { x: chart.x(offset ? 0.25 : 0.75), y: chart.top + 0.4 * chart.em };
    const peak = peakOf(heights);
    const x = clamp(chart.x(xs[peak]), chart.left + 2.2 * chart.em, chart.right - 2.2 * chart.em);
    return { x, y: Math.max(chart.y(heights[peak]) - 0.75 * chart.em, 0.6 * chart.em) };
  });
  if (
    Math.abs(spots[0].x - spots[1].x) < 4.6 * chart.em &&
    Math.abs(spots[0].y - spots[1].y) < 1.2 * chart.em
  ) {
    const middle = clamp(
      (spots[0].x + spots[1].x) / 2,
      4.8 * chart.em,
      chart.right - 4.6 * chart.em,
    );
    const apart = (spots[0].x <= spots[1].x ? 2.4 : -2.4) * chart.em;
    [spots[0].x, spots[1].x] = [middle - apart, middle + apart];
  }
  sides.forEach(({ id, name }, side) => {
    chart.text(name, spots[side].x, spots[side].y, { colour: colours[id], kind: "strong" });
  });
  chart.contextAxis(data);
  drawWeight(chart, data, xs);
  for (const { id, offset } of pen ? sides : []) {
    const shift = groups.length ? (offset + 0.2) * cell : 0;
    const knots = data.knots.x.map((x) => x + shift);
    const shape = { xs: knots, heights: data.knots[id], ceiling, smooth: !groups.length };
    makeDrawable(chart, { id, name: `The ${id}`, colour: colours[id], ...shape }, pen);
  }
}

/** A strip under the populations: the weight on a log scale, up where the target has more. */
function drawWeight(chart, data, xs) {
  const [low, high] = extent([...data.weight, -0.3, 0.3]);
  const [top, height] = [chart.bottom + 1.45 * chart.em, 1.35 * chart.em];
  const y = (value) => top + (height * (high - value)) / (high - low);
  const half = (chart.width / xs.length) * (data.groups.length ? 0.4 : 0.5);
  for (const [side, sign] of [
    ["source", -1],
    ["target", 1],
  ]) {
    const bar = (value, i) =>
      value * sign > 0 ? `M${chart.x(xs[i]) - half} ${y(0)}V${y(value)}h${2 * half}V${y(0)}Z` : "";
    chart.add(
      "path",
      { d: data.weight.map(bar).join(""), fill: data.colours[side], opacity: 0.6 },
      chart.back,
    );
  }
  chart.add("path", { d: `M${chart.left} ${y(0)}H${chart.right}`, class: "axis" }, chart.back);
  chart.caption(`weight g*: ${data.weightRange}`, 3.35);
}

export function drawRewards(card, data, pen) {
  const what =
    data.units.name === "reward"
      ? "What each arm pays"
      : `${capital(shorten(data.units.name, 16))}${data.units.symbol && `, ${shorten(data.units.symbol, 8)}`}`;
  setTitle(card, what, data.glossary);
  const [floor, ceiling] = data.rewardRange;
  const span = ceiling - floor;
  const margin = [0.6, 0.3, 1.4, Chart.tickRoom(data.units, data.rewardRange) - 0.3];
  const chart = new Chart(card.plot, data.glossary, {
    x: [0, 1],
    y: [floor - 0.01 * span, ceiling + 0.05 * span],
    margin,
  });
  chart.yAxis(data.units);
  chart.contextAxis(data);
  const xs = cellCentres(data.source.length);
  const taken = [];
  data.arms.forEach((arm, index) => {
    const rewards = data.rewards[index];
    chart.line(xs, rewards, arm.colour, arm.muted ? "thin" : "");
    xs.slice(0, data.groups.length).forEach((x, i) => {
      chart.add("circle", {
        cx: chart.x(x),
        cy: chart.y(rewards[i]),
        r: 0.2 * chart.em,
        fill: arm.colour,
      });
    });
    if (arm.muted) return;
    const tag = arm.tag;
    // Label each curve at the highest point that no other label has taken.
    const reach = (0.3 * tag.length + 0.3) * chart.em;
    const spot = (i) => ({
      x: clamp(chart.x(xs[i]), chart.left + reach, chart.right - reach),
      y: chart.y(rewards[i]) - 0.6 * chart.em,
    });
    const free = ({ x, y }) =>
      taken.every((t) => Math.abs(t.x - x) > 2 * reach || Math.abs(t.y - y) > chart.em);
    const byHeight = xs.map((_, i) => i).sort((a, b) => rewards[b] - rewards[a]);
    const place = [peakOf(rewards), ...byHeight].map(spot).find(free) ?? spot(peakOf(rewards));
    taken.push(place);
    chart.text(tag, place.x, place.y, { colour: arm.colour, kind: "strong" });
  });
  (pen ? data.arms : []).forEach(({ name, colour }, id) => {
    const shape = {
      xs: data.knots.x,
      heights: data.knots.arms[id],
      floor,
      ceiling,
      units: data.units,
      smooth: !data.groups.length,
    };
    makeDrawable(chart, { id, name, colour, ...shape }, pen);
  });
}
