// @ts-check
// Be the learner, on a phone and in a lesson: what one player's own samples show.

import { Chart, roomIn } from "../shared/chart.js";
import { capital, html } from "../shared/dom.js";

const GLOSSARY = { "α*": "The true α", α: "A guess at how to reweight the samples" };
const MEANS = [0.05, 0.8];
const MISFITS = [-0.6, 0.6];
const TITLED_EMS = 30; // a narrower plot has no height to spare

/**
 * @typedef {object} Evidence  From bai_ui/payloads/game_data.py.
 * @property {number[]} guesses
 * @property {(number[][] | null)[]} curves
 * @property {string[]} colours
 * @property {{ name: string, zero: number, scale: number }} [units]
 * @property {{ alpha: number, means: number[][], misfit: number[] }} [truth]
 */

/** @param {any} chart @param {number[]} guesses @param {number[][]} curve @param {string} colour */
function band(chart, guesses, [values, margins], colour) {
  const edge = (/** @type {number} */ sign) => values.map((value, i) => value + sign * margins[i]);
  chart.area(guesses, edge(-1), edge(1), colour, 0.16);
  chart.line(guesses, values, colour);
}

/** @param {any} chart @param {string} text */
function hint(chart, text) {
  chart.text(text, chart.left + chart.width / 2, chart.top + chart.height / 4, { kind: "tick" });
}

/**
 * Two plots, and the function that draws them once they are in the page.
 * @param {Evidence} evidence @param {string[]} names
 */
export function evidencePlots({ guesses, curves, colours, units, truth }, names) {
  const plot = (/** @type {string} */ kind, /** @type {string} */ label) =>
    html("div", { class: `plot ${kind}`, role: "img", "aria-label": label });
  const arms = plot("arms", "Each arm's estimated mean at each guess α");
  const moment = plot("moment", "The misfit of each guess α");
  const draw = () => {
    const { type, em, width } = roomIn(arms);
    const titled = width > TITLED_EMS * em;
    const right = 0.6 + Math.max(...names.map((name) => type.measure(name, "strong"))) / em;
    /** @param {HTMLElement} host @param {number[]} y @param {number} below @param {string} title @returns {any} */
    const chart = (host, y, below, title) => {
      const margin = [titled ? 1.6 : 0.3, right, below, 2.2];
      const made = /** @type {any} */ (new Chart(host, GLOSSARY, { x: [0, 1], y, margin }));
      if (titled) made.text(title, 0, 0.6 * em, { anchor: "start", kind: "strong" });
      if (truth) made.line([truth.alpha, truth.alpha], y, "currentColor", "truth");
      return made;
    };

    const what = capital(units?.name ?? "reward");
    const upper = chart(arms, MEANS, 0.3, `${what}, estimated for each guess α`);
    upper.yAxis(units);
    const labels = names.flatMap((name, arm) => {
      const [curve, real, colour] = [curves[arm], truth?.means[arm], colours[arm]];
      if (curve) band(upper, guesses, curve, colour);
      if (real) upper.line(guesses, real, colour, "dashed thin");
      const end = (curve?.[0] ?? real)?.at(-1);
      return end === undefined ? [] : { name, y: upper.y(end), colour };
    });
    upper.labelColumn(labels, upper.right + 4, upper.fullWidth - upper.right - 4);
    if (!labels.length) hint(upper, "Try a drug to see how it does");
    if (truth) {
      const style = { anchor: "start", kind: "strong" };
      upper.text("α*", upper.x(truth.alpha) + 0.3 * em, upper.top + 0.5 * em, style);
    }

    const lower = chart(moment, MISFITS, 1.4, "How far each guess misses the known moment");
    lower.line([0, 1], [0, 0], "currentColor", "truth");
    lower.text("fits", lower.right + 4, lower.y(0), { anchor: "start" });
    lower.baseline();
    lower.caption("guess α", 0.8);
    const [misfit, colour] = [curves[names.length], colours[names.length]];
    if (truth) lower.line(guesses, truth.misfit, colour, "dashed thin");
    if (misfit) band(lower, guesses, misfit, colour);
    else if (!truth) hint(lower, "Note ages to look for α*");
  };
  return { plots: [arms, moment], draw };
}
