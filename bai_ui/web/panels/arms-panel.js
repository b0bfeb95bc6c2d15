// The arms' estimates: as curves over α on a line, or as one range each.

import { tell } from "../shared/basis.js";
import { Chart, clamp, roomIn } from "../shared/chart.js";
import { svg } from "../shared/dom.js";
import { planRow } from "../shared/group-axis.js";
import { heading, upright } from "../shared/quantity.js";
import { drawAlphaAxis, flatEnds, noteAbove, shadeFallen, toEdges } from "./alpha-panel.js";
import { setTitle } from "./card.js";

const MOST_NAMED = 6; // of the muted arms that are left

/** `rule` is given the word for the side on which an arm is worse. */
function armsTitle(data, frame, rule) {
  const count = `${frame.alive.filter(Boolean).length} of ${data.arms.length} left`;
  const worse = data.units.scale > 0 ? "below" : "above";
  return frame.toleranceLabel ? `${count}: ${rule(worse)}` : count;
}

/** The arms that get a name, those still in play first. */
function namedArms(data, frame, among) {
  const few = frame.alive.filter(Boolean).length <= MOST_NAMED;
  return among
    .filter((arm) => !data.arms[arm].muted || (few && frame.alive[arm]))
    .sort((a, b) => frame.alive[b] - frame.alive[a]);
}

function armColour(data, frame, arm) {
  return frame.alive[arm] ? data.arms[arm].colour : data.colours.gone;
}

function nameOutcome(chart, units) {
  const style = { anchor: "start", kind: "tick strong", width: chart.fullWidth };
  chart.phrase([heading(units)], 0, 0.4 * chart.em, style);
}

/** In em. An estimate that overshoots comes cut to the edge, and a line says why. */
function overshootRoom(frame) {
  return frame.overshoot ? 1 : 0;
}

function sayOvershoot(chart, frame, below) {
  const style = { anchor: "start", kind: "tick overshoot", width: chart.fullWidth };
  if (frame.overshoot) chart.phrase(frame.overshoot, 0, chart.bottom + below * chart.em, style);
}

export function drawLines(card, data, frame, view) {
  const rule = (worse) => `out if wholly ${worse} the yellow band`;
  setTitle(card, armsTitle(data, frame, rule), data.glossary);
  const { type, em, width, height } = roomIn(card.plot);
  // The column is as wide in every round, so that the curves hold still.
  const many = data.arms.some(({ muted }) => muted);
  const column = type.columnFor(
    data.arms.map(({ name }) => name),
    {
      easy: 0.25 * width,
      most: 0.4 * width,
      height: (height - 4.2 * em) / (many ? MOST_NAMED : data.arms.length) - 0.3 * em,
      kind: "strong",
    },
  );
  const margin = [
    1.9,
    column / em + 0.3,
    2.3 + overshootRoom(frame),
    Chart.tickRoom(data.units, data.rewardRange),
  ];
  const y = upright(data.units, view.level);
  const chart = new Chart(card.plot, data.glossary, { x: view.alpha, y, margin });
  chart.yAxis(data.units, 0.55);
  const xs = frame.estimates ? toEdges(data, frame, frame.x) : data.truth.x;
  const curves = frame.estimates?.map(flatEnds) ?? data.truth.means;
  const shown = data.arms.map((_, arm) => arm).filter((arm) => curves[arm][0] !== null);
  if (frame.floor) {
    const lead = xs.map((_, i) => Math.max(...shown.map((arm) => curves[arm][i])));
    chart.area(xs, flatEnds(frame.floor), lead, "var(--tolerance)", 0.3);
  }
  for (const arm of shown) {
    const weight = data.arms[arm].muted ? "thin" : "";
    chart.line(
      xs,
      curves[arm],
      armColour(data, frame, arm),
      frame.estimates ? weight : `dashed ${weight}`,
    );
  }
  shadeFallen(chart, data, frame);
  // A handful of α make no visible curve.
  for (const arm of frame.x?.length <= 4 ? shown : []) {
    frame.x.forEach((x, i) => {
      const [cx, cy] = [chart.x(x), chart.y(frame.estimates[arm][i])];
      chart.add("circle", { cx, cy, r: 0.28 * chart.em, fill: armColour(data, frame, arm) });
    });
  }
  drawAlphaAxis(chart, data);
  sayOvershoot(chart, frame, 2.7);
  const marks = namedArms(data, frame, shown).map((arm) => ({
    name: data.arms[arm].name,
    y: chart.y(curves[arm].at(-1)),
    colour: armColour(data, frame, arm),
    kind: frame.alive[arm] ? "strong" : "struck",
  }));
  chart.labelColumn(marks, chart.right + 0.25 * em, column);
  const key = frame.toleranceLabel
    ? `tolerance ${frame.toleranceLabel}`
    : frame.t
      ? "estimates"
      : tell(data, "true means");
  nameOutcome(chart, data.units);
  noteAbove(chart, data, [key, key.replace("tolerance", "band")], { kind: "tick" });
}

