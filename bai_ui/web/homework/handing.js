// @ts-check
// The foot of the page, where the work is downloaded or copied.

import { download } from "../saving/download.js";
import { button, html } from "../shared/dom.js";

export class Handing {
  constructor() {
    this.name = "";
    /** @type {string | null} the text that was last downloaded or copied */
    this.taken = null;
    this.gaps = html("div");
    this.text = html("textarea", { id: "hand-in-text", readonly: "", rows: 6 });
    this.text.onfocus = () => this.text.select();
    this.status = html("p", { role: "status" });
    this.heading = html("h2", { tabindex: -1 }, "Hand in");
    this.node = html(
      "section",
      { class: "question handing" },
      this.heading,
      this.gaps,
      html("p", {}, "This page sends nothing. Give your lecturer the file, or the text."),
      html(
        "div",
        { class: "buttons" },
        button({ class: "main" }, () => this.save(), "Download the hand-in"),
        button({}, () => this.copy(), "Copy it as text"),
      ),
      this.status,
      html("label", { for: "hand-in-text", class: "precision" }, "The hand-in, as text"),
      this.text,
    );
  }

  /** @param {string} text @param {string} name @param {Node[]} gaps what is left to do */
  show(text, name, gaps) {
    this.name = name;
    this.gaps.replaceChildren(...gaps);
    if (this.text.value === text) return;
    this.text.value = text;
    const stale = this.taken !== null && this.taken !== text;
    this.say(stale ? "Your answers have changed since. Download or copy it again." : "", "warning");
  }

  /** @param {string} text @param {"good" | "warning"} tone */
  say(text, tone) {
    this.status.className = text && `notice ${tone}`;
    if (this.status.textContent !== text) this.status.textContent = text;
  }

  save() {
    this.taken = this.text.value;
    download(new Blob([this.text.value], { type: "text/plain;charset=utf-8" }), this.name);
    // A frame may forbid downloads, and does not say so.
    this.say(`Look for ${this.name} in your downloads. If it is not there, copy the text.`, "good");
  }

  copy() {
    this.taken = this.text.value;
    // navigator.clipboard is missing over plain HTTP, and refused in most frames.
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    this.text.focus();
    this.text.setSelectionRange(0, this.text.value.length);
    if (!document.execCommand("copy")) {
      this.say("The text is selected below. Copy it from there.", "warning");
      return;
    }
    focused?.focus();
    this.say("Copied. Paste all of it into your e-mail, or your course site's box.", "good");
  }
}
