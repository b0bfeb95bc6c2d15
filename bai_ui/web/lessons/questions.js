// @ts-check
// A prediction, its verdict, and a task that is checked on the spot.

import { button, html } from "../shared/dom.js";
import { LONGEST_ANSWER } from "../shared/reading.js";
import { mark, readAnswer } from "./marking.js";

const BRIEF_LETTERS = 34; // options with no more than this between them stand in a row
let listsMade = 0;

/**
 * @typedef {object} Desk
 * @property {import("./progress.js").Work} work
 * @property {import("./words.js").Writer} write
 * @property {() => void} changed  Call after any change to `work`.
 * @property {() => number | undefined} setting
 */

/** @param {string} label @param {string} text @param {Desk["write"]} write @param {...(Node | null)} parts */
export function questionBox(label, text, write, ...parts) {
  const asking = html("p", { class: "step-asking", id: "asking" }, ...write(text));
  const box = { class: "step-question", role: "group", "aria-labelledby": "asking" };
  return html("div", box, html("small", { class: "step-label" }, label), asking, ...parts);
}

/** @param {string[]} options @param {Desk} desk @param {() => void} chosen */
function optionList(options, { work, write }, chosen) {
  // Once an option that had the focus is removed, Chromium lets Tab reach none of that name.
  const name = `answer-${++listsMade}`;
  const option = (/** @type {string} */ text) => {
    const input = html("input", { type: "radio", name });
    Object.assign(input, { checked: work.answer === text, disabled: Boolean(work.told) });
    input.onchange = () => {
      work.answer = text;
      chosen();
    };
    return html("label", { class: "step-option" }, input, html("span", {}, ...write(text)));
  };
  const brief = options.join("").length <= BRIEF_LETTERS ? " brief" : "";
  const group = { class: `step-options${brief}`, role: "radiogroup", "aria-labelledby": "asking" };
  return html("div", group, ...options.map(option));
}

/** @param {import("./library.js").Prediction} prediction @param {Desk} desk */
export function predictionBox({ text, options }, desk) {
  const label = desk.work.told ? "Your prediction stands" : "Predict";
  const list = optionList(options, desk, () => {
    // After a click, the right arrow is meant to turn the page, and not to change the answer.
    list.querySelector(":focus:not(:focus-visible)")?.blur();
    desk.changed();
  });
  return questionBox(label, text, desk.write, list);
}

/** @param {import("./library.js").Prediction} prediction @param {string | undefined} guess @param {Desk["write"]} write */
export function verdictBox({ right, explanation }, guess, write) {
  const wrong = `${guess ? `You said “${guess}”, and the` : "The"} answer is “${right}”.`;
  const opening = guess === right ? `✓ You were right to say “${right}”.` : wrong;
  const tone = guess === right ? "good" : guess ? "warning" : "";
  const parts = [html("b", {}, ...write(opening)), " ", ...write(explanation)];
  return html("p", { class: `step-verdict ${tone}` }, ...parts);
}

/** @param {import("./library.js").Sum} task @param {Desk} desk @param {() => void} typed */
function numberBox(task, { work, write }, typed) {
  const plain = { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: false };
  const named = { "aria-labelledby": "asking", "aria-describedby": "reading" };
  const input = html("input", { ...plain, ...named, maxlength: LONGEST_ANSWER });
  const reading = html("small", { id: "reading" });
  const read = () => {
    reading.textContent = readAnswer(task, input.value).said;
  };
  input.value = work.answer ?? "";
  input.oninput = () => {
    work.answer = input.value;
    read();
    typed();
  };
  read();
  const unit = html("span", {}, ...write(task.unit));
  return html("div", { class: "step-number" }, input, unit, reading);
}

/**
 * Returns its node, and the function to call when the answer has changed by another route.
 * @param {import("./library.js").Task} task @param {Desk} desk
 */
export function taskBox(task, desk) {
  const { work, write } = desk;
  const reply = html("p", { role: "status" });
  const help = html("p", { class: "step-help", "aria-live": "polite" });
  const marked = () => mark(task, work.answer ?? "", desk.setting());
  const show = () => {
    const { right, reply: text } = marked();
    // An outdated reply keeps its room, or the picture would change size under the hand.
    reply.classList.toggle("outdated", !work.checked);
    if (work.checked) {
      reply.className = `step-verdict ${right ? "good" : "warning"}`;
      reply.replaceChildren(...write(text));
    }
    help.replaceChildren(...(work.help ? write(task[work.help]) : []));
    for (const [name, each] of offers) each.setAttribute("aria-expanded", work.help === name);
  };
  /** @param {import("./progress.js").Work} change @param {HTMLElement} [news] */
  const note = (change, news) => {
    Object.assign(work, change);
    show();
    desk.changed();
    news?.scrollIntoView({ block: "nearest" });
  };
  const check = () => {
    const { right } = marked();
    // The point of a task is in its worked answer, so a right answer earns it.
    const helped = right ? { help: /** @type {const} */ ("worked") } : {};
    note({ checked: true, solved: work.solved || right, ...helped }, reply);
  };
  const altered = () => work.checked && note({ checked: false });
  /** @param {"hint" | "worked"} name @param {string} label @returns {[string, any]} */
  const offer = (name, label) => {
    const toggle = (/** @type {MouseEvent} */ { detail }) => {
      const shown = work.shown || name === "worked";
      if (detail < 2) note({ help: work.help === name ? undefined : name, shown }, help);
    };
    return [name, button({}, toggle, label)];
  };
  const offers = [offer("hint", "Hint"), offer("worked", "Worked answer")];
  const checker = button({ class: "step-check" }, check, "Check");
  const actions = html("div", { class: "step-actions" }, checker, ...offers.map(([, it]) => it));
  const changed = () => note({ checked: false });
  let answer = null;
  if (task.kind === "choice") answer = optionList(task.options, desk, changed);
  if (task.kind === "number") answer = numberBox(task, desk, changed);
  answer?.addEventListener("keydown", (/** @type {KeyboardEvent} */ { key }) => {
    if (key === "Enter") check();
  });
  show();
  const node = questionBox("Your turn", task.text, write, answer, actions, reply, help);
  return { node, altered };
}
