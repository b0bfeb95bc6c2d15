// @ts-check
// Curves in panels, one above another, that share an axis.

import { Chart } from "../../shared/chart.js";
import { canvas, headline, planMarks } from "./parts.js";

/**
 * @typedef {{ title: string, range: number[], symbol: string, curves: (import("./parts.js").Named & { ys: number[] })[] }} Panel
 * @typedef {object} Payload
 * @property {Record<string, string>} glossary
 * @property {string} axis
 * @property {number[]} xs
 * @property {Panel[]} panels
 * @property {import("./parts.js").Mark[]} marks
 */

/** @param {HTMLElement} node @param {Payload} payload */
export function drawLines(node, { glossary, axis, xs, panels, marks }) {
  const { width, height, em, page, plot } = canvas(node, glossary);
  const names = panels.flatMap(({ curves }) => curves.map(({ name }) => name));
  const room = page.type.widthFor(names, 1, "strong") + 0.6 * em;
  const left = Math.max(...panels.map((panel) => Chart.tickRoom(panel, panel.range))) * em;
  const [right, across] = [width - room, [xs[0], xs[xs.length - 1]]];
  const xOf = (/** @type {number} */ x) =>
    left + ((right - left) * (x - across[0])) / (across[1] - across[0]);
  const uprights = planMarks(page, marks, xOf);
  const [top, bottom] = [uprights.height + 0.2 * em, height - 2.4 * em];
  const tall = (bottom - top + 0.6 * em) / panels.length;
  const spans = [[top, top + 0.2 * em]];
  for (const [n, panel] of panels.entries()) {
    const from = headline(page, panel.title, top + n * tall + 0.2 * em) + 0.5 * em;
    const box = { left, right, top: from, bottom: top + (n + 1) * tall - 0.6 * em };
    const chart = plot(box, across, panel.range);
    spans.push([box.top - 0.3 * em, box.bottom]);
    chart.yAxis(panel);
    if (n === panels.length - 1) chart.xAxis(axis);
    else chart.baseline();
    for (const { ys, colour } of panel.curves) chart.line(xs, ys, colour, "thick");
    const ends = panel.curves.map((curve) => ({ ...curve, y: chart.y(curve.ys.at(-1)) }));
    chart.labelColumn(ends, right + 0.4 * em, room);
  }
  uprights.draw(top, spans);
  return [...panels.map(({ title }) => title), ...marks.map(({ text }) => text)].join(". ");
}
