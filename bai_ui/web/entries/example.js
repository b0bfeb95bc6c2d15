// @ts-check
// Your own example: a button, and the form that it opens. Nothing is sent until Apply, so no
// rerun can disturb the typing, and the whole edit is one Undo.

import boxStyles from "../editing/boxes.css";
import { enter, keepKeys, mark, newTicket } from "../editing/boxes.js";
import { gridOf, tableOf } from "../editing/clipboard.js";
import {
  blankDraft,
  cellsByPlace,
  draftOf,
  dropBlanks,
  rowsOf,
  sheetOf,
} from "../editing/draft.js";
import { Fields } from "../editing/fields.js";
import styles from "../editing/form.css";
import { Grid } from "../editing/grid.js";
import { cellOf, readCells } from "../editing/numbers.js";
import { paste } from "../editing/paste.js";
import { button, html } from "../shared/dom.js";
import { mounter } from "../shared/mount.js";

/**
 * @typedef {import("../editing/draft.js").Draft} Draft
 * @typedef {import("../editing/draft.js").Sheet} Sheet
 * @typedef {import("../editing/numbers.js").Cell} Cell
 * @typedef {{ ticket: string, faults: Record<string, string> }} Answer
 * @typedef {{ sheet: Sheet, answer: Answer | null, summons: number }} Data
 */

const MOST_PASTED = 2500; // cells: a little over the largest table that a scenario can hold
const TABLE_HINT =
  "Tab goes along, Enter goes down, and the arrows go anywhere. " +
  "Or paste a table from a spreadsheet, with or without its headings.";
const CURVE_HINT =
  "Over a range each option is a curve, which you shape in the picture or the sidebar. " +
  "To type numbers, choose Subgroups.";

/** @param {string} words @param {() => void} action */
function press(words, action, kind = "") {
  return button({ type: "button", class: kind }, action, words);
}

class Example {
  /** @param {ShadowRoot} host */
  constructor(host) {
    /** @type {Data | null} */
    this.data = null;
    this.draft = blankDraft();
    /** The cells as they were sent, until the server answers. @type {Map<string, Cell>} */
    this.sent = new Map();
    this.ticket = "";
    /** @type {(event: string, message: unknown) => void} */
    this.send = () => {};
    this.fields = new Fields(() => this.chosen());
    this.grid = new Grid((message, change) => this.undoably(message, change));
    this.status = html("div", { class: "status", role: "status" });
    this.faults = html("div", { class: "faults", role: "alert" });
    const cancel = press("Cancel", () => this.dialog.close());
    this.submit = press("Apply", () => this.apply(), "primary");
    const blank = press("Start from a blank", () => this.startAfresh());
    /** @type {HTMLElement} */
    this.paper = html("div", { class: "paper" }, this.fields.node, this.grid.table);
    /** @type {HTMLDialogElement} */
    this.dialog = html(
      "dialog",
      { "aria-labelledby": "heading" },
      html("header", {}, html("h2", { id: "heading" }, "Your own example"), blank),
      this.paper,
      html("footer", {}, html("div", {}, this.faults, this.status), this.submit, cancel),
    );
    const opener = press("Your own example", () => this.open(), "opener");
    opener.setAttribute("aria-haspopup", "dialog");
    this.root = host.appendChild(html("div", { class: "lab editing" }, opener, this.dialog));
    keepKeys(this.dialog);
    this.dialog.addEventListener("keydown", (event) => this.pressed(event));
    this.dialog.addEventListener("input", (event) => this.clearTwin(event.target), true);
    this.dialog.addEventListener("input", (event) => this.typed(event.target));
    this.dialog.addEventListener("paste", (event) => this.pasted(event));
    this.dialog.addEventListener("focusin", () => this.showFaults());
    this.dialog.addEventListener("close", () => this.empty());
  }

  /** @param {{ data: Data, setTriggerValue: (event: string, message: unknown) => void }} component */
  update({ data, setTriggerValue }) {
    const old = this.data;
    this.data = data;
    this.send = setTriggerValue;
    if (old && data.summons > old.summons) this.open();
    else if (data.answer?.ticket === this.ticket) this.answered(data.answer.faults);
    // Back can change the scenario under an open form.
    else if (this.dialog.open && JSON.stringify(data.sheet) !== JSON.stringify(old?.sheet))
      this.open();
  }

  destroy() {
    this.root.remove();
  }

