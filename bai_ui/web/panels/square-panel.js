// The α square: boxes fall, shaded by round, over the map of which arm is best where.

import { Chart, extent } from "../shared/chart.js";
import { svg } from "../shared/dom.js";
import { freeSpots } from "../shared/placing.js";
import { setTitle } from "./card.js";

// Later rounds share the last shade: their boxes are too thin to tell apart.
const SHADES = 10;

function roundShade(round, rounds) {
  const depth = 8 + 72 * Math.min((round - 1) / Math.max(Math.min(rounds, SHADES) - 1, 1), 1);
  return `color-mix(in srgb, var(--fallen) ${depth}%, var(--st-background-color))`;
}

/** One path per arm, the borders between arms, and a point well inside each territory. */
function mapTerritory(chart, territory, armCount) {
  const size = territory.length;
  const lands = Array.from({ length: armCount }, () => ({ path: "", cells: [] }));
  let borders = "";
  territory.forEach((column, i) => {
    let start = 0;
    column.forEach((arm, j) => {
      const [x0, y0, x1, y1] = [i / size, j / size, (i + 1) / size, (j + 1) / size];
      lands[arm].cells.push([x0 + 0.5 / size, y0 + 0.5 / size]);
      if (column[j + 1] !== arm) {
        lands[arm].path += chart.box(x0, start / size, x1, y1);
        start = j + 1;
        if (start < size) borders += chart.trace([x0, x1], [y1, y1]);
      }
      if (i + 1 < size && territory[i + 1][j] !== arm) borders += chart.trace([x1, x1], [y0, y1]);
    });
  });
  for (const land of lands.filter(({ cells }) => cells.length > size)) {
    const mean = [0, 1].map(
      (axis) => land.cells.reduce((sum, cell) => sum + cell[axis], 0) / land.cells.length,
    );
    const distance = (cell) => Math.hypot(cell[0] - mean[0], cell[1] - mean[1]);
    land.heart = land.cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
  }
  return { lands, borders };
}

/** The dot at α*. Returns the boxes that names must keep clear of. */
function markTruth(chart, alpha) {
  if (!alpha) return [];
  const [cx, cy, em] = [chart.x(alpha[0]), chart.y(alpha[1]), chart.em];
  const x = cx + (cx + 2.2 * em < chart.right ? 1.3 : -1.3) * em;
  const y = Math.min(cy + 0.6 * em, chart.bottom - 0.6 * em);
  chart.add("circle", { cx, cy, r: 0.2 * em, class: "meeting" }, chart.front);
  chart.text("α*", x, y, { kind: "strong" });
  return [{ x: (cx + x) / 2, y: (cy + y) / 2, width: 2.6 * em, height: 1.8 * em }];
}

/** Each name in its own territory, as near to the heart of it as the others allow. */
function nameLands(chart, data, lands, taken) {
  const arms = [...lands.keys()].filter((arm) => lands[arm].heart);
  const names = data.arms.map(({ name }) => name);
  const wishes = arms.map((arm) => {
    const { heart, cells } = lands[arm];
    const [from, to] = extent(cells.filter(([, y]) => y === heart[1]).map(([x]) => chart.x(x)));
    const far = ([x, y]) => Math.hypot(x - heart[0], y - heart[1]);
    const nearest = cells.filter((_, index) => index % 5 === 0).sort((a, b) => far(a) - far(b));
    const spots = [heart, ...nearest].map(([x, y]) => ({ x: chart.x(x), y: chart.y(y) }));
    return { across: Math.max(to - from, 7 * chart.em), spots };
  });
  // One width for all, or they could not be told apart as a set.
  const width = Math.min(...wishes.map(({ across }) => across));
  const labels = chart.type.fit(names, { width, lines: 4, kind: "strong" });
  const asked = arms.map((arm, index) => ({ label: labels[arm], spots: wishes[index].spots }));
  freeSpots(chart, asked, taken).forEach((spot, index) => {
    const arm = arms[index];
    if (spot) chart.label(labels[arm], spot.x, spot.y, { colour: data.arms[arm].colour });
  });
}

export function drawSquare(card, data, frame) {
  const region = data.regions[frame.region];
  setTitle(card, region.title, data.glossary);
  const chart = new Chart(card.plot, data.glossary, {
    x: [0, 1],
    y: [0, 1],
    margin: [0.3, 2.8, 2.3, 2.7],
  });
  const em = chart.em;
  const outline = (boxes) => boxes.map((box) => chart.box(...box)).join("");
  const { lands, borders } = mapTerritory(chart, data.truth.territory, data.arms.length);
  const paintLands = (layer) =>
    lands.map(({ path }, arm) =>
      chart.add("path", { d: path, fill: data.arms[arm].colour, class: "land" }, layer),
    );
  paintLands(chart.marks);
  const falls = data.frames.filter((each) => each.fallen.length);
  const [first, last] = [falls[0]?.t, falls.at(-1)?.t];
  for (const { t, fallen } of falls.filter((each) => each.t <= frame.t)) {
    const style = `fill:${roundShade(t - first + 1, last - first + 1)}`;
    chart.add("path", { d: outline(fallen), style, class: "fallen-box" });
  }
  // Survivors are painted again over a halo, so that even a thin ridge stands out.
  const survivors = outline(region.boxes);
  chart.add("path", { d: survivors, class: "halo" });
  chart.add("clipPath", { id: "survivors" }).append(svg("path", { d: survivors }));
  paintLands(chart.add("g", { "clip-path": "url(#survivors)" }));
  if (region.boxes.length <= 400) chart.add("path", { d: survivors, class: "live-box" });
  chart.add("path", { d: borders, class: "border" });
  nameLands(chart, data, lands, markTruth(chart, data.truth.alpha));
  chart.xAxis(data.axes.label);
  chart.yAxis();
  const middle = chart.top + chart.height / 2;
  chart
    .phrase([data.axes.second], 0.45 * em, middle, { kind: "tick", width: chart.height })
    .setAttribute("transform", `rotate(-90 ${0.45 * em} ${middle})`);
  if (falls.length) drawRoundKey(chart, first, last);
}

function drawRoundKey(chart, first, last) {
  const [em, count] = [chart.em, Math.min(last - first + 1, SHADES)];
  const [x, top] = [chart.right + 0.4 * em, chart.top + 2.2 * em];
  const height = Math.min((chart.bottom - top) / count, 1.3 * em);
  chart.text("fell in", x, chart.top + 0.5 * em, { anchor: "start", kind: "tick" });
  chart.text("round", x, chart.top + 1.4 * em, { anchor: "start", kind: "tick" });
  for (let index = 0; index < count; index++) {
    const [y, style] = [top + index * height, `fill:${roundShade(index + 1, count)}`];
    chart.add("rect", { x, y, width: 0.8 * em, height, style }, chart.front);
    if ((count - 1 - index) % Math.ceil((0.9 * em) / height)) continue;
    const onwards = index === count - 1 && first + index < last ? "+" : "";
    chart.text(`${first + index}${onwards}`, x + em, y + height / 2, {
      anchor: "start",
      kind: "tick",
    });
  }
}
