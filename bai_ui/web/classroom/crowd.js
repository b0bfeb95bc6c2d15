// @ts-check
// A class's game as one picture. Above, a dot for each student, piled by the samples spent. Below,
// the whole class as one lane of a log axis, with a lane for each algorithm.

import { Chart, Region } from "../shared/chart.js";
import { svg } from "../shared/dom.js";

/**
 * @typedef {{student: string, samples: number, sure: boolean, right: boolean}} Player
 * @typedef {object} Rival
 * @property {string} title
 * @property {string} colour
 * @property {boolean} helped
 * @property {number[]} samples
 * @property {boolean[]} right
 *
 * @typedef {object} Outcome
 * @property {Player[]} players
 * @property {Rival[]} rivals
 * @property {number} bound
 * @property {string} boundText
 * @property {string} delta
 * @property {number} budget
 * @property {number} purchase
 * @property {string} token of the problem, for a link
 *
 * @typedef {Record<string, any>} Plot a Region, whose module has no types
 */

const GLOSSARY = { δ: "The risk of a wrong answer that a learner is allowed" };
const [RIGHT, WRONG, CLASS] = ["var(--good)", "var(--problem)", "var(--fallen)"];
const DECADES = ["≤ 100", "1,000", "10,000", "100,000", "1 million", "10 million", "100 million"];
const FIRST_DECADE = 2;
// In em.
const [NAMES, LANE, WIDEST_DOT] = [5.6, 2.1, 1.25];

/** @param {number} value */
const whole = (value) => value.toLocaleString("en");

/** The widest spacing at which every pile fits, and how many then stand in a row.
 * @param {number[]} tallest pile on each side @param {number} width @param {number} height
 * @param {number} widest */
function packing(tallest, width, height, widest) {
  let best = { across: 1, pitch: 0 };
  for (let across = 1; across <= 30; across++) {
    const rows = tallest.reduce((sum, count) => sum + Math.max(Math.ceil(count / across), 1), 0);
    const pitch = Math.min(width / across, height / rows, widest);
    if (pitch > best.pitch) best = { across, pitch };
  }
  return best;
}

/** @param {Plot} chart @param {number} x @param {number} y @param {number} pitch
 * @param {string} colour @param {boolean} sure */
function dot(chart, x, y, pitch, colour, sure) {
  const line = 0.14 * pitch;
  const style = `stroke:${colour};stroke-width:${line}px;fill:${sure ? colour : "transparent"}`;
  return chart.add("circle", { cx: x, cy: y, r: 0.42 * pitch - line / 2, style }, chart.front);
}

/** @param {Plot} chart @param {Outcome} outcome */
function drawPiles(chart, { players, budget, purchase }) {
  const { em } = chart;
  const columns = budget / purchase + 1;
  const width = chart.width / columns;
  const sureFirst = [...players].sort((a, b) => Number(b.sure) - Number(a.sure));
  const sides = [true, false].map((right) =>
    Array.from({ length: columns }, (_, column) =>
      sureFirst.filter((each) => each.right === right && each.samples === column * purchase),
    ),
  );
  const tallest = sides.map((piles) => Math.max(...piles.map((pile) => pile.length)));
  // Each side keeps a line for its counts, and enough for its name.
  const room = chart.height - 2.6 * em;
  const { across, pitch } = packing(tallest, 0.76 * width, room, WIDEST_DOT * em);
  const [above, below] = tallest.map((count) => Math.max(Math.ceil(count / across), 1) * pitch);
  const level = chart.top + 1.3 * em + above + (room - above - below) / 2;
  const ground = { x: 0, y: level, width: chart.right, height: chart.bottom - level };
  chart.add("rect", { ...ground, style: `fill:${WRONG}`, opacity: 0.07 }, chart.back);
  chart.add("path", { d: `M0 ${level}H${chart.right}`, class: "axis" }, chart.back);
  sides.forEach((piles, side) => {
    const [way, colour, name] = side ? [1, WRONG, "wrong"] : [-1, RIGHT, "right"];
    const label = `${piles.flat().length} ${name}`;
    chart.text(label, 0.3 * em, level + way * 0.85 * em, {
      anchor: "start",
      colour,
      kind: "strong",
    });
    piles.forEach((pile, column) => {
      const middle = chart.left + (column + 0.5) * width;
      const first = middle - ((Math.min(pile.length, across) - 1) * pitch) / 2;
      const y = (/** @type {number} */ rows) => level + way * (0.12 * em + rows * pitch);
      pile.forEach(({ student, samples, sure }, place) => {
        const [x, row] = [first + (place % across) * pitch, Math.floor(place / across)];
        const mark = dot(chart, x, y(row + 0.5), pitch, colour, sure);
        mark.setAttribute("class", `student ${name} ${sure ? "sure" : "guessed"}`);
        mark.append(svg("title", {}, `${student}: ${whole(samples)}`));
      });
      const end = y(Math.ceil(pile.length / across)) + way * 0.55 * em;
      if (pile.length > 4) chart.text(String(pile.length), middle, end, { kind: "tick" });
    });
  });
  const every = [2, 4, 6].find((step) => step * width > 3 * em) ?? columns - 1;
  for (let column = 0; column < columns; column += every) {
    const x = chart.left + (column + 0.5) * width;
    chart.text(whole(column * purchase), x, chart.bottom + 0.7 * em, { kind: "tick" });
  }
  chart.text("samples", 0.3 * em, chart.bottom + 0.7 * em, { anchor: "start", kind: "tick" });
}

