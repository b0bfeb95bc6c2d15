// @ts-check
// How wrong the family's shape may be. The hand is on the factor Γ.

import { Chart, extent, padded } from "../shared/chart.js";
import { button, html } from "../shared/dom.js";
import { heading, sayPlace, upright } from "../shared/quantity.js";
import { nameEnds, roomForNames } from "./names.js";
import { between, pieces } from "./pieces.js";

/**
 * @typedef {import("./sheet.js").Sheet} Sheet
 * @typedef {import("./sheet.js").Plot} Plot
 * @typedef {import("./sheet.js").Box} Box
 * @typedef {{ gamma: number, said: string, population: number[], lead: number, lead_said: string,
 *   mean: number, sentence: string }} Stop
 * @typedef {{ pair: number[], rewards: number[][], fitted: number[], real: number[] | null, stops: Stop[],
 *   start: number, tipping: number | null, kept: string, flag: number[] | null, leader: string, note: string,
 *   change: string }} Figure
 */

const TALLEST = 3; // times the fit's peak, past which a population runs off the top

/** The two arms, with the contexts where the rival is ahead shaded in its colour.
 * @param {Sheet} sheet @param {Figure} figure @param {Box} box @param {number} room */
function drawArms(sheet, { pair, rewards }, box, room) {
  const { units, arms } = sheet.data;
  const plot = sheet.plot(box, [0, 1], upright(units, padded(extent(rewards.flat()), 0.06, 1e-6)));
  const shown = pair.map((arm) => ({ ...arms[arm], muted: false }));
  plot.yAxis(units);
  for (const [xs, winner, rival] of pieces(sheet, rewards[0], rewards[1])) {
    const behind = winner.map((reward, n) => Math.min(reward, rival[n]));
    plot.area(xs, behind, rival, shown[1].colour, 0.25);
    plot.line(xs, winner, shown[0].colour, "thick");
    plot.line(xs, rival, shown[1].colour, "thick");
  }
  const ends = rewards.map((row) => row[row.length - 1]);
  nameEnds(sheet, plot, shown, ends, room, 0.3 * sheet.em);
  const key = `Shaded: where ${shown[1].name} is ahead`;
  sheet.heading(plot, [`${heading(units)}. ${key}`, heading(units)], { right: box.right + room });
}

/** The fit, its envelope, and the worst population inside that.
 * @param {Sheet} sheet @param {Figure} figure @param {Box} box @param {number} room */
function drawPopulations(sheet, figure, box, room) {
  const { em, data } = sheet;
  const { fitted, real, stops, flag, kept } = figure;
  const colour = data.colours.target;
  const peak = Math.max(...fitted);
  const reached = Math.min(Math.max(...stops.flatMap((stop) => stop.population)), TALLEST * peak);
  const plot = sheet.plot(box, [0, 1], [0, 1.05 * Math.max(reached, peak, ...(real ?? []))]);
  const { story } = data;
  sheet.contextAxis(plot);
  const key = "Grey: all that Γ allows";
  sheet.heading(plot, [`Blue: the worst case. ${key}. Line: the fit`, `The worst case. ${key}`], {
    right: box.right + room,
  });
  const allowed = plot.add("path", { class: "allowed" });
  const worst = plot.add("path", { fill: colour, stroke: colour, class: "worst" });
  for (const [xs, fit, truth] of pieces(sheet, fitted, real ?? fitted)) {
    plot.line(xs, fit, "currentColor");
    if (real) plot.line(xs, truth, colour, "dashed");
  }
  if (flag) {
    const x = plot.x((flag[0] + flag[1]) / 2);
    const d = `M${x} ${box.bottom}V${box.top}l${em} ${0.4 * em}L${x} ${box.top + 0.8 * em}`;
    plot.strip(flag[0], flag[1], colour, 0.12);
    plot.add("path", { d, fill: colour, stroke: colour, class: "pole" }, plot.front);
  }
  const moving = sheet.layer(plot);
  const ground = fitted.map(() => 0);
  return (/** @type {Stop} */ { gamma, population, mean }) => {
    const scaled = (/** @type {number} */ factor) => fitted.map((height) => height * factor);
    allowed.setAttribute("d", between(sheet, plot, scaled(1 / gamma), scaled(gamma)));
    worst.setAttribute("d", between(sheet, plot, ground, population));
    moving.replaceChildren();
    const words = { width: room - 0.6 * em, lines: 4, kind: "strong", anchor: "start" };
    const reading = flag
      ? `▲ Mean ${story.context} ${sayPlace(story, mean)}, as the flag allows`
      : `⚑ ${kept}`;
    const place = [box.right + 0.5 * em, (box.top + box.bottom) / 2];
    plot.phrase([reading], ...place, { ...words, colour, layer: moving });
    const d = `M${plot.x(mean)} ${box.bottom - 0.8 * em}l${0.45 * em} ${0.8 * em}h${-0.9 * em}Z`;
    if (flag) plot.add("path", { d, fill: colour }, moving);
  };
}

