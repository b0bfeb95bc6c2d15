// @ts-check
// What every flag has: what the learner is told, how wide that is, and words for the truth and the
// tipping points. pole-flag.js and share-flags.js draw the two kinds.

import { Dial } from "./dial.js";

/**
 * @typedef {{ value: number, way: number, arm: number | null, fits: boolean }} Tip
 * @typedef {{ truth: number[], known: number[], within: number, misses: boolean, row: number, tips?: Tip[] }} Told
 * @typedef {{ kind: string, name: string, known: number | null, flagged: boolean, blurred: boolean, told?: Told }} Fact
 * @typedef {{ left: number, right: number, y: number }} Line  The room that some words take.
 * @typedef {{ anchor: string, x: number, y: number }} Spot
 */

/** What is told of `fact`, which the payload leaves out when it is the truth.
 * @param {any} run @param {Fact} fact @returns {Told} */
export function toldOf(run, fact) {
  if (fact.told) return { ...fact.told };
  const cells = run.target.length;
  /** @type {number[]} */
  const gains = run.target.map((/** @type {number} */ height, /** @type {number} */ cell) => {
    const gain = height - run.source[cell];
    return Math.abs(gain) + 1e-3 * Math.sign(gain);
  });
  const shares = fact.known === null;
  const truth = shares ? run.target.map((/** @type {number} */ h) => h / cells) : [fact.known];
  const row = shares ? gains.indexOf(Math.max(...gains)) : 0;
  return { truth, known: truth, within: 0, misses: false, row };
}

export class Flag {
  /** `ground` is the populations' picture. @param {any} ground @param {Fact} fact */
  constructor(ground, fact) {
    this.ground = ground;
    this.chart = ground.chart;
    this.run = ground.run;
    this.fact = fact;
    this.dial = new Dial(fact.kind, this.run.story);
    this.told = toldOf(this.run, fact);
    this.survey = this.run.survey;
    /** The user's hand is on it, or near. */
    this.engaged = false;
    this.shade = this.chart.add("g", { class: "part-known" }, this.chart.back);
    this.layer = this.chart.add("g", {}, ground.known);
    /** @type {number[]} Its upright lines, and its words, which other words keep clear of. */
    this.poles = [];
    /** @type {Line[]} */
    this.lines = [];
  }

  get known() {
    return this.told.known[this.told.row];
  }

  get truth() {
    return this.told.truth[this.told.row];
  }

  get misplaced() {
    return Math.abs(this.known - this.truth) > 1e-8;
  }

  get marked() {
    return this.engaged || this.misplaced || this.told.within > 0;
  }

  get subject() {
    return `${this.fact.blurred ? "a noisy gauge of " : ""}${this.fact.name}`;
  }

  /** How its label opens. Nothing false is called known. */
  get status() {
    const { known, truth, within } = this.told;
    return known.some((each, row) => Math.abs(each - truth[row]) > within + 1e-8)
      ? "Told"
      : "Known";
  }

  /** `texts`, after a wording that adds the survey to the first. @param {string[]} texts */
  surveyed(texts) {
    return this.survey ? [`${texts[0]} (survey of ${this.survey})`, ...texts] : texts;
  }

  clear() {
    this.shade.replaceChildren();
    this.layer.replaceChildren();
    [this.poles, this.lines] = [[], []];
  }

  /** @param {string} d @param {string} kind */
  path(d, kind, attributes = {}) {
    const layer = kind === "flag-width" ? this.shade : this.layer;
    return this.chart.add("path", { d, class: kind, ...attributes }, layer);
  }

  /** @param {number} x @param {number} from @param {number} to */
  pennant(x, from, to) {
    const { em } = this.chart;
    this.path(`M${x} ${from}V${to}l${em} ${0.4 * em}L${x} ${to + 0.8 * em}`, "flag");
  }

  /** The longest of `texts` at the first of `spots` where it touches no other words.
   * @param {string[]} texts @param {Spot[]} spots @param {string} [colour] */
  note(texts, spots, colour) {
    const { chart } = this;
    const kind = "small strong flag-note";
    const others = [...this.ground.lines, ...this.lines];
    for (const text of texts) {
      const width = chart.type.measure(text, kind);
      for (const { anchor, x, y } of spots) {
        const left = anchor === "end" ? x - width : x;
        const line = { left, right: left + width, y };
        const touches = (/** @type {Line} */ other) =>
          Math.abs(other.y - y) < 0.95 * chart.em && other.left < line.right && left < other.right;
        if (left < chart.left || line.right > chart.right || others.some(touches)) continue;
        if (y > chart.bottom - 0.5 * chart.em) continue;
        chart.text(text, x, y, { anchor, colour, kind, layer: this.layer, prose: false });
        this.lines.push(line);
        return y;
      }
    }
    return undefined;
  }

  /** Who is named past a tipping point, in ever fewer words. @param {Tip} tip */
  beyond({ arm, fits }) {
    if (arm === null) return { texts: ["no clear winner"], colour: undefined };
    const { name, colour } = this.run.arms[arm];
    const text = `${name} looks best`;
    const texts = fits ? [text, name, "another wins"] : [`${text}, but no α fits`, "no α fits"];
    return { texts, colour };
  }

  /** @param {Tip} tip */
  sayTip({ value }) {
    const said = this.dial.say(this.dial.snap(value));
    return [`tipping point ${said}`, `tips at ${said}`, said];
  }
}
