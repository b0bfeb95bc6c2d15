// The page that a student's phone keeps open.

import styles from "../classroom/classroom.css";
import { evidencePlots } from "../classroom/evidence.js";
import { Line } from "../classroom/line.js";
import { button, kept, refill, tallyList, textForm } from "../classroom/parts.js";
import phoneStyles from "../classroom/phone.css";
import baseStyles from "../shared/base.css";
import colourStyles from "../shared/colours.css";
import { html } from "../shared/dom.js";

function identity() {
  const who = kept("bai-lab student");
  // crypto.randomUUID does not exist over plain HTTP.
  if (!who.get()) who.set(crypto.getRandomValues(new Uint32Array(4)).join("-"));
  return who.get();
}

class Phone {
  constructor() {
    this.joined = kept("bai-lab class joined");
    this.where = html("span");
    this.alert = html("p", { role: "alert", class: "warning" });
    this.content = html("div", { class: "stack" });
    this.status = html("p", { role: "status", class: "status" });
    this.footer = html("footer");
    const header = html("header", {}, html("span", {}, "Best arm lab"), this.where);
    const main = html("main", { class: "stack" }, this.alert, this.content, this.status);
    document.head.append(html("style", {}, colourStyles, baseStyles, styles, phoneStyles));
    document.body.append(html("div", { class: "lab classroom" }, header, main, this.footer));
    addEventListener("resize", () => this.redraw?.());
  }

  askForCode(heading = "Join a class") {
    const attributes = { autocapitalize: "characters", spellcheck: "false", required: "" };
    const form = textForm("The code on the screen", "Join", (code) => this.join(code), attributes);
    this.where.textContent = this.status.textContent = this.footer.textContent = "";
    this.redraw = undefined;
    refill(this.content, html("h1", {}, heading), form);
  }

  async join(typed) {
    this.code = typed.replace(/\s/g, "").toUpperCase();
    this.line?.close();
    this.shown = undefined;
    this.line = new Line(
      `${location.pathname}/student`,
      { code: this.code, who: identity() },
      this,
    );
    if (!(await this.line.send({ do: "join" }))) return;
    this.joined.set(this.code);
    history.replaceState(null, "", `?c=${this.code}`);
    this.line.watch();
  }

  show(view) {
    const { poll } = view;
    this.poll = poll;
    if (!this.footer.firstChild) this.offerNickname(view);
    this.where.textContent = [view.nickname, view.code].filter(Boolean).join(" · ");
    // A new question is not answered by a refusal that belonged to the last.
    if (this.shown !== poll?.number) this.trouble("");
    this.shown = poll?.number;
    this.redraw = undefined;
    if (!poll) this.showLobby();
    else if (poll.phase !== "open") this.showOutcome(poll);
    else if (poll.game) this.showGame(poll);
    else this.showQuestion(poll);
  }

  showLobby() {
    refill(this.content, html("h1", {}, "You are in"));
    this.status.textContent = "The next question will appear here.";
  }

  /** Always on offer, for those who join in mid-question, and built once so that typing is safe. */
  offerNickname({ nickname, longestNickname }) {
    const rename = (typed) => this.line.send({ do: "rename", nickname: typed });
    const attributes = { value: nickname, maxlength: longestNickname };
    this.footer.append(
      textForm("Nickname (optional, shown to the room)", "Save", rename, attributes),
    );
  }

  /** Change part of this student's answer. */
  vote(poll, change) {
    this.line.send(() => {
      const { mine, sure } = this.poll?.number === poll.number ? this.poll : poll;
      return { do: "vote", poll: poll.number, option: mine, sure, ...change };
    });
  }

  optionButtons(poll) {
    return poll.options.map((text, option) =>
      button(text, () => this.vote(poll, { option }), { "aria-pressed": option === poll.mine }),
    );
  }

  showQuestion(poll) {
    const options = html("div", { class: "stack options" }, ...this.optionButtons(poll));
    refill(this.content, html("h1", {}, poll.text), options);
    this.acknowledge(poll, "Tap your answer.");
  }

  acknowledge({ mine, options }, prompt) {
    this.status.textContent =
      mine === null
        ? prompt
        : `Counted: ${options[mine]}. You can change it until the question closes.`;
  }

  showGame(poll) {
    const { spent, budget, purchase, colours, confidence } = poll.game;
    const { plots, draw } = evidencePlots(poll.game, poll.options);
    const buys = [...poll.options, "Contexts"].map((name, item) =>
      button(`+ ${name}`, () => this.line.send({ do: "buy", poll: poll.number, item }), {
        style: `border-bottom: 0.25em solid ${colours[item]}`,
        disabled: spent + purchase > budget ? "" : null,
      }),
    );
    const sureness = [false, true].map((sure) =>
      button(sure ? `I am ${confidence} sure` : "It is a guess", () => this.vote(poll, { sure }), {
        "aria-pressed": poll.mine !== null && sure === poll.sure,
        disabled: poll.mine === null ? "" : null,
      }),
    );
    const row = (buttons) => html("div", { class: "row even" }, ...buttons);
    const left = `${(budget - spent).toLocaleString("en")} left`;
    refill(
      this.content,
      html("h1", { class: "small" }, "Which arm is on top where the lower curve fits?"),
      ...plots,
      html("p", {}, `Each tap buys ${purchase} samples: `, html("b", {}, left)),
      row(buys),
      html("p", {}, "Name the best arm, on as few as you dare"),
      row(this.optionButtons(poll)),
      row(sureness),
    );
    this.redraw = draw;
    draw();
    this.acknowledge(poll, "");
  }

  showOutcome(poll) {
    const { mine, right, explanation, game } = poll;
    const reason = explanation && html("p", {}, explanation);
    refill(this.content, html("h1", {}, poll.text), tallyList(poll), reason);
    const cost = game ? `, on ${game.spent.toLocaleString("en")} samples` : "";
    if (mine === null) this.status.textContent = "The question closed before you answered.";
    else if (!right) this.status.textContent = "The question has closed. Wait for the answer.";
    else this.status.textContent = `You were ${right[mine] ? "right" : "wrong"}${cost}.`;
  }

  trouble(text) {
    this.alert.textContent = text;
  }

  ended() {
    const wasIn = this.joined.get() === this.code;
    this.askForCode(wasIn ? "This class has ended" : undefined);
    this.trouble(wasIn ? "" : `No class has the code ${this.code}. Check it against the screen.`);
  }
}

const phone = new Phone();
const linked = new URLSearchParams(location.search).get("c");
phone.askForCode();
if (linked) phone.join(linked);
