// The class's answers to a lesson's question, in the lesson itself. Its Next shows the answer.

import { PRESENTER } from "../classroom/addresses.js";
import styles from "../classroom/classroom.css";
import { Line } from "../classroom/line.js";
import { button } from "../classroom/parts.js";
import { ProjectedPoll } from "../classroom/projected-poll.js";
import { html } from "../shared/dom.js";
import { mounter } from "../shared/mount.js";

const AGAIN = { "Ask again": "again" };
const STEPS = { open: { "Show the votes": "tally" }, tally: AGAIN, answer: AGAIN };

class LessonPoll {
  constructor(host) {
    this.poll = new ProjectedPoll(STEPS, (message) => this.line.send(message));
    this.alert = html("p", { role: "alert" });
    this.ask = button("Put this to the class", () => this.tell("ask", true), { hidden: "" });
    const parts = [this.poll.node, this.ask, this.alert];
    this.root = host.appendChild(html("div", { class: "lab classroom in-lesson" }, ...parts));
  }

  update({ data, setTriggerValue }) {
    Object.assign(this, { data, tell: setTriggerValue });
    if (this.line?.identity.key === data.key) return;
    this.line?.close();
    this.line = new Line(PRESENTER, { key: data.key }, this);
    this.line.watch();
  }

  show(view) {
    const wording = (question) => String([question?.text, question?.options]);
    const current = wording(view.poll) === wording(this.data);
    this.poll.node.hidden = !current;
    this.ask.hidden = current;
    if (current) this.poll.show(view);
  }

  trouble(text) {
    this.alert.textContent = text;
  }

  ended() {}

  destroy() {
    this.line?.close();
    this.root.remove();
  }
}

export default mounter(LessonPoll, styles);
