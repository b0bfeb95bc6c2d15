// @ts-check
// The flags of the groups' shares: a small one on each group.

import { tell } from "../shared/basis.js";
import { clamp } from "../shared/chart.js";
import { Flag } from "./flag.js";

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
