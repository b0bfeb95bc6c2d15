// @ts-check
// What H_ν is. The hand is on ε.

import { html } from "../shared/dom.js";
import { sayNumber } from "../shared/quantity.js";
import { drawLine, drawSquare, sayMiss } from "./band.js";

/**
 * @typedef {import("./sheet.js").Sheet} Sheet
 * @typedef {{ size: number, said: string, counted: string, term: number | null, at: number[], ends: number[] }} Gap
 * @typedef {{ gaps: Gap[], cost: number | null, said: string, row: number }} Step
 * @typedef {{ epsilon: number, step: number, cost: string }} Stop
 * @typedef {object} Figure  As in payloads/why/difficulty.py.
 * @property {number | null} H
 * @property {string} said
 * @property {number} start
 * @property {Stop[]} stops
 * @property {Step[]} steps
 * @property {number} best
 * @property {number[]} truth
 * @property {import("./band.js").Line | null} line
 * @property {import("./band.js").Square | null} square
 * @property {string} known
 * @property {string} guesses
 * @property {number} misfitScale
 * @property {string} misfitUnit
 * @property {string} whole
 * @property {string} scales
 * @property {string} verdict
 * @property {string[][]} table
 */

const MOST_TERMS = 5;

/** @param {number} value */
const inverseSquare = (value) => `1/${sayNumber(value, value || 1)}²`;

/** The winner, and then the arms with the largest terms. @param {Figure} figure @param {Gap[]} gaps */
function ranked({ best }, gaps) {
  return [...gaps.keys()].sort(
    (a, b) => gaps[a].size - gaps[b].size || +(b === best) - +(a === best),
  );
}

/** @param {Sheet} sheet @param {Figure} figure @param {Stop} stop */
function formula({ data }, figure, stop) {
  const { gaps, said, cost } = figure.steps[stop.step];
  /** @param {string | number} key @param {string} colour @param {string} text @param {string} title */
  const term = (key, colour, text, title) =>
    html("b", { "data-term": key, tabindex: 0, title, style: `--term:${colour}` }, text);
  const order = ranked(figure, gaps);
  const terms = order.slice(0, MOST_TERMS).flatMap((arm) => {
    const { name, colour } = data.arms[arm];
    return [
      " + ",
      term(
        arm,
        colour,
        inverseSquare(gaps[arm].size),
        `${name}: a gap of ${gaps[arm].said}${gaps[arm].counted}`,
      ),
    ];
  });
  const rest = order.length > MOST_TERMS ? ` + ${order.length - MOST_TERMS} more` : "";
  const unsettled = cost === null && gaps.every((gap) => gap.term !== null);
  const sum = unsettled ? ["none is within the slack throughout"] : [...terms.slice(1), rest];
  const own = term("epsilon", data.colours.alpha, inverseSquare(stop.epsilon), "1/ε²");
  // Each part is a box of its own, which a saved picture keeps in its place.
  const row = (/** @type {(string | Node)[]} */ ...parts) =>
    html(
      "span",
      {},
      ...parts
        .filter(Boolean)
        .map((part) => (part instanceof Node ? part : html("span", {}, part))),
    );
  const scaled = figure.whole && `1/(${sayMiss(figure, stop.epsilon)} ÷ ${figure.whole})² = `;
  return html(
    "p",
    { class: "formula" },
    row(`Finding α: ${scaled}`, own, " = ", html("b", {}, stop.cost)),
    row("Picking the winner: ", ...sum, " = ", html("b", {}, said)),
  );
}

/** @param {Sheet} sheet @param {Figure} figure @param {Stop} stop */
function blackboard(sheet, { table: [head, ...rows], steps }, stop) {
  /** @param {string[]} cells @param {string} tag */
  const line = (cells, tag, now = false) =>
    html("tr", { class: now ? "now" : "" }, ...cells.map((cell) => sheet.words(tag, {}, cell)));
  const body = rows.map((cells, row) => line(cells, "td", row === steps[stop.step].row));
  return html("table", {}, line(head, "th"), ...body);
}

