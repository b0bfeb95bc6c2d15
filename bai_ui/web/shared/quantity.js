// @ts-check
// The one way to show a quantity in the user's units. It says what `Units` and `Story` say in
// bai_core/scenarios/wording.py, and tests/browser/test_labels.py holds the two together.

import { capital } from "./dom.js";

/** A reward r is shown as zero + scale × r.
 * @typedef {{ name: string, zero: number, scale: number, symbol: string, suffix: string, decimals: number }} Units */

const NEGLIGIBLE = 1e-12;
/** @type {Map<string, Intl.NumberFormat>} */
const formats = new Map();

/** Making a format is slow, so each is kept. @param {number} value @param {Intl.NumberFormatOptions} style */
function written(value, style) {
  const key = JSON.stringify(style);
  const format = formats.get(key) ?? new Intl.NumberFormat("en", style);
  formats.set(key, format);
  const text = format.format(value);
  return text.replace("-", /[1-9]/.test(text) ? "−" : "");
}

/** @param {number} value */
function magnitude(value) {
  return Math.floor(Math.log10(Math.abs(value)));
}

/** Three digits, and more on a scale so far from 0 that three would not move.
 * @param {number} value @param {number} span */
export function sayNumber(value, span) {
  const size = Math.abs(value);
  if (size < NEGLIGIBLE * Math.abs(span)) return "0";
  if (size < 1e-4 || size >= 1e9) {
    const [mantissa, exponent] = value.toExponential(1).split("e");
    const raised = exponent.replace("+", "").replace(/./g, (sign) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[+sign] ?? "⁻");
    return `${written(Number(mantissa), {})}×10${raised}`;
  }
  const digits = 3 + Math.min(Math.max(magnitude(value) - magnitude(span), 0), 12);
  return written(value, { maximumSignificantDigits: Math.max(digits, magnitude(value) + 1) });
}

/** The context at `x` in [0, 1]. Four digits take no comma, since they may be a year.
 * @param {{ low: number, high: number }} story @param {number} x */
export function sayPlace({ low, high }, x) {
  const value = low + (high - low) * x;
  const text = sayNumber(value, high - low);
  return Math.abs(value) < 1e4 ? text.replace(",", "") : text;
}

/** A reward, to the decimals that tell the best two apart. @param {Units} units @param {number} reward */
export function sayLevel({ zero, scale, decimals, suffix }, reward) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return written(zero + scale * reward, digits) + suffix;
}

/** Whether the user has given the outcome no name. @param {Units} units */
export function isPlain({ name }) {
  return name === "reward";
}

/** For the title of an axis of levels. @param {Units} units */
export function heading({ name, symbol }) {
  return capital(name) + (symbol && ` (${symbol})`);
}

/** A range of rewards as an axis, up which the user's numbers rise even if lower is better.
 * @param {Units} units @param {number[]} range */
export function upright({ scale }, [low, high]) {
  return scale > 0 ? [low, high] : [high, low];
}

/** Round values along an axis, each with the digits that tell it from the next. Of the symbols
 * only % is short enough to repeat, so the others belong in the chart's title.
 * @param {number[]} ticks */
export function tickTexts(ticks, symbol = "") {
  const largest = Math.max(...ticks.map(Math.abs));
  const step = ticks.length > 1 ? Math.abs(ticks[1] - ticks[0]) : largest;
  const digits = Math.min(Math.max(magnitude(largest) - magnitude(1.001 * step), 0) + 1 || 1, 15);
  /** @type {Intl.NumberFormatOptions} */
  const style = {
    maximumSignificantDigits: digits,
    notation: largest >= 1e5 && digits <= 3 ? "compact" : "standard",
    useGrouping: largest >= 1e4,
  };
  const say = (/** @type {number} */ tick) =>
    largest < 1e-4 && digits <= 2 ? sayNumber(tick, step) : written(tick, style);
  return ticks.map((tick) => say(tick) + (symbol === "%" ? symbol : ""));
}

/** A figure of the population that an α implies, as `Gauge` in bai_core/story/gauges.py.
 * @typedef {{ kind: "mean" | "sd" | "share", name: string, decimals: number, cell: number }} Gauge */

/** @param {Gauge} gauge @param {number} value */
export function sayGauge({ kind, name, decimals }, value, brief = false) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const figure = written(value, { ...digits, useGrouping: Math.abs(value) >= 1e4 });
  if (kind === "share") return `${figure}% ${name}`;
  return `${brief ? name.split(" ")[0] : name} ${figure}`;
}
