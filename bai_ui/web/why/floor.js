// @ts-check
// Why nobody can do much better. The hand is on the number of samples.

import { tell } from "../shared/basis.js";
import { Chart, extent, padded } from "../shared/chart.js";
import { capital } from "../shared/dom.js";
import { heading, sayNumber, upright } from "../shared/quantity.js";
import { nameEnds, roomForNames } from "./names.js";
import { pieces } from "./pieces.js";

/**
 * @typedef {import("./sheet.js").Sheet} Sheet
 * @typedef {import("./sheet.js").Plot} Plot
 * @typedef {{ rewards: number[][], source: number[], target: number[] }} Curves
 * @typedef {{ pair: number[], truth: Curves, other: Curves, difference: string, standing: string, rate: number,
 *   needed: number, most: number, colour: string, demand: string, aside: string, short: string, enough: string,
 *   scope: string }} Figure
 */

const TICKS = 400; // the most samples that are drawn

/** @param {number} value */
const said = (value) => sayNumber(value, value || 1);

/**
 * The truth dashed, the other world solid, and what lies between them shaded.
 * @param {Sheet} sheet @param {Plot} plot @param {number[]} truth @param {number[]} other @param {string} colour
 */
function compare(sheet, plot, truth, other, colour) {
  for (const [x, before, after] of pieces(sheet, truth, other)) {
    plot.area(x, before, after, colour, 0.25);
    plot.line(x, before, colour, "dashed");
    plot.line(x, after, colour, "thick");
  }
}

/** Places in [0, 1] that follow `density`, however many of the first are taken. @param {number[]} density */
function landings(density) {
  let total = 0;
  const reach = density.map((height) => (total += height));
  return Array.from({ length: TICKS }, (_, n) => {
    const share = (((n + 0.5) * 0.6180339887) % 1) * total;
    const cell = reach.findIndex((sum) => sum > share);
    return (cell + 1 - (reach[cell] - share) / density[cell]) / density.length;
  });
}

