// @ts-check
// One question, with a box for each of its parts.

import { html } from "../shared/dom.js";
import { LONGEST_ANSWER, readNumber } from "../shared/reading.js";

/**
 * As in bai_core/homework/question.py.
 * @typedef {{ label: string, cells: string[], tone: string, bars: number[] }} Row
 * @typedef {{ ask: string, form: string, precision: string, unit: string, options: string[] }} Part
 * @typedef {{ title: string, story: string, head: string[], rows: Row[], reminder: string,
 *   parts: Part[] }} Question
 *
 * @typedef {object} Box
 * @property {string} label
 * @property {HTMLElement} node
 * @property {(typed: string) => "empty" | "unclear" | "answered"} show
 * @typedef {(label: string, typed: string) => void} Listener
 */

/** With a true subscript in H_ν. @param {string} text */
function words(text) {
  return text.split(/_(.)/).map((piece, index) => (index % 2 ? html("sub", {}, piece) : piece));
}

/** @param {Question} question @param {Record<string, string>} tones */
function table({ head, rows }, tones) {
  const line = (/** @type {Row} */ { label, cells, tone, bars }) => {
    const figures = cells.map((cell, index) => {
      const share = bars[index - cells.length + bars.length];
      const bar = share === undefined ? null : html("i", { style: `--share: ${share}` });
      return html("td", {}, cell, bar);
    });
    const style = tone in tones ? `--tone: ${tones[tone]}` : null;
    return html("tr", { style }, html("th", { scope: "row" }, label), ...figures);
  };
  const headings = head.map((text) => html("th", { scope: "col" }, text));
  const top = html("thead", {}, html("tr", {}, ...headings));
  return html("table", {}, top, html("tbody", {}, ...rows.map(line)));
}

/** @param {string} label @param {Part} part */
function asking(label, part) {
  return [html("b", { class: "label" }, label), " ", ...words(part.ask)];
}

/** @param {string} label @param {Part} part @param {Listener} onType @returns {Box} */
function choiceBox(label, part, onType) {
  const radios = part.options.map((value) =>
    html("input", { type: "radio", name: `part-${label}`, value, autocomplete: "off" }),
  );
  const options = radios.map((radio) => html("label", {}, radio, radio.value));
  const legend = html("legend", {}, ...asking(label, part));
  const node = html("fieldset", { class: "part" }, legend, html("div", {}, ...options));
  for (const radio of radios) radio.onchange = () => onType(label, radio.value);
  const show = (/** @type {string} */ typed) => {
    for (const radio of radios) radio.checked = radio.value === typed;
    return part.options.includes(typed) ? "answered" : "empty";
  };
  return { label, node, show };
}

/**
 * How `typed` was read, and whether the student should look again.
 * @param {string} typed @param {Part} part
 */
function reading(typed, { form, unit }) {
  const { value, said, doubtful } = readNumber(typed, { whole: form === "whole", unit });
  if (value === null) return { said, unclear: true };
  if (form === "share" && value > 1)
    return { said: `${said} That is over 100%: did you leave out a % sign?`, unclear: true };
  return { said, unclear: doubtful || (form === "whole" && !Number.isInteger(value)) };
}

/** @param {string} label @param {Part} part @param {Listener} onType @returns {Box} */
function numberBox(label, part, onType) {
  const id = `part-${label}`;
  // A phone's number pad has no / or %, so this asks for the whole keyboard.
  const input = html("input", {
    id,
    type: "text",
    maxlength: LONGEST_ANSWER,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "aria-describedby": `${id}-precision ${id}-read`,
  });
  input.oninput = () => onType(label, input.value);
  const read = html("span", { id: `${id}-read`, class: "read", "aria-live": "polite" });
  const node = html(
    "div",
    { class: "part" },
    html("label", { for: id }, ...asking(label, part)),
    " ",
    html("span", { id: `${id}-precision`, class: "precision" }, part.precision),
    html("div", {}, input, read),
  );
  const show = (/** @type {string} */ typed) => {
    if (input.value !== typed) input.value = typed;
    const { said, unclear } = reading(typed, part);
    if (read.textContent !== said) read.textContent = said;
    node.classList.toggle("unclear", Boolean(said) && unclear);
    if (!said) return "empty";
    return unclear ? "unclear" : "answered";
  };
  return { label, node, show };
}

/**
 * @param {Question} question @param {number} number @param {Record<string, string>} tones
 * @param {Listener} onType @returns {{ node: HTMLElement, boxes: Box[] }}
 */
export function drawQuestion(question, number, tones, onType) {
  const boxes = question.parts.map((part, index) => {
    const letter = question.parts.length > 1 ? String.fromCharCode(97 + index) : "";
    return (part.form === "choice" ? choiceBox : numberBox)(`${number}${letter}`, part, onType);
  });
  const node = html(
    "section",
    { class: "question" },
    html(
      "h2",
      {},
      html("span", { class: "number" }, String(number)),
      " ",
      ...words(question.title),
    ),
    html("p", {}, ...words(question.story)),
    table(question, tones),
    html("p", { class: "reminder" }, ...words(question.reminder)),
    ...boxes.map((box) => box.node),
  );
  return { node, boxes };
}
