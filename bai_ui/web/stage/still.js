// @ts-check
// What the stage shows, as a pure function of the run, the step and the user's α. Screen, saved
// files and exports all draw from it. It is the twin of bai_core/story/staging.py.

import { sayGauge } from "../shared/quantity.js";
import { distance, dot, nearest } from "./estimates.js";

/** @typedef {{ arm: number, remark: string, alpha: number[] }} Rescue */
/** @typedef {{ alive: number[], alpha: number[], caption: string, tolerance?: number, rescues: Rescue[], boxes: number[][] }} Frame */
/**
 * @typedef {object} Run
 * @property {Frame[]} frames
 * @property {import("./estimates.js").Estimates} estimates
 * @property {{ idle: string | null, spacing: number, gauges: import("../shared/quantity.js").Gauge[] }} guess
 * @property {{ pick: number, caption: string, aside: string }} verdict
 * @property {{ name: string }[]} arms
 * @property {Record<string, string>} remarks
 * @property {string} algorithm
 * @property {number} grain the least difference between estimates that counts
 * @property {number[]} source
 * @property {number[]} places
 * @property {{ low: number, high: number }} story
 */
/** @typedef {ReturnType<typeof numbersOf>} Numbers */

/** @param {number[][]} boxes @param {number[]} alpha */
function contain(boxes, alpha) {
  const inside = (/** @type {number[]} */ box) =>
    alpha.every((a, j) => box[j] <= a + 1e-11 && a <= box[j + alpha.length] + 1e-11);
  return boxes.some(inside);
}

/** The first of the highest, or -1 if there is no number. @param {number[]} values */
export function highest(values) {
  return values.indexOf(Math.max(...values.filter((value) => !Number.isNaN(value))));
}

/** @param {Run} run @param {number[]} alpha */
export function weightsOf(run, alpha) {
  return run.guess.idle ? run.source.map(() => 1) : run.estimates.weights(alpha);
}

/** What the weights imply, such as "mean age 62". @param {Run} run @param {number[]} weights */
export function readingOf({ guess, source, places, story }, weights, brief = false) {
  const total = dot(weights, source) || 1;
  const shares = weights.map((weight, cell) => (weight * source[cell]) / total);
  const [mean, span] = [dot(shares, places), story.high - story.low];
  const squares = places.map((place) => (place - mean) ** 2);
  const values = { mean: story.low + span * mean, sd: span * Math.sqrt(dot(shares, squares)) };
  const read = (/** @type {import("../shared/quantity.js").Gauge} */ gauge) =>
    sayGauge(gauge, gauge.kind === "share" ? 100 * shares[gauge.cell] : values[gauge.kind], brief);
  return guess.gauges.map(read).join(", ");
}

/** The bars of one frame at one α. @param {Run} run @param {number} index @param {number[]} alpha @param {number[]} weights */
export function numbersOf(run, index, alpha, weights) {
  const { frames, estimates, guess } = run;
  const frame = frames[index];
  // The opening shows the first round's samples, before anything is made of them.
  const round = estimates.rounds.at(Math.max(index - 1, 0));
  const found = round ? estimates.at(round, alpha, weights) : { means: [], moments: [] };
  const fresh = round?.fresh ?? [];
  const lead = Math.max(...fresh.map((arm) => found.means[arm]).filter((m) => !Number.isNaN(m)));
  const possible = Boolean(guess.idle) || contain(frame.boxes, alpha);
  // An old estimate, from fewer samples, must not seem to beat those that outlasted it.
  const means = run.arms.map((_, arm) => {
    const mean = found.means[arm] ?? Number.NaN;
    const misleading = possible && !frame.alive[arm] && !fresh.includes(arm) && mean >= lead;
    return misleading ? Number.NaN : mean;
  });
  const judged = index > 0 && (possible || contain(frames[index - 1].boxes, alpha));
  const cutoff = judged && frame.tolerance && Number.isFinite(lead) ? lead - frame.tolerance : null;
  return { index, frame, round, alpha, weights, possible, means, moments: found.moments, cutoff };
}

/** The arms that are in the red and stay, furthest behind first. @param {Numbers} numbers */
function stragglers({ frame, means, cutoff }) {
  const arms = means.flatMap((mean, arm) =>
    frame.alive[arm] && cutoff !== null && mean <= cutoff ? arm : [],
  );
  return arms.sort((a, b) => means[a] - means[b]);
}

/** @param {Run} run @param {Numbers} numbers @param {boolean} atVerdict */
function remarkOf(run, numbers, atVerdict) {
  const { index, frame, round, alpha, possible, means } = numbers;
  const say = (/** @type {string} */ remark, arm = 0, place = "") => {
    /** @type {Record<string, string>} */
    const words = { arm: run.arms[arm].name, title: run.algorithm, place };
    return run.remarks[remark].replace(/\{(\w+)\}/g, (_, name) => words[name]);
  };
  const leader = highest(means);
  if (!round || leader < 0) return "";
  const away = distance(round.tried[nearest(round.tried, alpha)], alpha);
  if (away > 0.75 * run.guess.spacing) return say("nearest");
  if (!index) return "";
  if (!possible && frame.boxes.length && distance(alpha, frame.alpha)) return say("ruledOut");
  const backed = (/** @type {number} */ arm) =>
    atVerdict ? arm === run.verdict.pick : frame.alive[arm];
  if (!means.some((mean, arm) => backed(arm) && mean >= means[leader] - run.grain))
    return say("ahead", leader);
  const [arm] = stragglers(numbers);
  if (arm === undefined) return "";
  const rescue = frame.rescues.find((each) => each.arm === arm);
  if (!rescue) return say("kept", arm);
  return say(rescue.remark, arm, readingOf(run, weightsOf(run, rescue.alpha)));
}

/** `step` is a frame's index, or one past the last for the verdict. Without an α that the user
 * has `chosen`, the run's own is shown. @param {Run} run @param {number} step @param {number[] | null} chosen */
export function stillOf(run, step, chosen) {
  const index = Math.min(step, run.frames.length - 1);
  const [frame, atVerdict] = [run.frames[index], step > index];
  const alpha = (!run.guess.idle && chosen) || frame.alpha;
  const numbers = numbersOf(run, index, alpha, weightsOf(run, alpha));
  return {
    ...numbers,
    reading: readingOf(run, numbers.weights),
    rescues: stragglers(numbers).flatMap((arm) => frame.rescues.filter((r) => r.arm === arm)),
    caption: atVerdict ? run.verdict.caption : frame.caption,
    remark: remarkOf(run, numbers, atVerdict) || (atVerdict ? run.verdict.aside : ""),
  };
}
