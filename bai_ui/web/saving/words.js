// @ts-check
// Text as slide and paper tools can show it: a line at a time, in a font that they all have.

import { svg } from "../shared/dom.js";
import { fitLabels } from "../shared/labels.js";
import { ink } from "./paint.js";

/** A stretch of one style, `drop` pixels under its line's baseline.
 * @typedef {{ text: string, size: number, bold: boolean, italic: boolean, struck: boolean,
 *   drop: number, fill: string }} Run */
/** `width` is what it had on screen. @typedef {{ runs: Run[], x: number, y: number, width: number,
 *   anchor: string, backed?: boolean }} Line */

// These three have the same widths, so a line's width is known wherever it is opened.
export const FONTS = 'Arial, "Liberation Sans", Helvetica, sans-serif';
const MIDDLE_EM = 0.33; // from the middle of a line of text down to its baseline
const SUBSCRIPT_EM = 0.3;
const LEEWAY = 1.015;
const XML = "http://www.w3.org/XML/1998/namespace";
const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/** @param {Pick<Run, "text" | "size" | "bold">} run */
function widthOf({ text, size, bold }) {
  ruler.font = `${bold ? "bold" : "normal"} 100px ${FONTS}`;
  return (ruler.measureText(text).width * size) / 100;
}

/** Add `text` to the last of `runs` if it looks the same.
 * @param {Run[]} runs @param {string} text @param {Omit<Run, "text">} look */
function extend(runs, text, look) {
  const last = runs.at(-1);
  if (last && JSON.stringify({ ...last, text }) === JSON.stringify({ ...look, text }))
    last.text += text;
  else if (text) runs.push({ ...look, text });
}

/** @param {CSSStyleDeclaration} style @param {string} fill @param {number} drop */
function lookOf(style, fill, drop) {
  return {
    size: Number.parseFloat(style.fontSize),
    bold: Number(style.fontWeight) >= 600,
    italic: style.fontStyle !== "normal",
    struck: style.textDecorationLine.includes("line-through"),
    drop: Math.round(drop),
    fill,
  };
}

/** @param {Node} node @returns {Text[]} */
function textNodesIn(node) {
  if (node instanceof Text) return [node];
  return node instanceof SVGTitleElement ? [] : [...node.childNodes].flatMap(textNodesIn);
}

/** @param {SVGAnimatedLengthList} lengths */
function first({ baseVal }) {
  return baseVal.numberOfItems ? baseVal.getItem(0).value : 0;
}

/** @param {SVGTextPositioningElement} line */
function runsOf(line) {
  /** @type {Run[]} */
  const runs = [];
  let drop = 0;
  /** @param {Element} element */
  const walk = (element) => {
    const style = getComputedStyle(element);
    const lowered = element.matches(".subscript")
      ? SUBSCRIPT_EM * Number.parseFloat(style.fontSize)
      : 0;
    const fill = ink(style.fill, Number(style.fillOpacity));
    for (const child of element.childNodes) {
      if (child instanceof Text) {
        extend(runs, child.data.replaceAll("\u200b", ""), lookOf(style, fill, drop + lowered));
      } else if (child instanceof SVGTSpanElement) {
        drop += first(child.dy);
        walk(child);
      }
    }
  };
  walk(line);
  return runs;
}

/** Whether `text` is among the marks of a chart, which a region keeps in an SVG of their own.
 * @param {SVGTextElement} text */
function liesOnMarks(text) {
  const { x, y, width, height } = text.getBoundingClientRect();
  const [across, down] = [x + width / 2, y + height / 2];
  return [...(text.ownerSVGElement?.querySelectorAll("svg") ?? [])].some((marks) => {
    const { left, right, top, bottom } = marks.getBoundingClientRect();
    return left < across && across < right && top < down && down < bottom;
  });
}

/** The lines of one picture. They are gathered first, since all are scaled alike. */
export class Setter {
  constructor() {
    /** @type {Map<Element, Line>} */
    this.lines = new Map();
  }

  /** The element that `finish` will fill. @param {Line} line */
  add(line) {
    const node = svg("g");
    if (line.runs.some(({ text }) => text.trim())) this.lines.set(node, line);
    return node;
  }

  /** An SVG text. Other tools do not know `dominant-baseline` or `paint-order`.
   * @param {SVGTextElement} text */
  drawn(text) {
    const style = getComputedStyle(text);
    const centred = /central|middle/.test(style.dominantBaseline);
    const down = centred ? MIDDLE_EM * Number.parseFloat(style.fontSize) : 0;
    const backed = style.paintOrder.startsWith("stroke") && liesOnMarks(text);
    const parts = /** @type {SVGTSpanElement[]} */ ([...text.querySelectorAll("tspan.line")]);
    return (parts.length ? parts : [text]).map((line) =>
      this.add({
        runs: runsOf(line),
        x: first(line.x),
        y: first(line.y) + first(line.dy) + down,
        width: line.getComputedTextLength(),
        anchor: style.textAnchor,
        backed,
      }),
    );
  }

