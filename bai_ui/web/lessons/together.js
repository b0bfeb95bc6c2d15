// @ts-check
// A lesson in a live class: its predictions are put to the phones.

import { followClass, GAME } from "../classroom/lesson.js";

/** @typedef {import("./links.js").Place} Place @typedef {import("./library.js").Step} Step */

/** The class's form of a step's prediction, if it has one. @param {Place} place @param {Step[]} steps @param {number} index */
function voteOn({ name }, steps, index) {
  const question = steps[index]?.question;
  if (question?.kind !== "prediction") return undefined;
  if (question.game) return GAME;
  const plain = (/** @type {string} */ words) =>
    words.replace(/\*\*(.+?\*?)\*\*/g, "$1").replace(/([_^])\{(.*?)\}/g, "$1$2");
  const [text, right, explanation] = [question.text, question.right, question.explanation].map(
    plain,
  );
  const options = question.options.map(plain);
  return { id: `${name}/${index + 1}`, text, options, right: [right], explanation };
}

export class Together {
  /** @type {ReturnType<typeof voteOn>} */
  asking;

  /** @param {Awaited<ReturnType<typeof followClass>>} live */
  constructor(live) {
    this.live = live;
  }

  /** @param {() => void} redraw */
  static async join(redraw) {
    return new Together(await followClass(redraw));
  }

  get presenting() {
    return this.live.presenting;
  }

  /** Whether the vote on this step is open. */
  holds() {
    return Boolean(this.asking && this.live.holds(this.asking));
  }

  /** The step to show, which is never past an open vote. @param {Place} place @param {Step[]} steps */
  allowed(place, steps) {
    const open = steps.findIndex((_, index) => {
      const vote = voteOn(place, steps, index);
      return vote && this.live.holds(vote);
    });
    return open < 0 ? place.step : Math.min(place.step, open + 1);
  }

  /** All that the class decides about a step. @param {Place} place @param {Step[]} steps */
  standing(place, steps) {
    const answer = voteOn(place, steps, place.step - 2);
    return String([this.presenting, this.allowed(place, steps), answer && this.live.asked(answer)]);
  }

  /** Lead the phones to this step. Returns the class's parts of it.
   * @param {Place} place @param {Step[]} steps @returns {import("./step.js").Showing["together"]} */
  follow(place, steps) {
    const { live, presenting } = this;
    const [answer, ask] = [2, 1].map((back) => voteOn(place, steps, place.step - back));
    this.asking = ask;
    live.follow({ lesson: place.name, ask, answer });
    if (presenting && ask) return { presenting, votes: live.votes };
    if (!presenting || !answer || !live.asked(answer)) return { presenting };
    return { presenting, verdict: live.votes, results: answer === GAME ? live.results : undefined };
  }

  close() {
    this.live.close();
  }
}
