// @ts-check
// The flag: what the learner is told, how wide that is, and where the truth and the tipping
// points lie. A mean or a spread stands on a pole, and shares have a small flag on each group.

import { tell } from "../shared/basis.js";
import { clamp } from "../shared/chart.js";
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

class Flag {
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

/** A mean or a spread. A moment with no place among the contexts has its flag in the corner. */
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

/** Each group's share, on the right of the group's bars. One of them is in hand. */
export class ShareFlags extends Flag {
  upright = true;

  get cells() {
    return this.told.known.length;
  }

  /** @param {number} value @returns {number[]} */
  pixels(value) {
    const { top, bottom, em } = this.chart;
    return [clamp(this.chart.y(value * this.cells), top - 0.2 * em, bottom)];
  }

  /** @param {number} y */
  valueAt(y) {
    const { bottom, height, yRange } = this.chart;
    return ((bottom - y) / height) * (yRange[1] / this.cells);
  }

  get range() {
    return [0, 1];
  }

  /** The left and the right of a group's flag. @param {number} row */
  sides(row) {
    return [0.5, 0.86].map((part) => this.chart.x((row + part) / this.cells));
  }

  /** @param {number} x */
  rowAt(x) {
    const { left, width } = this.chart;
    return clamp(Math.floor(((x - left) / width) * this.cells - 0.25), 0, this.cells - 1);
  }

  get hold() {
    const { em, width } = this.chart;
    const reach = Math.min(0.7 * em, (0.2 * width) / this.cells);
    const shape = (/** @type {number} */ share, /** @type {number} */ row) => {
      const [x, [y]] = [this.sides(row)[1], this.pixels(share)];
      return `M${x - reach} ${y + 0.7 * em}v${-1.9 * em}h${2.6 * reach}v${1.9 * em}Z`;
    };
    const [x, [y]] = [this.sides(this.told.row)[1], this.pixels(this.known)];
    return { x, y, area: this.told.known.map(shape).join("") };
  }

  draw() {
    const { chart, run, dial, subject, status } = this;
    const { em } = chart;
    const { known, truth, within, row } = this.told;
    this.clear();
    known.forEach((share, cell) => {
      const [[left, right], [y]] = [this.sides(cell), this.pixels(share)];
      const [[low], [high]] = [this.pixels(share - within), this.pixels(share + within)];
      if (within) this.path(`M${left} ${low}V${high}H${right}V${low}Z`, "flag-width");
      if (Math.abs(share - truth[cell]) > 1e-8) {
        const style = `color:${run.colours.target}`;
        this.path(`M${left} ${this.pixels(truth[cell])[0]}H${right}`, "flag-truth", { style });
      }
      this.path(`M${left} ${y}H${right}`, "flag");
      if (right - left > 1.2 * em) this.pennant(right, y, y - 1.1 * em);
    });
    let texts = [`Known: ${subject} in ${run.story.target}`, `Known: ${subject}`, "Known mix"];
    if (this.marked) {
      const truly = this.misplaced ? `, not ${dial.say(this.truth)}` : "";
      const text = dial.sayInterval(this.known, within) + truly;
      const named = `${run.groups[row]} ${text}`;
      texts = [
        ...this.surveyed([`${status}: ${subject} in ${run.story.target}, with ${named}`]),
        ...this.surveyed([`${status}: ${named}`]),
        `${status}: ${text}, for ${run.groups[row]}`,
      ];
      this.drawMarks();
    }
    const style = { kind: "strong known", layer: this.layer, anchor: "start" };
    this.ground.say(texts, chart.left, chart.top - 0.95 * em, style);
  }

  drawMarks() {
    const { em, top } = this.chart;
    const [left, right] = this.sides(this.told.row);
    const beside = (/** @type {number} */ level) =>
      [0, -0.6, 0.6].flatMap((nudge) => {
        const y = clamp(level + nudge * em, top + 0.3 * em, this.chart.bottom - 0.55 * em);
        return [
          { x: left - 0.7 * em, y, anchor: "end" },
          { x: right + 1.2 * em, y, anchor: "start" },
        ];
      });
    for (const tip of this.told.tips ?? []) {
      const { colour } = this.beyond(tip);
      const [y] = this.pixels(tip.value);
      const d = `M${left - 0.5 * em} ${y}H${right + em}`;
      this.path(d, "flag-tip", { style: colour && `color:${colour}` });
      this.note(this.sayTip(tip), beside(y), colour);
    }
    if (!this.misplaced) return;
    const texts = [`${tell(this.run, "truth")} ${this.dial.say(this.truth)}`];
    this.note(texts, beside(this.pixels(this.truth)[0]), this.run.colours.target);
  }
}