  open() {
    if (!this.data) return;
    this.hold();
    this.show(draftOf(this.data.sheet));
    if (!this.dialog.open) this.dialog.showModal();
    this.boxOf(this.draft.fields.title)?.focus();
  }

  empty() {
    if (this.dialog.open) return;
    this.ticket = "";
    this.fields.node.replaceChildren();
    this.grid.table.replaceChildren();
  }

  /** @param {Draft} draft */
  show(draft) {
    this.draft = draft;
    this.fields.draw(draft);
    this.grid.draw(draft);
    this.showFaults();
    this.hint();
  }

  /** @param {Cell} cell */
  boxOf(cell) {
    return this.fields.boxes.get(cell) ?? this.grid.boxes.get(cell);
  }

  /** @param {(string | HTMLElement | false)[]} parts */
  say(...parts) {
    this.status.replaceChildren(...parts.filter((part) => part !== false));
  }

  hint() {
    const tabled = this.draft.grouped || this.draft.arms.some((arm) => arm.tabled);
    const offer = this.percentOffer();
    if (offer) this.say("Every chance is 1% or less.", offer);
    else this.say(tabled ? TABLE_HINT : CURVE_HINT);
  }

  /** Of two names that were marked for being alike, changing either mends both. */
  clearTwin(/** @type {unknown} */ changed) {
    if (!isName(changed) || !changed.title) return;
    const twins = [...this.grid.boxes].filter(
      ([cell, box]) => box !== changed && cell.fault === changed.title && isTyped(cell),
    );
    if (twins.length !== 1) return;
    const [[cell, box]] = twins;
    cell.fault = "";
    mark(box, "");
  }

  /** @param {unknown} box */
  typed(box) {
    this.grid.refresh(this.draft, box);
    this.showFaults();
    this.hint();
  }

  chosen() {
    // Numbers that she can see are never swapped for a curve that she cannot.
    const { draft } = this;
    for (const row of [...draft.populations, ...draft.arms]) row.tabled ||= row.cells.some(isTyped);
    this.grid.draw(draft);
    this.hint();
  }

  /** Make a change that one press takes back. */
  undoably(/** @type {string} */ message, /** @type {() => void} */ change) {
    const before = structuredClone(this.draft);
    change();
    this.show(this.draft);
    const undo = () => {
      this.show(before);
      this.submit.focus();
    };
    const words = this.draft.fresh && !before.fresh ? "Bring the last one back" : "Take it back";
    this.say(message, press(words, undo, "undo"));
  }

  startAfresh() {
    this.undoably(TABLE_HINT, () => {
      this.draft = blankDraft();
    });
    enter(this.boxOf(this.draft.fields.title));
  }

  /** A spreadsheet may hold 0.12 for 12%, and only she knows whether hers does. */
  percentOffer() {
    const { arms, yes_no } = this.draft;
    const cells = arms.flatMap((arm) => arm.cells);
    const settled = this.data?.sheet.yes_no && !cells.every(isTyped);
    const bare =
      yes_no && this.draft.grouped && !settled && !cells.some(({ text }) => /[%/]/.test(text));
    const values = bare ? readCells(cells, "percent").map(({ value }) => value ?? Infinity) : [];
    if (!bare || Math.max(...values) > 1) return false;
    const percent = (/** @type {number} */ value) => Number((100 * value).toPrecision(12));
    const example = Math.max(...values);
    return press(`Read ${example} as ${percent(example)}%`, () => {
      this.undoably("Multiplied by 100.", () => {
        for (const [n, cell] of cells.entries()) Object.assign(cell, cellOf(percent(values[n])));
      });
      this.submit.focus();
    });
  }

