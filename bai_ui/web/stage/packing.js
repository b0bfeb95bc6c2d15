// @ts-check
// Undoes bai_ui/payloads/packing.py.

/** @typedef {{ i2?: string, step?: number, f4?: string, f8?: string, width?: number }} Packed */

/** @param {Packed} packed @returns {number[]} */
export function unpack({ i2, step = 1, f4, f8 }) {
  const letters = atob(i2 ?? f4 ?? f8 ?? "");
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  const { buffer } = bytes;
  const values = i2 ? new Int16Array(buffer) : new (f4 ? Float32Array : Float64Array)(buffer);
  const numbers = new Array(values.length);
  for (let i = 0; i < values.length; i++) numbers[i] = values[i] * step;
  return numbers;
}

/** @param {Packed} packed */
export function unpackRows(packed) {
  const [values, width] = [unpack(packed), packed.width ?? 1];
  const row = (/** @type {number} */ i) => values.slice(i * width, (i + 1) * width);
  return Array.from({ length: values.length / width }, (_, i) => row(i));
}

/** @param {string} packed @param {string[][]} wordings */
export function unpackSentence(packed, wordings) {
  const [place, ...figures] = packed.split(" ");
  return wordings[Number(place)].map((words, i) => words + (figures[i] ?? "")).join("");
}
