// One run's samples, reweighted by any α. The sums are those of bai_core/story/reweighting.py.

import { sayLevel } from "../shared/quantity.js";

export function dot(left, right) {
  let sum = 0;
  for (let i = 0; i < left.length; i++) sum += left[i] * right[i];
  return sum;
}

function unpack(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  return new Float32Array(bytes.buffer);
}

export function distance(one, other) {
  return Math.hypot(...one.map((value, axis) => value - other[axis]));
}

function weigh({ logs, source, ends, alphas, table }, alpha) {
  if (ends) return ends[0].map((start, i) => start + alpha[0] * (ends[1][i] - start));
  if (table) {
    const distances = alphas.map((each) => distance(each, alpha));
    return table[distances.reduce((best, d, i) => (d < distances[best] ? i : best), 0)];
  }
  // Plain loops: this runs some hundred times before the first picture, while the code is cold.
  const weights = logs[0].slice();
  const cells = weights.length;
  for (let j = 0; j < alpha.length; j++) {
    for (let i = 0; i < cells; i++) weights[i] += alpha[j] * logs[j + 1][i];
  }
  const top = Math.max(...weights);
  for (let i = 0; i < cells; i++) weights[i] = Math.exp(weights[i] - top);
  const total = dot(weights, source);
  for (let i = 0; i < cells; i++) weights[i] /= total;
  return weights;
}

export class Run {
  constructor(json) {
    Object.assign(this, JSON.parse(json), { json });
    this.rows = this.rows.map(unpack);
  }

  weights(alpha) {
    const { first, recipe } = this.guess;
    return first && alpha.every((value) => value === 0) ? first : weigh(recipe, alpha);
  }

  /** Each arm's estimate under `weights`, or null if there is no sample yet. */
  means(frame, weights) {
    return frame.arms?.map((row) => this.centre + dot(this.rows[row], weights)) ?? null;
  }

  /** The reweighted share of each cell among the samples. */
  shares(frame, weights) {
    const seen = this.rows[frame.shares] ?? this.source.map((height) => height / weights.length);
    return weights.map((weight, cell) => weight * seen[cell]);
  }

  leader(frame, weights) {
    const means = this.means(frame, weights);
    return means?.indexOf(Math.max(...means)) ?? null;
  }

  /** The arms that took part in this frame's round. */
  racing(index) {
    const [before, now] = [this.frames[Math.max(index - 1, 0)], this.frames[index]];
    return this.arms.map((_, arm) => arm).filter((arm) => before.alive[arm] || now.alive[arm]);
  }

  isPossible(frame, alpha) {
    const inside = (box) => alpha.every((a, j) => box[j] <= a && a <= box[j + alpha.length]);
    return this.regions[frame.region].some(inside);
  }

  /** A reward, in the story's units. */
  level(reward) {
    return sayLevel(this.units, reward);
  }
}
