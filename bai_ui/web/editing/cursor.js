// @ts-check
// Moving about a table by keyboard, as in a spreadsheet.

import { enter, isBox } from "./boxes.js";

const BOXES = "input, textarea";
const STOPS = `${BOXES}, button:enabled`;

/** Tab goes along and Enter down, past the buttons. The arrows reach those too. */
export function moveByKeys(/** @type {HTMLTableElement} */ table) {
  /** The column in which a run of Tabs began, to which its next row comes back. */
  let home = /** @type {number | null} */ (null);
  const all = (/** @type {Element} */ parent, kind = BOXES) => [...parent.querySelectorAll(kind)];
  const cell = (/** @type {Element} */ box) =>
    /** @type {HTMLTableCellElement} */ (box.closest("td, th"));

  /** @param {Element} from @param {number} column @param {number} step */
  function below(from, column, step, kind = BOXES) {
    const { rowIndex } = /** @type {HTMLTableRowElement} */ (from.closest("tr"));
    for (let row = rowIndex + step; table.rows[row]; row += step) {
      const there = table.rows[row].cells[column];
      const found = there && all(there, kind).at(-1);
      if (found) return found;
    }
  }

  /** @param {KeyboardEvent} event @param {Element} from */
  function destination({ key, shiftKey }, from) {
    const [column, step] = [cell(from).cellIndex, shiftKey ? -1 : 1];
    const along = (/** @type {Element[]} */ stops, by = step) => stops[stops.indexOf(from) + by];
    const row = /** @type {HTMLTableRowElement} */ (from.closest("tr"));
    const began = home ?? column;
    if (key !== "Shift") home = key === "Tab" && !shiftKey ? began : null;
    if (key === "Tab" && isBox(from)) {
      const wraps = !shiftKey && !along(all(row)) && began > 0 && !row.closest("thead");
      if (wraps) home = 1;
      const next = wraps ? below(from, 1, 1) : along(all(table));
      if (next && !cell(next).cellIndex) home = 0;
      return next ?? (shiftKey ? null : all(table, "tfoot button")[0]);
    }
    if (key === "Enter" && isBox(from)) {
      const section = from.closest("tbody");
      const next = below(from, shiftKey ? column : began, step);
      if (next && (!section || began < column || !column || section.contains(next))) return next;
      // At the foot of the head counts, or of the outcomes, go on to their next column.
      const beside = section && all(section).filter((box) => cell(box).cellIndex === column + step);
      return (began === column && beside?.at(shiftKey ? -1 : 0)) || next || from;
    }
    if (shiftKey) return null;
    if (key === "ArrowUp" || key === "ArrowDown")
      return below(from, column, key === "ArrowUp" ? -1 : 1, STOPS);
    const sideways = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const atEdge =
      !isBox(from) ||
      (key === "ArrowLeft" ? from.selectionEnd === 0 : from.selectionStart === from.value.length) ||
      (from instanceof HTMLInputElement &&
        !from.selectionStart &&
        from.selectionEnd === from.value.length);
    return sideways && atEdge ? along(all(row, STOPS), sideways) : null;
  }

  table.addEventListener("pointerdown", () => {
    home = null;
  });
  table.addEventListener("keydown", (event) => {
    if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
    const from = /** @type {Element} */ (event.target);
    const typing = event.key.length === 1 || ["Backspace", "Delete"].includes(event.key);
    const next = typing ? null : destination(event, from);
    if (!next) return;
    event.preventDefault();
    enter(next);
  });
}
