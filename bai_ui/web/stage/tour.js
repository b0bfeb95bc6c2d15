// The tour: the stage's own picture, with one idea added at a time.

import { button, html, richText } from "../shared/dom.js";

const SEEN = "bai-lab.toured";

/** Storage can be forbidden, as in a sandboxed frame. The tour is then offered every time. */
function storage() {
  try {
    return localStorage;
  } catch {
    return {};
  }
}

export class Tour {
  /** `visit(stop)` shows a stop, and `visit(null)` ends the tour. */
  constructor(visit) {
    this.visit = visit;
    this.invitation = button({}, () => this.go(0));
    this.count = html("b");
    this.text = html("span", { "aria-live": "polite" });
    this.back = button({}, () => this.go(this.at - 1), "Back");
    this.next = button({ class: "primary" }, () => this.go(this.at + 1));
    const close = button({ class: "quiet", "aria-label": "End the tour" }, () => this.go(-1), "✕");
    const buttons = html("div", { class: "buttons" }, this.back, this.next, close);
    this.node = html("div", { class: "tour", hidden: "" }, this.count, this.text, buttons);
    this.node.onkeydown = (event) => {
      const to = { Escape: -1, ArrowLeft: Math.max(this.at - 1, 0), ArrowRight: this.at + 1 }[
        event.key
      ];
      if (to === undefined) return;
      event.preventDefault();
      this.go(to);
    };
    this.invite();
  }

  invite() {
    const newcomer = !storage()[SEEN];
    this.invitation.className = newcomer ? "invitation" : "";
    this.invitation.textContent = newcomer ? "Take the tour" : "Tour";
  }

  get active() {
    return !this.node.hidden;
  }

  /** The flag can be dragged only if the stage is `live`. */
  load(run, live) {
    this.run = run;
    this.live = live;
    if (this.active) this.go(this.at, false);
  }

  go(at, focus = true) {
    const { tour, glossary } = this.run;
    const stop = tour[at] ?? null;
    this.at = at;
    this.node.hidden = !stop;
    storage()[SEEN] = "yes";
    this.invite();
    this.visit(stop);
    if (focus) (stop ? this.next : this.invitation).focus({ preventScroll: true });
    if (!stop) return;
    this.count.textContent = `${at + 1}/${tour.length}`;
    const movable = this.live && stop.idea === "known" && this.run.facts.some((f) => f.flagged);
    const hint = movable ? " You can drag it, to see what a wrong one does." : "";
    this.text.replaceChildren(...richText(stop.text + hint, glossary));
    this.back.disabled = at === 0;
    this.next.textContent = at + 1 < tour.length ? "Next" : "Done";
  }
}
