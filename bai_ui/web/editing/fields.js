// @ts-check
// The top of the form: the question, the outcome and the context.

import { html } from "../shared/dom.js";
import { boxFor } from "./boxes.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./draft.js").Field} Field
 * @typedef {import("./numbers.js").Cell} Cell
 */

export class Fields {
  /** @param {() => void} chosen is called when a choice changes what the table holds */
  constructor(chosen) {
    this.chosen = chosen;
    /** @type {HTMLElement} */
    this.node = html("div", { class: "fields" });
    /** @type {Map<Cell, import("./boxes.js").Box>} */
    this.boxes = new Map();
  }

  /** @param {Draft} draft */
  draw(draft) {
    this.boxes.clear();
    /** @type {(name: Field, label: string, size: string, placeholder?: string) => HTMLElement} */
    const field = (name, label, size, placeholder = "") => {
      const { box } = boxFor(draft.fields[name], { placeholder });
      this.boxes.set(draft.fields[name], box);
      return html("label", { class: size }, html("span", {}, label), box);
    };
    const measured = [
      field("unit", "Unit", "short"),
      field("least", "Lowest", "short", "auto"),
      field("most", "Highest", "short", "auto"),
      field("noise", "Noise, σ", "short", "auto"),
    ];
    const ranged = [field("low", "From", "short"), field("high", "To", "short")];
    const reveal = () => {
      for (const node of measured) node.hidden = draft.yes_no;
      for (const node of ranged) node.hidden = draft.grouped;
    };
    /** @type {(name: "yes_no" | "grouped" | "lower_is_better", legend: string, titles: [string, boolean][]) => HTMLElement} */
    const choice = (name, legend, titles) => {
      const options = titles.map(([title, value]) => {
        const radio = html("input", { type: "radio", name });
        radio.checked = draft[name] === value;
        radio.onchange = () => {
          draft[name] = value;
          reveal();
          this.chosen();
        };
        return html("label", {}, radio, title);
      });
      return html("fieldset", {}, html("legend", {}, legend), html("div", {}, ...options));
    };
    const line = (/** @type {HTMLElement[]} */ ...parts) => html("div", {}, ...parts);
    reveal();
    this.node.replaceChildren(
      line(
        field("title", "The question", "long", "such as: Which drug should the clinic give?"),
        field("note", "Note under it", "rest", "Where the numbers come from"),
      ),
      line(
        field("outcome", "The outcome", "name", "such as: cured"),
        choice("lower_is_better", "Which is better", [
          ["Higher", false],
          ["Lower", true],
        ]),
        choice("yes_no", "Each outcome is", [
          ["Yes or no", true],
          ["A number", false],
        ]),
        ...measured,
      ),
      line(
        field("context", "What differs between the two populations", "name", "such as: age"),
        choice("grouped", "It comes in", [
          ["Subgroups", true],
          ["A range", false],
        ]),
        ...ranged,
      ),
    );
  }
}
