// @ts-check
// The form's table, laid out as the stage is: subgroups across, and a row for each lane.

import { button, capital, html } from "../shared/dom.js";
import { boxFor, enter, isBox, selectOnClick } from "./boxes.js";
import { moveByKeys } from "./cursor.js";
import {
  arrangeArms,
  arrangeCandidates,
  arrangeColumns,
  blocksOf,
  hasCells,
  rowsOf,
} from "./draft.js";
import { asides, readCells } from "./numbers.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./draft.js").Row} Row
 * @typedef {import("./numbers.js").Cell} Cell
 * @typedef {import("./paste.js").Spot} Spot
 * @typedef {{ kind: string, arrange: typeof arrangeArms, ways: string[][],
 *   names: (draft: Draft) => Cell[] }} Axis
 */

/** @type {Axis} */
const ACROSS = {
  kind: "subgroup",
  arrange: arrangeColumns,
  names: (draft) => draft.groups,
  ways: [
    ["←", "left"],
    ["→", "right"],
  ],
};
/** @type {Axis} */
const DOWN = {
  kind: "option",
  arrange: arrangeArms,
  names: (draft) => draft.arms.map((arm) => arm.name),
  ways: [
    ["↑", "up"],
    ["↓", "down"],
  ],
};
/** @type {Axis} */
const LISTED = {
  ...DOWN,
  kind: "candidate",
  arrange: arrangeCandidates,
  names: (draft) => draft.candidates.map((row) => row.name),
};
const MOST_ROOMY = 6; // columns; past that, the names give up some of their room
const POPULATIONS = [
  ["We sample", "the trial", "source"],
  ["We decide for", "the clinic", "target"],
];

export class Grid {
  /** @param {(message: string, change: () => void) => void} undoably makes a change, and redraws */
  constructor(undoably) {
    this.undoably = undoably;
    /** @type {HTMLTableElement} */
    this.table = html("table", { "aria-label": "Head counts and outcomes" });
    // The second half of a double click would land on whatever has taken a button's place.
    const once = (/** @type {Event} */ event) =>
      event instanceof MouseEvent && event.detail > 1 && event.stopPropagation();
    this.table.addEventListener("click", once, true);
    /** @type {Map<Cell, import("./boxes.js").Box>} */
    this.boxes = new Map();
    /** @type {Map<unknown, Spot>} */
    this.spots = new Map();
    /** Each keeps a label in step with the names that are being typed. @type {(() => void)[]} */
    this.labels = [];
    /** @type {Map<Cell, HTMLElement>} */
    this.asides = new Map();
    /** @type {Map<Cell, HTMLElement>} */
    this.toolbars = new Map();
    moveByKeys(this.table);
    selectOnClick(this.table);
  }

