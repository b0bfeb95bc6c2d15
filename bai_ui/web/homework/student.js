// @ts-check
// Who a typed ID is, and which variant is theirs, exactly as in bai_core/homework/students.py.

export const LONGEST_ID = 80;
// Control and format characters, but for those that are spaces.
const UNSEEN = /[^\P{Cc}\t-\r]|[\xad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/gu;

/** The same for every way to type one ID. @param {string} typed */
export function identity(typed) {
  const text = typed.replace(UNSEEN, "").normalize("NFKC").replace(/\s+/g, " ").trim();
  const folded = text.toLowerCase().toUpperCase().toLowerCase();
  return folded.replaceAll("ς", "σ").replaceAll("i\u0307", "i").normalize("NFKC");
}

/** @param {Uint8Array} bytes */
export function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** @param {string} student @param {string} code @param {number} count */
export function variantOf(student, code, count) {
  return crc32(new TextEncoder().encode(`${identity(student)}\n${code}`)) % count;
}
