// @ts-check
// Naming the groups along an axis: wrapped, staggered, or in tiers when they are crossed.

import { ILLEGIBLE, SHORTENED, splitOpening } from "./labels.js";
import { worstLoss } from "./type.js";

/** @typedef {import("./type.js").Type} Type */
/** @typedef {import("./type.js").SetLabel} SetLabel */
/** A name for the groups `from` up to `to`. @typedef {{ name: string, from: number, to: number }} Span */
/** `x` is in pixels along the axis, and `row` in lines down from it.
 * @typedef {Span & { label: SetLabel, x: number, row: number }} Placed */
/** @typedef {{ row: number, rows: number, placed: Placed[] }} Tier */

const KIND = "tick";
const GAP_EM = 0.45;
const NARROWEST_CUT_EM = 4.5; // a name cut to less says too little

/** Names such as "sex: F, Europe" as a row of spans for each part, the finest first.
 * @param {string[]} groups @param {number} most @returns {Span[][]} */
function tiersOf(groups, most) {
  const split = groups.map((name) => name.split(", "));
  const depth = split[0].length;
  const repeats = split.some((parts, index) => parts[0] === split[index - 1]?.[0]);
  const crossed = depth <= most && repeats && split.every((parts) => parts.length === depth);
  const parts = crossed ? split : groups.map((name) => [name]);
  const tiers = parts[0].map((_, tier) => {
    const path = (/** @type {number} */ index) => parts[index]?.slice(0, tier + 1).join(", ");
    const starts = [...groups.keys()].filter((index) => path(index) !== path(index - 1));
    return starts.map((from, index) => ({
      name: parts[from][tier],
      from,
      to: starts[index + 1] ?? groups.length,
    }));
  });
  return tiers.reverse();
}

/**
 * One tier in at most `rows` lines. Every span is named if that can be read, and else every few.
 * @param {Type} type @param {Span[]} spans @param {number} cell @param {number} rows
 */
function planTier(type, spans, cell, rows, kind = KIND) {
  const narrowest = cell * Math.min(...spans.map(({ from, to }) => to - from));
  const length = cell * spans[spans.length - 1].to;
  const names = spans.map(({ name }) => name);
  const { opening, rests } = splitOpening(names);
  /** @param {string[]} texts @param {number} steps @param {number} stride */
  const layout = (texts, steps, stride) => {
    const width = Math.min(steps * stride * narrowest - 1.01 * GAP_EM * type.em, length);
    const lines = Math.floor(rows / steps);
    const labels = type.fit(texts, { width, lines, kind });
    const tall = Math.max(
      ...labels.map((label, index) => (index % stride ? 1 : label.lines.length)),
    );
    const placed = spans
      .map((span, index) => ({ ...span, label: { ...labels[index], name: span.name } }))
      .filter((_, index) => index % stride === 0)
      .map((each, index) => {
        const [middle, half] = [(cell * (each.from + each.to)) / 2, each.label.width / 2];
        const x = Math.min(Math.max(middle, half), length - half);
        return { ...each, x, row: (index % steps) * tall };
      });
    // A name at either end is moved inwards, which may bring it up against the next.
    const touching = placed.slice(steps).some(({ x, label }, index) => {
      const before = placed[index];
      return x - before.x < (label.width + before.label.width + GAP_EM * type.em) / 2;
    });
    const worst = worstLoss(placed.map(({ label }) => label));
    const cramped = worst === SHORTENED && width < NARROWEST_CUT_EM * type.em;
    const loss = cramped || touching ? ILLEGIBLE : worst;
    return { placed, rows: steps * tall, loss };
  };
  const wordings = opening ? [names, rests] : [names];
  const staggers = [1, 2, 3].filter((steps) => steps <= Math.min(rows, spans.length));
  let best = null;
  for (const texts of wordings) {
    for (const steps of staggers) {
      const plan = layout(texts, steps, 1);
      if (!plan.loss) return plan;
      if (!best || plan.loss < best.loss) best = plan;
    }
  }
  for (let stride = 1; !best || (best.loss === ILLEGIBLE && stride < spans.length); ) {
    stride = Math.ceil(1.25 * stride);
    best = layout(wordings[wordings.length - 1], 1, stride);
  }
  // One name among many would be read as the name of the axis.
  return best.placed.length > 1 || spans.length === 1 ? best : { ...best, placed: [], rows: 0 };
}

/** `names` side by side under an axis `width` wide, in at most `rows` lines.
 * @param {Type} type @param {string[]} names @param {number} width @param {number} rows */
export function planRow(type, names, width, rows, kind = KIND) {
  const spans = names.map((name, from) => ({ name, from, to: from + 1 }));
  return planTier(type, spans, width / names.length, rows, kind);
}

/**
 * The names of `groups` under an axis `width` wide, and the rows that they take of `most`.
 * @param {Type} type @param {string[]} groups @param {number} width @param {number} most
 */
export function planGroupAxis(type, groups, width, most) {
  const all = groups.length ? tiersOf(groups, most) : [];
  let row = 0;
  /** @type {Tier[]} */
  const tiers = all.map((spans, index) => {
    const spare = most - row - (all.length - 1 - index);
    const tier = { ...planTier(type, spans, width / groups.length, spare), row };
    row += tier.rows;
    return tier;
  });
  return { tiers, rows: Math.max(row, 1) };
}
