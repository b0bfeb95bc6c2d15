// @ts-check
// The guesses α that fit to within ε, and each arm's worst gap among them: on a line or a square.

import { tell } from "../shared/basis.js";
import { Chart, clamp, extent, padded } from "../shared/chart.js";
import { heading, sayNumber, upright } from "../shared/quantity.js";
import { regionBelow } from "./contour.js";
import { nameEnds, roomForNames } from "./names.js";

/**
 * @typedef {import("./sheet.js").Sheet} Sheet
 * @typedef {import("./sheet.js").Plot} Plot
 * @typedef {import("./sheet.js").Box} Box
 * @typedef {import("./difficulty.js").Figure} Figure
 * @typedef {import("./difficulty.js").Gap} Gap
 * @typedef {{ title: string, x: number[], misfit: number[], means: number[][], separate: boolean }} Line
 * @typedef {{ titles: string[], ranges: number[][], misfit: number[][], trails: Record<number, number[][]> }} Square
 * @typedef {(epsilon: number, gaps: Gap[]) => void} Follow
 */

const MOST_ARROWS = 4;

/** The rivals whose gaps matter most. @param {Figure} figure @param {Gap[]} gaps */
function closest({ best }, gaps) {
  const rivals = [...gaps.keys()].filter((arm) => arm !== best);
  return rivals.sort((a, b) => gaps[a].size - gaps[b].size).slice(0, MOST_ARROWS);
}

/** @param {Figure} figure @param {number} epsilon */
export function sayMiss({ misfitScale, misfitUnit }, epsilon) {
  const miss = misfitScale * epsilon;
  return `${sayNumber(miss, miss)} ${misfitUnit}`.trim();
}

/** The stretches of a line on which the misfit is under ε. @param {Line} line @param {number} epsilon */
function stretches({ x, misfit, separate }, epsilon) {
  const fits = misfit.map((miss) => miss < epsilon * (1 - 1e-9));
  /** @param {number} inner @param {number} outer */
  const edge = (inner, outer) => {
    if (separate || !(outer in x)) return x[inner];
    const part = (epsilon - misfit[inner]) / (misfit[outer] - misfit[inner]);
    return x[inner] + part * (x[outer] - x[inner]);
  };
  const starts = x.flatMap((_, i) => (fits[i] && !fits[i - 1] ? edge(i, i - 1) : []));
  const ends = x.flatMap((_, i) => (fits[i] && !fits[i + 1] ? edge(i, i + 1) : []));
  return starts.map((start, n) => [start, ends[n]]);
}

