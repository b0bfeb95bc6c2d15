// Each arm's mean under the source and under the target, joined by a line.

import { Chart, extent, padded } from "./chart.js";
import { setTitle, shorten } from "./dom.js";

export function drawFlip(card, data) {
  const { title, sides } = data.flip;
  setTitle(card, title, data.glossary);
  const roomy = card.plot.clientWidth > 22 * Number.parseFloat(getComputedStyle(card.plot).fontSize);
  const names = data.arms.map((arm) => shorten(arm.name, roomy ? 14 : 6));
  const label = (side, arm) => `${names[arm]}: ${sides[side].labels[arm]}`;
  const room = 0.4 + 0.41 * Math.max(...sides.flatMap((_, side) => names.map((_, arm) => label(side, arm).length)));
  const y = padded(extent(sides.flatMap((side) => side.means)), 0.06, 0.02);
  const chart = new Chart(card.plot, data.glossary, { x: [0, 1], y, margin: [0.5, room, 1.7, room] });
  const wins = (arm) => sides.some((side) => side.best.includes(arm));

  data.arms.forEach(({ colour }, arm) => {
    chart.line([0, 1], sides.map((side) => side.means[arm]), colour, wins(arm) ? "thick" : "thin");
  });
  sides.forEach(({ means, best }, side) => {
    const [x, outwards] = [chart.x(side), side ? 1 : -1];
    const colour = data.colours[side ? "target" : "source"];
    chart.add("path", { d: `M${x} ${chart.top}V${chart.bottom}`, stroke: colour, class: "line" }, chart.back);
    const anchor = side ? "start" : "end";
    const heading = side ? "target mean" : "source mean";
    chart.text(heading, x - outwards * 0.7 * chart.em, chart.bottom + 1.05 * chart.em, { anchor, colour, kind: "strong" });
    const labels = data.arms.flatMap(({ name, colour, muted }, arm) => {
      const winner = best.includes(arm);
      const r = (winner ? 0.33 : 0.17) * chart.em;
      chart.add("circle", { cx: x, cy: chart.y(means[arm]), r, fill: colour }, chart.front);
      const kind = winner ? "strong" : "small";
      return muted ? [] : [{ text: label(side, arm), hint: name, y: chart.y(means[arm]), colour, kind }];
    });
    chart.labelColumn(labels, x + outwards * 0.5 * chart.em, anchor);
  });
}
