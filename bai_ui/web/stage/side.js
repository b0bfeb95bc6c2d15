// One run on the stage: its heading, its difficulty, its picture and its sentence.

import { scope } from "../shared/basis.js";
import { button, html, richText } from "../shared/dom.js";
import { BOUND_MEANING } from "../shared/wire.js";
import { Picture } from "./picture.js";
import { stillOf } from "./still.js";

const WORDY_LETTERS = 24;

export class Side {
  /** `pen` is given if its curves can be dragged. `onFigures` is called as the figures open,
   * and `explain(topic)`, if given, when she asks why. */
  constructor(pen, onFigures, explain) {
    this.picture = new Picture(pen, (alpha) => this.choose(alpha));
    this.chosen = null; // the user's α, if she has set one
    this.title = html("div", { class: "title" });
    this.winner = html("p", { class: "chip winner truth-only" });
    this.difficulty = html("p", { class: "chip difficulty" });
    this.caption = html("span", { "aria-live": "polite" });
    this.figures = html("div", { class: "figures", hidden: "" });
    this.opener = button(
      { class: "quiet", "aria-expanded": false },
      () => {
        this.figures.hidden = !this.figures.hidden;
        this.opener.setAttribute("aria-expanded", !this.figures.hidden);
        onFigures();
      },
      "Exact figures",
    );
    this.remark = html("small", { class: "remark" });
    this.release = button({ class: "quiet release" }, () => this.choose(null), "Reset α");
    this.release.title = "Go back to the α that the run goes by";
    const why = (topic, title) =>
      explain && button({ class: "quiet why", title }, () => explain(topic), "Why?");
    this.whyDifficult = why("difficulty", "Why is it this difficult?");
    this.doubt = button(
      { class: "quiet doubt" },
      () => this.offerFlag(),
      "What if the flag is wrong?",
    );
    this.restore = button(
      { class: "quiet release" },
      () => pen.commit({ flag: null }),
      "Reset flag",
    );
    this.restore.title = "Make the flag exact again";
    const offers = html(
      "div",
      {},
      this.release,
      this.restore,
      why("samples", "Why so many samples?"),
    );
    const buttons = html(
      "div",
      { class: "asides" },
      offers,
      html("div", {}, this.doubt, this.opener),
    );
    const parts = [this.caption, this.remark, buttons, this.figures];
    this.sentence = html("div", { class: "sentence" }, ...parts);
    this.promise = html("p", { class: "promise" });
    this.header = html("header", {}, this.title, this.winner, this.difficulty);
    this.node = html("section", { class: "side" }, this.header, this.picture.node, this.sentence);
  }

  /** `label` names it in a comparison. Alone, it is headed by the story's question. */
  load(run, label, fresh) {
    if (fresh || run.guess.dimension !== this.run?.guess.dimension) this.chosen = null;
    this.run = run;
    const { story, algorithm, promise, glossary } = run;
    const words = (text) => richText(text, glossary);
    this.preamble = label ? [] : [story.note, algorithm];
    this.header.style.height = "";
    this.showPromise(promise);
    this.title.replaceChildren(
      label ? html("h2", {}, `${label}: ${algorithm}`) : html("h1", {}, ...words(story.question)),
      this.promise,
    );
    const exact = !run.facts.some(({ told }) => told);
    this.restore.hidden = !this.picture.pen || exact;
    this.doubt.hidden = !this.picture.pen || !exact || !run.facts.some(({ flagged }) => flagged);
    this.showStanding(run.standing);
    this.picture.load(run);
  }

  showPromise(promise) {
    const note = [...this.preamble, promise].filter(Boolean).join(" · ");
    this.promise.replaceChildren(...richText(note, this.run.glossary));
  }

  /** Until the next run, so that the picture does not move under a hand as the words change. */
  holdHeader() {
    this.header.style.height ||= `${this.header.getBoundingClientRect().height}px`;
  }

  showStanding({ difficulty, note, winner }) {
    const { glossary, story } = this.run;
    this.difficulty.title = note;
    this.difficulty.replaceChildren(
      html("small", {}, "Difficulty", this.whyDifficult),
      html("b", {}, ...richText(`H_ν ${difficulty}`, glossary)),
    );
    this.winner.classList.toggle("wordy", winner.length > WORDY_LETTERS);
    this.winner.replaceChildren(
      html("small", {}, `Best${scope(this.run) || ` for ${story.target}`}`),
      html("b", {}, winner),
    );
  }

  say(text, tone = "", remark = "") {
    this.sentence.className = `sentence ${tone}`;
    // The caption is read aloud whenever it is written, so moving α must leave it alone.
    if (text !== this.said) this.caption.replaceChildren(...richText(text, this.run.glossary));
    this.said = text;
    this.remark.replaceChildren(...richText(remark, this.run.glossary));
  }

  /** A frame's index, or one past the last for the verdict. */
  show(step) {
    const { run } = this;
    const chosen = run.guess.idle ? null : this.chosen;
    const still = stillOf(run, step, chosen);
    this.step = step;
    this.say(still.caption, step > still.index ? `verdict ${run.verdict.tone}` : "", still.remark);
    this.release.hidden = !chosen;
    this.picture.show(still, chosen);
  }

  offerFlag() {
    this.picture.populations.hand.grip.focus({ preventScroll: true });
    this.say(
      "Drag the flag and the run will trust it. Drag a bracket beside it to give it a width.",
    );
  }

  choose(alpha) {
    if (!alpha && this.release.matches(":focus")) this.picture.guess.grip.focus();
    this.chosen = alpha;
    this.show(this.step);
  }

  showFigures(bound) {
    const { frames, verdict, standing, glossary, story } = this.run;
    const frame = frames[Math.min(this.step, frames.length - 1)];
    const lines = [
      this.step < frames.length ? frame.exact : verdict.exact,
      frame.t &&
        `So far: ${frame.pulls} outcomes, which the dots are drawn from, and ${frame.contexts} samples of ${story.context} alone.`,
      `H_ν ${standing.difficulty}. ${standing.note}.`,
      bound !== undefined && `Lower bound: ${bound ?? "…"}. ${BOUND_MEANING}.`,
    ];
    const paragraph = (line) => html("p", {}, ...richText(line, glossary));
    this.figures.replaceChildren(...lines.filter(Boolean).map(paragraph));
  }
}
