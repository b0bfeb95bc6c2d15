// The hypotheses "this arm is best, at this α", going dark as the evidence against them builds.

import { Chart } from "../shared/chart.js";
import { setTitle, shorten, svg } from "../shared/dom.js";
import { drawAlphaAxis } from "./alpha-panel.js";

const REJECTED = 9;

export function drawGrid(card, data, frame) {
  const lit = frame.alive.filter(Boolean).length;
  setTitle(
    card,
    lit === 1 ? "One row is left alight" : "Arm × α: ruled out as it goes dark",
    data.glossary,
  );
  const count = data.arms.length;
  const names = data.arms.map((arm) => shorten(arm.name, 12));
  const margin = [0.9, 0.7, 2.3, 0.6 + 0.46 * Math.max(...names.map((name) => name.length))];
  const chart = new Chart(card.plot, data.glossary, { x: [0, 1], y: [count, 0], margin });
  chart.strip(0, 1, "#161b26", 1);
  data.arms.forEach(({ name, colour, muted }, arm) => {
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
    if (muted && count * chart.em > chart.height) return;
    const style = frame.alive[arm]
      ? { colour, kind: "strong" }
      : { colour: data.colours.gone, kind: "small struck" };
    const label = chart.text(names[arm], chart.left - 0.3 * chart.em, chart.y(arm + 0.5), {
      anchor: "end",
      ...style,
    });
    label.append(svg("title", {}, name));
  });
  chart.marks.style.color = "#fff";
  drawAlphaAxis(chart, data);
}
