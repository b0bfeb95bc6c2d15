// The Class button, and the panel from which the presenter steers.

import { joinAddress, PRESENTER } from "../classroom/addresses.js";
import styles from "../classroom/classroom.css";
import { invitation } from "../classroom/invitation.js";
import { Line } from "../classroom/line.js";
import { button, kept, refill } from "../classroom/parts.js";
import panelStyles from "../classroom/presenter.css";
import { ProjectedPoll } from "../classroom/projected-poll.js";
import { download } from "../saving/download.js";
import { html } from "../shared/dom.js";
import { mounter } from "../shared/mount.js";

const STEPS = {
  open: { "Show the votes": "tally" },
  tally: { "Show the answer": "answer", "Ask again": "again" },
  answer: { "Ask again": "again" },
};
const PITCH =
  "Students join on their phones, with no account. They answer each lesson's question, " +
  "predict any scenario, and play Be the learner together.";
const NAMES_SHOWN = 12;

class Presenter {
  constructor(host) {
    this.key = kept("bai-lab class key");
    this.opener = button("Class", () => this.toggle(), { "aria-expanded": "false" });
    this.title = html("h2");
    this.alert = html("p", { role: "alert", class: "warning" });
    this.joining = html("div", { class: "stack joining" });
    this.arrivals = html("p", { class: "arrivals" });
    this.poll = new ProjectedPoll(STEPS, (message) => this.line.send(message));
    this.actions = html("div", { class: "stack actions" });
    const close = button("✕", () => this.toggle(), { "aria-label": "Close the panel" });
    this.panel = html(
      "section",
      { class: "panel stack", popover: "manual", "aria-label": "Live class" },
      html("header", {}, this.title, close),
      ...[this.alert, this.poll.node, this.joining, this.arrivals, this.actions],
    );
    this.panel.onkeydown = (event) => {
      if (event.key === "Escape") this.toggle();
      // Streamlit cannot see that a text box in here has the focus, and takes letters as shortcuts.
      if (event.target.matches("input")) event.stopPropagation();
    };
    this.root = host.appendChild(html("div", { class: "lab classroom" }, this.opener, this.panel));
    this.offerStart();
  }

  update({ data, setTriggerValue }) {
    Object.assign(this, { data, tell: setTriggerValue });
    if (this.key.get() && !this.line) this.connect();
    if (data.key !== this.key.get()) this.tell("hosting", this.key.get());
    if (this.view) this.show(this.view);
  }

  toggle() {
    this.panel.togglePopover();
    const open = this.panel.matches(":popover-open");
    this.opener.setAttribute("aria-expanded", open);
    document.documentElement.classList.toggle("class-panel", open);
    dispatchEvent(new Event("resize"));
    (open ? this.panel.querySelector("button") : this.opener).focus();
  }

  offerStart() {
    this.view = this.layout = this.poll.shown = undefined;
    this.opener.textContent = "Class";
    this.opener.className = "";
    this.title.textContent = "A live class";
    this.poll.node.hidden = true;
    this.arrivals.textContent = "";
    const start = button("Start a class", () => this.start(start), { class: "main" });
    refill(this.joining, html("p", {}, PITCH), start);
    refill(this.actions);
  }

  async start(pressed) {
    pressed.disabled = true;
    try {
      const body = JSON.stringify({ do: "start", address: joinAddress() });
      const response = await fetch(PRESENTER, { method: "POST", body });
      const { key, refusal } = await response.json();
      this.trouble(refusal ?? "");
      if (key) {
        this.key.set(key);
        this.connect();
        this.tell("hosting", key);
      }
    } catch {
      this.trouble("The server did not answer. Check that the app is still running.");
    }
    pressed.disabled = Boolean(this.line);
  }

  connect() {
    this.line = new Line(PRESENTER, { key: this.key.get() }, this);
    this.line.watch();
  }

  show(view) {
    this.view = view;
    const { poll, members, nicknames } = view;
    this.opener.className = "live";
    this.opener.textContent = poll ? `Class ${poll.answered}/${members}` : `Class ${members}`;
    this.title.textContent = poll?.text ?? "Join on your phone";
    this.poll.node.hidden = !poll;
    if (poll) this.poll.show(view);
    const names = nicknames.slice(-NAMES_SHOWN).map((name) => html("bdi", {}, name));
    refill(this.arrivals, ...(poll ? [] : [html("b", {}, `${members} joined`), ...names]));
    this.joining.classList.toggle("aside", Boolean(poll));
    const hosts = this.data.hosts ?? [];
    const layout = JSON.stringify([view.address, poll?.options.length, view.asked > 0, hosts]);
    if (layout === this.layout) return;
    this.layout = layout;
    refill(this.joining, ...invitation(view, hosts, (typed) => this.publish(typed)));
    this.offerActions(view);
  }

  offerActions({ poll, asked }) {
    const questions = this.data.questions.map((name) => button(name, () => this.tell("ask", name)));
    const end = button("End the class", () => {
      if (confirm("End the class? Its tallies will be gone.")) this.line.send({ do: "end" });
    });
    refill(
      this.actions,
      html("p", {}, "Ask about the playground's scenario:"),
      html("div", { class: "row" }, ...questions),
      html(
        "div",
        { class: "row" },
        poll && button("Back to joining", () => this.line.send({ do: "lobby" })),
        asked ? button("Tallies as CSV", () => this.download()) : null,
        end,
      ),
    );
  }

  publish(typed) {
    try {
      this.line.send({ do: "publish", address: joinAddress(typed) });
    } catch {
      this.trouble("The address must look like http://192.168.1.20:8501.");
    }
  }

  async download() {
    const response = await this.line.post({ do: "download" }).catch(() => null);
    if (!response?.ok) return this.trouble("The tallies could not be fetched.");
    download(await response.blob(), "tallies.csv");
  }

  trouble(text) {
    this.alert.textContent = text;
  }

  ended() {
    this.line = undefined;
    this.key.set("");
    this.tell("hosting", "");
    this.offerStart();
    this.trouble("The class has ended.");
    this.opener.textContent = "Class ended";
  }

  destroy() {
    document.documentElement.classList.remove("class-panel");
    this.line?.close();
    this.root.remove();
  }
}

export default mounter(Presenter, styles, panelStyles);
