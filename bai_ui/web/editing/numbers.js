// @ts-check
// Numbers as people type them: 12,5 %, 1,200, 1 200, €4.50, 30 min or 12/80.

/**
 * A box to type in. It keeps the `value` that it came with until its text is changed.
 * @typedef {{ text: string, value?: number, fault?: string }} Cell
 * @typedef {"count" | "percent" | "measure"} Kind
 * @typedef {{ value: number | null, doubtful: boolean }} Reading
 */

const MOST_DIGITS = 10; // a number with more was worked out, and not typed

/** @param {number | string} entry @returns {Cell} */
export function cellOf(entry) {
  if (typeof entry === "string") return { text: entry };
  const typed = Number(entry.toPrecision(MOST_DIGITS));
  const close = Math.abs(typed - entry) <= 1e-13 * Math.abs(entry);
  const shown = close ? typed : Math.abs(entry) >= 1e3 ? Math.round(entry) : entry.toPrecision(4);
  return { text: String(Number(shown)), value: entry };
}

/** @param {string} text @param {string} unit */
function undress(text, unit) {
  const bare = unit && text.trim().endsWith(unit) ? text.trim().slice(0, -unit.length) : text;
  return bare
    .normalize("NFKC")
    .trim()
    .replace(/^[−–]/, "-")
    .replace(/^n ?= ?| ?[$€£¥₹] ?| ?%$/gi, "")
    .replace(/(\d)[ '’](?=\d{3}(\D|$))/g, "$1")
    .trim();
}

/** @param {string} bare @param {"." | ","} mark the decimal mark */
function withMark(bare, mark) {
  const apart = mark === "." ? "," : ".";
  const whole = `(\\d+|[1-9]\\d{0,2}([${apart}]\\d\\d)*([${apart}]\\d{3})+)`;
  const pattern = new RegExp(`^[-+]?(${whole}([${mark}]\\d*)?|[${mark}]\\d+)(e[-+]?\\d+)?$`, "i");
  const value = Number(bare.replaceAll(apart, "").replace(mark, "."));
  return pattern.test(bare) && Number.isFinite(value) ? value : null;
}

/** What `text` is with a decimal point, and with a decimal comma. */
function bothWays(/** @type {string} */ text, /** @type {Kind} */ kind, unit = "") {
  const fraction = kind === "percent" && text.match(/^\s*(\d+)\s*(?:\/|of)\s*([1-9]\d*)\s*$/);
  if (fraction) return [0, 1].map(() => (100 * Number(fraction[1])) / Number(fraction[2]));
  const bare = undress(text, unit);
  return [withMark(bare, "."), withMark(bare, ",")];
}

/** @param {string} text */
export function isNumber(text, unit = "") {
  return bothWays(text, "percent", unit).some((value) => value !== null);
}

/**
 * Cells that belong together. Only such as 1,200 and 1.200 can be read two ways, and then their
 * neighbours decide. Failing that a count is in the thousands, and a measure follows the browser.
 * @param {Cell[]} cells @param {Kind} kind @returns {Reading[]}
 */
export function readCells(cells, kind, unit = "") {
  const ways = cells.map(({ text, value }) =>
    value === undefined ? bothWays(text, kind, unit) : [value, value],
  );
  const only = (/** @type {number} */ way) => ways.filter((each) => each[1 - way] === null).length;
  const smaller = ways.map(([point, comma]) => Math.min(point ?? Infinity, comma ?? Infinity));
  const total = smaller.reduce((sum, value) => sum + value, 0);
  const percentages = kind === "percent" || (kind === "count" && Math.abs(total - 100) < 0.01);
  const lean = only(0) - only(1) || Number(cells.some(({ value = 0 }) => value % 1));
  return ways.map(([point, comma], index) => {
    if (point === null || comma === null || point === comma)
      return { value: point ?? comma, doubtful: false };
    if (percentages || cells[index].text.includes("%"))
      return { value: Math.abs(point) < Math.abs(comma) ? point : comma, doubtful: false };
    if (!lean && kind === "count") return { value: Math.max(point, comma), doubtful: true };
    const byPoint = lean ? lean > 0 : !(0.5).toLocaleString().includes(",");
    return { value: byPoint ? point : comma, doubtful: true };
  });
}

/** A few words beside each cell: how a doubtful number was read, and a head count's share. */
export function asides(/** @type {Reading[]} */ readings, /** @type {Kind} */ kind) {
  const total = readings.reduce((sum, { value }) => sum + (value ?? 0), 0);
  const shares = kind === "count" && total > 0 && readings.every(({ value }) => (value ?? 0) >= 0);
  return readings.map(({ value, doubtful }) => {
    if (value === null) return "";
    const percent = (100 * value) / total;
    const share = `${Number(percent.toPrecision(percent > 99 ? 5 : percent < 10 ? 2 : 3))}%`;
    return [doubtful && `= ${value}`, shares && share].filter(Boolean).join(" · ");
  });
}
