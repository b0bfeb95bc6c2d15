// @ts-check
// A lesson's words as nodes. bai_ui/lessons/model.py lists the few signs that have a meaning.

import { html, richText } from "../shared/dom.js";

/** @typedef {(text: string) => (Node | string)[]} Writer */

/** @param {Record<string, string>} glossary @returns {Writer} */
export function writer(glossary) {
  /** Split at `pattern`, whose one group is what goes inside `tag`.
   * @param {RegExp} pattern @param {string} tag @param {Writer} rest @returns {Writer} */
  const marked = (pattern, tag, rest) => (text) =>
    text.split(pattern).flatMap((part, i) => (i % 2 ? html(tag, {}, ...rest(part)) : rest(part)));
  const lowered = marked(/_([\p{L}\p{N}]+)/u, "sub", (text) => [text]);
  /** @type {Writer} */
  const symbols = (text) =>
    richText(text, glossary).flatMap((/** @type {Node | string} */ part) =>
      typeof part === "string" ? lowered(part) : part,
    );
  const scripts = marked(/\^\{(.*?)\}/, "sup", marked(/_\{(.*?)\}/, "sub", symbols));
  return marked(/\*\*(.+?\*?)\*\*/, "b", scripts);
}

/** @type {Writer} */
export const verbatim = (text) => [text];
