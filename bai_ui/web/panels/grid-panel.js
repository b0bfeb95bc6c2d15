// The hypotheses "this arm is best, at this α", going dark as the evidence against them builds.

import { Chart, roomIn } from "../shared/chart.js";
import { drawAlphaAxis } from "./alpha-panel.js";
import { setTitle } from "./card.js";

const REJECTED = 9;

export function drawGrid(card, data, frame) {
  const lit = frame.alive.filter(Boolean).length;
  setTitle(
    card,
    lit === 1 ? "One option is left alight" : "Ruled out, α by α, as it goes dark",
    data.glossary,
  );
  const count = data.arms.length;
  const names = data.arms.map(({ name }) => name);
  const { type, em, width, height } = roomIn(card.plot);
  const space = { height: (height - 3.2 * em) / count, kind: "strong" };
  const column = type.columnFor(names, { ...space, easy: 0.25 * width, most: 0.42 * width });
  const margin = [0.9, 0.7, 2.3, column / em + 0.4];
  const chart = new Chart(card.plot, data.glossary, { x: [0, 1], y: [count, 0], margin });
  chart.strip(0, 1, "var(--night)", 1);
  data.arms.forEach(({ colour }, arm) => {
    const row = frame.evidence?.[arm] ?? "00";
    const width = 1 / (row.length - 1);
    for (const { 0: run, index } of row.matchAll(/(\d)\1*/g)) {
      const level = Number(run[0]);
      if (level === REJECTED) continue;
      const d = chart.box(
        (index - 0.5) * width,
        arm + 0.05,
        (index + run.length - 0.5) * width,
        arm + 0.95,
      );
      chart.add("path", {
        d,
        fill: colour,
        opacity: 1 - 0.08 * level,
        "shape-rendering": "crispEdges",
      });
    }
  });
  const marks = data.arms.map(({ name, colour, muted }, arm) => ({
    name,
    muted,
    y: chart.y(arm + 0.5),
    colour: frame.alive[arm] ? colour : data.colours.gone,
    kind: frame.alive[arm] ? "strong" : "struck",
  }));
  const x = chart.left - 0.3 * em;
  if (space.height >= type.leading("strong")) {
    type.fit(names, { ...space, width: column }).forEach((label, arm) => {
      const { y, colour, kind } = marks[arm];
      chart.label(label, x, y, { anchor: "end", colour, kind });
    });
  } else
    chart.labelColumn(
      marks.filter(({ muted }) => !muted),
      x,
      column,
      "end",
    );
  chart.marks.style.color = "var(--light-ground)";
  drawAlphaAxis(chart, data);
}