  /** The page's inline `nodes`, broken into lines where the browser broke them. @param {Node[]} nodes */
  written(nodes) {
    /** @type {(Line & { right: number, middle: number })[]} */
    const lines = [];
    const range = new Range();
    for (const node of nodes.flatMap(textNodesIn)) {
      const style = getComputedStyle(/** @type {Element} */ (node.parentElement));
      const [em, fill] = [Number.parseFloat(style.fontSize), ink(style.color)];
      const lowered = Boolean(node.parentElement?.closest("sub"));
      for (const { 0: letter, index } of node.data.matchAll(/\P{M}\p{M}*/gu)) {
        range.setStart(node, index);
        range.setEnd(node, index + letter.length);
        const box = [...range.getClientRects()].findLast(({ width }) => width);
        const middle = box ? box.top + box.height / 2 : 0;
        let line = lines.at(-1);
        if (box && (!line || (!lowered && Math.abs(middle - line.middle) > 0.6 * em))) {
          const y = middle + MIDDLE_EM * em;
          line = { runs: [], x: box.left, right: box.right, y, middle, width: 0, anchor: "start" };
          lines.push(line);
        }
        // A letter of no width may still join its neighbours, but a space of none was collapsed.
        if (!line || (!box && !letter.trim())) continue;
        line.x = Math.min(line.x, box?.left ?? line.x);
        line.right = Math.max(line.right, box?.right ?? line.right);
        extend(line.runs, letter, lookOf(style, fill, lowered ? SUBSCRIPT_EM * em : 0));
      }
    }
    return lines.map((line) => this.add({ ...line, width: line.right - line.x }));
  }

  /** Set every line, in type small enough that none is wider than it was on screen. */
  finish() {
    const lines = [...this.lines];
    const natural = lines.map(([, { runs }]) => runs.reduce((sum, run) => sum + widthOf(run), 0));
    const sum = (/** @type {number[]} */ values) => values.reduce((a, b) => a + b, 0);
    const common = Math.min(sum(lines.map(([, { width }]) => width)) / sum(natural), 1);
    lines.forEach(([node, line], index) => {
      const scale = Math.min(common, (LEEWAY * line.width) / natural[index]);
      node.replaceWith(...elementsOf(line, scale, scale * natural[index]));
    });
  }
}

/** A line as a text. A pale ground stands in for its halo, which other tools misplace.
 * @param {Line} line @param {number} scale @param {number} width */
function elementsOf({ runs, x, y, anchor, backed }, scale, width) {
  /** @param {Run} run */
  const look = ({ size, bold, italic, struck, fill }) => ({
    "font-size": (scale * size).toFixed(2),
    "font-weight": bold ? "bold" : "normal",
    "font-style": italic ? "italic" : null,
    "text-decoration": struck ? "line-through" : null,
    fill,
  });
  // Some tools anchor each part of a line by itself, and some drop a space at either end of a part.
  const whole = runs.length === 1;
  const left = x - width * ({ middle: 0.5, end: 1 }[anchor] ?? 0);
  const parts = runs.map((run, index) => {
    const dy = run.drop - (runs[index - 1]?.drop ?? 0) || null;
    const text = run.text.replace(/^ +| +$/g, (spaces) => "\u00a0".repeat(spaces.length));
    return whole ? run.text : svg("tspan", { ...look(run), dy }, text);
  });
  const place = {
    x: (whole ? x : left).toFixed(2),
    y: y.toFixed(2),
    "text-anchor": whole ? anchor : null,
  };
  const text = svg("text", { ...place, ...look(runs[0]) }, ...parts);
  text.setAttributeNS(XML, "xml:space", "preserve");
  if (!backed) return [text];
  const em = scale * runs[0].size;
  const box = { x: left - 0.1 * em, y: y - 0.85 * em, width: width + 0.2 * em, height: 1.1 * em };
  return [svg("rect", { ...box, rx: 0.25 * em, fill: "white", "fill-opacity": 0.7 }), text];
}

/** `text` wrapped to `width`, as lines from the origin down, and the height that they take.
 * @param {string} text @param {number} width @param {number} size @param {string} fill */
export function paragraph(text, width, size, fill) {
  const measure = (/** @type {string} */ words) => widthOf({ text: words, size, bold: false });
  const [{ lines }] = fitLabels([text], { width, lines: text.length, measure });
  const leading = 1.25 * size;
  const nodes = lines.map((line, row) =>
    svg("text", { y: (row + 1) * leading, "font-size": size, fill }, line),
  );
  return { nodes, height: (lines.length + 0.3) * leading };
}

/** @param {Node} node */
export function isWords(node) {
  if (node instanceof Text) return true;
  return node instanceof HTMLElement && getComputedStyle(node).display === "inline";
}
