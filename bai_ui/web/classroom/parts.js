// @ts-check
// Pieces that the phones and the projector share.

import { html, button as plainButton, richText } from "../shared/dom.js";

/** @import { Poll } from "./topics.js" */

const ROUNDS_SHOWN = 4;

/** Nodes for a lesson's words, with their one subscript. @param {string} [text] */
export function said(text = "") {
  return richText(text, { H_ν: "The problem's difficulty" });
}

/** A button that `refill` can find again.
 * @param {string} label @param {(event: MouseEvent) => void} action
 * @returns {HTMLButtonElement} */
export function button(label, action, attributes = {}) {
  return plainButton({ "data-name": label, ...attributes }, action, label);
}

/** A presenter's button. It ignores the second half of a double click, and hands the keyboard to
 * the box around it, so that Space plays the picture and Tab goes on from here.
 * @param {string} label @param {() => void} action */
export function command(label, action, attributes = {}) {
  const node = button(
    label,
    ({ detail }) => {
      /** @type {HTMLElement | null} */ (node.closest("[tabindex='-1']"))?.focus({
        preventScroll: true,
      });
      if (detail < 2) action();
    },
    attributes,
  );
  node.onmousedown = (event) => event.preventDefault();
  return node;
}

/** A labelled text box with a button.
 * @param {string} label @param {string} verb @param {(typed: string) => void} submit
 * @returns {HTMLFormElement} */
export function textForm(label, verb, submit, attributes = {}) {
  const field = html("input", { autocomplete: "off", "data-name": label, ...attributes });
  const form = html("form", {}, html("label", {}, label, field), html("button", {}, verb));
  form.onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit(field.value.trim());
  };
  return form;
}

/** Replace what is in `box`, and keep the keyboard on the control of the same name.
 * @param {HTMLElement} box @param {...any} children */
export function refill(box, ...children) {
  const focused = /** @type {HTMLElement} */ (
    /** @type {Document} */ (box.getRootNode()).activeElement
  );
  const name = box.contains(focused) && focused.dataset.name;
  box.replaceChildren(...children.filter(Boolean));
  const controls = /** @type {HTMLElement[]} */ ([...box.querySelectorAll("[data-name]")]);
  if (name) controls.find((node) => node.dataset.name === name)?.focus({ preventScroll: true });
}

/** Runs `draw` only when `state` is new to `box`, so that no button is replaced in mid-press.
 * @param {HTMLElement & {drawn?: string}} box @param {unknown} state @param {() => any[]} draw */
export function refillIfNew(box, state, draw) {
  const drawn = JSON.stringify([state]);
  if (drawn === box.drawn) return;
  refill(box, ...draw());
  box.drawn = drawn;
}

/** The options, with a bar for each round once the votes are shown, and a tick once the answer is.
 * @param {Poll & {mine?: number | null}} poll */
export function tallyList({ options, tally, earlier = [], right, mine }) {
  const all = tally ? [...earlier, tally] : [];
  // The first vote always stays, since the change from it is the point.
  const rounds = all.length > ROUNDS_SHOWN ? [all[0], ...all.slice(1 - ROUNDS_SHOWN)] : all;
  const most = Math.max(1, ...rounds.flat());
  const share = (/** @type {number} */ votes) => `--share:${(100 * votes) / most}%`;
  const rows = options.map((option, index) =>
    html(
      "li",
      {
        class: right?.[index] ? "right" : right && "wrong",
        style: share(rounds.length === 1 ? rounds[0][index] : 0),
      },
      html("span", {}, right?.[index] ? "✓ " : "", option, index === mine ? " (you)" : ""),
      ...rounds.map((votes) =>
        html(votes === tally ? "b" : "i", { style: share(votes[index]) }, String(votes[index])),
      ),
    ),
  );
  const length = options.length > 8 ? "many" : options.length > 5 && "several";
  const kinds = [length, rounds.length > 1 && "rounds"].filter(Boolean);
  const style = `--rounds:${rounds.length}`;
  const list = html("ul", { class: ["tally", ...kinds].join(" "), style }, ...rows);
  if (rounds.length < 2) return list;
  const names = rounds.map((votes) => html("span", {}, `Vote ${all.indexOf(votes) + 1}`));
  return html("div", {}, html("p", { class: "round-names", style }, ...names), list);
}
