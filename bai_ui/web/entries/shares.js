// @ts-check
// A population's head counts in the sidebar. Each is sent as she leaves its box, and the boxes
// outlive the rerun, so she can type on.

import boxStyles from "../editing/boxes.css";
import { boxFor, enter, keepKeys, mark, newTicket, selectOnClick } from "../editing/boxes.js";
import { gridOf, placeOf, tableOf } from "../editing/clipboard.js";
import { asides, cellOf, readCells } from "../editing/numbers.js";
import styles from "../editing/shares.css";
import { html } from "../shared/dom.js";
import { mounter } from "../shared/mount.js";

/**
 * @typedef {{ who: string, rows: string[], counts: number[], most: number, ticket?: string }} Data
 * @typedef {{ cell: import("../editing/numbers.js").Cell, box: import("../editing/boxes.js").Box,
 *   aside: HTMLElement, unsent: boolean }} Row
 */

class Shares {
  /** @param {ShadowRoot} host */
  constructor(host) {
    /** @type {Data} */
    this.data = { who: "", rows: [], counts: [], most: 0 };
    /** @type {Row[]} */
    this.rows = [];
    /** Sent, and not yet heard. It goes again with the next, which may take its place in the queue. */
    this.pending = /** @type {Map<number, number>} */ (new Map());
    this.ticket = "";
    /** @type {(event: string, message: unknown) => void} */
    this.send = () => {};
    this.list = html("div", { class: "rows", role: "group" });
    this.faults = html("div", { class: "faults", role: "alert" });
    this.root = host.appendChild(
      html("div", { class: "lab editing shares" }, this.list, this.faults),
    );
    keepKeys(this.root);
    selectOnClick(this.root);
  }

  /** @param {{ data: Data, setTriggerValue: (event: string, message: unknown) => void }} component */
  update({ data, setTriggerValue }) {
    const old = this.data;
    this.data = data;
    this.send = setTriggerValue;
    const other = JSON.stringify([data.who, data.rows]) !== JSON.stringify([old.who, old.rows]);
    if (other) this.build();
    // Undo, Reset, Back or a drag. Whatever was half typed gives way to it.
    const overruled =
      other || (data.ticket === old.ticket && String(data.counts) !== String(old.counts));
    if (overruled || data.ticket === this.ticket) this.pending.clear();
    for (const [index, row] of this.rows.entries()) {
      if (overruled || !(row.unsent || this.pending.has(index)))
        this.write(row, data.counts[index]);
    }
    this.refresh();
  }

  destroy() {
    this.root.remove();
  }

  build() {
    const { who, rows } = this.data;
    this.list.setAttribute("aria-label", `Head counts or shares in ${who}`);
    this.list.replaceChildren();
    this.rows = rows.map((name, index) => {
      const cell = cellOf("");
      const { box } = boxFor(cell, { "aria-label": `${name} in ${who}` });
      const row = { cell, box, aside: html("small"), unsent: false };
      box.addEventListener("input", () => {
        row.unsent = true;
        this.refresh();
      });
      box.onblur = () => this.commit();
      box.onkeydown = (event) => this.pressed(event, index);
      box.onpaste = (event) => this.pasted(event, index);
      this.list.append(html("label", {}, html("span", {}, name), row.aside, box));
      return row;
    });
  }

  /** @param {Row} row @param {number | string} entry */
  write(row, entry) {
    const { box, cell } = row;
    const held = box.matches(":focus") && box.selectionStart !== box.selectionEnd;
    Object.assign(cell, { value: undefined, fault: "" }, cellOf(entry));
    row.unsent = typeof entry === "string";
    if (box.value === cell.text) return;
    box.value = cell.text;
    if (held) box.select();
  }

  readings() {
    return readCells(
      this.rows.map((row) => row.cell),
      "count",
    );
  }

  refresh() {
    const words = asides(this.readings(), "count");
    for (const [index, { aside, box, cell }] of this.rows.entries()) {
      aside.textContent = words[index];
      mark(box, cell.fault);
    }
    const text = this.rows.find((row) => row.cell.fault)?.cell.fault ?? "";
    if (this.faults.textContent !== text) this.faults.textContent = text;
  }

  /** Send every good number. A bad one stays as it was typed, and is marked. */
  commit() {
    let news = false;
    for (const [index, { value }] of this.readings().entries()) {
      const row = this.rows[index];
      if (!row.unsent) continue;
      if (value !== null && value >= 0 && value <= this.data.most) {
        this.pending.set(index, value);
        row.unsent = false;
        news = true;
      } else {
        const [name, count] = [this.data.rows[index], cellOf(this.data.counts[index]).text];
        row.cell.fault = `${name} needs a head count or a share, from 0 to a trillion. It is still ${count}.`;
      }
    }
    this.refresh();
    if (!news) return;
    this.ticket = newTicket();
    this.send("typed", { ticket: this.ticket, rows: this.data.rows, counts: [...this.pending] });
  }

  /** @param {KeyboardEvent} event @param {number} index */
  pressed(event, index) {
    if (event.isComposing) return;
    if (event.key === "Escape") {
      this.write(this.rows[index], this.pending.get(index) ?? this.data.counts[index]);
      this.refresh();
    }
    const step = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    this.commit();
    enter((this.rows[index + step] ?? this.rows[index]).box);
  }

  /** One row or column of numbers, placed by their names if they have ours. */
  pasted(/** @type {ClipboardEvent} */ event, /** @type {number} */ index) {
    const grid = gridOf(event.clipboardData?.getData("text/plain") ?? "");
    if (grid.flat().length <= 1) return;
    event.preventDefault();
    const { across, down, body } = tableOf(grid, {});
    const [numbers, names] = [body.flat(), body.length > 1 ? down : across];
    const places = numbers.map((_, n) => (names ? placeOf(names[n], this.data.rows) : index + n));
    const line = body.length === 1 || body[0]?.length === 1;
    if (!line || places.some((place) => !this.rows[place])) {
      this.faults.textContent = "That does not fit these rows. Paste it into Your own example.";
      return;
    }
    for (const [n, place] of places.entries()) this.write(this.rows[place], numbers[n]);
    this.commit();
  }
}

export default mounter(Shares, boxStyles, styles);
