// @ts-check
// The box in which a cell is typed, for the form and for the sidebar.

/** @typedef {import("./numbers.js").Cell} Cell */
/** @typedef {HTMLInputElement | HTMLTextAreaElement} Box */

import { html } from "../shared/dom.js";

/** @param {Box} box @param {string | undefined} fault */
export function mark(box, fault) {
  box.setAttribute("aria-invalid", String(Boolean(fault)));
  box.title = fault ?? "";
}

/**
 * A box that writes into `cell`. One that `wraps` grows to hold a long name.
 * @param {Cell} cell @param {Record<string, string>} attributes
 * @returns {{ node: HTMLElement, box: Box }}
 */
export function boxFor(cell, attributes, wraps = false) {
  const shared = { autocomplete: "off", spellcheck: "false", ...attributes };
  /** @type {Box} */
  const box = wraps ? html("textarea", { rows: 1, cols: 1, ...shared }) : html("input", shared);
  const node = wraps ? html("span", { class: "wraps", "data-text": cell.text }, box) : box;
  box.value = cell.text;
  mark(box, cell.fault);
  box.addEventListener("input", () => {
    Object.assign(cell, { text: box.value, value: undefined, fault: "" });
    if (wraps) node.dataset.text = box.value;
    mark(box, "");
  });
  return { node, box };
}

/** As in a spreadsheet, what is typed next replaces what is there. */
export function enter(/** @type {Element | null | undefined} */ element) {
  if (!(element instanceof HTMLElement)) return;
  element.focus();
  if (isBox(element)) element.select();
}

/** @param {unknown} element @returns {element is Box} */
export function isBox(element) {
  return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
}

/** A click on a number that is not yet in hand selects it. */
export function selectOnClick(/** @type {HTMLElement} */ parent) {
  parent.addEventListener("mousedown", (event) => {
    const box = event.target;
    if (!(box instanceof HTMLInputElement) || box.matches(":focus") || event.button) return;
    event.preventDefault();
    enter(box);
  });
}

/** Streamlit cannot see that a box of ours has the focus, and would take R and C for itself. */
export function keepKeys(/** @type {HTMLElement} */ parent) {
  for (const kind of ["keydown", "keyup", "keypress"])
    parent.addEventListener(kind, (event) => event.stopPropagation());
}

export function newTicket() {
  return Math.random().toString(36).slice(2);
}
