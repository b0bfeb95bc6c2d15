// @ts-check
// The Class button, and the panel from which the presenter steers.

import { joinAddress } from "../classroom/addresses.js";
import styles from "../classroom/classroom.css";
import { invitation, qrCode, reachable } from "../classroom/invitation.js";
import { lectern } from "../classroom/lectern.js";
import { command, refillIfNew } from "../classroom/parts.js";
import panelStyles from "../classroom/presenter.css";
import { ProjectedPoll } from "../classroom/projected-poll.js";
import { Suspense } from "../classroom/suspense.js";
import { GAME_TOPIC, isAboutAnotherScenario } from "../classroom/topics.js";
import { html } from "../shared/dom.js";
import { mounter } from "../shared/mount.js";

/** @import { Asked, ClassView } from "../classroom/topics.js" */

const PITCH =
  "Students join on their phones, with no account. They answer each lesson's question, " +
  "predict any scenario, and play Be the learner together.";
const CHANGED = "The scenario has changed since this was asked. The answer is for the earlier one.";
const NAMES_SHOWN = 8;
const PHASES = { open: "open", tally: "closed", answer: "answered" };

class Presenter {
  /** @param {ShadowRoot} host */
  constructor(host) {
    this.lectern = lectern();
    /** @type {{questions: string[], scenario: string, inLessons: boolean}} */
    this.data = { questions: [], scenario: "", inLessons: false };
    /** This machine's own addresses. @type {string[] | undefined} */
    this.hosts = undefined;
    /** @type {(event: string, value: unknown) => void} */
    this.tell = () => {};
    this.suspense = new Suspense(this.lectern);
    this.opener = command("Class", () => this.toggle(), { "aria-expanded": "false" });
    this.where = html("div", { class: "where" });
    this.title = html("h2");
    this.alert = html("p", { role: "alert", class: "warning" });
    this.joining = html("div", { class: "stack joining" });
    this.arrivals = html("p", { class: "arrivals" });
    this.poll = new ProjectedPoll(this.lectern);
    this.changed = html("p", { class: "warning changed" }, CHANGED);
    this.list = html("div", { class: "stack asked" });
    this.ending = this.confirmation();
    this.actions = html("div", { class: "stack actions" });
    const close = command("✕", () => this.toggle(), { "aria-label": "Close the panel" });
    const middle = [
      this.title,
      this.poll.node,
      this.changed,
      this.joining,
      this.arrivals,
      this.list,
    ];
    this.panel = html(
      "section",
      { class: "panel stack", popover: "manual", tabindex: -1, "aria-label": "Live class" },
      html("header", {}, this.where, close),
      html("div", { class: "stack middle" }, ...middle),
      this.alert,
      this.ending,
      this.actions,
    );
    this.panel.onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key === "Escape") this.toggle();
      // Streamlit cannot see that a text box in here has the focus, and takes letters as shortcuts.
      if (event.target instanceof HTMLInputElement) event.stopPropagation();
    };
    // The second half of a double click may land on words that have taken a button's place.
    this.panel.onmousedown = (/** @type {MouseEvent} */ event) => {
      const copyable = /** @type {Element} */ (event.target).closest("input, .where");
      if (event.detail > 1 && !copyable) event.preventDefault();
    };
    const parts = [this.opener, this.panel, this.suspense.notice];
    this.root = html("div", { class: "lab classroom", tabindex: -1 }, ...parts);
    host.append(this.root);
    this.stopListening = this.lectern.listen(() => this.draw());
  }

  /** Not the browser's own dialog, which a second Enter or a Space would accept. */
  confirmation() {
    const keep = command("Keep the class", () => {
      this.ending.hidden = true;
    });
    const end = command("End it", () => this.lectern.send({ do: "end" }));
    const words = html(
      "p",
      { class: "warning", role: "alert" },
      "Its votes will be gone for good.",
    );
    return html("div", { class: "row ending", hidden: "" }, words, keep, end);
  }

  /** @param {{data: Presenter["data"], setTriggerValue: Presenter["tell"]}} component */
  update({ data, setTriggerValue }) {
    this.data = data;
    this.tell = setTriggerValue;
    this.draw();
  }

  toggle() {
    this.panel.togglePopover();
    const open = this.panel.matches(":popover-open");
    this.opener.setAttribute("aria-expanded", open);
    document.documentElement.classList.toggle("class-panel", open);
    this.ending.hidden = true;
    if (open) this.hosts = undefined; // the computer may have joined another network
    this.draw();
    dispatchEvent(new Event("resize"));
    (open ? this.panel : this.root).focus();
  }

  async findHosts() {
    this.hosts = [];
    const reply = await this.lectern.line?.post({ do: "hosts" });
    if (reply?.status !== 200) return;
    this.hosts = reply.body;
    this.draw();
  }

  /** Through Streamlit, which alone knows the scenario. @param {string} name */
  async askAboutScenario(name) {
    await this.lectern.line?.emptied;
    this.tell("ask", { name, key: this.lectern.followed, at: this.lectern.view?.steered });
  }

  draw() {
    const { view, trouble } = this.lectern;
    const poll = view?.poll;
    this.alert.textContent = trouble;
    this.opener.className = view ? "live" : "";
    this.poll.node.hidden = !poll;
    this.panel.classList.toggle("asking", Boolean(poll));
    this.changed.hidden = !poll || !isAboutAnotherScenario(poll, this.data.scenario);
    if (view) this.drawClass(view);
    else this.offerStart();
    this.suspense.update(this.data.inLessons);
  }

  offerStart() {
    this.opener.textContent = this.lectern.hasEnded ? "Class ended" : "Class";
    this.title.textContent = "A live class";
    this.ending.hidden = true;
    this.hosts = undefined;
    const { known } = this.lectern;
    for (const box of [this.where, this.arrivals, this.list, this.actions]) {
      refillIfNew(box, null, () => []);
    }
    refillIfNew(this.joining, known, () => [
      html("p", {}, PITCH),
      known && command("Start a class", () => this.lectern.start(), { class: "main" }),
    ]);
  }

  /** @param {ClassView} view */
  drawClass(view) {
    const { poll, members, nicknames, code, address } = view;
    if (!this.hosts) this.findHosts();
    const hosts = this.hosts ?? [];
    // The code is always in sight: here, or else in the panel.
    const news = ` ${code} · ${poll ? `${poll.answered}/` : ""}${members}`;
    this.opener.textContent = `Class${this.panel.matches(":popover-open") ? "" : news}`;
    this.title.textContent = poll?.text ?? "Join on your phone";
    if (poll) this.poll.show(poll, members);
    refillIfNew(this.where, [code, address, Boolean(poll)], () => [
      poll && reachable(address) && qrCode(view),
      html("b", { class: "code" }, code),
      html("span", {}, address.replace(/^http:\/\//, "")),
    ]);
    // A class that is started at a lesson's question must still learn that no phone can reach it.
    const inviting = !poll || (!members && !reachable(address));
    refillIfNew(this.joining, [code, address, inviting, hosts], () =>
      inviting ? invitation(view, hosts, (typed) => this.publish(typed)) : [],
    );
    const names = nicknames.slice(-NAMES_SHOWN);
    refillIfNew(this.arrivals, [Boolean(poll), members, names], () =>
      poll ? [] : [html("b", {}, `${members} joined`), ...names.map((n) => html("bdi", {}, n))],
    );
    this.drawList(view);
    refillIfNew(this.actions, [Boolean(poll), view.questions.length > 0, this.data.questions], () =>
      this.offerActions(view),
    );
  }

  /** @param {ClassView} view */
  drawList({ questions, poll }) {
    /** @param {Asked} question */
    const entry = (question) => {
      const { number } = question;
      const game = questions.filter(({ topic }) => topic === GAME_TOPIC).indexOf(question) + 1;
      const text = game ? `Be the learner, game ${game}` : question.text;
      const node = command(text, () => this.lectern.send({ do: "turn", poll: number }), {
        "aria-current": number === poll?.number,
        "data-name": `question ${number}`,
      });
      node.replaceChildren(html("span", {}, text), html("small"));
      return node;
    };
    refillIfNew(this.list, [questions.map(({ number }) => number), poll?.number], () =>
      questions.length ? [html("p", {}, "Asked so far:"), ...questions.map(entry).reverse()] : [],
    );
    [...this.list.querySelectorAll("small")].reverse().forEach((note, index) => {
      const { answered, phase, earlier, round } = questions[index];
      const before = earlier?.map((votes) => votes.reduce((sum, count) => sum + count));
      const counts = [...(before ?? []), answered].join(" + ");
      const state = round > 1 && !before ? "open again" : PHASES[phase];
      note.textContent = `${counts} ${counts === "1" ? "vote" : "votes"}, ${state}`;
    });
  }

  /** Always the same buttons in the same places, so that none comes under a second click.
   * @param {ClassView} view */
  offerActions({ poll, questions }) {
    const asks = this.data.questions.map((name) =>
      command(name, () => this.askAboutScenario(name)),
    );
    const lobby = command("Back to joining", () => this.lectern.send({ do: "lobby" }));
    const save = command("Tallies as CSV", () => this.lectern.save("tallies.csv", "download"));
    const end = command("End the class", () => {
      this.ending.hidden = false;
    });
    lobby.disabled = !poll;
    save.disabled = !questions.length;
    return [
      html("div", { class: "row" }, html("span", {}, "On the stage:"), ...asks),
      html("div", { class: "row" }, lobby, save, end),
    ];
  }

  /** @param {string} typed */
  publish(typed) {
    try {
      this.lectern.send({ do: "publish", address: joinAddress(typed) });
    } catch {
      this.lectern.say("The address must look like http://192.168.1.20:8501.");
    }
  }

  destroy() {
    document.documentElement.classList.remove("class-panel");
    this.stopListening();
    this.suspense.destroy();
    this.root.remove();
  }
}

export default mounter(Presenter, styles, panelStyles);