/** @param {Plot} chart */
function drawKey(chart) {
  const { em } = chart;
  let x = chart.right;
  for (const [sure, text] of /** @type {const} */ ([
    [false, "a guess"],
    [true, "sure"],
  ])) {
    chart.text(text, x, 0.7 * em, { anchor: "end" });
    x -= chart.type.measure(text) + 0.6 * em;
    dot(chart, x, 0.7 * em, 0.9 * em, CLASS, sure);
    x -= 1.2 * em;
  }
  const space = { width: x, kind: "strong", anchor: "start" };
  chart.phrase(["Each dot is one student", "The students"], 0.3 * em, 0.7 * em, space);
}

/** @param {Plot} chart @param {Outcome} outcome */
function drawLanes(chart, { players, rivals, bound, boundText }) {
  const { em } = chart;
  const at = (/** @type {number} */ samples) =>
    chart.x(Math.max(Math.log10(samples), FIRST_DECADE));
  const crowded = chart.width / (chart.xRange[1] - FIRST_DECADE) < 5 * em;
  DECADES.forEach((text, index) => {
    if (index + FIRST_DECADE > chart.xRange[1]) return;
    const x = chart.x(index + FIRST_DECADE);
    chart.add("path", { d: `M${x} ${chart.top}V${chart.bottom}`, class: "gridline" }, chart.back);
    const fits = x + chart.type.measure(text, "tick") / 2 < chart.fullWidth;
    if (fits && (!crowded || index % 2 === 0))
      chart.text(text, x, chart.bottom + 0.7 * em, { kind: "tick" });
  });
  chart.baseline();
  const students = {
    title: "The class",
    colour: CLASS,
    helped: false,
    samples: players.map(({ samples }) => samples),
    right: players.map(({ right }) => right),
  };
  const lanes = [students, ...[...rivals].sort((a, b) => typical(a) - typical(b))];
  lanes.forEach((lane, row) => {
    const { title, colour, helped, samples, right } = lane;
    const y = chart.top + ((row + 0.5) * chart.height) / lanes.length;
    chart.text(title, 0.3 * em, y, { anchor: "start", colour, kind: "strong" });
    if (!samples.length) return;
    const [from, to] = [at(Math.min(...samples)), at(Math.max(...samples))];
    const style = `stroke:${colour};stroke-width:${0.9 * em}px;stroke-linecap:round`;
    chart.add("path", { d: `M${from} ${y}H${to}`, style, opacity: 0.35 }, chart.front);
    const middle = { cx: at(typical(lane)), cy: y, r: 0.3 * em, style: `fill:${colour}` };
    const median = svg("title", {}, `Median: ${whole(Math.round(typical(lane)))} samples`);
    chart.add("circle", middle, chart.front, median);
    const wrong = `${right.filter((each) => !each).length} of ${right.length}`;
    const score = `${wrong} ${row ? "runs " : ""}wrong${helped ? " (helped by its grid)" : ""}`;
    // Clear of the lower bound's line, on whichever side has the room.
    const start = Math.max(to, at(bound)) + 0.8 * em;
    const fits = start + chart.type.measure(score) < chart.fullWidth;
    chart.text(score, fits ? start : from - 0.8 * em, y, { anchor: fits ? "start" : "end" });
  });
  const d = `M${at(bound)} ${chart.top}V${chart.bottom}`;
  chart.add("path", { d, stroke: "currentColor", class: "line truth" }, chart.front);
  chart.text(`lower bound: ${boundText}`, at(bound), chart.top - 0.55 * em, { kind: "strong" });
  const axis = ["samples spent: least, median and most", "samples spent"];
  chart.phrase(axis, chart.x((FIRST_DECADE + chart.xRange[1]) / 2), chart.bottom + 1.75 * em, {
    width: chart.width,
    kind: "tick",
  });
}

/** @param {{samples: number[]}} lane */
function typical({ samples }) {
  const sorted = [...samples].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** @param {HTMLElement} plot @param {Outcome} outcome */
export function drawCrowd(plot, outcome) {
  const lanes = LANE * (outcome.rivals.length + 1);
  const margin = [1.5, 0.3, lanes + 5.4, NAMES];
  /** @type {Plot} */
  const piles = new Chart(plot, GLOSSARY, { x: [0, 1], y: [0, 1], margin });
  drawKey(piles);
  drawPiles(piles, outcome);
  const { em, left, right, bottom, fullWidth } = piles;
  const box = { left, right, top: bottom + 3 * em, bottom: bottom + (3 + lanes) * em };
  const most = Math.max(outcome.bound, ...outcome.rivals.flatMap(({ samples }) => samples));
  const range = [FIRST_DECADE, Math.log10(most) + 0.4];
  const region = new Region(plot.firstChild, GLOSSARY, em, box, range, [0, 1]);
  drawLanes(Object.assign(region, { fullWidth }), outcome);
}
