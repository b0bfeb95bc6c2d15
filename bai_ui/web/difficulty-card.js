// H_ν, and the crossing that defines it. Both axes are logarithmic.

import { Chart } from "./chart.js";
import { html, richText, setTitle } from "./dom.js";

export function drawDifficulty(card, data) {
  const { value, note, yardsticks, crossing } = data.difficulty;
  const { glossary, colours } = data;
  setTitle(card, `Difficulty H_ν ${value}`, glossary);
  card.note ??= card.node.insertBefore(html("p", { class: "note" }), card.plot);
  card.note.replaceChildren(...richText(note, glossary));
  card.yardsticks ??= card.node.appendChild(html("dl"));
  card.yardsticks.replaceChildren(
    ...yardsticks.map(([name, figure, meaning]) =>
      html("div", { title: meaning }, html("dt", {}, ...richText(name, glossary)), html("dd", {}, figure)),
    ),
  );
  if (!crossing) {
    card.plot.replaceChildren();
    return;
  }

  const x = [crossing.x[0], crossing.x.at(-1)];
  const y = [-2 * x[1], -2 * x[0]];
  const chart = new Chart(card.plot, glossary, { x, y, margin: [0.2, 0.2, 1.25, 0.2] });
  const [em, top] = [chart.em, y[1] - 0.06];
  const sums = crossing.sums.map((sum) => Math.min(sum ?? top, top));
  chart.baseline();
  chart.caption("misfit allowed, ε →", 0.7);
  chart.line(x, y.toReversed(), colours.alpha, "thick");
  chart.line(crossing.x, sums, colours.pulls, "thick");
  const findAlpha = { anchor: "start", colour: colours.alpha, kind: "small" };
  const tellArms = { anchor: "start", colour: colours.pulls, kind: "small" };
  if (crossing.meeting === null) {
    chart.text("find α: 1/ε²", chart.left, chart.bottom - 0.9 * em, findAlpha);
    chart.text("tell arms apart: ∞", chart.right, chart.top + 0.9 * em, { ...tellArms, anchor: "end" });
    return;
  }
  chart.text("find α: 1/ε²", chart.left + 0.16 * chart.width, chart.top + 0.3 * em, findAlpha);
  const below = Math.min(chart.y(sums[0]) + 0.75 * em, chart.bottom - 0.6 * em);
  chart.text("tell arms apart: S(ε)", chart.left, below, tellArms);
  const [cx, cy] = [chart.x(crossing.meeting), chart.y(-2 * crossing.meeting)];
  chart.add("circle", { cx, cy, r: 0.32 * em, class: "meeting" }, chart.front);
  chart.text("H_ν", cx + 0.1 * em, cy - 1.05 * em, { kind: "strong" });
}
