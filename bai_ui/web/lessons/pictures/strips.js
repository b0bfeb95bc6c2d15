// @ts-check
// Many repeats of an experiment: a dot for each, in a row for each way of doing it.

import { clamp } from "../../shared/chart.js";
import { canvas, headline, planMarks } from "./parts.js";

/**
 * @typedef {import("./parts.js").Named & { values: number[], wrong: number[], note: string }} Row
 * @typedef {object} Payload
 * @property {Record<string, string>} glossary
 * @property {string} title
 * @property {{ title: string, range: number[], ticks: [number, string][] }} axis
 * @property {Row[]} rows  `wrong` lists the dots that are drawn hollow
 * @property {import("./parts.js").Mark[]} marks
 */

/** Dots that share a column pile up from the middle, as closely as `room` demands.
 * @param {number[]} xs @param {number} size @param {number} room */
function piled(xs, size, room) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  const ranks = xs.map((x) => {
    const column = Math.round(x / size);
    const rank = counts.get(column) ?? 0;
    counts.set(column, rank + 1);
    return rank % 2 ? (rank + 1) / 2 : -rank / 2;
  });
  const pitch = Math.min(size, room / Math.max(...counts.values(), 1));
  return ranks.map((rank) => rank * pitch);
}

/** @param {HTMLElement} node @param {Payload} payload */
export function drawStrips(node, { glossary, title, axis, rows, marks }) {
  const { width, height, em, page, plot, narrow } = canvas(node, glossary);
  const [left, right] = [0.8 * em, width - 0.8 * em];
  const [low, high] = axis.range;
  const xOf = (/** @type {number} */ value) =>
    left + (right - left) * clamp((value - low) / (high - low), 0, 1);
  const uprights = planMarks(page, marks, xOf);
  const top = headline(page, title) + 0.6 * em + uprights.height;
  const tall = (height - top - 2.5 * em) / rows.length;
  const bottom = top + tall * rows.length;
  const frame = plot({ left, right, top, bottom });
  const underNames = rows.map((_, n) => [top + n * tall + 1.7 * em, top + (n + 1) * tall]);
  uprights.draw(top, [[top, top + 0.35 * em], ...underNames]);
  frame.baseline();
  let free = -Infinity;
  for (const [value, text] of axis.ticks) {
    const size = { width: page.type.measure(text, "tick") };
    const x = page.inside(size, xOf(value));
    page.add("path", { d: `M${xOf(value)} ${top}V${bottom}`, class: "gridline" }, page.back);
    if (x - size.width / 2 < free) continue;
    free = x + size.width / 2 + 0.4 * em;
    frame.text(text, x, bottom + 0.7 * em, { kind: "tick" });
  }
  frame.caption(axis.title, 1.8);

  const radius = (narrow ? 0.24 : clamp(tall / (40 * em), 0.3, 0.45)) * em;
  for (const [n, { name, colour, values, wrong, note }] of rows.entries()) {
    const y = top + n * tall;
    const ground = { x: 0, y: y + 0.15 * em, width, height: tall - 0.3 * em, rx: 0.3 * em };
    page.add("rect", { ...ground, fill: colour, opacity: 0.07 }, page.back);
    const style = { anchor: "start", colour, kind: "strong", width: width - em };
    frame.phrase([note ? `${name}: ${note}` : name, name], 0.5 * em, y + em, style);
    const xs = values.map(xOf);
    for (const [i, lift] of piled(xs, 2.1 * radius, tall - 2.6 * em).entries()) {
      const dot = { cx: xs[i], cy: y + (tall + 1.4 * em) / 2 + lift, r: radius };
      const kind = wrong.includes(i) ? "repeat wrong" : "repeat";
      page.add("circle", { ...dot, class: kind, style: `color:${colour}` }, page.front);
    }
  }
  return [title, ...rows.map(({ name, note }) => `${name}: ${note}`)].join(". ");
}
