// @ts-check
// The text that a student hands in. bai_core/homework/hand_in.py reads it, and gives its form.

import { crc32, identity } from "./student.js";

const VERSION = 1;

/**
 * @param {{ title: string, code: string }} homework @param {string} student
 * @param {string[][]} typed each part's label, and its text
 */
export function handInText({ title, code }, student, typed) {
  const answers = Object.fromEntries(typed);
  const bytes = new TextEncoder().encode(JSON.stringify({ homework: code, student, answers }));
  const digits = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const checked = digits + crc32(bytes).toString(16).padStart(8, "0");
  return [
    `${title} (${code})`,
    `Student: ${student}`,
    ...typed.map(([label, text]) => `${label}: ${text}`),
    "",
    "Only the lines below are marked. They say the same as those above.",
    `BAI HAND-IN VERSION ${VERSION} BEGINS`,
    ...(checked.match(/.{1,60}/g) ?? []),
    "BAI HAND-IN ENDS",
    "",
  ].join("\n");
}

/** @param {string} code @param {string} student */
export function handInName(code, student) {
  const safe = identity(student).replace(/[^\p{L}\p{M}\p{N}-]+/gu, "_");
  return `hand-in-${[...safe].slice(0, 40).join("")}-${code}.txt`;
}