  /** @param {Draft} draft */
  draw(draft) {
    for (const map of [this.boxes, this.spots, this.asides, this.toolbars]) map.clear();
    this.labels = [];
    const numbered = rowsOf(draft).some((row) => hasCells(draft, row));
    const width = numbered ? draft.groups.length : 0;
    const word = (/** @type {"context" | "outcome" | "unit"} */ name) =>
      draft.fields[name].text.trim();
    const section = (/** @type {() => string} */ title, /** @type {HTMLElement[]} */ rows) => {
      const words = this.follow(html("span"), (node) => node.replaceChildren(title()));
      const heading = html("th", { colspan: width + 2, scope: "rowgroup" }, words);
      return html("tbody", {}, html("tr", { class: "section" }, heading), ...rows);
    };
    const outcomes = () => {
      if (!draft.arms.some((arm) => hasCells(draft, arm))) return "What we compare";
      const unit = draft.yes_no ? "%" : word("unit");
      const what = word("outcome") ? `“${word("outcome")}”` : draft.yes_no ? "a yes" : "outcome";
      const how = draft.yes_no ? "the chance of" : "the average";
      return `What we compare: ${how} ${what}${unit && `, in ${unit}`}`;
    };
    const people = draft.populations.map((row, index) => {
      const [role, example, kind] = POPULATIONS[index];
      const name = this.box(row.name, { row, column: -1 }, () => role, `such as ${example}`);
      const called = () => row.name.text || role;
      return this.row(draft, row, width, called, kind, html("span", { class: "role" }, role), name);
    });
    const { positions } = draft;
    if (positions && draft.grouped) {
      const called = () => `${capital(word("context") || "context")}, as a number`;
      const name = this.follow(html("span"), (node) => node.replaceChildren(called()));
      people.push(this.row(draft, positions, width, called, "", name));
    }
    const arms = draft.arms.map((row, index) => {
      const label = () => `Name of option ${index + 1}`;
      const name = this.box(row.name, { row, column: -1 }, label, `Option ${index + 1}`);
      const called = () => calledAt(draft, DOWN, index);
      return this.row(draft, row, width, called, "", this.tools(draft, DOWN, index), name);
    });
    const candidates = (draft.grouped ? draft.candidates : []).map((row, index) => {
      const called = () => `Candidate ${index + 1}`;
      return this.row(
        draft,
        row,
        width,
        called,
        "",
        this.tools(draft, LISTED, index),
        html("span", {}, called()),
      );
    });
    const counted = draft.populations.some((row) => hasCells(draft, row));
    const listed = candidates.length > 0;
    const axes = [DOWN, ...(draft.grouped ? [ACROSS] : []), ...(listed ? [LISTED] : [])];
    const adders = html("span", {}, ...axes.map((axis) => this.adder(draft, axis)));
    this.table.className = !numbered ? "bare" : width > MOST_ROOMY ? "wide" : "";
    this.table.replaceChildren(
      numbered ? this.head(draft) : "",
      section(() => (counted ? "Who: head counts, or shares" : "Who"), people),
      section(outcomes, arms),
      listed
        ? section(() => `What the learner thinks ${targetName(draft)} might be`, candidates)
        : "",
      html("tfoot", {}, html("tr", {}, html("td", { colspan: width + 2 }, adders))),
    );
    this.refresh(draft);
  }

  /** Bring up to date all that follows from what is typed, and leave the boxes alone. */
  refresh(/** @type {Draft} */ draft, /** @type {unknown} */ changed = null) {
    // A number changes no label, and a large table has thousands.
    const spot = this.spots.get(changed);
    if (!spot?.row || spot.column < 0) for (const label of this.labels) label();
    for (const { cells, kind, unit } of blocksOf(draft)) {
      const words = asides(readCells(cells, kind, unit), kind);
      for (const [n, cell] of cells.entries()) {
        const aside = this.asides.get(cell);
        if (aside && aside.textContent !== words[n]) aside.textContent = words[n];
      }
    }
  }

  /** @template {HTMLElement} T @param {T} node @param {(node: T) => void} write */
  follow(node, write) {
    this.labels.push(() => write(node));
    return node;
  }

  /** A name if it has a `placeholder`, or else a number. */
  box(
    /** @type {Cell} */ cell,
    /** @type {Spot} */ spot,
    /** @type {() => string} */ label,
    placeholder = "",
  ) {
    const { node, box } = boxFor(cell, { placeholder }, Boolean(placeholder));
    this.boxes.set(cell, box);
    this.spots.set(box, spot);
    this.follow(box, () => box.setAttribute("aria-label", label()));
    return node;
  }

  /** @param {Draft} draft */
  head(draft) {
    const names = draft.groups.map((cell, column) => {
      const label = () => `Name of subgroup ${column + 1}`;
      const name = draft.grouped
        ? this.box(cell, { row: null, column }, label, `Subgroup ${column + 1}`)
        : this.follow(html("span"), (node) => node.replaceChildren(columnName(draft, column)));
      return html("th", { scope: "col" }, name);
    });
    const row = (/** @type {HTMLElement[]} */ cells) =>
      html("tr", {}, html("td"), ...cells, html("td"));
    const tools = draft.groups.map((_, column) =>
      html("td", {}, this.tools(draft, ACROSS, column)),
    );
    return html("thead", {}, draft.grouped ? row(tools) : null, row(names));
  }

