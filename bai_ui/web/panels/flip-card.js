// Each arm's mean under the source and under the target, joined by a line.

import { scope } from "../shared/basis.js";
import { Chart, clamp, extent, padded, roomIn } from "../shared/chart.js";
import { svg } from "../shared/dom.js";
import { ILLEGIBLE } from "../shared/labels.js";
import { spread } from "../shared/placing.js";
import { upright } from "../shared/quantity.js";
import { worstLoss } from "../shared/type.js";
import { setTitle } from "./card.js";

const NARROWEST_EM = 2.6; // between the two sides

/** The title without its names, which the chart has in bold. */
function briefTitle([before, after]) {
  if (after.best.length > 1) return "The best are tied";
  return before.best.includes(after.best[0]) ? "The winner holds" : "The winner flips";
}

/** The widths of the figures' columns, and of the names' beyond them. Long names go on one side. */
function columns(data, named, { type, em, width }) {
  const widthOf = (sides) => type.widthFor(sides.flat(), 1, "strong") + 0.8 * em;
  const united = data.flip.sides.map(({ labels }) => labels);
  const bare = united.map((labels) => labels.map((text) => text.replace(data.units.suffix, "")));
  const figures = widthOf(united) < 0.28 * width ? united : bare;
  const figure = widthOf(figures);
  const spare = width - 2 * figure - NARROWEST_EM * em;
  const whole = type.widthFor(
    named.map((arm) => data.arms[arm].name),
    1,
    "strong",
  );
  const names =
    2 * whole <= spare ? [whole, whole] : [0, clamp(spare, 0, Math.min(whole, 0.5 * width))];
  return { figures, figure, names };
}

export function drawFlip(card, data) {
  const { title, sides } = data.flip;
  const { story, units, colours } = data;
  setTitle(card, [title, briefTitle(sides) + scope(data)], data.glossary);
  const room = roomIn(card.plot);
  const { type, em, width } = room;
  const named = [...data.arms.keys()].filter((arm) => !data.arms[arm].muted);
  const { figures, figure, names } = columns(data, named, room);
  const footing = { width: width / 2 - 0.3 * em, lines: Math.min(room.rows, 2), kind: "strong" };
  const headings = type.fit([`in ${story.source}`, `in ${story.target}`], footing);
  const foot = Math.max(...headings.map(({ height }) => height));
  const span = data.rewardRange[1] - data.rewardRange[0];
  const chart = new Chart(card.plot, data.glossary, {
    x: [0, 1],
    y: upright(units, padded(extent(sides.flatMap(({ means }) => means)), 0.06, 0.02 * span)),
    margin: [0.5, (figure + names[1]) / em, 0.6 + foot / em, (figure + names[0]) / em],
  });
  const wins = (arm) => sides.some((side) => side.best.includes(arm));

  data.arms.forEach(({ colour }, arm) => {
    chart.line(
      [0, 1],
      sides.map((side) => side.means[arm]),
      colour,
      wins(arm) ? "thick" : "thin",
    );
  });
  sides.forEach(({ means, best }, side) => {
    const [x, outwards] = [chart.x(side), side ? 1 : -1];
    const colour = colours[side ? "target" : "source"];
    chart.add(
      "path",
      { d: `M${x} ${chart.top}V${chart.bottom}`, stroke: colour, class: "line" },
      chart.back,
    );
    const half = headings[side].width / 2;
    const middle = clamp(
      x,
      side * (width - footing.width) + half,
      (side ? width : footing.width) - half,
    );
    chart.label(headings[side], middle, chart.bottom + 1.05 * em, { colour, grow: "down" });
    data.arms.forEach(({ colour }, arm) => {
      const r = (best.includes(arm) ? 0.33 : 0.17) * em;
      chart.add("circle", { cx: x, cy: chart.y(means[arm]), r, fill: colour }, chart.front);
    });

    const [top, bottom] = [0, chart.bottom + 0.4 * em];
    const space = { width: names[side] || Infinity, height: bottom - top, kind: "strong" };
    const labels = type.stack(
      named.map((arm) => data.arms[arm].name),
      space,
    );
    const places = named
      .map((arm, index) => ({ arm, label: labels[index], y: chart.y(means[arm]) }))
      .sort((a, b) => best.includes(b.arm) - best.includes(a.arm));
    for (const { arm, label, y } of spread(places, top, bottom, em)) {
      const kind = best.includes(arm) ? "strong" : "";
      const style = { anchor: side ? "start" : "end", colour: data.arms[arm].colour, kind };
      chart
        .text(figures[side][arm], x + outwards * 0.5 * em, y, { ...style, size: label.size })
        .append(svg("title", {}, label.name));
      if (names[side] && worstLoss(labels) < ILLEGIBLE)
        chart.label(label, x + outwards * figure, y, style);
    }
  });
}
