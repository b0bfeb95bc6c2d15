// @ts-check
// Pasted text as a table, with its headings set apart.

import { isNumber } from "./numbers.js";

/**
 * @typedef {{ corner: string, across: string[] | null, down: string[] | null, body: string[][] }} Table
 */

const TOTAL = /^(grand )?total$/i;

/** A spreadsheet puts quotes round a cell that holds a line break or the separator. */
function split(/** @type {string} */ text, /** @type {string} */ separator) {
  const field = new RegExp(
    `(?: *"((?:[^"]|"")*)" *|([^${separator}\\n]*))([${separator}\\n])`,
    "gy",
  );
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, quoted, plain, end] of `${text}\n`.matchAll(field)) {
    const cell = quoted?.replaceAll('""', '"').replaceAll("\n", " ") ?? plain;
    rows[rows.length - 1].push(cell.trim());
    if (end === "\n") rows.push([]);
  }
  return rows.filter((row) => row.some((cell) => cell && !/^:?-{3,}:?$/.test(cell)));
}

/** Rows of cells. Anything but a tab parts cells only if numbers come of it. */
export function gridOf(/** @type {string} */ pasted, unit = "") {
  const text = pasted.replace(/\r\n?/g, "\n").replace(/^ *\||\| *$/gm, "");
  const lines = split(text, "\t");
  const number = (/** @type {string} */ cell) => isNumber(cell, unit);
  const belowHeadings = (/** @type {string[][]} */ rows) => rows.slice(Number(rows.length > 1));
  if (text.includes("\t") || belowHeadings(lines).flat().every(number)) return lines;
  const spaced = text.replace(/ +/g, " ").replace(/^ | $| (?=%)/gm, "");
  for (const separator of "|;, ") {
    const rows = split(separator === " " ? spaced : text, separator);
    const body = belowHeadings(rows);
    const cells = body.flatMap((row) => row.slice(1));
    const even = body.every((row) => row.length === body[0].length);
    const numbers = cells.filter(number).length;
    // "Drug 1" and "Age 18 to 30" are names, and "Drug;1" is not.
    const spaceParts = numbers === cells.length && numbers > body.length;
    if (even && (separator === " " ? spaceParts : 2 * numbers > cells.length)) return rows;
  }
  return lines;
}

/** @param {string[][]} rows */
export function transposed(rows) {
  return (rows[0] ?? []).map((_, column) => rows.map((row) => row[column]));
}

/** @param {Table} table @returns {Table} */
export function swapped({ corner, across, down, body }) {
  return { corner, across: down, down: across, body: transposed(body) };
}

/**
 * Headings are told by being words. Where they were pasted on ours, they may be numbers too.
 * @param {string[][]} pasted @param {{ onTop?: boolean, onSide?: boolean }} where @returns {Table}
 */
export function tableOf(pasted, { onTop = false, onSide = false }, unit = "") {
  const word = (/** @type {string} */ cell) => cell !== "" && !isNumber(cell, unit);
  const words = (/** @type {string[]} */ cells) => 2 * cells.filter(word).length > cells.length;
  const width = Math.max(...pasted.map((row) => row.length));
  const titled = width > 2 && word(pasted[0][0]) && !pasted[0].slice(1).some(Boolean);
  const grid = pasted.slice(Number(titled && pasted.length > 1));
  // A row of headings may have been copied without its corner.
  const short = grid[0].length === width - 1 && words(grid[0]) && word(grid[1]?.[0] ?? "");
  const rows = grid.map((row, index) => (short && !index ? ["", ...row] : row));
  const full = rows.map((row) => Array.from({ length: width }, (_, at) => row[at] ?? ""));
  const [top, side] = [full[0], full.map((row) => row[0])];
  const hasAcross = width > 1 ? words(top.slice(1)) : word(top[0]) && !words(side.slice(1));
  const hasDown =
    full.length > 1 ? words(side.slice(Number(hasAcross || !top[0]))) : word(top[0]) && !hasAcross;
  const corner = top[0] ? onTop && hasDown : hasAcross || hasDown || onTop || onSide;
  const cornered = corner && width > 1 && full.length > 1;
  const [first, left] = [Number(hasAcross || cornered), Number(hasDown || cornered)];
  const kept = full.filter((row, index) => !(left && index && TOTAL.test(row[0])));
  const cells = kept.map((row) => row.filter((_, at) => !(first && at && TOTAL.test(top[at]))));
  return {
    corner: first && left ? top[0] : "",
    across: first ? cells[0].slice(left) : null,
    down: left ? cells.slice(first).map((row) => row[0]) : null,
    body: cells.slice(first).map((row) => row.slice(left)),
  };
}

/** Where `name` is among `names`: as it is spelt, or else whatever its case and a leading "the". */
export function placeOf(/** @type {string} */ name, /** @type {string[]} */ names) {
  const key = (/** @type {string} */ text) =>
    text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim().replace(/^the /, "");
  if (!name) return -1;
  return names.includes(name) ? names.indexOf(name) : names.map(key).indexOf(key(name));
}
