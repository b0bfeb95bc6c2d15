// Play, step and scrub. The stage and the panels each have one.

import { clamp } from "./chart.js";
import { button, html, svg } from "./dom.js";
import { listenForKeys } from "./keys.js";

const STEP_MS = 1800;
const WHOLE_RUN_MS = 18000;
const SPEEDS = [1, 2, 0.5];
const ICONS = {
  play: "M4 2l10 6-10 6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  back: "M3 3h2v10H3zM13 3L6 8l7 5z",
  forward: "M11 3h2v10h-2zM3 3l7 5-7 5z",
};
// Where the last transport on the page stood, so that another view of the run can go on from it.
export const LEFT_AT = Symbol.for("bai-lab.step");

function icon(name) {
  return svg("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, svg("path", { d: ICONS[name] }));
}

export class Transport {
  /** `show(step)` draws a step. The keys act on it while `root` is the picture in use. */
  constructor(root, show) {
    Object.assign(this, { show, step: 0, speed: SPEEDS[0] });
    this.toggle = button({ class: "play" }, () => this.playOrPause());
    this.pace = button({ class: "pace", title: "Playback speed" }, () => this.changeSpeed(), "1×");
    this.scrubber = html("input", { type: "range", min: 0, "aria-label": "Round" });
    this.scrubber.oninput = () => this.seek(Number(this.scrubber.value));
    this.counter = html("span", { class: "counter" });
    const [back, forward] = [() => this.seek(this.step - 1), () => this.seek(this.step + 1)];
    this.node = html(
      "div",
      { class: "transport" },
      this.toggle,
      button({ "aria-label": "Step back" }, back, icon("back")),
      button({ "aria-label": "Step forward" }, forward, icon("forward")),
      this.pace,
      this.scrubber,
      this.counter,
    );
    const keys = { " ": () => this.playOrPause(), ArrowLeft: back, ArrowRight: forward };
    this.stopListening = listenForKeys(root, keys);
    this.pause();
  }

  /**
   * Take on `steps`, each { label, eventful }, the last being the verdict.
   * An edit keeps one's place. Another scenario, with another `opening`, starts afresh.
   * A lesson says which step to be `at`.
   */
  load(steps, { run, opening, at }) {
    const atVerdict = this.steps?.length > 2 && this.finished;
    const fresh = !this.steps || opening !== this.opening;
    const left = !this.steps && document[LEFT_AT];
    Object.assign(this, { steps, run: `${run} ${steps.length}`, opening });
    this.scrubber.max = steps.length - 1;
    if (fresh) this.pause();
    if (at !== undefined) this.go(at);
    else if (steps.length <= 2 || (atVerdict && !fresh)) this.go(steps.length - 1);
    else if (fresh) this.go(left?.run === this.run ? left.step : 0);
    else this.go(this.step);
  }

  get finished() {
    return this.step === this.steps.length - 1;
  }

  go(step) {
    this.step = clamp(step, 0, this.steps.length - 1);
    document[LEFT_AT] = { run: this.run, step: this.step };
    this.scrubber.value = this.step;
    this.counter.textContent = this.steps[this.step].label;
    this.scrubber.setAttribute("aria-valuetext", this.steps[this.step].label);
    this.show(this.step);
  }

  seek(step) {
    this.pause();
    this.go(step);
  }

  playOrPause() {
    if (this.timer) this.pause();
    else this.advance(this.finished ? 0 : this.step + 1);
  }

  advance(step) {
    this.go(step);
    if (this.finished) {
      this.pause();
      return;
    }
    // A long run hurries through quiet rounds and still stops to show each arm go.
    const brisk = Math.min(STEP_MS, WHOLE_RUN_MS / this.steps.length);
    const wait = this.steps[this.step].eventful ? 1.4 * STEP_MS : brisk;
    if (!this.timer) this.toggle.replaceChildren(icon("pause"), "Pause");
    this.timer = setTimeout(() => this.advance(this.step + 1), wait / this.speed);
    document.body.dataset.playing = true;
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = null;
    delete document.body.dataset.playing;
    this.toggle.replaceChildren(icon("play"), "Play");
  }

  changeSpeed() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.pace.textContent = `${this.speed}×`;
  }

  destroy() {
    this.pause();
    this.stopListening();
  }
}

/** A step for each frame of one run, and one for its verdict. */
export function stepsOfRun(frames) {
  const steps = frames.map(({ t, alive }, index) => ({
    label: t ? `Round ${t} of ${frames.at(-1).t}` : "Ready",
    eventful: String(alive) !== String(frames[index - 1]?.alive),
  }));
  return [...steps, { label: "Verdict" }];
}
