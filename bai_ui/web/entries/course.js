// The script of a course page: a choice of scenario, and its slider, above the lab.

import { Lab } from "../lab.js";
import { capital, html } from "../shared/dom.js";
import styles from "./course.css";

async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(text).json();
}

class Course {
  constructor(main, chapters) {
    this.chapters = chapters;
    const options = chapters.map(({ title }, index) =>
      html("option", {}, `${index + 1}. ${title}`),
    );
    this.picker = html("select", { "aria-label": "Scenario" }, ...options);
    this.picker.onchange = () => this.open();
    this.knob = html("span");
    this.slider = html("input", { type: "range", min: 0 });
    this.slider.oninput = () => this.turn();
    this.reading = html("span", { class: "reading" });
    this.alert = html("p", { role: "alert" });
    this.host = html("div");
    const knob = html("label", {}, this.knob, this.slider);
    const bar = html("div", { class: "course" }, this.picker, knob, this.reading);
    main.append(html("style", {}, styles), bar, this.alert, this.host);
    this.lab = new Lab(this.host);
    this.open();
  }

  get chapter() {
    return this.chapters[this.picker.selectedIndex];
  }

  open() {
    const { knob, stops } = this.chapter;
    this.knob.textContent = capital(knob);
    this.slider.max = stops.length - 1;
    this.slider.value = stops.findIndex((stop) => stop.own);
    this.turn();
  }

  async turn() {
    const stop = this.chapter.stops[this.slider.value];
    const opening = String(this.picker.selectedIndex);
    this.wanted = stop;
    this.reading.replaceChildren(html("b", {}, stop.label), stop.own ? " (as set)" : " (changed)");
    this.slider.setAttribute("aria-valuetext", stop.label);
    const data = stop.packed && (await unpack(stop.packed));
    if (stop !== this.wanted) return;
    this.alert.textContent = stop.refusal;
    this.host.hidden = !data;
    if (data) this.lab.load(data, opening);
  }
}

new Course(document.getElementById("lab"), JSON.parse(document.getElementById("data").textContent));
