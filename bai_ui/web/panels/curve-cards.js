// The two cards that can be drawn on: the populations and the rewards.

import { Chart, cellCentres, clamp, extent, roomIn } from "../shared/chart.js";
import { capital } from "../shared/dom.js";
import { makeDrawable } from "../shared/drawing.js";
import { apart, freeSpots } from "../shared/placing.js";
import { heading, isPlain, upright } from "../shared/quantity.js";
import { setTitle } from "./card.js";

const SIDES = [
  { id: "source", symbol: " P_S", offset: -0.4 },
  { id: "target", symbol: " P_T", offset: 0 },
];

function populationLabels({ story }, { type, em, width }) {
  const names = SIDES.map(({ id }) => capital(story[id].replace(/^the /, "")));
  const space = { width: width - 0.6 * em - type.measure(" P_T", "strong"), kind: "strong" };
  return type.fit(names, space).map((label, side) => type.between("", label, SIDES[side].symbol));
}

/** Each name over its own peak, or one under the other if they do not go side by side. */
function namePopulations(chart, data, labels, stacked) {
  const { em } = chart;
  const xs = cellCentres(data.source.length);
  const places = SIDES.map(({ id }, side) => {
    const peak = peakOf(data[id]);
    // Bars stand among each other, so their names go above them all.
    const over = data.groups.length ? 0 : chart.y(data[id][peak]) - 0.75 * em;
    const y = stacked ? (0.5 + 1.1 * side) * em : Math.max(over, 0.6 * em);
    return { label: labels[side], x: chart.x(xs[peak]), y, colour: data.colours[id] };
  }).sort((a, b) => a.x - b.x);
  const sizes = places.map(({ label }) => label.width + 0.5 * em);
  const spaced = apart(
    places.map(({ x }) => x),
    sizes,
    0,
    chart.fullWidth,
  );
  places.forEach(({ label, x, y, colour }, index) => {
    chart.label(label, stacked ? chart.inside(label, x) : spaced[index], y, { colour });
  });
}

function peakOf(values) {
  const top = Math.max(...values);
  const near = values.flatMap((value, index) => (value >= top * 0.999 ? [index] : []));
  return near[Math.floor(near.length / 2)];
}

export function drawPopulations(card, data, pen) {
  const { colours, groups, story } = data;
  const refused = data.uncovered.length > 0;
  const missed = [
    `${capital(story.source)} misses part of ${story.target}`,
    "Some are never sampled",
  ];
  setTitle(card, refused ? missed : "Sampled here, judged there", data.glossary);
  const ceiling = 1.3 * Math.max(...data.source, ...data.target, 1);
  const room = roomIn(card.plot);
  const labels = populationLabels(data, room);
  const stacked = labels[0].width + labels[1].width + room.em > room.width;
  const chart = new Chart(card.plot, data.glossary, {
    x: [0, 1],
    y: [0, ceiling],
    margin: [stacked ? 1.6 : 0.2, 0.3, 3.9, 0.3],
    groups,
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
  for (const { id, offset } of SIDES) {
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
  }
  namePopulations(chart, data, labels, stacked);
  chart.contextAxis(data);
  drawWeight(chart, data, xs);
  for (const { id, offset } of pen ? SIDES : []) {
    const shift = groups.length ? (offset + 0.2) * cell : 0;
    const knots = data.knots.x.map((x) => x + shift);
    const shape = { xs: knots, heights: data.knots[id], ceiling, smooth: !groups.length };
    makeDrawable(chart, { id, name: capital(story[id]), colour: colours[id], ...shape }, pen);
  }
}

/** A strip under the populations: the weight on a log scale, up where the target has more. */
function drawWeight(chart, data, xs) {
  const [low, high] = extent([...data.weight, -0.3, 0.3]);
  const [top, height] = [chart.bottom + chart.extra + 1.45 * chart.em, 1.35 * chart.em];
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
  chart.caption(`weight g*: ${data.weightRange}`, 3.35 + chart.extra / chart.em);
}

/** A label on each curve, as high as the others leave free. False if they do not all find room. */
function nameOnCurves(chart, data, arms) {
  const top = (arm) => Math.min(...data.rewards[arm].map((reward) => chart.y(reward)));
  const named = [...arms].sort((a, b) => top(a) - top(b));
  const xs = cellCentres(data.source.length);
  const names = named.map((arm) => data.arms[arm].name);
  const labels = chart.type.fit(names, { width: chart.width, kind: "strong" });
  const wishes = named.map((arm, index) => {
    const heights = data.rewards[arm].map((reward) => chart.bottom - chart.y(reward));
    const byHeight = [...xs.keys()].sort((a, b) => heights[b] - heights[a]);
    const beside = (lift) =>
      [peakOf(heights), ...byHeight].map((i) => ({
        x: chart.x(xs[i]),
        y: chart.bottom - heights[i] - lift * chart.em,
      }));
    return { label: labels[index], spots: [...beside(0.6), ...beside(-0.7)] };
  });
  const spots = freeSpots(chart, wishes);
  if (spots.includes(null)) return false;
  spots.forEach(({ x, y }, index) => {
    chart.label(labels[index], x, y, { colour: data.arms[named[index]].colour });
  });
  return true;
}

export function drawRewards(card, data, pen) {
  const { units } = data;
  const what = isPlain(units) ? "What each arm pays" : heading(units);
  setTitle(card, units.scale > 0 ? [what] : [`${what}: lower is better`, what], data.glossary);
  const { type, em, width, height } = roomIn(card.plot);
  const named = [...data.arms.keys()].filter((arm) => !data.arms[arm].muted);
  const names = named.map((arm) => data.arms[arm].name);
  // Short names go on their curves. Long ones would hide them, and go in a column.
  if (type.widthFor(names, 1, "strong") < 0.38 * width) {
    if (nameOnCurves(drawCurves(card, data, pen, 0), data, named)) return;
  }
  const limits = { easy: 0.25 * width, most: 0.42 * width, kind: "strong" };
  const column = type.columnFor(names, { ...limits, height: (height - 4 * em) / names.length });
  const chart = drawCurves(card, data, pen, column / em);
  const marks = named.map((arm) => ({ ...data.arms[arm], y: chart.y(data.rewards[arm].at(-1)) }));
  chart.labelColumn(marks, chart.right + 0.25 * em, column);
}

/** The chart of rewards, less its names, for which `column` em are left on the right. */
function drawCurves(card, data, pen, column) {
  const [floor, ceiling] = data.rewardRange;
  const span = ceiling - floor;
  const chart = new Chart(card.plot, data.glossary, {
    x: [0, 1],
    y: upright(data.units, [floor - 0.02 * span, ceiling + 0.02 * span]),
    margin: [0.7, 0.3 + column, 1.4, Chart.tickRoom(data.units, data.rewardRange) - 0.3],
    groups: data.groups,
  });
  chart.yAxis(data.units);
  chart.contextAxis(data);
  const xs = cellCentres(data.source.length);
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
  return chart;
}
