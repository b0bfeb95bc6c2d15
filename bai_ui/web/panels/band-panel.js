// The target populations that are still plausible, closing in on the true one.

import { tell } from "../shared/basis.js";
import { Chart, cellCentres, roomIn } from "../shared/chart.js";
import { setTitle } from "./card.js";

export function drawBand(card, data, frame) {
  const { colours, groups, story } = data;
  const titles = [`What ${story.target} may still look like`, "What is still plausible"];
  setTitle(card, titles, data.glossary);
  const ceiling = 1.55 * Math.max(...data.source, ...data.target);
  const { type, em, width } = roomIn(card.plot);
  const keys = ["■ plausible", tell(data, "- - truth")];
  const [plausible, truth] = keys.map((key) => type.measure(key, "small") + 0.7 * em);
  const sampled = `— ${story.source}`;
  const oneRow = type.measure(sampled, "small") + plausible + truth < width - 0.6 * em;
  const chart = new Chart(card.plot, data.glossary, {
    x: [0, 1],
    y: [0, ceiling],
    margin: [oneRow ? 1.1 : 2.1, 0.3, 1.4, 0.3],
    groups,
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
  const style = { anchor: "end", kind: "small" };
  const own = { anchor: "start", kind: "small", colour: colours.source, width: chart.width };
  chart.phrase([sampled], chart.left, 0.5 * em, own);
  chart.text(keys[0], chart.right - truth, y, { ...style, colour: colours.alpha });
  chart.text(keys[1], chart.right, y, { ...style, colour: colours.target });
}
