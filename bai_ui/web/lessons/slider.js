// @ts-check
// A step's control: stops that were computed ahead, as a few buttons or as a slider.

import { button, html } from "../shared/dom.js";

const MOST_BUTTONS = 4;

/** @typedef {import("./library.js").Slider} Slider */

/** @param {Slider} slider @param {number | undefined} value */
export function nearestStop({ stops, start }, value) {
  const away = (/** @type {{ value: number }} */ stop) => Math.abs(stop.value - (value ?? start));
  return stops.reduce((best, stop) => (away(stop) < away(best) ? stop : best));
}

/** What a link means by `text`: a number, a switch or a stop's label. @param {Slider} slider @param {string} text */
export function linkedValue({ stops }, text) {
  const word = text.trim().toLowerCase();
  const number = word ? Number(word.replace(/^true$/, "1").replace(/^false$/, "0")) : Number.NaN;
  if (Number.isFinite(number)) return number;
  return stops.find(({ label }) => label.toLowerCase() === word)?.value;
}

/**
 * @param {Slider} slider @param {number | undefined} value
 * @param {import("./words.js").Writer} write @param {(value: number) => void} moved
 */
export function sliderBox(slider, value, write, moved) {
  const { stops } = slider;
  const few = stops.length <= MOST_BUTTONS;
  const choose = (/** @type {number} */ index) => {
    show(index);
    moved(stops[index].value);
  };
  const range = { type: "range", min: 0, max: stops.length - 1, "aria-labelledby": "control" };
  const input = html("input", range);
  input.oninput = () => choose(input.valueAsNumber);
  const buttons = (few ? stops : []).map(({ label }, index) =>
    button({}, () => choose(index), ...write(label)),
  );
  const nudges = [-1, 1].map((way) => {
    const nudge = () => stops[input.valueAsNumber + way] && choose(input.valueAsNumber + way);
    const name = way < 0 ? "One stop left" : "One stop right";
    return button({ class: "step-nudge", "aria-label": name }, nudge, way < 0 ? "‹" : "›");
  });
  /** Room for the longest is kept, so that nothing moves under the hand. @param {"label" | "words"} part */
  const steady = (part, attributes = {}) => {
    const longest = stops.reduce((a, b) => (b[part].length > a[part].length ? b : a))[part];
    const now = html("span", attributes);
    const room = html("span", { "aria-hidden": true }, ...write(longest));
    return { now, node: longest && html("p", { class: `step-steady stop-${part}` }, now, room) };
  };
  const [reading, words] = [steady("label"), steady("words", { "aria-live": "polite" })];
  const show = (/** @type {number} */ index) => {
    input.value = index;
    for (const [end, each] of nudges.entries()) {
      each.setAttribute("aria-disabled", index === end * (stops.length - 1));
    }
    input.setAttribute("aria-valuetext", stops[index].label);
    for (const [i, each] of buttons.entries()) each.setAttribute("aria-pressed", i === index);
    reading.now.replaceChildren(...write(stops[index].label));
    words.now.replaceChildren(...write(stops[index].words));
  };
  show(stops.indexOf(nearestStop(slider, value)));
  const label = html("b", { id: "control" }, ...write(slider.label));
  const group = few ? { role: "group", "aria-labelledby": "control" } : {};
  const parts = few
    ? buttons
    : [html("div", { class: "step-track" }, nudges[0], input, nudges[1]), reading.node];
  const row = html("div", { class: "step-slider", ...group }, label, ...parts);
  return html("div", { class: "step-control" }, row, words.node || null);
}