/** The lead at its worst, against Γ. @param {Sheet} sheet @param {Figure} figure @param {Box} box */
function drawLead(sheet, { stops, tipping, pair, leader }, box) {
  const { em, data } = sheet;
  const [places, leads] = [[...stops.keys()], stops.map(({ lead }) => lead)];
  const last = stops.length - 1;
  const margin = (1.7 * em) / Math.max(box.bottom - box.top - 3.4 * em, em); // for the hand's label
  const plot = sheet.plot(box, [0, last], padded(extent([0, ...leads]), margin, 1e-9));
  const [winner, rival] = pair.map((arm) => data.arms[arm].colour);
  const level = leads.map(() => 0);
  const side = (/** @type {typeof Math.max} */ pick) => leads.map((lead) => pick(lead, 0));
  plot.area(places, level, side(Math.max), winner, 0.25);
  plot.area(places, level, side(Math.min), rival, 0.25);
  plot.line([0, last], [0, 0], "currentColor");
  plot.line(places, leads, "currentColor", "thick");
  plot.baseline();
  const wordings = [`${leader}, at worst`, leader, "The lead, at worst"];
  sheet.heading(plot, wordings, { lines: sheet.narrow ? 1 : 2 });
  /** @param {number} stop @param {string} kind */
  const tick = (stop, kind, name = "") => ({
    label: plot.type.phrase([name + stops[stop].said], { width: plot.width, kind }),
    x: plot.x(stop),
  });
  const marked = tipping === null ? [] : [tick(tipping, "strong", "Γ* = ")];
  const ticks = [0, last, Math.round(last / (tipping === null ? 2 : 3))].map((stop) =>
    tick(stop, "tick"),
  );
  plot.labelRow([...marked, ...ticks], box.bottom + 0.7 * em);
  plot.phrase(["factor Γ"], plot.x(last / 2), box.bottom + 1.7 * em, {
    width: plot.width,
    kind: "tick",
  });
  if (tipping !== null)
    plot.line([tipping, tipping], [plot.yRange[0], 0], "currentColor", "dashed");
  const hand = sheet.layer(plot);
  sheet.offer(plot, "ew-resize", (x) => x);
  return (/** @type {number} */ stop) => {
    const { lead, lead_said } = stops[stop];
    const [cx, cy] = [plot.x(stop), plot.y(lead)];
    hand.replaceChildren();
    plot.add("circle", { cx, cy, r: 0.4 * em, class: "knob" }, hand);
    const label = plot.type.phrase([lead_said], { width: plot.width, kind: "strong" });
    const away = lead < 0 ? -1 : 1; // from the curve, which falls to the right
    const x = plot.inside(label, cx + (away * label.width) / 2);
    plot.label(label, x, cy - away * em, { layer: hand });
  };
}

/** @type {import("./sheet.js").Painter<Figure>} */
export const shape = {
  hand: ({ stops, start }) => ({ label: "Factor Γ", min: 0, max: stops.length - 1, start }),

  words(sheet, { stops, note, change }, stop) {
    const { send } = sheet.wiring;
    const offer = change && send && button({}, () => send("change", "story"), change);
    const said = sheet.words("span", { class: "note" }, note);
    return {
      sentence: stops[stop].sentence,
      reading: `Γ = ${stops[stop].said}`,
      below: [html("p", { class: "setting" }, said, offer || null)],
    };
  },

  draw(sheet, figure) {
    const { width, height, em, data, narrow } = sheet;
    const levels = upright(data.units, padded(extent(figure.rewards.flat()), 0.06, 1e-6));
    const pair = figure.pair.map((arm) => ({ ...data.arms[arm], muted: false }));
    const edge = narrow ? width : 0.68 * width;
    const room = roomForNames(sheet, pair, (narrow ? 0.26 : 0.17) * width, "⚑ Mean age 00");
    const sides = { left: Chart.tickRoom(data.units, levels) * em, right: edge - room };
    const base = (narrow ? 0.66 * height : height) - (data.groups.length ? 2.6 : 2.3) * em;
    const split = 0.42 * base;
    drawArms(sheet, figure, { ...sides, top: 1.6 * em, bottom: split }, room);
    const crowd = { ...sides, top: split + 2.1 * em, bottom: base };
    const reshape = drawPopulations(sheet, figure, crowd, room);
    const left = narrow ? 0.5 * em : edge + em;
    const top = narrow ? base + 4.2 * em : 2.8 * em;
    const bottom = narrow ? height - 2.3 * em : base;
    const point = drawLead(sheet, figure, { left, right: width - 0.5 * em, top, bottom });
    return (stop) => {
      reshape(figure.stops[stop]);
      point(stop);
    };
  },
};
