// @ts-check
// The flag of a mean or a spread, which stands on a pole among the contexts.

import { tell } from "../shared/basis.js";
import { Flag } from "./flag.js";

/** A moment with no place among the contexts has its flag in the corner. */
export class PoleFlag extends Flag {
  upright = false;

  /** @param {number} value @returns {number[]} */
  pixels(value) {
    return this.dial.places(value).map((place) => this.ground.place(place));
  }

  /** @param {number} x */
  valueAt(x) {
    let [low, high] = [0, 1];
    for (let step = 0; step < 30; step++) {
      const middle = (low + high) / 2;
      if (this.ground.place(middle) < x) low = middle;
      else high = middle;
    }
    return this.dial.valueAt(low);
  }

  /** The least and the most that a population could give. */
  get range() {
    /** @type {number[]} */
    const values = (this.run.x ?? [0, 0.5, 1]).map((/** @type {number} */ x) =>
      this.dial.valueAt(x),
    );
    return [Math.min(...values), Math.max(...values)];
  }

  /** Where a hand takes it: its knob, and all that can be grabbed. */
  get hold() {
    const { top, bottom, em } = this.chart;
    const poles = this.pixels(this.known);
    const shape = (/** @type {number} */ x) =>
      `M${x - 0.6 * em} ${bottom}V${top - 1.4 * em}h${1.8 * em}v${1.1 * em}h${-0.6 * em}V${bottom}Z`;
    return { x: poles[0], y: top + 0.25 * em, area: poles.map(shape).join("") };
  }

  draw() {
    const { chart, run, dial, known, subject, status } = this;
    const { em } = chart;
    const { within } = this.told;
    const top = chart.top - 1.25 * em;
    this.clear();
    if (this.fact.flagged) this.poles = this.pixels(known);
    const poles = [...this.poles];
    const [x = chart.left, other] = poles;
    if (this.fact.flagged && this.marked) this.drawMarks();
    for (const pole of poles) this.path(this.upTo(pole, top), "flag");
    for (const pole of poles.length ? poles : [x]) this.pennant(pole, top + 1.2 * em, top);
    const unseen = !this.fact.flagged && this.misplaced;
    const truly = unseen ? `, not ${dial.say(this.truth)}` : "";
    const text = dial.sayInterval(known, within) + truly;
    const texts = [
      ...this.surveyed([`${status}: ${subject} in ${run.story.target} is ${text}`]),
      ...this.surveyed([`${status}: ${subject} is ${text}`]),
      `${status}: ${this.fact.kind} ${text}`,
      `${status}: ${text}`,
    ];
    const right = { x: x + 1.3 * em, anchor: "start", width: chart.limit - x - 1.3 * em };
    const left = { x: x - 0.4 * em, anchor: "end", width: x - 0.4 * em };
    const spots = [right, left];
    if (other !== undefined) {
      spots.push({ ...left, x: other - 0.4 * em, width: other - 0.4 * em });
      left.width -= other + 1.3 * em;
    }
    const wanted = chart.type.measure(texts[0], "strong");
    const spot = spots.find(({ width }) => width > wanted);
    const { x: start, ...room } = spot ?? spots.sort((a, b) => b.width - a.width)[0];
    chart.phrase(texts, start, top + 0.4 * em, {
      kind: "strong known",
      layer: this.layer,
      ...room,
    });
  }

  /** Path data up from the axis to `to`, broken where it would cross the marks' words.
   * @param {number} x @param {number} to */
  upTo(x, to) {
    const { em, bottom } = this.chart;
    const rows = this.lines.filter(({ left, right }) => left < x && x < right).map(({ y }) => y);
    const gaps = rows.sort((a, b) => b - a).map((y) => `V${y + 0.5 * em}M${x} ${y - 0.5 * em}`);
    return `M${x} ${bottom}${gaps.join("")}V${to}`;
  }

  drawMarks() {
    const { chart, dial, known, truth } = this;
    const { em, top, bottom } = chart;
    const { within, tips = [] } = this.told;
    const [lows, highs] = [known - within, known + within].map((value) => this.pixels(value));
    lows.forEach((low, side) => {
      if (within) this.path(`M${low} ${top}H${highs[side]}V${bottom}H${low}Z`, "flag-width");
    });
    const rows = [1.35, 2.4, 3.45].map((row) => top + row * em);
    const beside = (/** @type {number} */ x, /** @type {number} */ way, ys = rows) =>
      ys.map((y) => ({ x: x + 0.35 * way * em, y, anchor: way > 0 ? "start" : "end" }));
    /** @type {(() => void)[]} They are drawn once the words have their places. */
    const rules = [];
    const rule = (/** @type {number} */ value, /** @type {string} */ kind, attributes = {}) => {
      const xs = this.pixels(value);
      for (const x of xs)
        rules.push(() => this.path(this.upTo(x, top + 0.8 * em), kind, attributes));
      this.poles.push(...xs);
      return xs[0];
    };
    for (const tip of tips) {
      const { texts, colour } = this.beyond(tip);
      const x = rule(tip.value, "flag-tip", { style: colour && `color:${colour}` });
      const y = this.note(this.sayTip(tip), [...beside(x, tip.way), ...beside(x, -tip.way)]);
      const arrowed = texts.map((text) => (tip.way > 0 ? `${text} →` : `← ${text}`));
      const under = rows.filter((row) => row > (y ?? 0));
      this.note(arrowed, beside(x, tip.way, under.slice(0, 1)), colour);
    }
    if (this.misplaced) {
      const colour = this.run.colours.target;
      const x = rule(truth, "flag-truth", { style: `color:${colour}` });
      const away = Math.sign(truth - known);
      const texts = [`${tell(this.run, "truth")} ${dial.say(truth)}`, tell(this.run, "truth")];
      this.note(texts, [...beside(x, away), ...beside(x, -away)], colour);
    }
    for (const draw of rules) draw();
  }
}
