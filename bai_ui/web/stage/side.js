// One run on the stage: its heading, its difficulty, its picture and its sentence.

import { button, html, richText } from "../shared/dom.js";
import { BOUND_MEANING } from "../shared/wire.js";
import { Picture } from "./picture.js";

const WORDY_LETTERS = 24;

export class Side {
  /** `pen` is given if its curves can be dragged. `onFigures` is called as the figures open. */
  constructor(pen, onFigures) {
    this.picture = new Picture(pen);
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
    this.sentence = html("div", { class: "sentence" }, this.caption, this.opener, this.figures);
    const header = html("header", {}, this.title, this.winner, this.difficulty);
    this.node = html("section", { class: "side" }, header, this.picture.node, this.sentence);
  }

  /** `label` names it in a comparison. Alone, it is headed by the story's question. */
  load(run, label, fresh) {
    this.run = run;
    const { story, algorithm, promise, glossary } = run;
    const words = (text) => richText(text, glossary);
    const note = [!label && story.note, !label && algorithm, promise].filter(Boolean).join(" · ");
    this.title.replaceChildren(
      label ? html("h2", {}, `${label}: ${algorithm}`) : html("h1", {}, ...words(story.question)),
      html("p", { class: "promise" }, ...words(note)),
    );
    this.showStanding(run.standing);
    this.picture.load(run, fresh);
  }

  showStanding({ difficulty, note, winner }) {
    const { glossary, story } = this.run;
    this.difficulty.title = note;
    this.difficulty.replaceChildren(
      html("small", {}, "Difficulty"),
      html("b", {}, ...richText(`H_ν ${difficulty}`, glossary)),
    );
    this.winner.classList.toggle("wordy", winner.length > WORDY_LETTERS);
    this.winner.replaceChildren(
      html("small", {}, `Best for ${story.target}`),
      html("b", {}, winner),
    );
  }

  say(text, tone = "") {
    this.sentence.className = `sentence ${tone}`;
    this.caption.replaceChildren(...richText(text, this.run.glossary));
  }

  /** A frame's index, or one past the last for the verdict. */
  show(step, goal) {
    const { frames, verdict } = this.run;
    const arriving = step >= frames.length && !(this.step >= frames.length);
    this.step = step;
    const index = Math.min(step, frames.length - 1);
    this.picture.show(index, goal ?? (arriving ? frames[index].fitted : undefined));
    if (step < frames.length) this.say(frames[index].caption);
    else this.say(verdict.caption, `verdict ${verdict.tone}`);
  }

  showFigures(bound) {
    const { frames, verdict, standing, glossary } = this.run;
    const frame = frames[Math.min(this.step, frames.length - 1)];
    const lines = [
      this.step < frames.length ? frame.exact : verdict.exact,
      frame.t &&
        `So far: ${frame.pulls} arm pulls, which the dots are drawn from, and ${frame.contexts} bare contexts.`,
      `H_ν ${standing.difficulty}. ${standing.note}.`,
      bound !== undefined && `Lower bound: ${bound ?? "…"}. ${BOUND_MEANING}.`,
    ];
    const paragraph = (line) => html("p", {}, ...richText(line, glossary));
    this.figures.replaceChildren(...lines.filter(Boolean).map(paragraph));
  }
}
