// A question as the room sees it: how many have answered, then the tally, then the answer.

import { html } from "../shared/dom.js";
import { button, refill, tallyList } from "./parts.js";

export class ProjectedPoll {
  /** `steps` maps each phase to its buttons, as {label: action}. The first is the main one. */
  constructor(steps, send) {
    Object.assign(this, { steps, send });
    this.options = html("div", { class: "stack" });
    this.count = html("p", { class: "count", role: "status" });
    this.buttons = html("div", { class: "row" });
    const foot = html("div", { class: "row foot" }, this.count, this.buttons);
    this.node = html("div", { class: "stack" }, this.options, foot);
  }

  show({ poll, members }) {
    this.count.textContent = `${poll.answered} of ${members} answered`;
    // Votes arrive many times a second, and must not replace a button that is being pressed.
    const shown = `${poll.number} ${poll.phase}`;
    if (shown === this.shown) return;
    this.shown = shown;
    refill(this.options, tallyList(poll), poll.explanation && html("p", {}, poll.explanation));
    const buttons = Object.entries(this.steps[poll.phase]).map(([label, action], index) =>
      button(label, () => this.send({ do: action }), {
        class: index || action === "again" ? null : "main",
        "data-name": `step ${index}`,
      }),
    );
    refill(this.buttons, ...buttons);
  }
}
