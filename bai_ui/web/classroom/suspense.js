// @ts-check
// Keeps the answer to an open vote off the projector. The stage goes back to its start, and closes
// the vote if it is played. Any other page is curtained.

import { html } from "../shared/dom.js";
import { onOutcomeShown, withholdOutcome } from "../shared/outcome.js";
import { command } from "./parts.js";
import { GAME_TOPIC } from "./topics.js";

const WHY = "A vote is open, and this page could give its answer away.";

export class Suspense {
  /** @param {import("./lectern.js").Lectern} lectern */
  constructor(lectern) {
    this.lectern = lectern;
    /** The open vote on the phones, for which the stage was last sent back. */
    this.showing = 0;
    const close = command("Close the vote", () => this.closeVotes(), { class: "main" });
    this.notice = html("div", { class: "curtain", role: "status" }, html("h2", {}, WHY), close);
    this.stopListening = onOutcomeShown(() => this.closeVotes());
  }

  /** The lessons and the playground tell one story. A game's problem is on no page. */
  get votes() {
    const questions = this.lectern.view?.questions ?? [];
    return questions.filter(({ phase, topic }) => phase === "open" && topic !== GAME_TOPIC);
  }

  /** The room is about to see the answer, so no more votes on it can be taken. */
  closeVotes() {
    if (document.hidden) return;
    for (const { number } of this.votes) {
      const outbox = this.lectern.line?.outbox ?? [];
      if (outbox.some((sent) => sent.do === "tally" && sent.poll === number)) continue;
      this.lectern.send({ do: "tally", poll: number });
    }
  }

  /** A lesson holds back its own answers, so it is curtained only for another's vote on the phones.
   * @param {boolean} inLessons */
  update(inLessons) {
    const { votes } = this;
    const { view, known, lesson } = this.lectern;
    const showing = votes.find(({ number }) => number === view?.poll?.number);
    const foreign = Boolean(showing && lesson && !showing.topic.startsWith(`${lesson}/`));
    const voting = inLessons ? foreign : !known || votes.length > 0;
    document.documentElement.classList.toggle("class-voting", voting);
    this.notice.hidden = !known;
    if (showing && showing.number !== this.showing) withholdOutcome();
    this.showing = showing?.number ?? 0;
  }

  /** The next page starts out curtained, so that it shows nothing before its own button comes. */
  destroy() {
    this.stopListening();
    document.documentElement.classList.toggle("class-voting", this.votes.length > 0);
  }
}
