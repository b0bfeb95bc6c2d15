// @ts-check
// A lesson's link to the class that this browser presents. The player says where it is, and the
// rules are kept here and on the server: no vote is destroyed, and no answer is early.

import saving from "../saving/save.css";
import base from "../shared/base.css";
import colours from "../shared/colours.css";
import { html } from "../shared/dom.js";
import styles from "./classroom.css";
import { lectern } from "./lectern.js";
import { command } from "./parts.js";
import { ProjectedPoll } from "./projected-poll.js";
import { Results } from "./results.js";
import { GAME_TOPIC } from "./topics.js";

/**
 * @typedef {object} Question
 * @property {string} id the same each time that it is asked
 * @property {boolean} [game]
 * @property {string} [text]
 * @property {string[]} [options]
 * @property {string[]} [right] some of the options
 * @property {string} [explanation]
 *
 * @typedef {{lesson?: string, ask?: Question, answer?: Question}} Step
 */

/** Be the learner, on a problem that the server makes up for the class. @type {Question} */
export const GAME = { id: GAME_TOPIC, game: true };

/** An element that brings its own styles. @param {HTMLElement} content @returns {HTMLElement} */
function styled(content) {
  const host = html("div");
  host
    .attachShadow({ mode: "open" })
    .append(html("style", {}, colours, base, saving, styles), content);
  return host;
}

export class LessonLink {
  /** @param {() => void} redraw */
  constructor(redraw) {
    this.lectern = lectern();
    /** @type {Step} */
    this.step = {};
    this.entered = "";
    /** Whether the class has yet to be led to this step. */
    this.due = false;
    this.poll = new ProjectedPoll(this.lectern);
    this.picture = new Results(this.lectern);
    this.put = command("Put this to the class", () => this.ask(), { class: "main" });
    this.alert = html("p", { role: "alert", class: "warning" });
    const parts = [this.poll.node, this.picture.words, this.put, this.alert];
    this.votes = styled(
      html("div", { class: "lab classroom in-lesson stack", tabindex: -1 }, ...parts),
    );
    this.results = styled(this.picture.node);
    this.results.style.height = "100%";
    let standing = this.standing;
    this.update = () => {
      this.lead();
      this.draw();
      if (standing === this.standing) return;
      standing = this.standing;
      queueMicrotask(redraw);
    };
    this.stopListening = this.lectern.listen(this.update);
    this.draw();
  }

  get presenting() {
    return Boolean(this.lectern.view);
  }

  /** All that the player's own drawing depends on. */
  get standing() {
    const { view, line } = this.lectern;
    const questions = view?.questions.map(({ topic, phase }) => [topic, phase === "open"]);
    return JSON.stringify([view?.code, questions, this.due, line?.outbox.length]);
  }

  /** The last vote on a question. @param {Question} question */
  latest({ id }) {
    return this.lectern.view?.questions.findLast(({ topic }) => topic === id);
  }

  /** @param {Question} question */
  asked(question) {
    return Boolean(this.latest(question));
  }

  /** Whether its vote is open, or about to be, so that no later step may show.
   * @param {Question} question */
  holds(question) {
    const { id } = question;
    const poll = this.latest(question);
    const opening = this.lectern.line?.outbox.some(
      (sent) => sent.question?.id === id || (sent.do === "again" && sent.poll === poll?.number),
    );
    return Boolean(opening || (this.due && this.step.ask?.id === id) || poll?.phase === "open");
  }

  /** Say what this step does. The phones are led only on arrival, as the panel may lead them away.
   * @param {Step} step */
  follow(step) {
    const { lesson = "", ask, answer } = step;
    const entered = JSON.stringify([this.lectern.view?.code, lesson, ask?.id, answer?.id]);
    this.step = step;
    if (entered === this.entered) return;
    this.entered = entered;
    this.due = this.presenting;
    this.lectern.lesson = lesson;
    this.lectern.notify();
  }

  /** A tab opened in the background waits until it is looked at. */
  lead() {
    if (!this.due || !this.lectern.line?.current) return;
    this.due = false;
    const { ask, answer } = this.step;
    const poll = answer && !this.holds(answer) && this.latest(answer);
    if (poll) this.lectern.send({ do: "answer", poll: poll.number });
    if (ask) this.ask();
  }

  ask() {
    this.lectern.send({ do: "ask", question: this.step.ask });
  }

  draw() {
    const { view, trouble, line } = this.lectern;
    const { ask, answer } = this.step;
    const question = ask ?? answer;
    const last = question && this.latest(question);
    // An earlier game on the phones must not stand in for the open one, which holds the lesson.
    const passedOver = last?.phase === "open" && last.number !== view?.poll?.number;
    const current = view?.poll?.topic === question?.id && !passedOver ? view?.poll : undefined;
    const asking = line?.outbox.some((sent) => sent.do === "ask");
    // Until the server has answered, the last vote may be a rehearsal, with its answer showing.
    const poll = ask ? !asking && current : answer && (current ?? last);
    this.votes.style.display = view && (ask || poll) ? "" : "none";
    this.alert.textContent = trouble;
    this.put.hidden = !ask || Boolean(poll || asking);
    this.poll.node.hidden = !poll;
    // The lesson's Next shows the answer.
    this.poll.reveal.style.display = ask ? "none" : "";
    if (view && poll) this.poll.show(poll, view.members);
    const played = !ask && answer?.game && poll && poll.phase === "answer";
    this.poll.node.classList.toggle("told", Boolean(!ask && poll && poll.phase === "answer"));
    this.poll.node.classList.toggle("played", Boolean(played));
    this.picture.show(played ? poll.number : undefined);
  }

  close() {
    this.stopListening();
    this.lectern.lesson = "";
    this.picture.destroy();
  }
}

/** Ready once it is known whether there is a class, so that a reload shows no answer early.
 * @param {() => void} redraw called when `presenting`, `holds` or `asked` may have changed */
export async function followClass(redraw) {
  const desk = lectern();
  while (!desk.known) {
    await new Promise((resume) => {
      const stop = desk.listen(() => resume(stop()));
    });
  }
  return new LessonLink(redraw);
}
