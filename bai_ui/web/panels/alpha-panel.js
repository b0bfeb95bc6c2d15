// The α axis: the estimated misfit against its threshold, and the stretches that survive.

import { tell } from "../shared/basis.js";
import { Chart, clamp } from "../shared/chart.js";
import { setTitle } from "./card.js";
import { examinedSpans } from "./zoom.js";

/** Ticks for α, a dashed line at α*, and a note of how far the axis is zoomed. */
export function drawAlphaAxis(chart, data) {
  const zoom = 1 / (chart.xRange[1] - chart.xRange[0]);
  const zoomed = zoom < 1.2 ? "" : ` · zoom ×${zoom.toFixed(zoom < 2 ? 1 : 0)}`;
  const { label, readings, whole } = data.axes;
  chart.xAxis([label + zoomed, label], { readings, whole });
  const truth = data.truth.alpha?.[0];
  if (truth >= chart.xRange[0] && truth <= chart.xRange[1]) {
    chart.line([truth, truth], chart.yRange, "currentColor", "truth");
    chart.text("α*", chart.x(truth), chart.top - 0.4 * chart.em, { kind: "strong" });
  }
}

/** Words above the chart, on whichever side of α* holds them. */
export function noteAbove(chart, data, wordings, style) {
  const truth = chart.x(data.truth.alpha?.[0] ?? -Infinity);
  const shown = chart.left <= truth && truth <= chart.right;
  const before = shown ? truth - chart.em : chart.right;
  const after = shown ? chart.right - truth - chart.em : 0;
  const first = before >= Math.min(after, chart.type.measure(wordings[0], style.kind));
  const [x, anchor, width] = first ? [0, "start", before] : [chart.right, "end", after];
  chart.phrase(wordings, x, chart.top - 0.4 * chart.em, { ...style, anchor, width });
}

/** Hide what fell in earlier rounds, and shade what falls in this one. */
export function shadeFallen(chart, data, frame) {
  const spans = examinedSpans(data, frame).sort((a, b) => a[0] - b[0]);
  let edge = 0;
  for (const [from, to] of [...spans, [1, 1]]) {
    if (from > edge + 1e-6) chart.strip(edge, from, "var(--gone-ground)", 1);
    edge = Math.max(edge, to);
  }
  for (const [from, to] of frame.fallen) chart.strip(from, to, data.colours.gone, 0.3);
}

/** Each α stands for a small stretch, so a curve runs flat out to the edges of the first and last. */
export function toEdges(data, frame, xs) {
  const edges = examinedSpans(data, frame).flat();
  return [Math.min(...edges), ...xs, Math.max(...edges)];
}

export function flatEnds(values) {
  return [values[0], ...values, values.at(-1)];
}

export function drawAlpha(card, data, frame, view) {
  const { colours, truth } = data;
  const region = data.regions[frame.region];
  setTitle(card, data.idle ?? region.title, data.glossary);
  const chart = new Chart(card.plot, data.glossary, {
    x: view.alpha,
    y: view.misfit,
    margin: [0.9, 0.7, 2.3, 2.6],
  });
  const em = chart.em;
  chart.yAxis(data.misfitAxis, 0.55);
  for (const [from, to] of region.boxes) chart.strip(from, to, colours.alpha, 0.16);
  if (frame.misfit)
    chart.line(toEdges(data, frame, frame.misfitX), flatEnds(frame.misfit), colours.alpha, "thick");
  shadeFallen(chart, data, frame);
  chart.line(
    truth.misfitX,
    truth.misfit,
    frame.misfit ? "currentColor" : colours.alpha,
    frame.misfit ? "truth" : "dashed",
  );
  drawAlphaAxis(chart, data);
  const name = frame.misfit ? "misfit ∇̂" : tell(data, "true misfit ∇");
  const { unit } = data.misfitAxis;
  noteAbove(chart, data, [unit ? `${name} (${unit})` : name, name], {
    colour: colours.alpha,
    kind: "strong",
  });
  if (frame.threshold) {
    chart.line([0, 1], [frame.threshold, frame.threshold], "currentColor", "threshold");
    const y = clamp(
      chart.y(frame.threshold) - 0.6 * em,
      chart.top + 0.5 * em,
      chart.bottom - 0.6 * em,
    );
    const wordings = [`dropped above ${frame.thresholdLabel}`, "dropped above"];
    chart.phrase(wordings, chart.left + chart.width / 2, y, { kind: "small", width: chart.width });
  }
}