/** @param {Sheet} sheet @param {Figure} figure @param {import("./sheet.js").Box} box */
function drawCosts(sheet, figure, box) {
  const { em, data } = sheet;
  const scale = 1.7 * (figure.H ?? figure.stops[figure.start].epsilon ** -2);
  const place = { ...box, top: box.top + 3 * em, bottom: box.bottom - 2.4 * em };
  const plot = sheet.plot(place, [0, 2], [0, scale]);
  sheet.heading(plot, ["You pay the taller bar"], { above: box.top + 1.6 * em });
  plot.baseline();
  const caption = { width: plot.width / 2, lines: 2, grow: "down" };
  plot.phrase(["Finding α"], plot.x(0.5), plot.bottom + 0.75 * em, caption);
  plot.phrase(["Picking the winner"], plot.x(1.5), plot.bottom + 0.75 * em, caption);
  const layer = sheet.layer(plot);
  if (figure.H) {
    const y = plot.y(figure.H);
    const rule = { d: `M${plot.left - 0.3 * em} ${y}H${plot.right}`, stroke: data.colours.behind };
    plot.add("path", { ...rule, class: "line dashed" }, plot.front);
    plot.text("H_ν", plot.left - 0.5 * em, y, {
      anchor: "end",
      kind: "strong",
      colour: data.colours.behind,
    });
  }
  /**
   * @param {number} column @param {string} total
   * @param {{ key: string | number, colour: string, size: number, text: string }[]} parts
   */
  const stack = (column, parts, total) => {
    // A stack that would leave the picture keeps its proportions.
    const whole = parts.reduce((sum, { size }) => sum + size, 0);
    const squeeze = whole < Infinity ? Math.min(scale / whole, 1) : 1;
    let base = 0;
    for (const { key, colour, size, text } of parts) {
      const top = Math.min(base + size * squeeze, scale);
      if (top === base) break;
      const group = plot.add("g", { "data-term": key }, layer);
      plot.add(
        "path",
        { d: plot.box(column + 0.1, base, column + 0.9, top), fill: colour, class: "block" },
        group,
      );
      const roomy =
        plot.y(base) - plot.y(top) > 1.3 * em &&
        plot.type.measure(text, "strong") < 0.4 * plot.width;
      const [low, high] = [base, top].map((end) => plot.y(end));
      const across = figure.H && Math.abs((low + high) / 2 - plot.y(figure.H)) < 0.7 * em;
      const y = across ? low - 0.7 * em : (low + high) / 2;
      if (roomy)
        plot.text(text, plot.x(column + 0.5), y, { kind: "strong on-block", layer: group });
      base = top;
    }
    const rule = figure.H ? plot.y(figure.H) : Infinity;
    const under = plot.y(base) > rule && plot.y(base) - rule < 1.3 * em;
    const y = (under ? rule : plot.y(base)) - 0.65 * em;
    plot.text(whole < scale ? total : `↑ ${total}`, plot.x(column + 0.5), y, {
      kind: "strong",
      layer,
    });
  };
  return (/** @type {Stop} */ { epsilon, step, cost }) => {
    const { gaps, said, cost: sum } = figure.steps[step];
    layer.replaceChildren();
    stack(
      0,
      [
        {
          key: "epsilon",
          colour: data.colours.alpha,
          size: epsilon ** -2,
          text: inverseSquare(epsilon),
        },
      ],
      cost,
    );
    const order = ranked(figure, gaps).filter((arm) => sum !== null || arm !== figure.best);
    const parts = order.map((arm) => ({
      key: arm,
      colour: data.arms[arm].colour,
      size: sum === null ? Infinity : (gaps[arm].term ?? Infinity),
      text: inverseSquare(gaps[arm].size),
    }));
    stack(1, parts, said);
  };
}

/** @param {Figure} figure @param {number} value */
function sentence(figure, value) {
  if (figure.H === null || value === figure.start) return figure.verdict;
  const stop = figure.stops[value];
  const { cost, said } = figure.steps[stop.step];
  const miss = sayMiss(figure, stop.epsilon);
  if (cost === null)
    return "This band holds guesses with different winners, so no number of samples would do. Try a smaller ε.";
  if (stop.epsilon ** -2 > cost) {
    return `Pinning the ${figure.known} down to ${miss} costs ${stop.cost}, more than picking the winner does. Try a larger ε.`;
  }
  const advice = cost > figure.H * (1 + 1e-9) ? "Try a smaller ε." : "No other ε does better.";
  return `With a miss of ${miss} allowed, the gaps are so small that picking the winner costs ${said}. ${advice}`;
}

/** @type {import("./sheet.js").Painter<Figure>} */
export const difficulty = {
  hand: ({ stops, start, H }) => ({
    label: "The miss allowed, ε",
    min: 0,
    max: stops.length - 1,
    start,
    home: H ? "Go to the balance" : undefined,
  }),

  words(sheet, figure, value) {
    const stop = figure.stops[value];
    const below = [
      formula(sheet, figure, stop),
      sheet.words("p", { class: "note" }, figure.scales),
    ];
    if (figure.table.length) below.push(blackboard(sheet, figure, stop));
    return { sentence: sentence(figure, value), reading: sayMiss(figure, stop.epsilon), below };
  },

  draw(sheet, figure) {
    const { width, height, em, narrow } = sheet;
    const split = narrow ? 0.62 * height : Math.min(0.68 * width, width - 14 * em);
    const whole = { left: 0, top: 0, right: width, bottom: height };
    const guesses = narrow ? { ...whole, bottom: split } : { ...whole, right: split };
    const costs = narrow
      ? { ...whole, left: 2.2 * em, top: split }
      : { ...whole, left: split + 2.6 * em };
    const { line, square } = figure;
    const band = line
      ? drawLine(sheet, figure, line, guesses)
      : square && drawSquare(sheet, figure, square, guesses);
    const bars = drawCosts(sheet, figure, costs);
    return (value) => {
      const stop = figure.stops[value];
      band?.(stop.epsilon, figure.steps[stop.step].gaps);
      bars(stop);
    };
  },
};
