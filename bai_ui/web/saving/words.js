// Text as slide and paper tools can show it. They do not have our font, so it is told its width.

import { svg } from "../shared/dom.js";
import { fontOf, paint } from "./paint.js";

export const MIDDLE_EM = 0.33; // from the middle of a line of text down to its baseline
const SPACE_EM = 0.12;
const FAR_EM = 1;

export function fit(text, width) {
  text.setAttribute("textLength", width.toFixed(1));
  text.setAttribute("lengthAdjust", "spacingAndGlyphs");
  return text;
}

export function isWords(node) {
  if (node.nodeType === Node.TEXT_NODE) return true;
  return node instanceof HTMLElement && getComputedStyle(node).display === "inline";
}

/** Each word in `node`, and where the browser has set it. */
function wordsIn(node) {
  if (node.nodeType !== Node.TEXT_NODE) return [...node.childNodes].flatMap(wordsIn);
  const style = getComputedStyle(node.parentElement);
  const em = Number.parseFloat(style.fontSize);
  const look = { ...fontOf(style), ...paint("fill", style.color) };
  const range = new Range();
  return [...node.data.matchAll(/[^\s-]+-?|-/g)].flatMap(({ 0: text, index }) => {
    range.setStart(node, index);
    range.setEnd(node, index + text.length);
    const { left, right, top, height } = range.getBoundingClientRect();
    return height ? { text, left, right, y: top + height / 2 + MIDDLE_EM * em, em, look } : [];
  });
}

/** One SVG text for each line of `nodes`, so that a wider font cannot run its parts together. */
export function linesOf(nodes) {
  const lines = [];
  let last;
  for (const word of nodes.flatMap(wordsIn)) {
    const gap = (word.left - last?.right) / word.em;
    const follows = gap > -SPACE_EM && gap < FAR_EM;
    if (!follows) lines.push({ left: word.left, text: svg("text", { x: word.left, y: word.y }) });
    const line = Object.assign(lines.at(-1), { right: word.right });
    if (follows && gap > SPACE_EM) line.text.lastChild.append(" ");
    if (!follows || word.look !== last.look) {
      line.text.append(svg("tspan", { ...word.look, dy: follows ? word.y - last.y : null }));
    }
    line.text.lastChild.append(word.text);
    last = word;
  }
  return lines.map(({ text, left, right }) => fit(text, right - left));
}
