// @ts-check
// Arms' names beside the right ends of their curves.

import { clamp } from "../shared/chart.js";

/** @typedef {import("./sheet.js").Sheet} Sheet @typedef {import("./sheet.js").Arm} Arm */

/** The margin that they want, up to `most`. @param {Sheet} sheet @param {Arm[]} arms @param {number} most */
export function roomForNames({ page, em }, arms, most, also = "000 points") {
  const names = [also, ...arms.filter(({ muted }) => !muted).map(({ name }) => name)];
  return Math.min(page.type.widthFor(names, 1, "strong") + 1.1 * em, Math.max(most, 4 * em));
}

/**
 * @param {Sheet} sheet @param {import("./sheet.js").Plot} plot @param {Arm[]} arms
 * @param {number[]} ends the last value of each @param {number} room
 */
export function nameEnds({ em }, plot, arms, ends, room, spill = 1.8 * em) {
  const shown = [...arms.keys()].filter((arm) => !arms[arm].muted);
  shown.sort((a, b) => plot.y(ends[a]) - plot.y(ends[b]));
  const [top, bottom] = [plot.top - 0.2 * em, plot.bottom + spill];
  const space = { width: room - 0.6 * em, height: bottom - top, kind: "strong" };
  /** @type {import("../shared/type.js").SetLabel[]} */
  const labels = plot.type.stack(
    shown.map((arm) => arms[arm].name),
    space,
  );
  const total = labels.reduce((sum, { height }) => sum + height, 0);
  const gap = clamp((bottom - top - total) / labels.length, 0, 0.25 * em);
  let [free, left] = [top, total + gap * labels.length];
  for (const [n, label] of labels.entries()) {
    const y = Math.max(free, Math.min(plot.y(ends[shown[n]]) - label.height / 2, bottom - left));
    const style = { anchor: "start", colour: arms[shown[n]].colour };
    plot.label(label, plot.right + 0.5 * em, y + label.height / 2, style);
    free = y + label.height + gap;
    left -= label.height + gap;
  }
}
