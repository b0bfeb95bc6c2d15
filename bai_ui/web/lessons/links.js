// @ts-check
// What a link says of a lesson, and the link to where the learner is.

import { linkedValue } from "./slider.js";

/**
 * @typedef {{ name: string, game: number, step: number, view: string }} Place
 *   `step` counts from 1. `view` is "contents", "playground", or "" for the step itself.
 * @typedef {Record<string, string>} Link
 */

const count = (/** @type {string | undefined} */ text) =>
  /^\d{1,9}$/.test(text ?? "") ? Number(text) : 0;

/** @param {Link} link @param {import("./library.js").Entry} entry @returns {Place} */
export function placeOf(link, { name, games }) {
  const view = ["contents", "playground"].includes(link.view) ? link.view : "";
  return { name, game: count(link.game) % games, step: count(link.at ?? link.step) || 1, view };
}

/**
 * Put into the notebook what the link says was done, and return the index of the step to show.
 * An older link has `step` in place of `at`, and means the step that then had that number.
 * @param {Link} link @param {import("./library.js").Step[]} steps @param {number} index
 * @param {import("./progress.js").Notebook} notebook
 */
export function takeUp(link, steps, index, notebook) {
  const moved = link.at ? -1 : steps.findIndex(({ was }) => was === count(link.step));
  const shown = moved < 0 ? index : moved;
  const order = [...new Set([shown, ...steps.keys()])];
  for (const [name, text] of Object.entries(link)) {
    const at = order.find((i) => steps[i].control?.name === name) ?? -1;
    const control = steps[at]?.control;
    const value = control ? linkedValue(control, text) : undefined;
    if (value !== undefined) notebook.steps[at].value = value;
  }
  if (link.hand && Number.isFinite(Number(link.hand)))
    notebook.steps[shown].hand = Number(link.hand);
  // Back must refund nothing.
  const { kept } = notebook;
  if (link.bought && !kept.bought?.startsWith(link.bought)) kept.bought = link.bought;
  const asked = steps.findIndex(
    ({ question }) => question?.kind === "prediction" && question.options.includes(link.guess),
  );
  if (asked >= 0)
    Object.assign(notebook.steps[asked], { answer: link.guess, told: "told" in link });
  return shown;
}

/**
 * A link holds what is shown, and nobody's answers.
 * @param {Place} place @param {import("./library.js").Step} [shown]
 * @param {import("./progress.js").Notebook} [notebook] @returns {Link}
 */
export function linkOf({ name, game, step, view }, shown, notebook) {
  const work = notebook?.steps[step - 1];
  const parts = [
    ["lesson", name],
    ["game", game || undefined],
    ["at", step],
    [shown?.control?.name, work?.value],
    ["hand", work?.hand === undefined ? undefined : Number(work.hand.toPrecision(6))],
    ["bought", notebook?.kept.bought],
    ["view", view || undefined],
  ];
  const given = parts.filter(([key, value]) => key && value !== undefined);
  return Object.fromEntries(given.map(([key, value]) => [key, String(value)]));
}