/** Names under the bars: all of them in `plan`, or else a line of those that matter. */
function nameBars(chart, data, frame, plan) {
  const y = chart.bottom + 0.7 * chart.em;
  const style = (arm) => ({
    colour: armColour(data, frame, arm),
    kind: frame.alive[arm] ? "strong" : "struck",
  });
  for (const { label, from, x, row } of plan?.placed ?? []) {
    const top = y + row * chart.type.leading("strong");
    chart.label(label, chart.left + x, top, { ...style(from), grow: "down" });
  }
  if (plan) return;
  const names = data.arms.map(({ name }) => name);
  const labels = chart.type.fit(names, { width: 0.3 * chart.width, kind: "strong" });
  const place = (arm) => ({ label: labels[arm], x: chart.x(arm + 0.5), ...style(arm) });
  chart.labelRow(namedArms(data, frame, [...names.keys()]).map(place), y, chart.front);
}

export function drawBars(card, data, frame, view) {
  const rule = (worse) => `out if a dot is ${worse} its line`;
  setTitle(card, armsTitle(data, frame, rule), data.glossary);
  const { type, em, width, rows } = roomIn(card.plot);
  const names = data.arms.map(({ name }) => name);
  const left = Chart.tickRoom(data.units, data.rewardRange);
  const row = planRow(type, names, width - (left + 0.3) * em, rows, "strong");
  const plan = row.placed.length === names.length ? row : null;
  const extra = (((plan?.rows ?? 1) - 1) * type.leading("strong")) / em;
  const chart = new Chart(card.plot, data.glossary, {
    x: [0, names.length],
    y: upright(data.units, view.level),
    margin: [1.3, 0.3, 2.3 + extra + overshootRoom(frame), left],
  });
  chart.yAxis(data.units);
  chart.baseline();
  nameOutcome(chart, data.units);
  nameBars(chart, data, frame, plan);
  names.forEach((name, arm) => {
    const [x, colour, truth] = [
      arm + 0.5,
      armColour(data, frame, arm),
      data.truth.targetMeans[arm],
    ];
    const [low, high, favoured, cutoff] = frame.standings?.[arm] ?? [null, null, null, null];
    if (low !== null)
      chart.add("path", {
        d: chart.box(x - 0.16, low, x + 0.16, high),
        fill: colour,
        opacity: 0.4,
      });
    chart.line(
      [x - 0.3, x + 0.3],
      [truth, truth],
      frame.t ? "currentColor" : colour,
      frame.t ? "truth" : "dashed",
    );
    if (cutoff !== null) chart.line([arm, arm + 1], [cutoff, cutoff], "currentColor", "threshold");
    if (favoured !== null) {
      const cy = clamp(chart.y(favoured), chart.top, chart.bottom - 0.3 * em);
      const cx = chart.x(x);
      if (frame.alive[arm]) chart.add("circle", { cx, cy, r: 0.3 * em, fill: colour }, chart.front);
      else chart.text("✕", cx, cy, { colour, kind: "strong" });
    }
    const column = { d: chart.box(arm, chart.yRange[0], arm + 1, chart.yRange[1]), opacity: 0 };
    chart.add("path", column, chart.front, svg("title", {}, name));
  });
  const spread =
    data.regions[frame.region].boxes.length && data.panels.includes("square")
      ? "bar: range over α · "
      : "";
  const tolerance = frame.toleranceLabel ? ` · tolerance ${frame.toleranceLabel}` : "";
  const dashes = tell(data, "dashes: truth");
  const keys = [`${frame.t ? spread : ""}${dashes}${tolerance}`, dashes + tolerance];
  chart.caption([...keys, dashes], 1.75 + extra);
  sayOvershoot(chart, frame, 2.75 + extra);
}