  /**
   * @param {Draft} draft @param {Row} row @param {number} width @param {() => string} called
   * @param {string} kind @param {HTMLElement[]} heading
   */
  row(draft, row, width, called, kind, ...heading) {
    const cells = row.cells.slice(0, width).map((cell, column) => {
      if (!hasCells(draft, row)) {
        const words = () => (draft.grouped ? `the same as ${targetName(draft)}` : "a curve");
        const note = html("td", { class: "curve", colspan: width });
        return column ? "" : this.follow(note, () => note.replaceChildren(words()));
      }
      const box = this.box(
        cell,
        { row, column },
        () => `${called()}, ${columnName(draft, column)}`,
      );
      this.asides.set(cell, html("small"));
      return html("td", {}, html("div", { class: "number" }, this.asides.get(cell), box));
    });
    const name = html("th", { scope: "row" }, html("div", { class: "name" }, ...heading));
    return html("tr", { class: kind }, name, ...cells, html("td"));
  }

  /** Buttons that move or remove a row or a column. */
  tools(/** @type {Draft} */ draft, /** @type {Axis} */ axis, /** @type {number} */ index) {
    const names = axis.names(draft);
    const others = [...names.keys()].filter((place) => place !== index);
    const called = () => calledAt(draft, axis, index);
    /** @type {(sign: string, label: () => string, able: boolean, act: () => void) => HTMLElement} */
    const tool = (sign, label, able, act) => {
      const attributes = { type: "button", tabindex: -1, disabled: able ? null : "" };
      return this.follow(button(attributes, act, sign), (node) => {
        node.title = label();
        node.setAttribute("aria-label", label());
      });
    };
    const movers = axis.ways.map(([sign, way], which) => {
      const to = index + 2 * which - 1;
      const order = [...others.slice(0, to), index, ...others.slice(to)];
      return tool(
        sign,
        () => `Move ${called()} ${way}`,
        to in names,
        () => {
          this.undoably(`Moved ${called()} ${way}.`, () => axis.arrange(draft, order));
          const same = this.toolbars.get(names[index])?.children[which];
          if (same?.matches(":enabled")) enter(same);
          else this.enterLine(names[index]);
        },
      );
    });
    const remover = tool(
      "✕",
      () => `Remove ${called()}`,
      names.length > 1,
      () => {
        this.undoably(`Removed ${called()}.`, () => axis.arrange(draft, others));
        this.enterLine(names[index + 1] ?? names[index - 1]);
      },
    );
    const bar = html("span", { class: "tools" }, ...movers, remover);
    this.toolbars.set(names[index], bar);
    return bar;
  }

  /** @param {Draft} draft @param {Axis} axis */
  adder(draft, axis) {
    const words = `${axis === DOWN ? "an" : "a"} ${axis.kind}`;
    const add = () => {
      const places = [...axis.names(draft).keys(), -1];
      this.undoably(`Added ${words}.`, () => axis.arrange(draft, places));
      this.enterLine(axis.names(draft)[places.length - 1]);
    };
    return button({ type: "button" }, add, `Add ${words}`);
  }

  /** Go to the row or column that has this `name`. A candidate's is not typed. */
  enterLine(/** @type {Cell} */ name) {
    const bar = this.toolbars.get(name);
    enter(
      this.boxes.get(name) ?? bar?.closest("tr")?.querySelector("input") ?? bar?.lastElementChild,
    );
  }

  /** Where a paste on `target` goes. Outside any box it is the corner. */
  spotOf(/** @type {unknown} */ target) {
    return isBox(target) && target.type !== "radio"
      ? this.spots.get(target)
      : { row: null, column: -1 };
  }
}

/** @param {Draft} draft @param {Axis} axis @param {number} index */
function calledAt(draft, axis, index) {
  return axis.names(draft)[index].text.trim() || `${axis.kind} ${index + 1}`;
}

/** @param {Draft} draft */
function targetName(draft) {
  return draft.populations[1].name.text.trim() || "the target";
}

/** A subgroup, or else one of the equal parts of the range. */
function columnName(/** @type {Draft} */ draft, /** @type {number} */ column) {
  if (draft.grouped) return calledAt(draft, ACROSS, column);
  const ends = readCells([draft.fields.low, draft.fields.high], "measure");
  const [low, high] = ends.map(({ value }) => value ?? 0);
  const digits = Math.min(Math.max(2 - Math.floor(Math.log10(Math.abs(high - low) || 1)), 0), 20);
  const edge = (/** @type {number} */ n) =>
    Number((low + ((high - low) * n) / draft.groups.length).toFixed(digits));
  return `${edge(column)} to ${edge(column + 1)}`;
}