/** @type {import("./sheet.js").Painter<Figure>} */
export const floor = {
  hand: ({ most }) => ({ label: "Samples", min: 0, max: most, start: Math.round(0.4 * most) }),

  words(sheet, { rate, needed, aside, short, enough, scope }, count) {
    const reading = `${count.toLocaleString("en")} sample${count === 1 ? "" : "s"}`;
    const sentence =
      count * rate < needed ? `Stopping at ${reading} is too soon. ${short}` : enough;
    const meaning =
      "Evidence is how much likelier the samples are in truth than in that world, as a logarithm, and δ demands (1 − 2δ)·log((1 − δ)/δ) of it.";
    return {
      sentence: aside + sentence,
      reading,
      below: [sheet.words("p", { class: "note" }, `${tell(sheet.data, meaning)} ${scope}`)],
    };
  },

  draw(sheet, figure) {
    const { width, height, em, data, narrow } = sheet;
    const { truth, other, needed, rate, most } = figure;
    const { units, story, colours, groups } = data;
    const pair = figure.pair.map((arm) => ({ ...data.arms[arm], muted: false }));
    const crowds = /** @type {const} */ (["source", "target"]).map((side) => ({
      side,
      name: capital(story[side]),
      tag: "",
      colour: colours[side],
      muted: false,
    }));
    const levels = upright(
      units,
      padded(extent([...truth.rewards, ...other.rewards].flat()), 0.06, 1e-6),
    );
    const room = roomForNames(sheet, [...pair, ...crowds], 0.24 * width);
    const sides = { left: Chart.tickRoom(units, levels) * em, right: width - room };
    const lines = narrow
      ? 4
      : Math.min(
          Math.ceil(sheet.page.type.measure(figure.difference, "strong") / (0.95 * width)),
          3,
        );
    const [top, base] = [(0.5 + 1.1 * lines) * em, height - 7.1 * em];
    const split = top + 0.64 * (base - top);
    const means = sheet.plot({ ...sides, top: top + 1.2 * em, bottom: split }, [0, 1], levels);
    const peak = Math.max(...truth.source, ...truth.target, ...other.source, ...other.target);
    const shares = sheet.plot(
      { ...sides, top: split + 1.6 * em, bottom: base },
      [0, 1],
      [0, 1.05 * peak],
    );
    sheet.heading(sheet.page, [figure.difference], { lines, above: top });
    /** @param {Plot} plot @param {string[]} wordings */
    const note = (plot, wordings) =>
      plot.phrase(wordings, plot.left, plot.top - 0.7 * em, {
        width: width - plot.left,
        anchor: "start",
      });
    const key = tell(sheet.data, "Dashed: the truth. Solid: the other world");
    note(means, [`${heading(units)}. ${key}`, key]);
    note(shares, [
      `Dots: the samples. ${figure.standing}`,
      figure.standing,
      "Where the samples fall",
    ]);

    means.yAxis(units);
    for (const [n, { colour }] of pair.entries())
      compare(sheet, means, truth.rewards[n], other.rewards[n], colour);
    nameEnds(
      sheet,
      means,
      pair,
      other.rewards.map((row) => row[row.length - 1]),
      room,
      em,
    );
    sheet.contextAxis(shares);
    const count = truth.source.length;
    const ground = truth.source.map(() => 0);
    for (const [x, low, high] of pieces(sheet, ground, truth.source)) {
      shares.area(x, low, high, colours.source, 0.25);
    }
    for (const { side, colour } of crowds) compare(sheet, shares, truth[side], other[side], colour);
    nameEnds(
      sheet,
      shares,
      crowds,
      crowds.map(({ side }) => other[side][count - 1]),
      room,
    );
    const fallen = shares.add("path", { stroke: colours.source, class: "fallen" });
    const marks = landings(truth.source).map((x, n) => {
      const cell = Math.min(Math.floor(x * count), count - 1);
      const across = groups.length ? (cell + 0.12 + 0.76 * (x * count - cell)) / count : x;
      return `M${shares.x(across).toFixed(1)} ${shares.y(truth.source[cell] * (((n + 0.5) * 0.7548776662) % 1)).toFixed(1)}h0.01`;
    });

    const reach = rate ? most * rate : 1.3 * needed;
    const gauge = sheet.plot({ ...sides, top: height - 2.9 * em, bottom: height - 1.4 * em }, [
      0,
      reach,
    ]);
    gauge.add("path", { d: gauge.box(0, 0, reach, 1), class: "chosen" });
    const filled = gauge.add("path", { fill: figure.colour });
    const line = gauge.x(needed);
    gauge.add(
      "path",
      { d: `M${line} ${gauge.top - 0.2 * em}V${gauge.bottom + 0.2 * em}`, class: "line bar" },
      gauge.front,
    );
    const demand = gauge.type.phrase([figure.demand, figure.demand.split(", so")[0]], {
      width,
      kind: "strong",
    });
    gauge.label(demand, sheet.page.inside(demand, line), gauge.bottom + 0.85 * em);
    const sum = sheet.layer(gauge);
    sheet.offer(gauge, "ew-resize", (x) => (x / reach) * most);
    return (samples) => {
      fallen.setAttribute(
        "d",
        marks.slice(0, Math.round((samples / most) * Math.min(TICKS, most))).join(""),
      );
      filled.setAttribute("d", gauge.box(0, 0, samples * rate, 1));
      sum.replaceChildren();
      const product = `${samples.toLocaleString("en")} samples × ${said(rate)} each = ${said(samples * rate)}`;
      const style = { width: width - gauge.left, kind: "strong", anchor: "start", layer: sum };
      gauge.phrase(
        [`Evidence against that world: ${product}`, product],
        gauge.left,
        gauge.top - 0.85 * em,
        style,
      );
    };
  },
};
