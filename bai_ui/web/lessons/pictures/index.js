// @ts-check
// The pictures that only a lesson needs, by the `kind` that Python gives them.

/** @type {Record<string, import("../kind.js").Kind>} */
export const OWN_KINDS = {};
