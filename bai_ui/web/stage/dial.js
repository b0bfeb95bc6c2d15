// @ts-check
// One kind of moment, from its flag's units to the story's. It is the twin of `Dial` in
// bai_core/story/flags.py, and a test holds the two together.

import { clamp } from "../shared/chart.js";
import { sayNumber, sayPlace } from "../shared/quantity.js";

export class Dial {
  /** @param {string} kind @param {{ low: number, high: number }} story */
  constructor(kind, story) {
    this.kind = kind;
    this.story = story;
    this.span = story.high - story.low;
    this.inPercent = kind === "upper" || kind === "shares";
    const half = this.span / 2;
    /** @type {Record<string, number[]>} */
    const lines = {
      mean: [story.low + half, half],
      spread: [half ** 2 / 2, half ** 2 / 2],
      upper: [50, 50],
      shares: [0, 100],
    };
    const [zero, slope] = lines[kind] ?? [0, 1];
    this.zero = zero;
    this.slope = slope;
    const range = this.inPercent ? 100 : kind === "spread" ? half : 2 * slope;
    /** The round step, in the story's units, in which a hand moves it. */
    this.step = 10 ** Math.floor(Math.log10(range / 40));
  }

  /** @param {number} value */
  read(value) {
    const level = this.zero + this.slope * value;
    return this.kind === "spread" ? Math.sqrt(Math.max(level, 0)) : level;
  }

  /** @param {number} reading */
  value(reading) {
    return (
      ((this.kind === "spread" ? Math.max(reading, 0) ** 2 : reading) - this.zero) / this.slope
    );
  }

  /** The nearest value that reads as a whole number of steps, and `more` steps on.
   * @param {number} value */
  snap(value, more = 0) {
    return this.value((Math.round(this.read(value) / this.step) + more) * this.step);
  }

  /** Likewise for the width of a flag at `known`. @param {number} known @param {number} within */
  snapWidth(known, within, more = 0) {
    const from = this.read(known);
    const steps = Math.round((this.read(known + within) - from) / this.step) + more;
    return steps > 0 ? this.value(from + steps * this.step) - known : 0;
  }

  /** The contexts, in [0, 1], at which its flags stand. @param {number} value */
  places(value) {
    const share = clamp((value + 1) / 2, 0, 1);
    const reach = Math.sqrt(share) / 2;
    return this.kind === "spread" ? [0.5 + reach, 0.5 - reach] : [share];
  }

  /** The value that has a flag at the context `x`. @param {number} x */
  valueAt(x) {
    return this.kind === "spread" ? 2 * (2 * x - 1) ** 2 - 1 : 2 * x - 1;
  }

  /** @param {number} value */
  say(value) {
    if (this.kind === "mean") return sayPlace(this.story, this.places(value)[0]);
    if (this.kind === "spread") return `±${sayNumber(this.read(Math.min(value, 1)), this.span)}`;
    if (this.inPercent) return `${sayNumber(clamp(this.read(value), 0, 100), 100)}%`;
    return sayNumber(value, Math.max(Math.abs(value), 1));
  }

  /** @param {number} known @param {number} within */
  sayInterval(known, within) {
    if (!within) return this.say(known);
    if (this.kind === "spread") return `${this.say(known - within)} to ${this.say(known + within)}`;
    const size = this.slope * within;
    const width = sayNumber(size, size);
    const unit = this.inPercent ? ` point${width === "1" ? "" : "s"}` : "";
    return `${this.say(known)} ± ${width}${unit}`;
  }
}
