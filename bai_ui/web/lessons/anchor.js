// @ts-check
// True links, which may be copied or opened in another tab, and are followed with no load.

import { html } from "../shared/dom.js";
import { linkOf } from "./links.js";

/** @typedef {(place: import("./links.js").Place) => void} Go */

/** @param {object} attributes @param {() => void} action @param {...(Node | string)} parts @returns {HTMLElement} */
export function anchor(attributes, action, ...parts) {
  const node = html("a", attributes, ...parts);
  node.onclick = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    action();
  };
  return node;
}

/**
 * @param {import("./journey.js").Journey} journey @param {Go} go
 * @returns {(place: import("./links.js").Place, attributes: object, ...parts: (Node | string)[]) => HTMLElement}
 */
export function linker({ venue }, go) {
  return (place, attributes, ...parts) =>
    anchor({ ...attributes, href: venue.address.link(linkOf(place)) }, () => go(place), ...parts);
}
