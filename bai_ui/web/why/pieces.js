// @ts-check
// Curves over the contexts, which are whole along an axis and level within each group.

import { cellCentres } from "../shared/chart.js";

/**
 * Two curves as [xs, one, other]: in one piece, or in a level piece for each group.
 * @param {import("./sheet.js").Sheet} sheet @param {number[]} one @param {number[]} other
 * @returns {number[][][]}
 */
export function pieces({ data }, one, other) {
  const [xs, half] = [cellCentres(one.length), 0.4 / one.length];
  if (!data.groups.length) return [[xs, one, other]];
  return xs.map((x, n) => [
    [x - half, x + half],
    [one[n], one[n]],
    [other[n], other[n]],
  ]);
}

/**
 * Path data for the area between two curves.
 * @param {import("./sheet.js").Sheet} sheet @param {import("./sheet.js").Plot} plot
 * @param {number[]} lows @param {number[]} highs
 */
export function between(sheet, plot, lows, highs) {
  return pieces(sheet, lows, highs)
    .map(([xs, low, high]) => [
      [...xs, ...[...xs].reverse()],
      [...high, ...[...low].reverse()],
    ])
    .map(([xs, ys]) => `${plot.trace(xs, ys)}Z`)
    .join("");
}