/** @param {Sheet} sheet @param {Figure} figure @param {Line} line @param {Box} box @returns {Follow} */
export function drawLine(sheet, figure, line, box) {
  const { em } = sheet;
  const { arms, colours, units } = sheet.data;
  const widest = figure.stops[figure.stops.length - 1].epsilon;
  const across = line.separate ? padded(extent(line.x), 0.1, 1e-9) : extent(line.x);
  const levels = upright(units, padded(extent(line.means.flat()), 0.08, 1e-6));
  const missUnits = { scale: figure.misfitScale };
  const ticks = Math.max(Chart.tickRoom(units, levels), Chart.tickRoom(missUnits, [0, widest]));
  const sides = {
    left: box.left + ticks * em,
    right: box.right - roomForNames(sheet, arms, 0.27 * (box.right - box.left)),
  };
  const floor = box.bottom - 2.4 * em;
  const split = box.top + 0.42 * (floor - box.top);
  const misses = sheet.plot({ ...sides, top: box.top + 1.6 * em, bottom: split }, across, [
    0,
    widest,
  ]);
  const means = sheet.plot({ ...sides, top: split + 2.1 * em, bottom: floor }, across, levels);
  const unit = figure.misfitUnit && ` (${figure.misfitUnit})`;
  sheet.heading(
    misses,
    [
      `${figure.guesses}, and misses its ${figure.known} by this much${unit}`,
      `How far each guess α misses the ${figure.known}${unit}`,
      `How far each α misses${unit}`,
    ],
    box,
  );
  sheet.heading(
    means,
    [
      `${heading(units)} under each guess, and the worst gaps among those that miss by less than ε`,
      `${heading(units)} under each guess, and the worst gaps in the band`,
      `${heading(units)}, and the worst gaps`,
      "The worst gaps in the band",
    ],
    box,
  );
  misses.yAxis(missUnits);
  misses.baseline();
  means.yAxis(units);
  means.xAxis([line.title, "Guesses α"]);

  /** @param {Plot} plot @param {number[]} ys @param {string} colour @param {string} term */
  const curve = (plot, ys, colour, term) => {
    const group = plot.add("g", { "data-term": term });
    group.append(plot.line(line.x, ys, colour, line.separate ? "thin" : "thick"));
    for (const [i, y] of line.separate ? ys.entries() : []) {
      const dot = { cx: plot.x(line.x[i]), cy: plot.y(y), r: 0.3 * em, fill: colour };
      if (dot.cy >= plot.top) plot.add("circle", { ...dot, "data-term": term }, plot.front);
    }
  };
  curve(misses, line.misfit, colours.alpha, "epsilon");
  for (const [arm, ys] of line.means.entries()) curve(means, ys, arms[arm].colour, String(arm));
  nameEnds(
    sheet,
    means,
    arms,
    line.means.map((ys) => ys[ys.length - 1]),
    box.right - sides.right,
  );
  const truth = means.x(figure.truth[0]);
  means.add(
    "path",
    {
      d: `M${truth} ${misses.top}V${misses.bottom}M${truth} ${means.top}V${floor}`,
      class: "line truth",
      stroke: "currentColor",
    },
    means.back,
  );
  const after = truth < sides.right - 3.5 * em;
  const side = { kind: "tick", anchor: after ? "start" : "end" };
  misses.text(
    tell(sheet.data, "true α"),
    truth + (after ? 0.3 : -0.3) * em,
    misses.top + 0.4 * em,
    side,
  );

  const [under, over] = [sheet.layer(misses, misses.back), sheet.layer(means)];
  sheet.offer(misses, "ns-resize", (_, y) => (y / widest) * figure.stops.length - 1);
  return (epsilon, gaps) => {
    under.replaceChildren();
    over.replaceChildren();
    const margin = (line.separate ? 0.7 : 0.08) * em;
    for (const [from, to] of stretches(line, epsilon)) {
      const [x, width] = [means.x(from) - margin, means.x(to) - means.x(from) + 2 * margin];
      for (const { top: y, height } of [misses, means]) {
        misses.add(
          "rect",
          { x, y, width, height, class: "band", fill: colours.alpha, "data-term": "epsilon" },
          under,
        );
      }
    }
    const y = misses.y(epsilon);
    const hand = misses.add("g", { "data-term": "epsilon" }, over);
    misses.add("path", { d: `M${sides.left} ${y}H${sides.right}`, class: "line bar" }, hand);
    misses.add("circle", { cx: sides.right, cy: y, r: 0.72 * em, class: "knob" }, hand);
    misses.text("ε", sides.right, y, { kind: "strong on-knob", layer: hand, prose: false });
    const allowed = { anchor: "start", kind: "strong", layer: hand };
    misses.text(sayMiss(figure, epsilon), sides.right + em, y, allowed);
    drawGaps(sheet, means, closest(figure, gaps), gaps, over);
  };
}

/** @param {Sheet} sheet @param {Plot} plot @param {number[]} rivals @param {Gap[]} gaps @param {SVGElement} layer */
function drawGaps({ em, data }, plot, rivals, gaps, layer) {
  /** @type {number[][]} */
  const taken = [];
  for (const [rank, arm] of rivals.entries()) {
    const { at, ends, said } = gaps[arm];
    const { colour } = data.arms[arm];
    const beside = rivals.slice(0, rank).filter((other) => gaps[other].at[0] === at[0]).length;
    const side = plot.x(at[0]) < (plot.left + plot.right) / 2 ? 1 : -1;
    const x = plot.x(at[0]) + side * beside * 0.45 * em;
    const [from, to] = ends.map((end) => plot.y(end));
    const group = plot.add("g", { "data-term": arm }, layer);
    const cap = (/** @type {number} */ y) => `M${x - 0.25 * em} ${y}h${0.5 * em}`;
    plot.add(
      "path",
      { d: `M${x} ${from}V${to}${cap(from)}${cap(to)}`, stroke: colour, class: "line thick" },
      group,
    );
    const width = plot.type.measure(said, "strong");
    const outside = x - side * (0.6 * em + width / 2 + beside * 0.45 * em);
    const within = plot.x(at[0]) + side * (0.45 * em * rivals.length + width / 2);
    const middle = plot.inside({ width }, outside) === outside ? outside : within;
    const y = clamp(
      from + clamp((to - from) / 2, -1.2 * em, 1.2 * em),
      plot.top,
      plot.bottom - 0.5 * em,
    );
    if (taken.some(([a, b]) => Math.abs(a - middle) < width + em && Math.abs(b - y) < 1.1 * em))
      continue;
    taken.push([middle, y]);
    plot.text(said, middle, y, { colour, kind: "strong", layer: group });
  }
}

