// @ts-check
// Moving fitted labels until none lies on another.

import { STACK_GAP_EM } from "./type.js";

/** @typedef {{ width: number, height: number }} Size */
/** @typedef {{ x: number, y: number }} Spot */

/** Ascending `middles` of things with `sizes`, moved until they lie apart from `low` to `high`.
 * @param {number[]} middles @param {number[]} sizes @param {number} low @param {number} high */
export function apart(middles, sizes, low, high) {
  let edge = low;
  const moved = middles.map((middle, i) => {
    edge = Math.max(middle + sizes[i] / 2, edge + sizes[i]);
    return edge - sizes[i] / 2;
  });
  edge = high;
  for (let i = moved.length - 1; i >= 0; i--) {
    moved[i] = Math.min(moved[i], edge - sizes[i] / 2);
    edge = moved[i] - sizes[i] / 2;
  }
  return moved;
}

/** `places` nudged apart between `top` and `bottom`. The last go if there is no room.
 * @template {{ label: Size, y: number }} Place
 * @param {Place[]} places @param {number} top @param {number} bottom @param {number} em */
export function spread(places, top, bottom, em) {
  let spare = bottom - top;
  const kept = places.filter(({ label }) => {
    spare -= label.height;
    return spare > -1;
  });
  const tall = kept.reduce((sum, { label }) => sum + label.height, 0);
  const gap = Math.min(Math.max(bottom - top - tall, 0) / kept.length, STACK_GAP_EM * em);
  kept.sort((a, b) => a.y - b.y);
  const sizes = kept.map(({ label }) => label.height + gap);
  const ys = apart(
    kept.map(({ y }) => y),
    sizes,
    top,
    bottom,
  );
  return kept.map((place, index) => ({ ...place, y: ys[index] }));
}

/** For each wish, the first of its spots that is clear of the others inside `region`, or null.
 * @param {{ left: number, right: number, top: number, bottom: number, em: number }} region
 * @param {{ label: Size, spots: Spot[] }[]} wishes @param {(Size & Spot)[]} taken */
export function freeSpots({ left, right, top, bottom, em }, wishes, taken = []) {
  const boxes = [...taken];
  return wishes.map(({ label: { width, height }, spots }) => {
    const clear = (/** @type {Spot} */ { x, y }) =>
      boxes.every(
        (box) =>
          Math.abs(box.x - x) > (box.width + width) / 2 + 0.3 * em ||
          Math.abs(box.y - y) >= (box.height + height) / 2,
      );
    const inside = (/** @type {Spot} */ { x, y }) => ({
      x: Math.min(Math.max(x, left + width / 2), right - width / 2),
      y: Math.min(Math.max(y, top + height / 2 - 0.5 * em), bottom - height / 2),
    });
    const spot = spots.map(inside).find(clear) ?? null;
    if (spot) boxes.push({ ...spot, width, height });
    return spot;
  });
}
