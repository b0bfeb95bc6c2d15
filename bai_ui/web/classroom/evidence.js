// Be the learner on a phone: what this student's own samples show.

import { Chart } from "../shared/chart.js";
import { html } from "../shared/dom.js";

const GLOSSARY = { "α*": "The true α", α: "A guess at how to reweight the samples" };
const UNITS = { zero: 0, scale: 1 };

function band(chart, guesses, [values, margins], colour) {
  const edge = (sign) => values.map((value, index) => value + sign * margins[index]);
  chart.area(guesses, edge(-1), edge(1), colour, 0.16);
  chart.line(guesses, values, colour);
}

function hint(chart, text) {
  chart.text(text, chart.left + chart.width / 2, chart.top + chart.height / 4, { kind: "tick" });
}

/** Two plots, and the function that draws them once they are in the page. */
export function evidencePlots({ guesses, curves, colours }, names) {
  const plot = (kind, label) =>
    html("div", { class: `plot ${kind}`, role: "img", "aria-label": label });
  const arms = plot("arms", "Each arm's estimated mean at each guess α");
  const moment = plot("moment", "The misfit of each guess α");
  const draw = () => {
    const upper = new Chart(arms, GLOSSARY, {
      x: [0, 1],
      y: [0.05, 0.8],
      margin: [0.3, 3.2, 0.3, 2.2],
    });
    upper.yAxis(UNITS);
    const labels = names.flatMap((name, arm) => {
      if (!curves[arm]) return [];
      band(upper, guesses, curves[arm], colours[arm]);
      return { name, y: upper.y(curves[arm][0].at(-1)), colour: colours[arm] };
    });
    upper.labelColumn(labels, upper.right + 4, upper.fullWidth - upper.right - 4);
    if (!labels.length) hint(upper, "Pull an arm to see its mean");

    const lower = new Chart(moment, GLOSSARY, {
      x: [0, 1],
      y: [-0.6, 0.6],
      margin: [0.3, 3.2, 1.4, 2.2],
    });
    lower.line([0, 1], [0, 0], "currentColor", "truth");
    lower.text("fits", lower.right + 4, lower.y(0), { anchor: "start" });
    lower.baseline();
    lower.caption("guess α", 0.8);
    if (curves.at(-1)) band(lower, guesses, curves.at(-1), colours.at(-1));
    else hint(lower, "Draw contexts to look for α*");
  };
  return { plots: [arms, moment], draw };
}
