// @ts-check
// The page that a student's phone keeps open.

import styles from "../classroom/classroom.css";
import { evidencePlots } from "../classroom/evidence.js";
import { kept } from "../classroom/kept.js";
import { button, refill, refillIfNew, said, tallyList, textForm } from "../classroom/parts.js";
import phoneStyles from "../classroom/phone.css";
import { Seat } from "../classroom/seat.js";
import baseStyles from "../shared/base.css";
import colourStyles from "../shared/colours.css";
import { html } from "../shared/dom.js";

/** @import { Game, PhoneView } from "../classroom/seat.js" */
/** @typedef {NonNullable<Seat["poll"]>} Shown */

const LOST = "No connection to the server. Trying again…";
const HELD = "No connection. Your taps are kept, and will be sent when it is back.";
const UNDRAWN = "This phone could not draw the picture. Your taps still count.";

/** @param {HTMLElement[]} buttons */
const row = (buttons) => html("div", { class: "row even" }, ...buttons);

class Phone {
  constructor() {
    this.joined = kept("class joined");
    /** @type {Seat | undefined} */
    this.seat = undefined;
    /** The vote last drawn, if the phone was then up to date. @type {number | undefined} */
    this.following = undefined;
    /** Brings the question's own controls up to date. @type {(poll: Shown) => void} */
    this.refresh = () => {};
    this.where = html("span");
    this.alert = html("p", { role: "alert", class: "warning" });
    this.content = html("div", { class: "stack" });
    this.status = html("p", { role: "status", class: "status" });
    this.footer = html("footer");
    const header = html("header", {}, html("span", {}, "Best arm lab"), this.where);
    // The alert is last, so that no button moves under a finger when it appears.
    const main = html("main", { class: "stack" }, this.content, this.status, this.alert);
    document.head.append(html("style", {}, colourStyles, baseStyles, styles, phoneStyles));
    document.body.append(html("div", { class: "lab classroom" }, header, main, this.footer));
    addEventListener("resize", () => this.draw());
    // Another tab of this browser has acted for the same student.
    addEventListener("storage", () => this.seat?.line.wake());
  }

  /** @param {string} value */
  askForCode(value, heading = "Join a class") {
    const attributes = { value, autocapitalize: "characters", spellcheck: "false", required: "" };
    const form = textForm("The code on the screen", "Join", (code) => this.join(code), attributes);
    this.where.textContent = this.status.textContent = this.footer.textContent = "";
    refillIfNew(this.content, heading, () => [html("h1", {}, heading), form]);
  }

  /** @param {string} typed */
  async join(typed) {
    const code = typed.replace(/\s/g, "").toUpperCase();
    this.seat?.line.close();
    this.seat = new Seat(
      code,
      () => this.draw(),
      () => this.ended(code),
    );
    if (!(await this.seat.join())) return;
    this.joined.set(code);
    history.replaceState(history.state, "", `?c=${code}`);
  }

  draw() {
    const { seat } = this;
    if (!seat?.line.open) return;
    this.dropOldRefusal(seat);
    const { view, connected, refusal, outbox } = seat.line;
    const offline = view && outbox.length ? HELD : LOST;
    this.alert.textContent = connected ? refusal : offline;
    if (!view) return;
    if (!this.footer.firstChild) this.offerNickname(seat, view);
    this.where.textContent = [view.nickname, view.code].filter(Boolean).join(" · ");
    const { poll } = seat;
    if (!poll) this.showLobby();
    else if (poll.phase !== "open") this.showOutcome(poll);
    else {
      // Built once, so that a reply never replaces a button in mid-tap.
      refillIfNew(this.content, [view.code, poll.number], () =>
        poll.game ? this.gameControls(seat, poll, poll.game) : this.questionControls(seat, poll),
      );
      this.acknowledge(poll, connected);
      this.refresh(poll);
    }
  }

  /** A refusal goes with its question, unless the phone hears of both as it comes back online.
   * @param {Seat} seat */
  dropOldRefusal({ line }) {
    const number = line.view?.poll?.number ?? 0;
    if (this.following !== undefined && this.following !== number) line.refusal = "";
    this.following = line.current ? number : undefined;
  }

  showLobby() {
    refillIfNew(this.content, "lobby", () => [html("h1", {}, "You are in")]);
    this.status.textContent = "The next question will appear here.";
  }

  /** Always on offer, for those who join in mid-question, and built once so that typing is safe.
   * @param {Seat} seat @param {PhoneView} view */
  offerNickname(seat, { nickname, longestNickname }) {
    const rename = (/** @type {string} */ typed) => seat.tap({ do: "rename", nickname: typed });
    const attributes = { value: nickname, maxlength: longestNickname };
    this.footer.append(
      textForm("Nickname (optional, shown to the room)", "Save", rename, attributes),
    );
  }

