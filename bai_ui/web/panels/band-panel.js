// The target populations that are still plausible, closing in on the true one.

import { Chart, cellCentres } from "../shared/chart.js";
import { setTitle } from "../shared/dom.js";

export function drawBand(card, data, frame) {
  setTitle(card, "Targets that are still plausible", data.glossary);
  const { colours, groups } = data;
  const ceiling = 1.55 * Math.max(...data.source, ...data.target);
  const chart = new Chart(card.plot, data.glossary, {
    x: [0, 1],
    y: [0, ceiling],
    margin: [1.1, 0.3, 1.4, 0.3],
  });
  const [low, high] = data.regions[frame.region].band;
  const centres = cellCentres(low.length);
  // A group is a flat stretch with a gap on either side.
  const half = 0.4 / low.length;
  const xs = groups.length ? centres.flatMap((x) => [x - half, x + half, x + half]) : centres;
  const levels = (values) =>
    groups.length ? values.flatMap((value) => [value, value, null]) : values;
  if (groups.length) {
    const d = centres.map((x, i) => chart.box(x - half, low[i], x + half, high[i])).join("");
    chart.add("path", { d, fill: colours.alpha, opacity: 0.35 });
  } else {
    chart.area(xs, low, high, colours.alpha, 0.35);
  }
  chart.line(xs, levels(data.source), colours.source, "thin");
  chart.line(xs, levels(data.target), colours.target, "dashed thick");
  chart.contextAxis(data);
  const y = chart.top - 0.6 * chart.em;
  chart.text("— source", chart.left, y, { anchor: "start", colour: colours.source, kind: "small" });
  chart.text("■ plausible", chart.x(0.45), y, { colour: colours.alpha, kind: "small" });
  chart.text("- - true P_T", chart.right, y, {
    anchor: "end",
    colour: colours.target,
    kind: "small",
  });
}