/** @param {Sheet} sheet @param {Figure} figure @param {Square} square @param {Box} box @returns {Follow} */
export function drawSquare(sheet, figure, square, box) {
  const { em } = sheet;
  const { arms, colours } = sheet.data;
  const names = roomForNames(
    sheet,
    arms,
    0.34 * (box.right - box.left),
    "● trails by 0.000 points",
  );
  const place = {
    left: box.left + 2.6 * em,
    right: box.right - names,
    top: box.top + 3 * em,
    bottom: box.bottom - 2.4 * em,
  };
  const map = sheet.plot(place, square.ranges[0], square.ranges[1]);
  const band = `the band that matches the ${figure.known} to within ε`;
  sheet.heading(
    map,
    [
      `Who wins under each guess α, ${band}, and where in it each rival comes closest`,
      "Who wins under each α, and the band within ε",
    ],
    { ...box, lines: 2 },
  );
  map.xAxis([`Across, ${square.titles[0]}. Up, ${square.titles[1]}`, "α₁ across, α₂ up"]);
  map.yAxis();
  for (const [arm, field] of Object.entries(square.trails)) {
    map.add("path", {
      d: regionBelow(field, 0, map),
      fill: arms[+arm].colour,
      class: "territory",
      "data-term": arm,
    });
  }
  const fitting = map.add("path", {
    fill: colours.alpha,
    class: "band solid",
    "data-term": "epsilon",
  });
  const [cx, cy] = [map.x(figure.truth[0]), map.y(figure.truth[1])];
  map.add("circle", { cx, cy, r: 0.28 * em, class: "meeting" }, map.front);
  map.text(
    tell(sheet.data, "true α"),
    map.inside({ width: 3 * em }, cx),
    cy + (cy > map.top + 2 * em ? -0.9 : 0.9) * em,
    { kind: "strong" },
  );
  const over = sheet.layer(map);
  const room = {
    width: names - 0.8 * em,
    lines: map.height > 3.6 * em * Math.min(arms.length, MOST_ARROWS + 1) ? 2 : 1,
    kind: "strong",
  };
  const labels = map.type.fit(
    arms.map(({ name }) => name),
    room,
  );
  const last = square.misfit.length - 1;
  sheet.offer(map, "crosshair", (x, y) => {
    const [i, j] = [x, y].map((at, axis) => {
      const [low, high] = square.ranges[axis];
      return clamp(Math.round((last * (at - low)) / (high - low)), 0, last);
    });
    return square.misfit[i][j] / figure.stops[0].epsilon - 1;
  });
  return (epsilon, gaps) => {
    fitting.setAttribute("d", regionBelow(square.misfit, epsilon, map));
    over.replaceChildren();
    let y = map.top + 0.5 * em;
    for (const [rank, arm] of [figure.best, ...closest(figure, gaps)].entries()) {
      const { at, said } = gaps[arm];
      const { colour } = arms[arm];
      const layer = map.add("g", { "data-term": arm }, over);
      const style = { anchor: "start", colour, layer };
      map.label(labels[arm], map.right + 0.6 * em, y, { ...style, grow: "down" });
      y += labels[arm].height;
      map.text(
        arm === figure.best ? tell(sheet.data, "wins at the true α") : `● trails by ${said}`,
        map.right + 0.6 * em,
        y,
        style,
      );
      y += 1.4 * em;
      const dot = {
        cx: map.x(at[0]),
        cy: map.y(at[1]),
        r: (0.7 - 0.12 * rank) * em,
        fill: colour,
        class: "witness",
      };
      if (arm !== figure.best) map.add("circle", dot, layer);
    }
  };
}