  /** @param {ClipboardEvent} event */
  pasted(event) {
    const at = this.grid.spotOf(event.target);
    const unit = this.draft.fields.unit.text.trim();
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const oneName = isName(event.target) && /^[^\t\n]+$/.test(text.trim());
    const grid = oneName ? [[text.trim()]] : gridOf(text, unit);
    const size = grid.flat().length;
    if (!at && !(grid.length > 1 && size > grid.length)) return;
    if (size === 1 && at) {
      // A spreadsheet ends even one cell with a line break.
      event.preventDefault();
      document.execCommand("insertText", false, grid[0][0]);
    }
    if (size <= 1) return;
    event.preventDefault();
    if (size > MOST_PASTED)
      return this.say(
        `That is ${size.toLocaleString("en")} cells. For a log of single outcomes, use Your data.`,
      );
    const { row, column } = at ?? { row: null, column: -1 };
    const table = tableOf(grid, { onTop: !row, onSide: column < 0 }, unit);
    const [before, place] = [
      structuredClone(this.draft),
      row ? rowsOf(this.draft).indexOf(row) : -1,
    ];
    const put = (/** @type {import("../editing/paste.js").Layout} */ layout) => {
      this.draft = structuredClone(before);
      const spot = { row: rowsOf(this.draft)[place] ?? null, column };
      let read = { swap: false, counts: false };
      this.undoably("Pasted.", () => {
        read = paste(this.draft, table, spot, layout);
      });
      const { swap, counts } = read;
      const lines = (swap ? table.across : table.down)?.length ?? 0;
      const other = counts ? "It has no head counts" : "It begins with head counts";
      if (table.body.flat().length)
        this.status.append(press("Swap rows and columns", () => put({ swap: !swap })));
      if (lines > 1 && table.across && table.down)
        this.status.append(press(other, () => put({ swap, counts: !counts })));
      this.status.append(this.percentOffer() || "");
      const there = rowsOf(this.draft)[place];
      const cell = there
        ? (there.cells[column] ?? there.name)
        : this.draft.groups[Math.max(column, 0)];
      enter(this.boxOf(cell) ?? this.submit);
    };
    put({});
  }

  /** @param {KeyboardEvent} event */
  pressed(event) {
    if (event.isComposing || event.defaultPrevented) return;
    const shortcut = { Enter: this.submit, z: this.status.querySelector(".undo") }[event.key];
    if (shortcut && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      shortcut.click();
    }
    if (event.key === "Escape" && this.changed()) {
      event.preventDefault();
      this.say("You have made changes. Apply keeps them, and Cancel drops them.");
      this.submit.focus();
    }
  }

  changed() {
    const opened = this.data && sheetOf(draftOf(this.data.sheet));
    return JSON.stringify(sheetOf(this.draft)) !== JSON.stringify(opened);
  }

  /** The form is held still from when it is sent, under `ticket`, until it is answered. */
  hold(ticket = "") {
    this.ticket = ticket;
    this.paper.inert = Boolean(ticket);
    this.submit.textContent = ticket ? "Applying…" : "Apply";
  }

  apply() {
    // A second press repeats the ticket, and the server acts on each only once.
    const ticket = this.ticket || newTicket();
    dropBlanks(this.draft);
    this.sent = cellsByPlace(this.draft);
    for (const cell of this.sent.values()) cell.fault = "";
    this.show(this.draft);
    this.submit.focus();
    this.hold(ticket);
    this.send("applied", { ticket, sheet: sheetOf(this.draft) });
  }

  /** @param {Record<string, string>} faults */
  answered(faults) {
    this.hold();
    if (!Object.keys(faults).length) return this.dialog.close();
    const unplaced = [];
    for (const [place, fault] of Object.entries(faults)) {
      const cell = this.sent.get(place);
      const box = cell && this.boxOf(cell);
      if (cell && box) {
        cell.fault = fault;
        mark(box, fault);
      } else unplaced.push(fault);
    }
    this.say("Not applied yet. All that you typed is kept. ", unplaced.join(" "));
    enter(this.marked()[0]);
    this.showFaults();
  }

  marked() {
    return [...this.dialog.querySelectorAll("[aria-invalid=true]")];
  }

  /** The fault of the box in hand, or else the first. */
  showFaults() {
    const marked = /** @type {HTMLInputElement[]} */ (this.marked());
    const box = marked.find((each) => each.matches(":focus")) ?? marked[0];
    const where = box && (box.getAttribute("aria-label") ?? box.labels?.[0].textContent);
    const more = marked.length > 1 ? ` (${marked.length - 1} more marked)` : "";
    const text = box ? `${where}: ${box.title}${more}` : "";
    if (this.faults.textContent !== text) this.faults.textContent = text;
  }
}

/** @param {unknown} box @returns {box is HTMLTextAreaElement} */
function isName(box) {
  return box instanceof HTMLTextAreaElement;
}

/** @param {Cell} cell */
function isTyped(cell) {
  return cell.value === undefined && cell.text.trim() !== "";
}

export default mounter(Example, boxStyles, styles);
