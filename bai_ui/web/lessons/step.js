// @ts-check
// One step on the screen: its words and its question, beside its picture and its control.

import { html } from "../shared/dom.js";
import { Easel } from "./easel.js";
import { predictionBox, questionBox, taskBox, verdictBox } from "./questions.js";
import { nearestStop, sliderBox } from "./slider.js";

const TYPE_SCALES = [1, 0.94, 0.88, 0.82, 0.76];

/**
 * @typedef {object} Showing
 * @property {string} id  Of this step, among all steps.
 * @property {import("./library.js").Step[]} steps
 * @property {number} index
 * @property {import("./progress.js").Notebook} notebook
 * @property {import("./words.js").Writer} write
 * @property {() => void} changed  The notebook has.
 * @property {{ presenting?: boolean, votes?: HTMLElement, verdict?: HTMLElement, results?: HTMLElement }} together
 *   A live class's parts, which take the place of the learner's own.
 */

export class StepView {
  /** @param {import("./library.js").Library} library @param {HTMLElement} header @param {() => string[]} about */
  constructor(library, header, about) {
    this.easel = new Easel(library, about);
    this.words = html("div", { class: "step-words" });
    this.asked = html("div", { class: "step-asked" });
    this.side = html("div", { class: "step-side" }, header, this.words, this.asked);
    this.control = html("div");
    this.figure = html("div", { class: "step-figure" }, this.easel.node, this.control);
    this.node = html("div", { class: "step" }, this.side, this.figure);
    // A hint, or the class's votes, may come to need more room.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => this.fit()));
    for (const part of [this.words, this.asked]) observer.observe(part);
  }

  /** @param {Showing} showing */
  show({ id, steps, index, notebook, write, changed, together }) {
    const [step, work] = [steps[index], notebook.steps[index]];
    const { control, question } = step;
    const stop = () => control && nearestStop(control, work.value);
    const setting = () => stop()?.value ?? work.hand;
    const desk = { work, write, changed, setting };
    const task = question && question.kind !== "prediction" ? taskBox(question, desk) : null;
    const note = (/** @type {import("./progress.js").Work} */ change) => {
      Object.assign(work, change);
      task?.altered();
      changed();
    };
    /** @type {import("./kind.js").Hand} */
    const hand = {
      step: id,
      get value() {
        return work.hand;
      },
      move: (value) => note({ hand: value }),
      kept: notebook.kept,
      keep(name, text) {
        notebook.kept[name] = text;
        changed();
      },
      told: notebook.steps.some(({ told }) => told),
    };
    const paint = () => {
      const picture = stop()?.picture ?? step.picture;
      if (together.results || !picture) this.easel.hold(together.results);
      else this.easel.show(picture, hand);
    };
    const slide = (/** @type {number} */ value) => {
      note({ value });
      paint();
    };

    const before = steps[index - 1]?.question;
    const guess = together.presenting ? undefined : notebook.steps[index - 1]?.answer;
    const verdict = before?.kind === "prediction" ? verdictBox(before, guess, write) : null;
    const inClass = together.votes || together.verdict;
    const shared = inClass || (together.presenting && task);
    const paragraphs = shared && step.together.length ? step.together : step.words;
    const say = (/** @type {string} */ text, kind = "") =>
      text && html("p", { class: kind || null }, ...write(text));
    const more = step.more && html("details", {}, html("summary", {}, "More"), say(step.more));
    const told = [together.verdict ?? verdict, ...paragraphs.map((text) => say(text))];
    this.words.replaceChildren(
      ...[...told, say(step.formula, "step-formula"), more].filter(Boolean),
    );
    let asked = task?.node;
    if (question?.kind === "prediction") {
      asked = together.votes
        ? questionBox("Vote", question.text, write, together.votes)
        : predictionBox(question, desk);
    }
    this.asked.replaceChildren(...[asked, say(step.note, "step-note")].filter(Boolean));
    this.control.replaceChildren(control ? sliderBox(control, work.value, write, slide) : "");
    // The class's votes are too tall to stand over a picture.
    this.arrange(step.wide && !inClass ? "wide" : "beside", Boolean(asked));
    paint();
  }

  /** Words with no picture: a wait, or a failure. @param {...Node} parts */
  tell(...parts) {
    this.words.replaceChildren(...parts);
    this.asked.replaceChildren();
    this.control.replaceChildren();
    this.easel.hold();
    this.arrange("beside", false);
  }

  /** @param {string} layout @param {boolean} asking */
  arrange(layout, asking) {
    this.node.dataset.layout = layout;
    this.node.classList.toggle("asking", asking);
    this.side.scrollTop = 0;
    this.fit();
  }

  /** Long words shrink a little before they scroll. */
  fit() {
    const { side } = this;
    const overflows = () => side.scrollHeight > side.clientHeight + 1;
    for (const scale of TYPE_SCALES) {
      side.style.setProperty("--scale", scale);
      if (!overflows()) break;
    }
    if (overflows()) side.tabIndex = 0;
    else side.removeAttribute("tabindex");
  }
}
