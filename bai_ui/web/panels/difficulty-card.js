// H_ν, and the crossing that defines it. Both axes are logarithmic.

import { Chart } from "../shared/chart.js";
import { html, richText, typeSize } from "../shared/dom.js";
import { BOUND_MEANING } from "../shared/wire.js";
import { setTitle } from "./card.js";

export function drawDifficulty(card, data) {
  const { value, note, hasBound, crossing } = data.difficulty;
  const bound = hasBound ? [["Lower bound", data.bound ?? "…", BOUND_MEANING]] : [];
  const yardsticks = [...bound, ...data.difficulty.yardsticks];
  const { glossary, colours } = data;
  setTitle(card, `Difficulty H_ν ${value}`, glossary);
  card.note ??= card.node.insertBefore(html("p", { class: "note" }), card.plot);
  card.note.replaceChildren(...richText(note, glossary));
  card.yardsticks ??= card.node.appendChild(html("dl"));
  card.yardsticks.replaceChildren(
    ...yardsticks.map(([name, figure, meaning]) =>
      html(
        "div",
        { title: meaning },
        html("dt", {}, ...richText(name, glossary)),
        html("dd", {}, figure),
      ),
    ),
  );
  if (!crossing) {
    card.plot.replaceChildren();
    return;
  }

  const x = [crossing.x[0], crossing.x.at(-1)];
  const y = [-2 * x[1], -2 * x[0]];
  const squat = card.plot.clientHeight < 6 * typeSize(card.plot);
  const chart = new Chart(card.plot, glossary, {
    x,
    y,
    margin: [0.2, 0.2, squat ? 0.1 : 1.25, 0.2],
  });
  const em = chart.em;
  // An infinite cost leaves through the top, or runs along it if it is never finite.
  const endless = crossing.meeting === null ? y[1] - 0.06 : y[1] + 9;
  const sums = crossing.sums.map((sum) => sum ?? endless);
  chart.baseline();
  if (!squat) chart.caption("misfit allowed, ε →", 0.7);
  chart.line(x, [...y].reverse(), colours.alpha, "thick");
  chart.line(crossing.x, sums, colours.pulls, "thick");
  const roomy = chart.width > 24 * em;
  const label = (text, colour, across, down) =>
    chart.text(text, across, down, { anchor: "end", colour, kind: "small strong" });
  const leaves =
    crossing.x[sums.findIndex((sum) => sum > y[1] - (1.2 * em * (y[1] - y[0])) / chart.height)];
  const bottomRight = chart.right - (1.3 * em * chart.width) / chart.height;
  label(
    roomy ? "cost of finding α: 1/ε²" : "α costs 1/ε²",
    colours.alpha,
    bottomRight,
    chart.bottom - 0.6 * em,
  );
  if (crossing.meeting === null) {
    label("ranking costs ∞", colours.pulls, chart.right, chart.top + 0.9 * em);
    return;
  }
  const beside = leaves === undefined ? chart.right : chart.x(leaves) - 0.4 * em;
  label(
    roomy ? "cost of ranking them: S(ε)" : "ranking: S(ε)",
    colours.pulls,
    beside,
    chart.top + 0.4 * em,
  );
  const [cx, cy] = [chart.x(crossing.meeting), chart.y(-2 * crossing.meeting)];
  chart.add("circle", { cx, cy, r: 0.32 * em, class: "meeting" }, chart.front);
  if (!squat) chart.text("H_ν", cx - 0.4 * em, cy - 1.05 * em, { kind: "strong" });
}
