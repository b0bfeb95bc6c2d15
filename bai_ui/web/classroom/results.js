// @ts-check
// The end of a class's game: its picture, and what to make of it.

import { saveButtons } from "../saving/files.js";
import { snapshot } from "../saving/snapshot.js";
import { html } from "../shared/dom.js";
import { drawCrowd } from "./crowd.js";
import { command, refill } from "./parts.js";

/** @import { Outcome } from "./crowd.js" */

const TITLE = "The class against the algorithms";
const RETRY_MS = 1000;

/** @param {Outcome} outcome */
function sureAndWrong({ players }) {
  const sure = players.filter((each) => each.sure);
  const wrong = sure.filter((each) => !each.right).length;
  return [
    html(
      "strong",
      {},
      `${wrong} of ${players.length} ${wrong === 1 ? "was" : "were"} sure, and wrong.`,
    ),
    wrong
      ? ` That is ${Math.round((100 * wrong) / sure.length)}% of the ${sure.length} who were sure.`
      : "",
  ];
}

export class Results {
  /** @param {import("./lectern.js").Lectern} lectern */
  constructor(lectern) {
    this.lectern = lectern;
    /** The class and the game on show. */
    this.shown = "";
    /** @type {Outcome | undefined} */
    this.outcome = undefined;
    this.plot = html("div", { class: "plot", role: "img", "aria-label": TITLE });
    const card = html("div", { class: "crowd" }, this.plot);
    const save = saveButtons(
      () => snapshot(card, [TITLE]),
      () => TITLE,
    );
    card.append(save);
    this.node = html("div", { class: "lab results" }, card);
    this.words = html("div", { class: "stack moral", hidden: "" });
    this.observer = new ResizeObserver(() => this.draw());
    this.observer.observe(this.plot);
  }

  /** @param {number | undefined} number of a game whose answer has been shown */
  async show(number) {
    const { line, view } = this.lectern;
    const wanted = number ? `${view?.code} ${number}` : "";
    if (wanted === this.shown) return;
    this.shown = wanted;
    this.outcome = undefined;
    this.words.hidden = true;
    this.draw();
    while (number && line?.open && this.shown === wanted) {
      const reply = await line.post({ do: "results", poll: number });
      if (reply?.status === 200 && this.shown === wanted) return this.tell(reply.body, number);
      await line.sleep(RETRY_MS);
    }
  }

  /** @param {Outcome} outcome @param {number} number */
  tell(outcome, number) {
    this.outcome = outcome;
    const { delta, boundText, token } = outcome;
    const promise =
      ` A learner that errs at most δ = ${delta} of the time, on every problem, ` +
      `must average ${boundText} samples or more on this one.`;
    const save = () => this.lectern.save("class-results.csv", "players", number);
    const present = document.documentElement.classList.contains("presenting") ? "&present=1" : "";
    const link = html("a", { href: `./?s=${token}${present}` }, "This problem on the stage");
    refill(
      this.words,
      html("p", {}, ...sureAndWrong(outcome), promise),
      html("div", { class: "row steps" }, command("Results as CSV", save), link),
    );
    this.words.hidden = false;
    this.draw();
  }

  draw() {
    if (this.outcome && this.plot.clientWidth) drawCrowd(this.plot, this.outcome);
    else {
      const waiting = this.shown ? "Running the algorithms…" : "The results come with the answer.";
      refill(this.plot, html("p", {}, waiting));
    }
  }

  destroy() {
    this.shown = "";
    this.observer.disconnect();
  }
}
