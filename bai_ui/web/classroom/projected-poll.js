// @ts-check
// A question as the room sees it: how many have answered, then the tally, then the answer.

import { html } from "../shared/dom.js";
import { command, refillIfNew, said, tallyList } from "./parts.js";
import { GAME_TOPIC } from "./topics.js";

/** @import { Lectern } from "./lectern.js" */
/** @import { Asked } from "./topics.js" */

/** @param {Asked} poll */
function verdict({ options, right = [], tally = [], answered, explanation }) {
  const answers = options.filter((_, index) => right[index]).map((option) => `“${option}”`);
  const correct = tally.reduce((sum, votes, index) => sum + (right[index] ? votes : 0), 0);
  const score = answered ? `: ${correct} of ${answered} got it right` : "";
  const lead = html("strong", {}, `The answer is ${answers.join(" or ")}${score}.`);
  return html("p", { class: "answer" }, lead, " ", ...said(explanation));
}

export class ProjectedPoll {
  /** @param {Lectern} lectern */
  constructor(lectern) {
    this.number = 0;
    /** @param {string} label @param {string} action */
    const step = (label, action) =>
      command(label, () => lectern.send({ do: action, poll: this.number }));
    // Each has a place of its own, above whatever can grow, so none comes under a second click.
    this.close = step("Show the votes", "tally");
    this.reveal = step("Show the answer", "answer");
    this.again = step("Ask again", "again");
    this.count = html("p", { class: "count", role: "status" });
    this.options = html("div", { class: "stack" });
    const buttons = html("div", { class: "row steps" }, this.close, this.reveal, this.again);
    const head = html("div", { class: "stack poll-head" }, buttons, this.count);
    this.node = html("div", { class: "stack", tabindex: -1 }, head, this.options);
  }

  /** @param {Asked} poll @param {number} members */
  show(poll, members) {
    const { number, phase, round, answered } = poll;
    this.number = number;
    this.count.textContent = `${answered} of ${members} answered`;
    this.count.dataset.round = round > 1 && phase === "open" ? ` · vote ${round}` : "";
    this.close.disabled = phase !== "open";
    this.reveal.disabled = phase !== "tally";
    this.again.disabled = phase === "open";
    this.again.title = poll.topic === GAME_TOPIC ? "On a new problem" : "This vote is kept";
    for (const node of [this.close, this.reveal]) node.classList.toggle("main", !node.disabled);
    refillIfNew(this.options, [number, phase, poll.text, poll.tally, poll.explanation], () => [
      poll.right && verdict(poll),
      tallyList(poll),
    ]);
  }
}
