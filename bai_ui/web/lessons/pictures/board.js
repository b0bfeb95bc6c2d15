// @ts-check
// A calculation set out as on a blackboard.

import { html, richText } from "../../shared/dom.js";

/**
 * @typedef {object} Payload
 * @property {Record<string, string>} glossary
 * @property {string} title
 * @property {string[]} heads
 * @property {string[][]} rows
 * @property {(string | null)[]} colours  of the columns
 * @property {number | null} lit  the row in hand
 */

/** @param {HTMLElement} node @param {Payload} payload */
export function drawBoard(node, { glossary, title, heads, rows, colours, lit }) {
  const words = (/** @type {string} */ text) => richText(text, glossary);
  const head = heads.map((text, column) => {
    const style = colours[column] ? `border-color:${colours[column]}` : null;
    return html("th", { scope: "col", style }, ...words(text));
  });
  const body = rows.map(([first, ...cells], row) =>
    html(
      "tr",
      { "aria-current": row === lit ? "true" : null },
      html("th", { scope: "row" }, ...words(first)),
      ...cells.map((cell) => html("td", {}, ...words(cell))),
    ),
  );
  const parts = [html("caption", {}, ...words(title)), html("tr", {}, ...head), ...body];
  node.append(
    html(
      "div",
      { class: "board", style: `--rows:${rows.length + 1};--columns:${heads.length}` },
      html("table", {}, ...parts),
    ),
  );
  return title;
}
