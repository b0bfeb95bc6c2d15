// @ts-check
// A student's typed answer as a number: 0,25, 0.25, 25% and 1/4 are the same.
// bai_core/homework/reading.py reads it again for marking, and a test holds the two equal.

/**
 * @typedef {object} Reading
 * @property {number | null} value null if the text is empty, or is no number
 * @property {string} said how it was read, or why it was not: a sentence, or "" for no text
 * @property {boolean} doubtful it can be read another way, which `said` asks about
 * @typedef {[bigint, bigint]} Ratio
 */

export const LONGEST_ANSWER = 60;
const PLACES_SHOWN = 6;
// The zeros of the Arabic, Persian, Devanagari, Bengali and Thai digits.
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
const TWO_WAYS = /^([-+]? ?[1-9]\d{0,2})([.,])(\d{3})$/;

/** `text` in ASCII. NFKC on all of it would turn 10² into 102, and 1½ into 11/2. */
function plain(/** @type {string} */ text) {
  return text
    .replace(/[\u200b-\u200f\u202a-\u202e\u2060-\u2069\u061c\ufeff]/g, "")
    .replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize("NFKC")}`)
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[\u0660-\u0e59]/g, (letter) => {
      const zero = ZEROS.findLast((each) => each <= letter.charCodeAt(0)) ?? 0;
      const digit = letter.charCodeAt(0) - zero;
      return digit < 10 ? String(digit) : letter;
    })
    .replace(/[−‐-—]/g, "-")
    .replace(/[⁄∕÷]/g, "/")
    .replace(/[٫。·]/g, ".")
    .replace(/[’٬]/g, "'")
    .replace(/٪/g, "%")
    .replace(/[\t-\r \u00a0\u2000-\u200a\u202f\u3000]+/g, " ")
    .replace(/^ ?[=≈]? ?| $/g, "");
}

/** @param {string} text @param {string} mark the decimal mark @returns {Ratio | null} */
function withMark(text, mark) {
  const apart = `[ '${mark === "." ? "," : "."}]`;
  const grouped = `[1-9]\\d{0,2}(?:${apart}\\d\\d)*(?:${apart}\\d{3})+`;
  const found = text.match(`^(\\d*|${grouped})(?:[${mark}](\\d*))?(?:[eE]([-+]?\\d\\d?))?$`);
  if (!found) return null;
  const [, units, decimals = "", power = "0"] = found;
  const digits = (units + decimals).replace(/\D/g, "");
  if (!digits) return null;
  const shift = BigInt(Number(power) - decimals.length);
  return shift < 0 ? [BigInt(digits), 10n ** -shift] : [BigInt(digits) * 10n ** shift, 1n];
}

/** @param {string} text @param {boolean} thousands how to take 1,200 and 1.200 */
function decimal(text, thousands) {
  const marks = TWO_WAYS.test(text) && text.includes(".") === thousands ? ",." : ".,";
  return withMark(text, marks[0]) ?? withMark(text, marks[1]);
}

/** @param {string} text @param {boolean} whole @returns {Ratio | null} */
function unsigned(text, whole) {
  const mixed = text.match(/^(\d+) (\d\d?) ?\/ ?([1-9]\d*)$/);
  if (mixed) {
    const [units, above, below] = mixed.slice(1).map(BigInt);
    return above < below ? [units * below + above, below] : null;
  }
  const parts = text.split(/ ?\/ ?/).map((part) => decimal(part, whole));
  const [above, below = [1n, 1n]] = parts;
  if (parts.length > 2 || !above || !below || below[0] === 0n) return null;
  return [above[0] * below[1], above[1] * below[0]];
}

/** @param {string} text @param {boolean} whole @returns {Ratio | null} */
function exactly(text, whole) {
  const [, sign, size, percent] = text.match(/^([-+]?) ?(.*?) ?(%?)$/s) ?? [];
  const ratio = unsigned(size, whole && !percent);
  return ratio && [sign === "-" ? -ratio[0] : ratio[0], percent ? 100n * ratio[1] : ratio[1]];
}

/** With a decimal point and no grouping, which nobody can misread. @param {Ratio} ratio */
function shown([above, below]) {
  const scaled = (above < 0 ? -above : above) * 10n ** BigInt(PLACES_SHOWN);
  const digits = String((2n * scaled + below) / (2n * below)).padStart(PLACES_SHOWN + 1, "0");
  const number = `${digits.slice(0, -PLACES_SHOWN)}.${digits.slice(-PLACES_SHOWN)}`;
  const short = number.replace(/\.?0*$/, "");
  return `${scaled % below ? "about " : ""}${above < 0 ? "−" : ""}${short}`;
}

/**
 * Where the answer is a `whole` number, 1,200 is 1200. Elsewhere it is 1.2, with a question.
 * The answer's `unit`, such as "years", may be typed after it.
 * @param {string} typed @param {{ whole?: boolean, unit?: string }} [asked] @returns {Reading}
 */
export function readNumber(typed, { whole = false, unit = "" } = {}) {
  let text = plain(typed);
  if (!text) return { value: null, said: "", doubtful: false };
  if (unit && text.toLowerCase().endsWith(unit.toLowerCase()))
    text = plain(text.slice(0, -unit.length));
  const ratio = text.length <= LONGEST_ANSWER && exactly(text, whole);
  if (!ratio) {
    const examples = whole ? "1200 or 1,200" : "0.25, 25% or 1/4";
    const said = `Not read as a number. Type one number, such as ${examples}.`;
    return { value: null, said, doubtful: false };
  }
  const doubtful = text.match(TWO_WAYS)?.[2] === (whole ? "." : ",");
  const other = doubtful && exactly(text, !whole);
  let said = `Read as ${shown(ratio)}.`;
  if (other) said += ` Did you mean ${shown(other)}?`;
  else if (whole && ratio[0] % ratio[1]) said += " A whole number is asked for.";
  return { value: Number(ratio[0]) / Number(ratio[1]), said, doubtful };
}
