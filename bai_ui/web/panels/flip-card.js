// Each arm's mean under the source and under the target, joined by a line.

import { Chart, extent, padded } from "../shared/chart.js";
import { setTitle, shorten, typeSize } from "../shared/dom.js";

export function drawFlip(card, data) {
  const { title, sides } = data.flip;
  setTitle(card, title, data.glossary);
  const em = typeSize(card.plot);
  const digits = Math.max(...sides.flatMap((side) => side.labels.map((text) => text.length)));
  const letters = Math.max(Math.floor((0.39 * card.plot.clientWidth) / (0.47 * em)), digits + 7);
  // Long names go above their numbers, if there is the height for it.
  const named = data.arms.filter((arm) => !arm.muted);
  const cramped = named.some((arm) => arm.name.length + digits > letters - 1);
  const stacked = cramped && named.length * 2 * em < card.plot.clientHeight - 2 * em;
  const lines = (side, arm) => {
    const [name, value] = [data.arms[arm].name, sides[side].labels[arm]];
    return stacked
      ? [shorten(name, letters), value]
      : [
          `${name.length < letters - digits ? name : shorten(data.arms[arm].tag, letters - digits - 1)}: ${value}`,
        ];
  };
  const longest = Math.max(
    ...data.arms.flatMap((_, arm) => lines(0, arm).map((text) => text.length)),
  );
  const room = 0.4 + (stacked ? 0.5 : 0.42) * longest;
  const y = padded(
    extent(sides.flatMap((side) => side.means)),
    0.06,
    0.02 * (data.rewardRange[1] - data.rewardRange[0]),
  );
  const chart = new Chart(card.plot, data.glossary, {
    x: [0, 1],
    y,
    margin: [0.5, room, 1.7, room],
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
    const colour = data.colours[side ? "target" : "source"];
    chart.add(
      "path",
      { d: `M${x} ${chart.top}V${chart.bottom}`, stroke: colour, class: "line" },
      chart.back,
    );
    const anchor = side ? "start" : "end";
    const heading = `in ${shorten(data.story[side ? "target" : "source"], Math.round(room / 0.45))}`;
    chart.text(heading, x - outwards * 0.7 * chart.em, chart.bottom + 1.05 * chart.em, {
      anchor,
      colour,
      kind: "strong",
    });
    const labels = data.arms.flatMap(({ name, colour, muted }, arm) => {
      const winner = best.includes(arm);
      const r = (winner ? 0.33 : 0.17) * chart.em;
      chart.add("circle", { cx: x, cy: chart.y(means[arm]), r, fill: colour }, chart.front);
      const kind = winner ? "strong" : "small";
      return muted
        ? []
        : [{ lines: lines(side, arm), hint: name, y: chart.y(means[arm]), colour, kind }];
    });
    chart.labelColumn(labels, x + outwards * 0.5 * chart.em, anchor);
  });
}
