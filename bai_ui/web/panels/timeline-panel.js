// Who went when, above each round's samples by phase.

import { Chart } from "../shared/chart.js";
import { html, svg } from "../shared/dom.js";
import { ILLEGIBLE } from "../shared/labels.js";
import { apart } from "../shared/placing.js";
import { worstLoss } from "../shared/type.js";
import { setTitle } from "./card.js";

const MOST_LISTED = 3; // of the arms that go in one round

/** The rounds in which arms left, as a map from round to arms. */
function departures(data, upTo) {
  const rounds = new Map();
  data.arms.forEach((_, arm) => {
    const lastAlive = data.frames.slice(0, upTo + 1).findLastIndex((frame) => frame.alive[arm]);
    if (lastAlive === upTo) return;
    const { t } = data.frames[lastAlive + 1];
    rounds.set(t, [...(rounds.get(t) ?? []), arm]);
  });
  return [...rounds].sort((a, b) => a[0] - b[0]);
}

export function drawTimeline(card, data, frame, seek) {
  const { colours, rounds } = data;
  setTitle(card, "Who went when, and each round's samples", data.glossary);
  const key = (colour, text) =>
    html("span", { class: "key" }, html("i", { style: `background:${colour}` }), text);
  card.title.append(
    key(colours.pulls, `${frame.totals[0]} outcomes`),
    key(colours.alpha, `${frame.totals[1]} bare contexts`),
  );
  const ends = [
    ...new Map(data.frames.filter(({ t }) => t).map((each) => [each.t, each])).values(),
  ];
  // Rounds double in size, so the scale follows the run or the early ones would be invisible.
  const played = ends.filter(({ t }) => t <= frame.t || !frame.t);
  const tallest = Math.max(...played.map(({ spent }) => spent[0] + spent[1]), 1);
  const ranges = {
    x: [0.5, Math.max(rounds, 1) + 0.5],
    y: [0, tallest],
    margin: [1.2, 0.3, 1.05, 0.3],
  };
  const chart = new Chart(card.plot, data.glossary, ranges);
  const em = chart.em;
  chart.baseline();
  const stride = Math.ceil((rounds * 1.8 * em) / chart.width);
  const sliver = (1.5 * tallest) / chart.height;
  for (const end of ends) {
    const [pulls, contexts] = end.spent.map((count) => (count ? Math.max(count, sliver) : 0));
    const [from, to, opacity] = [
      end.t - 0.36,
      end.t + 0.36,
      frame.t ? Number(end.t <= frame.t) : 0.25,
    ];
    chart.add("path", { d: chart.box(from, 0, to, pulls), fill: colours.pulls, opacity });
    chart.add("path", {
      d: chart.box(from, pulls, to, pulls + contexts),
      fill: colours.alpha,
      opacity,
    });
    if (end.t % stride === 0)
      chart.text(String(end.t), chart.x(end.t), chart.bottom + 0.6 * em, { kind: "tick" });
    const column = {
      x: chart.x(end.t - 0.5),
      y: 0,
      width: chart.width / rounds,
      height: chart.bottom + 1.05 * em,
    };
    const kind = end.t === frame.t ? "column now" : "column";
    chart.add("rect", { ...column, rx: 3, class: kind }, chart.back).onclick = () =>
      seek(data.frames.indexOf(end));
  }

  drawDepartures(chart, data, departures(data, data.frames.indexOf(frame)));
}

/** Who went in each round: by name where there is the room, and else by number. */
function drawDepartures(chart, data, rounds) {
  const { type, em } = chart;
  const names = data.arms.map(({ name }) => name);
  const listed = rounds.reduce(
    (sum, [, { length }]) => sum + (length > MOST_LISTED ? 1 : length),
    0,
  );
  const fitted = type.fit(names, { width: chart.width / listed - 1.8 * em, kind: "strong" });
  const chips = rounds.map(([t, arms]) => {
    const own = arms.map((arm) => fitted[arm]);
    const named = arms.length <= MOST_LISTED && worstLoss(own) < ILLEGIBLE;
    const text = named ? `✕ ${own.map(({ lines }) => lines[0]).join(", ")}` : `${arms.length} out`;
    const [label] = type.setAt([text], { width: Infinity, kind: "strong" }, fitted[0].size);
    const name = `${arms.map((arm) => names[arm]).join(", ")}: round ${t}`;
    return { t, arms, named, label: { ...label, name } };
  });
  const sizes = chips.map(({ label }) => label.width + 0.6 * em);
  const xs = apart(
    chips.map(({ t }) => chart.x(t)),
    sizes,
    chart.left,
    chart.right,
  );
  chips.forEach(({ t, arms, named, label }, index) => {
    const colour = arms.length === 1 ? data.arms[arms[0]].colour : data.colours.pulls;
    const [x, y] = [xs[index], 0.6 * em];
    const d = `M${x} ${chart.top - 0.1 * em}L${chart.x(t)} ${chart.top + 0.3 * em}V${chart.bottom}`;
    chart.add("path", { d, stroke: colour, class: "line thin" }, chart.back);
    const style = { colour, kind: "strong departure" };
    if (x < chart.left + label.width / 2) return;
    // Counts may repeat, so they are no labels.
    if (named) chart.label(label, x, y, style);
    else {
      const count = chart.text(label.lines[0], x, y, { ...style, size: label.size });
      count.append(svg("title", {}, label.name));
    }
  });
}
