// The α square: boxes fall, shaded by round, over the map of which arm is best where.

import { Chart, clamp } from "../shared/chart.js";
import { setTitle, shorten, svg } from "../shared/dom.js";

// Later rounds share the last shade: their boxes are too thin to tell apart.
const SHADES = 10;

function roundShade(round, rounds) {
  const depth = 8 + 72 * Math.min((round - 1) / Math.max(Math.min(rounds, SHADES) - 1, 1), 1);
  return `color-mix(in srgb, #66739c ${depth}%, var(--st-background-color))`;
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
  lands.forEach(({ heart }, arm) => {
    if (!heart) return;
    const { name, colour } = data.arms[arm];
    const x = clamp(chart.x(heart[0]), chart.left + 1.6 * em, chart.right - 1.6 * em);
    // Step aside for the dot at α*.
    const [trueX, trueY] = data.truth.alpha ?? [-1, -1];
    const crowded =
      Math.abs(chart.x(trueX) - x) < 3 * em &&
      Math.abs(chart.y(trueY) - chart.y(heart[1])) < 1.5 * em;
    const y = crowded ? chart.y(trueY) - 1.5 * em : chart.y(heart[1]);
    chart.text(shorten(name, 9), x, y, { colour, kind: "strong" });
  });
  if (data.truth.alpha) {
    const [cx, cy] = [chart.x(data.truth.alpha[0]), chart.y(data.truth.alpha[1])];
    chart.add("circle", { cx, cy, r: 0.2 * em, class: "meeting" }, chart.front);
    chart.text("α*", cx + 0.9 * em, cy + 0.6 * em, { anchor: "start", kind: "strong" });
  }
  chart.xAxis(data.axes.label);
  chart.yAxis();
  const middle = chart.top + chart.height / 2;
  chart
    .text(data.axes.second, 0.45 * em, middle, { kind: "tick" })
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
    const onwards = index === count - 1 && first + index < last ? "+" : "";
    chart.text(`${first + index}${onwards}`, x + em, y + height / 2, {
      anchor: "start",
      kind: "tick",
    });
  }
}
