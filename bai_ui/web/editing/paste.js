// @ts-check
// Putting a pasted table into a draft. Names place the numbers where there are any, and
// otherwise they run on from the cell in which they were pasted.

import { placeOf, swapped, transposed } from "./clipboard.js";
import { arrangeArms, arrangeCandidates, arrangeColumns, isBlank, rowsOf } from "./draft.js";
import { cellOf, readCells } from "./numbers.js";

/**
 * @typedef {import("./clipboard.js").Table} Table
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./draft.js").Row} Row
 * @typedef {import("./numbers.js").Cell} Cell
 * @typedef {{ row: Row | null, column: number }} Spot no row is the headings; column −1, the names
 * @typedef {{ swap?: boolean, counts?: boolean }} Layout guessed, unless she has corrected it
 */

const COUNTS = /\b(n|counts?|shares?|size|mix|population|source|target)\b/i;
const texts = (/** @type {Cell[]} */ cells) => cells.map((cell) => cell.text.trim());
const namesOf = (/** @type {Row[]} */ rows) => texts(rows.map((row) => row.name));

/** The two rows of a table that hold head counts, if its first or last two stand out so. */
function countRows(/** @type {Draft} */ draft, /** @type {Table} */ { down, body }) {
  const signed = (/** @type {string[]} */ row) => row.some((cell) => cell.includes("%"));
  const rows = body.map((row) =>
    readCells(row.map(cellOf), "count").map(({ value }) => value ?? 0),
  );
  const totals = rows.map((values) => values.reduce((sum, value) => sum + value, 0));
  const thirdLargest = [...totals].sort((a, b) => b - a)[2] ?? Infinity;
  const counts = rows.map(
    (values, index) =>
      COUNTS.test(down?.[index] ?? "") ||
      [1, 100].some((whole) => Math.abs(totals[index] / whole - 1) < 0.011) ||
      (!signed(body[index]) && body.some(signed)) ||
      (draft.yes_no && values.some((value) => value > 100)) ||
      (values.every(Number.isInteger) && totals[index] > 3 * thirdLargest),
  );
  const room = body.length === 2 || (body.length >= 4 && counts.includes(false));
  const pairs = room ? [0, body.length - 2].map((first) => [first, first + 1]) : [];
  return pairs.find((pair) => pair.every((index) => counts[index])) ?? null;
}

/** One row on the subgroups' names, or one column on the arms', is names even if it is numbers. */
function withNumbersAsNames(/** @type {Table} */ table, /** @type {Spot} */ at) {
  const { across, down, body } = table;
  if (across || down) return table;
  if (!at.row && body.length === 1) return { ...table, across: body[0], body: [] };
  if (at.column < 0 && body[0].length === 1) return { ...table, down: body.flat(), body: [] };
  return table;
}

/** Whether the table has its subgroups down the side, where ours has them across the top. */
function liesOnItsSide(
  /** @type {Draft} */ draft,
  /** @type {Table} */ table,
  /** @type {Spot} */ at,
) {
  const known = (/** @type {string[] | null} */ names, /** @type {string[]} */ among) =>
    (names ?? []).filter((name) => placeOf(name, among) >= 0).length;
  const fit = (/** @type {Table} */ { across, down }) =>
    known(across, texts(draft.groups)) + known(down, namesOf(rowsOf(draft)));
  const other = swapped(table);
  if (!table.body.flat().length) return Boolean(at.row ? table.across : table.down);
  if (fit(table) !== fit(other)) return fit(other) > fit(table);
  const counting = at.row && draft.populations.includes(at.row);
  if (table.across && table.down) {
    if (counting && table.across.length <= 2 && table.down.length > 2) return true;
    const named = placeOf(table.corner, texts([draft.fields.context])) >= 0;
    // Head counts that stand out from other rows say more than two rows alone.
    const sign = (/** @type {Table} */ way) =>
      countRows(draft, way) ? Math.min(way.body.length, 3) : 0;
    return named || sign(other) > sign(table);
  }
  const [height, width] = [table.body.length, table.body[0].length];
  const fitsAsItIs = width === draft.groups.length || (width === 1 && !counting && !table.down);
  return !fitsAsItIs && at.column <= 0 && height === draft.groups.length;
}

/**
 * The place among `old` names of each of `count` pasted lines. One past their end is a new line.
 * A known name keeps its place. Beside known ones a new name is an addition, and else a renaming.
 * @param {string[] | null} names @param {number} count @param {string[]} old @param {number} start
 */
function placesFor(names, count, old, start) {
  const found = Array.from({ length: count }, (_, index) => placeOf(names?.[index] ?? "", old));
  // A name that is pasted twice gets two lines, so that neither's numbers are lost.
  const known = found.map((place, index) => (found.indexOf(place) === index ? place : -1));
  const adding = known.some((place) => place >= 0);
  const free = [...old.keys()].filter((place) => (adding ? !old[place] : place >= start));
  let end = old.length;
  return known.map((place) => (place >= 0 ? place : (free.shift() ?? end++)));
}

/** All the places up to the last of `places`, and at least `count` of them. */
function upTo(/** @type {number[]} */ places, /** @type {number} */ count) {
  return [...Array(Math.max(count, ...places.map((place) => place + 1))).keys()];
}

