// @ts-check
// One picture of why: a question, the picture, a hand on it, and one sentence.

import { saveButtons } from "../saving/files.js";
import saving from "../saving/save.css";
import { snapshot } from "../saving/snapshot.js";
import { clamp } from "../shared/chart.js";
import { button, html, richText } from "../shared/dom.js";
import { Filling } from "../shared/filling.js";
import { mounter } from "../shared/mount.js";
import { difficulty } from "./difficulty.js";
import { exposed } from "./exposed.js";
import { floor } from "./floor.js";
import { promise } from "./promise.js";
import { samples } from "./samples.js";
import { shape } from "./shape.js";
import { Sheet } from "./sheet.js";
import styles from "./why.css";

/**
 * @typedef {{ name: string, about: string, figure: object | null, instead: string }} Form
 * @typedef {import("./sheet.js").Labelling & { title: string, forms: Form[] }} Payload
 * @typedef {{ kind: string, json: string, live?: boolean, lesson?: Lesson }} Given
 * @typedef {{ form: string | null, at: number | null, move: (value: number) => void }} Lesson
 */

/** @type {Record<string, import("./sheet.js").Painter<any>>} */
const PAINTERS = { difficulty, samples, floor, promise, shape };

class Why {
  /** @type {Given | undefined} */
  given;
  /** @type {((value: number) => void) | undefined} */
  follow;
  /** @type {string | undefined} */
  formName;
  size = "";

  /** @param {ShadowRoot} host */
  constructor(host) {
    this.title = html("h1");
    this.choices = html("div", { class: "choices", role: "group", "data-unsaved": "" });
    this.plot = html("div", { class: "plot", role: "img" });
    this.below = html("div", { class: "below" });
    this.sentence = html("p", { class: "sentence", "aria-live": "polite" });
    this.label = html("span");
    this.slider = html("input", { type: "range" });
    this.slider.oninput = () => this.moved();
    this.home = button({}, () => this.move(this.painter.hand(this.form.figure).start));
    const slide = html("label", {}, this.label, this.slider);
    this.hand = html("div", { class: "hand", "data-unsaved": "" }, slide, this.home);
    const about = () => [this.data.story.name, this.form.about];
    this.hand.append(
      saveButtons(
        () => snapshot(this.node, about()),
        () => [this.data.title, ...about()],
      ),
    );
    const header = html("header", {}, this.title, this.choices);
    const parts = [header, this.sentence, this.plot, this.below, this.hand];
    this.node = html("div", { class: "why" }, ...parts);
    this.root = host.appendChild(html("div", { class: "lab" }, this.node));
    this.filling = new Filling(this.root);
    this.observer = new ResizeObserver(() => this.size !== this.measured() && this.draw());
    this.observer.observe(this.plot);
    /** @type {Payload} */
    this.data = /** @type {any} */ (null);
    /** @type {Sheet} */
    this.sheet = /** @type {any} */ (null);
    this.node.onpointerover = (/** @type {any} */ { target }) => this.light(target);
    this.node.addEventListener("focusin", (/** @type {any} */ { target }) => this.light(target));
  }

  /** @param {{ data: Given, setTriggerValue?: (name: string, value: string) => void }} component */
  update({ data, setTriggerValue }) {
    const same = data.json === this.given?.json && !data.lesson;
    this.given = data;
    this.filling.measure();
    const wiring = {
      move: (/** @type {number} */ value) => this.move(value),
      send: (data.live && setTriggerValue) || null,
    };
    if (same) this.sheet.wiring = wiring;
    if (same) return;
    this.data = JSON.parse(data.json);
    this.sheet = new Sheet(this.plot, this.data, wiring);
    this.node.dataset.kind = data.kind;
    this.title.replaceChildren(...richText(this.data.title, this.data.glossary));
    const { forms } = this.data;
    const choice = (/** @type {Form} */ { name }) => button({}, () => this.choose(name), name);
    this.choices.replaceChildren(...(forms.length > 1 ? forms.map(choice) : []));
    this.choose(data.lesson ? (data.lesson.form ?? undefined) : this.formName, data.lesson?.at);
  }

  /** @returns {import("./sheet.js").Painter<any>} */
  get painter() {
    // A wrong shape has no Γ to slide once no member of the family fits.
    if ("members" in (this.form.figure ?? {})) return exposed;
    return PAINTERS[this.given?.kind ?? ""];
  }

  get form() {
    return this.data.forms.find(({ name }) => name === this.formName) ?? this.data.forms[0];
  }

  /** @param {string | undefined} name @param {number | null} [at] */
  choose(name, at) {
    this.formName = name;
    const { figure, instead } = this.form;
    for (const each of this.choices.children) {
      each.setAttribute("aria-pressed", String(each.textContent === this.form.name));
    }
    this.plot.hidden = this.below.hidden = this.hand.hidden = !figure;
    this.node.classList.toggle("bare", !figure);
    this.follow = undefined;
    if (!figure) return this.say(instead);
    const { label, min, max, start, home } = this.painter.hand(figure);
    this.label.textContent = label;
    this.home.hidden = !home;
    this.home.textContent = home;
    Object.assign(this.slider, { min, max, value: at ?? start });
    this.show();
    this.draw();
  }

  measured() {
    return String([this.plot.clientWidth, this.plot.clientHeight]);
  }

  draw() {
    this.size = this.measured();
    if (!this.data || !this.form.figure || !this.plot.clientWidth) return;
    this.sheet.clear();
    this.follow = this.painter.draw(this.sheet, this.form.figure);
    this.follow(this.slider.valueAsNumber);
  }

  /** @param {number} value */
  move(value) {
    const wanted = clamp(Math.round(value), Number(this.slider.min), Number(this.slider.max));
    if (wanted === this.slider.valueAsNumber) return;
    this.slider.value = wanted;
    this.moved();
  }

  moved() {
    this.show();
    this.given?.lesson?.move(this.slider.valueAsNumber);
  }

  show() {
    const value = this.slider.valueAsNumber;
    const { sentence, reading, below } = this.painter.words(this.sheet, this.form.figure, value);
    this.say(sentence);
    this.slider.setAttribute("aria-valuetext", reading);
    this.below.replaceChildren(...below);
    this.follow?.(value);
  }

  /** @param {string} text */
  say(text) {
    if (text === this.plot.getAttribute("aria-label")) return;
    this.plot.setAttribute("aria-label", text);
    this.sentence.replaceChildren(...richText(text, this.data.glossary));
  }

  /** Pointing at a term lights all that stands for the same thing. @param {Element} target */
  light(target) {
    const term = target.closest("[data-term]")?.getAttribute("data-term");
    this.node.classList.toggle("pointing", Boolean(term));
    for (const part of this.node.querySelectorAll("[data-term]")) {
      part.classList.toggle("lit", part.getAttribute("data-term") === term);
    }
  }

  destroy() {
    this.filling.stop();
    this.observer.disconnect();
    this.root.remove();
  }
}

export const mountWhy = mounter(Why, saving, styles);
