// @ts-check
// An example while it is being edited. A row holds its name and its numbers, and a column is moved
// or removed whole, so numbers cannot part from their names. scenarios/sheet.py defines a sheet.

import { cellOf, readCells } from "./numbers.js";

/**
 * @typedef {import("./numbers.js").Cell} Cell
 * @typedef {import("./numbers.js").Kind} Kind
 * @typedef {number | string} Entry
 * @typedef {{ name: string, cells: Entry[], tabled: boolean, was: number | null }} Line
 * @typedef {{ name: Cell, cells: Cell[], tabled: boolean, was: number | null }} Row
 * @typedef {(typeof WORDS)[number] | (typeof NUMBERS)[number]} Field
 * @typedef {{ grouped: boolean, yes_no: boolean, lower_is_better: boolean, fresh: boolean }} Choices
 * @typedef {Record<Field, Entry> & Choices & {
 *   groups: string[], positions: Entry[] | null, populations: Line[], arms: Line[],
 *   candidates: Line[] }} Sheet
 * @typedef {Choices & {
 *   fields: Record<Field, Cell>, groups: Cell[], positions: Row | null, populations: Row[],
 *   arms: Row[], candidates: Row[] }} Draft
 */

const WORDS = /** @type {const} */ (["title", "note", "context", "outcome", "unit"]);
const NUMBERS = /** @type {const} */ (["low", "high", "least", "most", "noise"]);

/** @param {Sheet} sheet @returns {Draft} */
export function draftOf(sheet) {
  const row = (/** @type {Line} */ line) => ({
    ...line,
    name: cellOf(line.name),
    cells: line.cells.map(cellOf),
  });
  const fields = [...WORDS, ...NUMBERS].map((name) => [name, cellOf(sheet[name])]);
  const { grouped, yes_no, lower_is_better, fresh, positions } = sheet;
  return {
    ...{ grouped, yes_no, lower_is_better, fresh },
    fields: Object.fromEntries(fields),
    groups: sheet.groups.map(cellOf),
    positions: positions && row({ name: "", cells: positions, tabled: true, was: null }),
    populations: sheet.populations.map(row),
    arms: sheet.arms.map(row),
    candidates: sheet.candidates.map(row),
  };
}

/** @returns {Draft} */
export function blankDraft() {
  const three = ["", "", ""];
  const line = { name: "", cells: three, tabled: false, was: null };
  return draftOf({
    ...{ title: "", note: "", context: "", outcome: "", unit: "" },
    ...{ low: 0, high: 100, least: "", most: "", noise: "" },
    ...{ grouped: true, yes_no: true, lower_is_better: false, fresh: true },
    groups: three,
    positions: null,
    populations: [line, line],
    arms: [line, line, line],
    candidates: [],
  });
}

/** @param {Draft} draft */
export function rowsOf({ populations, positions, arms, candidates }) {
  return [...populations, ...(positions ? [positions] : []), ...arms, ...candidates];
}

/** Whether the row's numbers count. It may instead be a curve, or the true candidate. */
export function hasCells(/** @type {Draft} */ draft, /** @type {Row} */ row) {
  if (draft.candidates.includes(row)) return draft.grouped && row.tabled;
  return draft.grouped || (row.tabled && row !== draft.positions);
}

/** @param {Draft} draft @param {boolean} tabled @returns {Row} */
function blankRow({ groups }, tabled) {
  return { name: cellOf(""), cells: groups.map(() => cellOf("")), tabled, was: null };
}

/** Rebuild the columns from those now at `places`. A place that has none gives a blank one. */
export function arrangeColumns(/** @type {Draft} */ draft, /** @type {number[]} */ places) {
  const pick = (/** @type {Cell[]} */ cells) => places.map((place) => cells[place] ?? cellOf(""));
  draft.groups = pick(draft.groups);
  for (const row of rowsOf(draft)) row.cells = pick(row.cells);
}

