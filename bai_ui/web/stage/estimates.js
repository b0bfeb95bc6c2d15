// @ts-check
// Each round's estimates at any α: bai_core/story/reweighting.py, as stage_estimates.py sends it.

import { unpack, unpackRows } from "./packing.js";

/** @typedef {import("./packing.js").Packed} Packed */
/** @typedef {{ centre: number, row: number[] }} Reweighted */
/** @typedef {{ alphas: number[][], values: number[] }} Reported */
/** @typedef {{ fresh: number[], change: Packed, centre?: number, reported?: Packed, alphas?: number, shares?: Packed }} RoundData */
/** @typedef {{ recipe: Record<string, Packed>, first: Packed | null, cells: number[], alphaSets: Packed[], rounds: RoundData[] }} EstimatesData */

/** @param {number[]} left @param {number[]} right */
export function dot(left, right) {
  let sum = 0;
  for (let i = 0; i < left.length; i++) sum += left[i] * right[i];
  return sum;
}

/** @param {number[]} one @param {number[]} other */
export function distance(one, other) {
  return Math.hypot(...one.map((value, axis) => value - other[axis]));
}

/** The place of the nearest of `alphas`. @param {number[][]} alphas @param {number[]} alpha */
export function nearest(alphas, alpha) {
  let [best, least] = [0, Infinity];
  alphas.forEach((each, place) => {
    let square = 0;
    for (let j = 0; j < each.length; j++) square += (each[j] - alpha[j]) ** 2;
    if (square < least) [best, least] = [place, square];
  });
  return best;
}

/** g ∝ exp(logs[0] + α·logs[1:]). @param {number[][]} logs @param {number[]} source @param {number[]} alpha */
function tilted(logs, source, alpha) {
  // Plain loops: this runs some hundred times before the first picture, while the code is cold.
  const weights = logs[0].slice();
  const cells = weights.length;
  for (let j = 0; j < alpha.length; j++) {
    for (let i = 0; i < cells; i++) weights[i] += alpha[j] * logs[j + 1][i];
  }
  const top = Math.max(...weights);
  for (let i = 0; i < cells; i++) weights[i] = Math.exp(weights[i] - top);
  const total = dot(weights, source) / cells;
  for (let i = 0; i < cells; i++) weights[i] /= total;
  return weights;
}

export class Estimates {
  /** @param {EstimatesData} data @param {number[]} source @param {number} armCount @param {number} momentCount */
  constructor({ recipe, first, cells, alphaSets, rounds }, source, armCount, momentCount) {
    this.source = source;
    this.cells = cells;
    this.first = first && unpack(first);
    this.recipe = Object.fromEntries(Object.keys(recipe).map((k) => [k, unpackRows(recipe[k])]));
    const sets = alphaSets.map(unpackRows);
    const rows = Array.from({ length: momentCount + armCount }, () => cells.map(() => 0));
    /** @type {(Reweighted | Reported | null)[]} */
    const arms = new Array(armCount).fill(null);
    this.rounds = rounds.map(({ fresh, change, centre = 0, reported, alphas, shares }) => {
      unpackRows(change).forEach((changes, i) => {
        const place = i < momentCount ? i : momentCount + fresh[i - momentCount];
        rows[place] = rows[place].map((value, cell) => value + changes[cell]);
      });
      const values = reported && unpackRows(reported);
      const tried = alphas === undefined ? [[]] : sets[alphas];
      fresh.forEach((arm, i) => {
        arms[arm] = values
          ? { alphas: tried, values: values[i] }
          : { centre, row: rows[momentCount + arm] };
      });
      const moments = rows.slice(0, momentCount);
      return { fresh, arms: [...arms], moments, tried, shares: shares && unpack(shares) };
    });
  }

  /** @param {number[]} alpha */
  weights(alpha) {
    const { logs, ends, alphas, table } = this.recipe;
    if (this.first && alpha.every((value) => value === 0)) return this.first;
    if (ends) return ends[0].map((start, i) => start + alpha[0] * (ends[1][i] - start));
    return table ? table[nearest(alphas, alpha)] : tilted(logs, this.source, alpha);
  }

  /** Each arm's estimate, which is NaN if it has none, and each moment among the samples.
   * @param {Estimates["rounds"][number]} round @param {number[]} alpha @param {number[]} weights */
  at(round, alpha, weights) {
    const telling = this.cells.map((cell) => weights[cell]);
    const column = nearest(round.tried, alpha);
    const means = round.arms.map((arm) => {
      if (!arm) return Number.NaN;
      if ("row" in arm) return arm.centre + dot(arm.row, telling);
      return arm.values[arm.alphas === round.tried ? column : nearest(arm.alphas, alpha)];
    });
    return { means, moments: round.moments.map((row) => dot(row, telling)) };
  }
}