/** @param {Cell} cell @param {string | undefined} name */
function rename(cell, name) {
  if (name && placeOf(name, texts([cell])) < 0) Object.assign(cell, cellOf(name), { fault: "" });
}

/**
 * Changes `draft`. A table with both sets of headings and a new name among them replaces ours.
 * So does a list of names alone, pasted on the first, that has one of ours in it.
 * @param {Draft} draft @param {Table} pasted @param {Spot} at @param {Layout} layout
 * @returns {Required<Layout>} how it was read
 */
export function paste(draft, pasted, at, layout = {}) {
  if (at.row && draft.candidates.includes(at.row))
    return pasteCandidates(draft, pasted, at, layout);
  const upright = withNumbersAsNames(pasted, at);
  const swap = layout.swap ?? liesOnItsSide(draft, upright, at);
  const table = swap ? swapped(upright) : upright;
  const { across, down } = table;
  const body = table.body.length ? table.body : (down ?? []).map(() => []);
  const numbers = body.flat().length > 0;
  const whole = Boolean(across && down && numbers);
  if (across || (numbers && !draft.arms.some((arm) => arm.tabled))) draft.grouped = true;

  const groups = texts(draft.groups);
  const width = across?.length ?? transposed(body).length;
  let columns = placesFor(across, width, groups, whole ? 0 : Math.max(at.column, 0));
  const newGroups = across?.map((name) => placeOf(name, groups) < 0) ?? [];
  const relisted = !numbers && at.column <= 0 && newGroups.includes(false);
  if ((whole && newGroups.includes(true)) || relisted) {
    // The old subgroups' numbers must not pass for the new ones'.
    const kept = (/** @type {number} */ place) => isBlank(draft.groups[place] ?? cellOf(""));
    arrangeColumns(
      draft,
      columns.map((place, n) => (newGroups[n] && !kept(place) ? -1 : place)),
    );
    columns = [...columns.keys()];
    if (swap && table.corner) rename(draft.fields.context, table.corner);
  } else arrangeColumns(draft, upTo(columns, groups.length));
  for (const [n, place] of columns.entries()) rename(draft.groups[place], across?.[n]);

  /** @type {(Row | undefined)[]} */
  const rows = body.map(
    (_, n) => draft.populations[placeOf(down?.[n] ?? "", namesOf(draft.populations))],
  );
  const side = at.row ? draft.populations.indexOf(at.row) : -1;
  const armsNamed = down?.some((name) => placeOf(name, namesOf(draft.arms)) >= 0);
  const onCounts = side >= 0 && !armsNamed && (!whole || body.length <= 2);
  const byLooks = (!at.row || (whole && body.length > 2)) && countRows(draft, table);
  const guess = onCounts ? [0, 1].slice(0, 2 - side) : byLooks || [];
  const pair = layout.counts === undefined ? guess : layout.counts ? byLooks || [0, 1] : [];
  const spare = draft.populations.slice(onCounts ? side : 0).filter((row) => !rows.includes(row));
  for (const n of pair.filter((n) => n < body.length)) {
    if (placeOf(down?.[n] ?? "", namesOf(draft.arms)) < 0) rows[n] ??= spare.shift();
  }
  const counts = rows.some(Boolean);
  if (at.row && at.row === draft.positions && !down) rows[0] = at.row;

  const rest = [...body.keys()].filter((n) => !rows[n]);
  const [names, arms] = [down && rest.map((n) => down[n]), namesOf(draft.arms)];
  const newArms = names?.map((name) => placeOf(name, arms) < 0) ?? [];
  const listed = !numbers && at.row === draft.arms[0] && newArms.includes(false);
  const replaces = (whole && rest.length > 1 && newArms.includes(true)) || listed;
  const start = replaces || !at.row ? 0 : draft.arms.indexOf(at.row);
  const places = placesFor(names, rest.length, arms, Math.max(start, 0));
  arrangeArms(draft, replaces ? places : upTo(places, arms.length));
  for (const [k, n] of rest.entries()) rows[n] = draft.arms[replaces ? k : places[k]];

  for (const [n, row] of rows.entries()) {
    if (!row) continue;
    rename(row.name, down?.[n]);
    for (const [k, text] of body[n].entries()) row.cells[columns[k]] = cellOf(text);
  }
  if (draft.grouped) for (const row of [...draft.populations, ...draft.arms]) row.tabled = true;
  return { swap, counts };
}

/** @param {Draft} draft @param {Table} pasted @param {Spot} at @param {Layout} layout */
function pasteCandidates(draft, pasted, at, layout) {
  const swap = layout.swap ?? liesOnItsSide(draft, pasted, at);
  const { across, body } = swap ? swapped(pasted) : pasted;
  const columns = placesFor(across, transposed(body).length, texts(draft.groups), at.column);
  const start = at.row ? draft.candidates.indexOf(at.row) : 0;
  arrangeColumns(draft, upTo(columns, draft.groups.length));
  arrangeCandidates(draft, upTo([start + body.length - 1], draft.candidates.length));
  for (const [n, shares] of body.entries()) {
    const row = Object.assign(draft.candidates[start + n], { tabled: true });
    for (const [k, text] of shares.entries()) row.cells[columns[k]] = cellOf(text);
  }
  return { swap, counts: true };
}