/** @param {Draft} draft @param {number[]} places */
export function arrangeArms(draft, places) {
  const tabled = draft.arms.some((arm) => arm.tabled);
  draft.arms = places.map((place) => draft.arms[place] ?? blankRow(draft, tabled));
}

/** @param {Draft} draft @param {number[]} places */
export function arrangeCandidates(draft, places) {
  draft.candidates = places.map((place) => draft.candidates[place] ?? blankRow(draft, true));
}

/** @param {Cell} cell */
export function isBlank(cell) {
  return !cell.text.trim();
}

/** Spare rows and columns, with nothing in them, are no fault. Two of each stay. */
export function dropBlanks(/** @type {Draft} */ draft) {
  const used = (/** @type {Cell[][]} */ lines) => {
    const all = [...lines.keys()];
    const filled = all.filter((place) => !lines[place].every(isBlank));
    return filled.length >= 2 ? filled : all;
  };
  const column = (/** @type {Cell} */ name, /** @type {number} */ place) => [
    name,
    ...rowsOf(draft).map((row) => row.cells[place]),
  ];
  if (draft.grouped) arrangeColumns(draft, used(draft.groups.map(column)));
  arrangeArms(draft, used(draft.arms.map((arm) => [arm.name, ...arm.cells])));
  draft.candidates = draft.candidates.filter((row) => !(row.tabled && row.cells.every(isBlank)));
}

/** The numbers of the table, in the sets that are read together. */
export function blocksOf(/** @type {Draft} */ draft) {
  /** @type {(rows: Row[], kind: Kind, unit?: string) => { cells: Cell[], kind: Kind, unit: string }} */
  const block = (rows, kind, unit = "") => ({
    cells: rows.flatMap((row) => row.cells),
    kind,
    unit,
  });
  return [
    ...[...draft.populations, ...draft.candidates].map((row) => block([row], "count")),
    block(draft.positions ? [draft.positions] : [], "measure"),
    block(draft.arms, draft.yes_no ? "percent" : "measure", draft.fields.unit.text.trim()),
  ];
}

/** What is not a number goes as it was typed, for the server to name. */
export function sheetOf(/** @type {Draft} */ draft) {
  const { fields, grouped, yes_no, lower_is_better, fresh } = draft;
  const unit = fields.unit.text.trim();
  const singles = NUMBERS.map((name) => ({ cells: [fields[name]], kind: "measure", unit }));
  /** @type {Map<Cell, number | null>} */
  const values = new Map();
  for (const { cells, kind, unit } of [...blocksOf(draft), ...singles]) {
    const readings = readCells(cells, /** @type {Kind} */ (kind), unit);
    for (const [index, cell] of cells.entries()) values.set(cell, readings[index].value);
  }
  const entry = (/** @type {Cell} */ cell) => values.get(cell) ?? cell.text.trim();
  const line = (/** @type {Row} */ row) => ({
    ...row,
    name: row.name.text,
    cells: row.cells.map(entry),
  });
  return {
    ...Object.fromEntries([...WORDS, ...NUMBERS].map((name) => [name, entry(fields[name])])),
    ...{ grouped, yes_no, lower_is_better, fresh },
    groups: draft.groups.map((name) => name.text),
    positions: draft.positions?.cells.map(entry) ?? null,
    populations: draft.populations.map(line),
    arms: draft.arms.map(line),
    candidates: draft.candidates.map(line),
  };
}

/** Every cell, under the name by which the server places a fault. */
export function cellsByPlace(/** @type {Draft} */ draft) {
  const places = new Map(Object.entries(draft.fields));
  const add = (/** @type {string} */ place, /** @type {Cell[]} */ cells) => {
    for (const [index, cell] of cells.entries()) places.set(`${place}.${index}`, cell);
  };
  add("groups", draft.groups);
  add("positions", draft.positions?.cells ?? []);
  for (const part of /** @type {const} */ (["populations", "arms", "candidates"])) {
    for (const [index, row] of draft[part].entries()) {
      places.set(`${part}.${index}.name`, row.name);
      add(`${part}.${index}`, row.cells);
    }
  }
  return places;
}
