// @ts-check
// The truth with no samples, laid out as the stage is: who, how each drug does, and the averages.

import { Chart, cellCentres } from "../../shared/chart.js";
import { capital } from "../../shared/dom.js";
import { canvas, drawBars } from "./parts.js";

/**
 * @typedef {import("./parts.js").Plot} Plot
 * @typedef {{ at: number, text: string }} Pin
 * @typedef {import("../../why/sheet.js").Labelling & { rewards: number[][] }} Payload
 * @typedef {object} View
 * @property {number[]} source
 * @property {number[] | null} blue  a population for the clinic
 * @property {string} name  of that one
 * @property {number[] | null} dashed  another, to compare it with
 * @property {number} ceiling
 * @property {Pin | null} flag
 * @property {Pin | null} pointer  the blue population's own figure
 * @property {Pin | null} cursor
 * @property {number[][] | null} changed  other cure rates, beside which the true ones are dashed
 * @property {import("./parts.js").Bars} bars
 * @property {string} about
 */

/** @param {number[]} heights */
const placesOf = (heights) => cellCentres(heights.length);

/** @param {Plot} plot @param {number[]} heights @param {string} colour @param {string} name @param {number} lift */
function drawCrowd(plot, heights, colour, name, lift) {
  const xs = placesOf(heights);
  const d = plot.trace([0, 0, ...xs, 1, 1], [0, heights[0], ...heights, ...heights.slice(-1), 0]);
  plot.add("path", { d, class: "people", style: `color:${colour}` });
  const width = plot.type.measure(name, "strong") + plot.em;
  const x = plot.inside({ width }, plot.x(xs[heights.indexOf(Math.max(...heights))]));
  return () => plot.text(name, x, plot.bottom - lift * plot.em, { colour, kind: "strong" });
}

/** Words beside `x`, on the side that has room. @param {Plot} page @param {string} text @param {number} x @param {number} y @param {number} gap @param {string} [colour] */
function beside(page, text, x, y, gap, colour, limit = page.right) {
  const after = limit - x - gap > Math.min(page.type.measure(text, "strong"), x);
  const [start, anchor] = after ? [x + gap, "start"] : [x - 0.7 * page.em, "end"];
  const width = after ? limit - start : start;
  page.phrase([text], start, y, { anchor, colour, width, kind: "strong" });
}

/** @param {Plot} page @param {Plot} plot @param {Payload} payload @param {View} view */
function drawPeople(page, plot, { colours, story }, view) {
  const { em } = plot;
  const { blue, dashed, flag, pointer, cursor } = view;
  const names = [drawCrowd(plot, view.source, colours.source, capital(story.source), 0.8)];
  if (blue) names.push(drawCrowd(plot, blue, colours.target, view.name, 2));
  if (dashed) plot.line(placesOf(dashed), dashed, colours.target, "dashed thick");
  plot.baseline();
  const top = plot.top - 1.25 * em;
  if (flag) {
    const x = plot.x(flag.at);
    const d = `M${x} ${plot.bottom}V${top}l${em} ${0.4 * em}L${x} ${top + 0.8 * em}`;
    plot.add("path", { d, class: "pennant" }, plot.front);
    beside(page, flag.text, x, top + 0.4 * em, 1.3 * em);
  }
  if (pointer) {
    const x = plot.x(pointer.at);
    const d = `M${x} ${plot.bottom}l${0.5 * em} ${0.95 * em}h${-em}Z`;
    plot.add("path", { d, fill: colours.target }, plot.front);
    beside(page, pointer.text, x, plot.bottom + 0.7 * em, 0.7 * em, colours.target, plot.right);
  }
  if (cursor) {
    const x = plot.x(cursor.at);
    plot.add("path", { d: `M${x} ${plot.bottom}V${top}`, class: "upright" }, plot.front);
    for (const heights of blue ? [view.source, blue] : []) {
      const height = heights[Math.min(Math.floor(cursor.at * heights.length), heights.length - 1)];
      const fill = heights === blue ? colours.target : colours.source;
      const dot = { cx: x, cy: plot.y(height), r: 0.35 * em, fill, class: "piece" };
      plot.add("circle", dot, plot.front);
    }
    beside(page, cursor.text, x, top + 0.4 * em, 0.5 * em);
  }
  for (const name of names) name();
}

/** Each curve's name, where that curve is furthest from the others.
 * @param {Plot} plot @param {import("./parts.js").Named[]} arms @param {number[][]} curves */
function nameCurves(plot, arms, curves) {
  const xs = placesOf(curves[0]);
  for (const [arm, { name, colour }] of arms.entries()) {
    const others = curves.filter((_, other) => other !== arm);
    const reach = plot.type.measure(name, "strong") / 2;
    const room = xs.map((x, cell) =>
      Math.min(plot.x(x) - plot.left, plot.right - plot.x(x)) < 2.5 * reach
        ? 0
        : Math.min(...others.map((other) => Math.abs(other[cell] - curves[arm][cell]))),
    );
    const cell = room.indexOf(Math.max(...room));
    const under = curves[arm].filter((_, n) => Math.abs(plot.x(xs[n]) - plot.x(xs[cell])) <= reach);
    const y = plot.y(Math.max(...under)) - 0.6 * plot.em;
    plot.text(name, plot.x(xs[cell]), y, { colour, kind: "strong" });
  }
}

/** @param {HTMLElement} node @param {Payload} payload @param {View} view */
export function drawWorld(node, payload, view) {
  const { arms, rewards, units, story } = payload;
  const { width, height, em, page, plot, narrow } = canvas(node, payload.glossary);
  const sides = { left: Chart.tickRoom(units, [0, 1]) * em, right: (narrow ? 0.7 : 0.75) * width };
  const [base, bottom] = [0.37 * height, height - 2.4 * em];
  const people = plot({ ...sides, top: 1.5 * em, bottom: base }, [0, 1], [0, view.ceiling]);
  drawPeople(page, people, payload, view);

  const rates = plot({ ...sides, top: base + 2.9 * em, bottom });
  rates.text(`${capital(units.name)}, at each ${story.context}`, 0, rates.top - 1.05 * em, {
    anchor: "start",
    kind: "strong",
  });
  rates.yAxis(units);
  rates.xAxis(capital(story.context), { zero: story.low, scale: story.high - story.low });
  for (const [arm, { colour }] of arms.entries()) {
    const [truth, changed] = [rewards[arm], view.changed?.[arm]];
    const xs = placesOf(truth);
    if (changed) {
      rates.area(xs, truth, changed, colour, 0.2);
      rates.line(xs, truth, colour, "dashed thin");
    }
    rates.line(xs, changed ?? truth, colour, "thick");
  }
  nameCurves(rates, arms, view.changed ?? rewards);
  const box = { left: sides.right + 0.9 * em, right: width, top: rates.top, bottom };
  drawBars(page, box, arms, view.bars, true);
  return view.about;
}
