// @ts-check
// What the lessons' own pictures share. bai_ui/lessons/course/drawings.py makes their data.

import { Region } from "../../shared/chart.js";
import { svg, typeSize } from "../../shared/dom.js";

/**
 * @typedef {import("../../why/sheet.js").Box} Box
 * @typedef {import("../../why/sheet.js").Plot} Plot
 * @typedef {{ name: string, colour: string }} Named
 * @typedef {{ heading: string, values: number[] | null, said: string[] }} Bars
 * @typedef {{ at: number, text: string, colour: string | null }} Mark
 */

const NARROW_EMS = 30;

/** An SVG that fills `node`. @param {HTMLElement} node @param {Record<string, string>} glossary */
export function canvas(node, glossary) {
  const root = node.appendChild(svg("svg", { class: "chart drawn", "aria-hidden": "true" }));
  const [width, height, em] = [node.clientWidth, node.clientHeight, typeSize(root)];
  /** @param {Box} box @returns {Plot} */
  const plot = (box, x = [0, 1], y = [0, 1]) =>
    /** @type {any} */ (new Region(root, glossary, em, box, x, y));
  const page = plot({ left: 0, top: 0, right: width, bottom: height });
  return { width, height, em, plot, page, narrow: width < NARROW_EMS * em };
}

/** What to see, at the top left. Returns where it ends. @param {Plot} page @param {string} text */
export function headline(page, text, top = 0) {
  const label = page.type.phrase([text], { width: page.width, lines: 3, kind: "strong" });
  page.label(label, 0, top + 0.6 * page.em, { anchor: "start", grow: "down" });
  return top + label.height + 0.3 * page.em;
}

/**
 * Each arm's cure rate as the stage's bars, in rows that share `box`. Without values, each is a "?".
 * @param {Plot} page @param {Box} box @param {Named[]} arms @param {Bars} bars
 */
export function drawBars(page, box, arms, { heading, values, said }, named = false) {
  const { em } = page;
  const [width, row] = [box.right - box.left, (box.bottom - box.top) / arms.length];
  const style = { anchor: "start", kind: "strong" };
  page.phrase([heading], box.left, box.top - 0.7 * em, { ...style, width, lines: 3, grow: "up" });
  const room = width - page.type.measure("00.0%", "strong level") - 0.4 * em;
  const thickness = Math.min((named ? 0.42 : 0.56) * row, 2.2 * em);
  for (const [n, { name, colour }] of arms.entries()) {
    const middle = box.top + (n + 0.5) * row + (named ? 0.5 * em : 0);
    const [y, length] = [middle - thickness / 2, values ? (room * values[n]) / 0.8 : 0];
    if (named) page.text(name, box.left, y - 0.6 * em, { ...style, colour });
    const bar = { x: box.left, y, width: length, height: thickness, rx: 0.15 * em, fill: colour };
    page.add("rect", bar, page.back);
    const x = box.left + length + 0.35 * em;
    page.text(values ? said[n] : "?", x, middle, { ...style, colour, kind: "strong level" });
  }
}

/**
 * Dashed uprights, named above `top` on as many lines as keep the names apart.
 * @param {Plot} page @param {Mark[]} marks @param {(value: number) => number} xOf
 */
export function planMarks(page, marks, xOf) {
  /** @type {(Mark & { x: number, width: number, line: number })[]} */
  const places = [];
  for (const mark of marks) {
    const width = page.type.measure(mark.text, "strong");
    const place = { ...mark, width, x: page.inside({ width }, xOf(mark.at)), line: 0 };
    const meets = (/** @type {typeof place} */ other) =>
      other.line === place.line &&
      Math.abs(other.x - place.x) < (other.width + width) / 2 + 0.6 * page.em;
    while (places.some(meets)) place.line++;
    places.push(place);
  }
  const leading = page.type.leading("strong");
  return {
    height: leading * Math.max(0, ...places.map(({ line }) => line + 1)),
    /** @param {number} top @param {number[][]} spans  Drawn only in these, to keep clear of words. */
    draw(top, spans) {
      for (const { at, text, colour, x, line } of places) {
        const d = spans.map(([from, to]) => `M${xOf(at)} ${from}V${to}`).join("");
        const rule = { d, stroke: colour ?? "currentColor" };
        page.add("path", { ...rule, class: "line dashed thin" }, page.back);
        page.text(text, x, top - (line + 0.55) * leading, { colour, kind: "strong" });
      }
    },
  };
}
