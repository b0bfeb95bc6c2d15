// @ts-check
// One student's questions, with all that they have typed.

import { button, html } from "../shared/dom.js";
import { handInName, handInText } from "./hand-in.js";
import { Handing } from "./handing.js";
import { drawQuestion } from "./questions.js";
import { identity, variantOf } from "./student.js";

/**
 * @typedef {import("./questions.js").Box} Box
 * @typedef {object} Homework as in bai_ui/exports/homework.py
 * @property {string} title
 * @property {string} code
 * @property {Record<string, string>} tones
 * @property {import("./questions.js").Question[][]} variants
 */

const FORMS = "“0.25”, “0,25”, “25%” and “1/4” are the same. Each box shows how it was read.";
const KEPT = "Your answers are kept in this browser as you type.";
const NOT_KEPT =
  "This browser will not keep your answers once the page is closed. Hand in before you leave, " +
  "or note them down.";

/** A line of buttons that lead to `boxes`. @param {string} words @param {Box[]} boxes */
function pointers(words, boxes) {
  const links = boxes.map(({ label, node }) =>
    button({}, () => node.querySelector("input")?.focus(), label),
  );
  return boxes.length ? [html("p", { class: "notice warning" }, words, ...links)] : [];
}

export class Paper {
  /**
   * @param {Homework} homework @param {string} student
   * @param {import("./memory.js").Memory} memory @param {() => void} leave
   */
  constructor(homework, student, memory, leave) {
    this.homework = homework;
    this.student = student;
    this.memory = memory;
    const { code, tones, variants } = homework;
    const drawn = variants[variantOf(student, code, variants.length)].map((question, index) =>
      drawQuestion(question, index + 1, tones, (label, typed) => {
        memory.set(this.entry(label), typed);
        this.show();
      }),
    );
    this.boxes = drawn.flatMap(({ boxes }) => boxes);
    this.handing = new Handing();
    this.count = html("span");
    this.progress = html("i");
    this.keeping = html("p");
    this.who = html("p", { tabindex: -1 }, "Questions for ", html("bdi", {}, student));
    const toFoot = button({}, () => this.handing.heading.focus(), "Hand in ↓");
    this.node = html(
      "div",
      {},
      html("div", { class: "who" }, this.who, button({}, leave, "Change the ID")),
      html("p", {}, FORMS),
      this.keeping,
      html("div", { class: "progress" }, this.count, this.progress, toFoot),
      ...drawn.map(({ node }) => node),
      this.handing.node,
    );
    this.show();
  }

  /** @param {string} label */
  entry(label) {
    return `answer ${label} ${identity(this.student)}`;
  }

  show() {
    const { boxes, homework, memory, student } = this;
    const typed = boxes.map(({ label }) => [label, memory.get(this.entry(label))]);
    const states = boxes.map((box, index) => box.show(typed[index][1]));
    const [empty, unclear] = ["empty", "unclear"].map((state) =>
      boxes.filter((_, index) => states[index] === state),
    );
    const done = boxes.length - empty.length;
    this.count.textContent = `${done} of ${boxes.length} answered`;
    this.progress.style.setProperty("--share", done / boxes.length);
    this.keeping.textContent = memory.lasting ? KEPT : NOT_KEPT;
    this.keeping.className = memory.lasting ? "" : "notice warning";
    this.handing.show(
      handInText(
        homework,
        student,
        typed.filter(([, text]) => text),
      ),
      handInName(homework.code, student),
      [...pointers("Not answered: ", empty), ...pointers("Check how these were read: ", unclear)],
    );
  }
}
