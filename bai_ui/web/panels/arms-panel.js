// The arms' estimates: as curves over α on a line, or as one range each.

import { Chart, clamp } from "../shared/chart.js";
import { setTitle, shorten, svg } from "../shared/dom.js";
import { drawAlphaAxis, flatEnds, shadeFallen, toEdges } from "./alpha-panel.js";

function armsTitle(data, frame, rule) {
  const left = frame.alive.filter(Boolean).length;
  const count = `${left} of ${data.arms.length} arms left`;
  return frame.toleranceLabel ? `${count}: ${rule}` : count;
}

function armColour(data, frame, arm) {
  return frame.alive[arm] ? data.arms[arm].colour : data.colours.gone;
}

export function drawLines(card, data, frame, view) {
  setTitle(card, armsTitle(data, frame, "out if wholly below the yellow band"), data.glossary);
  const names = data.arms.map((arm) => shorten(arm.name, 12));
  const margin = [
    0.9,
    1.4 + 0.45 * Math.max(...names.map((name) => name.length)),
    2.3,
    Chart.tickRoom(data.units, data.rewardRange),
  ];
  const chart = new Chart(card.plot, data.glossary, { x: view.alpha, y: view.level, margin });
  chart.yAxis(data.units);
  const xs = frame.estimates ? toEdges(data, frame, frame.x) : data.truth.x;
  const curves = frame.estimates?.map(flatEnds) ?? data.truth.means;
  const shown = data.arms.map((_, arm) => arm).filter((arm) => curves[arm][0] !== null);
  if (frame.tolerance) {
    const lead = xs.map((_, i) => Math.max(...shown.map((arm) => curves[arm][i])));
    chart.area(
      xs,
      lead.map((level) => level - frame.tolerance),
      lead,
      "var(--tolerance)",
      0.3,
    );
  }
  for (const arm of shown) {
    const weight = data.arms[arm].muted ? "thin" : "";
    chart.line(
      xs,
      curves[arm],
      armColour(data, frame, arm),
      frame.estimates ? weight : `dashed ${weight}`,
    );
  }
  shadeFallen(chart, data, frame);
  // A handful of α make no visible curve.
  for (const arm of frame.x?.length <= 4 ? shown : []) {
    frame.x.forEach((x, i) => {
      const [cx, cy] = [chart.x(x), chart.y(frame.estimates[arm][i])];
      chart.add("circle", { cx, cy, r: 0.28 * chart.em, fill: armColour(data, frame, arm) });
    });
  }
  drawAlphaAxis(chart, data);
  const few = frame.alive.filter(Boolean).length <= 6;
  const labels = shown
    .filter((arm) => !data.arms[arm].muted || (few && frame.alive[arm]))
    .map((arm) => ({
      lines: [frame.alive[arm] ? names[arm] : `${names[arm]} ✕`],
      hint: data.arms[arm].name,
      y: chart.y(curves[arm].at(-1)),
      colour: armColour(data, frame, arm),
      kind: frame.alive[arm] ? "strong" : "small",
    }));
  chart.labelColumn(labels, chart.right + 0.25 * chart.em, "start");
  const key = frame.toleranceLabel
    ? `tolerance ${frame.toleranceLabel}`
    : frame.t
      ? "estimates"
      : "true means";
  chart.text(key, chart.left, chart.top - 0.4 * chart.em, { anchor: "start", kind: "tick" });
}

export function drawBars(card, data, frame, view) {
  setTitle(card, armsTitle(data, frame, "out if a dot is under its line"), data.glossary);
  const count = data.arms.length;
  const margin = [0.5, 0.3, 2.3, Chart.tickRoom(data.units, data.rewardRange)];
  const chart = new Chart(card.plot, data.glossary, { x: [0, count], y: view.level, margin });
  chart.yAxis(data.units);
  chart.baseline();
  const em = chart.em;
  const letters = Math.floor(chart.width / count / (0.5 * em));
  data.arms.forEach(({ name, tag, muted }, arm) => {
    const [x, colour, truth] = [
      arm + 0.5,
      armColour(data, frame, arm),
      data.truth.targetMeans[arm],
    ];
    const [low, high, favoured, cutoff] = frame.standings?.[arm] ?? [null, null, null, null];
    if (low !== null)
      chart.add("path", {
        d: chart.box(x - 0.16, low, x + 0.16, high),
        fill: colour,
        opacity: 0.4,
      });
    chart.line(
      [x - 0.3, x + 0.3],
      [truth, truth],
      frame.t ? "currentColor" : colour,
      frame.t ? "truth" : "dashed",
    );
    if (cutoff !== null) chart.line([arm, arm + 1], [cutoff, cutoff], "currentColor", "threshold");
    if (favoured !== null) {
      const [cx, cy] = [chart.x(x), clamp(chart.y(favoured), chart.top, chart.bottom)];
      if (frame.alive[arm]) chart.add("circle", { cx, cy, r: 0.3 * em, fill: colour }, chart.front);
      else chart.text("✕", cx, cy, { colour, kind: "strong" });
    }
    if (muted && letters < 3) return;
    const label = name.length <= letters ? name : shorten(tag, Math.max(letters, 2));
    chart
      .text(label, chart.x(x), chart.bottom + 0.7 * em, {
        colour,
        kind: frame.alive[arm] ? "strong" : "struck",
      })
      .append(svg("title", {}, name));
  });
  const spread =
    data.regions[frame.region].boxes.length && data.panels.includes("square")
      ? "bar: range over α · "
      : "";
  const tolerance = frame.toleranceLabel ? ` · tolerance ${frame.toleranceLabel}` : "";
  chart.caption(`${frame.t ? spread : ""}dashes: truth${tolerance}`, 1.75);
}