  /** @param {Seat} seat @param {Shown} poll */
  questionControls(seat, poll) {
    const choices = poll.options.map((text, option) => button(text, () => seat.vote(option)));
    this.refresh = ({ mine }) => press(choices, mine);
    return [
      html("h1", {}, ...said(poll.text)),
      html("div", { class: "stack options" }, ...choices),
    ];
  }

  /** @param {Shown} poll @param {boolean} connected */
  acknowledge({ mine, options, voting, game, round }, connected) {
    const prompt = round > 1 ? `Vote ${round}: tap your answer.` : "Tap your answer.";
    if (mine === null) this.status.textContent = game ? "" : prompt;
    else if (voting) {
      this.status.textContent = `${connected ? "Sending" : "Waiting to send"}: ${options[mine]}…`;
    } else {
      this.status.textContent = `Counted: ${options[mine]}. You can change it until the question closes.`;
    }
  }

  /** @param {Seat} seat @param {Shown} poll @param {Game} game */
  gameControls(seat, { number, options }, { budget, purchase, colours, confidence }) {
    const buys = [...options, "Ages"].map((name, item) =>
      button(`+ ${name}`, () => seat.tap({ do: "buy", poll: number, item }), {
        style: `border-bottom: 0.25em solid ${colours[item]}`,
      }),
    );
    const choices = options.map((text, option) => button(text, () => seat.vote(option)));
    const sureness = ["It is a guess", `I am ${confidence} sure`].map((text, sure) =>
      button(text, () => seat.vote(seat.poll?.mine, Boolean(sure))),
    );
    const [picture, left] = [html("div", { class: "stack" }), html("b")];
    this.refresh = ({ mine, sure, buying, game }) => {
      const remaining = budget - (game?.spent ?? 0) - buying * purchase;
      left.textContent = `${Math.max(remaining, 0).toLocaleString("en")} left`;
      for (const buy of buys) buy.disabled = remaining < purchase;
      for (const each of sureness) each.disabled = mine === null;
      press(choices, mine);
      press(sureness, mine === null ? null : Number(sure));
      drawEvidence(picture, game, options);
    };
    return [
      html("h1", { class: "small" }, "Which is on top where the lower curve fits?"),
      picture,
      html("p", {}, `Each tap buys ${purchase} samples: `, left),
      row(buys),
      html("p", {}, "Name the best, on as few as you dare"),
      row(choices),
      row(sureness),
    ];
  }

  /** @param {Shown} poll */
  showOutcome(poll) {
    const { mine, right, explanation, game, voting } = poll;
    refillIfNew(this.content, [poll.number, poll.phase, mine], () => [
      html("h1", {}, ...said(poll.text)),
      tallyList(poll),
      explanation && html("p", {}, ...said(explanation)),
    ]);
    const cost = game ? `, on ${game.spent.toLocaleString("en")} samples` : "";
    if (voting) this.status.textContent = "The question has closed.";
    else if (mine === null) this.status.textContent = "The question closed before you answered.";
    else if (!right) this.status.textContent = "The question has closed. Wait for the answer.";
    else this.status.textContent = `You were ${right[mine] ? "right" : "wrong"}${cost}.`;
  }

  /** @param {string} code */
  ended(code) {
    const wasIn = this.joined.get() === code;
    if (wasIn) this.askForCode("", "This class has ended");
    else this.askForCode(code);
    const unknown = `No class has the code ${code}. Check it against the screen.`;
    this.alert.textContent = wasIn ? "" : unknown;
  }
}

/** @param {HTMLElement[]} buttons @param {number | null} chosen */
function press(buttons, chosen) {
  buttons.forEach((node, index) => {
    node.setAttribute("aria-pressed", String(index === chosen));
  });
}

/** @param {HTMLElement} box @param {any} game @param {string[]} names */
function drawEvidence(box, game, names) {
  const drawn = `${game.spent} ${innerWidth} ${innerHeight}`;
  if (box.dataset.drawn === drawn) return;
  try {
    const { plots, draw } = evidencePlots(game, names);
    refill(box, ...plots);
    draw();
    box.dataset.drawn = drawn;
  } catch (error) {
    console.warn(error);
    refill(box, html("p", { class: "warning" }, UNDRAWN));
  }
}

const phone = new Phone();
const linked = new URLSearchParams(location.search).get("c") ?? "";
phone.askForCode(linked);
if (linked) phone.join(linked);
