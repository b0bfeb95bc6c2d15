// @ts-check
// The playground's run is the answer to a class's vote on it. The pictures and the class's panel
// are bundled apart, so they meet through the document.

import { LEFT_AT } from "./transport.js";

const SHOWN = "bai-lab outcome shown";
const WITHHELD = "bai-lab outcome withheld";

/** @param {string} name @param {() => void} listener */
function listen(name, listener) {
  document.addEventListener(name, listener);
  return () => document.removeEventListener(name, listener);
}

/** A picture is showing how the run goes, or the truth. An open vote on it then closes. */
export function showOutcome() {
  document.dispatchEvent(new Event(SHOWN));
}

/** A vote on the run has opened. The stage then goes back to its start. */
export function withholdOutcome() {
  Reflect.deleteProperty(document, LEFT_AT);
  document.dispatchEvent(new Event(WITHHELD));
}

/** Each returns the function that stops listening. @param {() => void} listener */
export const onOutcomeShown = (listener) => listen(SHOWN, listener);
/** @param {() => void} listener */
export const onOutcomeWithheld = (listener) => listen(WITHHELD, listener);
