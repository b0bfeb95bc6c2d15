// @ts-check
// A picture's own words about the truth, as `Basis` in bai_core/scenarios/basis.py puts them.

/** @typedef {{ basis?: { scope: string, swaps: string[][] } }} Based  It has none if the truth is known. */

/** Our own `words`, before any of the user's are put in. @param {Based} data @param {string} words */
export function tell({ basis }, words) {
  return (basis?.swaps ?? []).reduce(
    (text, [word, instead]) => text.replace(new RegExp(`\\b${word}\\b`, "g"), instead),
    words,
  );
}

/** What follows a claim. @param {Based} data */
export function scope({ basis }) {
  return basis?.scope ?? "";
}
