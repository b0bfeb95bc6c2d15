// The player: transport, narration and linked panels. It never talks to the server.

import { clamp } from "../shared/chart.js";
import { html, makeCard, richText, setTitle, svg } from "../shared/dom.js";
import { listenForKeys } from "../shared/keys.js";
import { mounter } from "../shared/mount.js";
import { drawAlpha } from "./alpha-panel.js";
import { drawBars, drawLines } from "./arms-panel.js";
import { drawBand } from "./band-panel.js";
import { drawGrid } from "./grid-panel.js";
import styles from "./player.css";
import { drawSquare } from "./square-panel.js";
import { drawTimeline } from "./timeline-panel.js";
import { blendWindows, planWindows } from "./zoom.js";

const STEP_MS = 1500;
const WHOLE_RUN_MS = 18000;
const ZOOM_MS = 450;
const SPEEDS = [1, 2, 0.5];
const ICONS = {
  play: "M4 2l10 6-10 6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  back: "M3 3h2v10H3zM13 3L6 8l7 5z",
  forward: "M11 3h2v10h-2zM3 3l7 5-7 5z",
};

function drawCode(card, data, frame) {
  setTitle(card, "Algorithm 1: TACTIC", data.glossary);
  const item = (text, index) =>
    html(
      "li",
      { "aria-current": index + 1 === frame.line ? "step" : null },
      ...richText(text, data.glossary),
    );
  card.plot.replaceChildren(html("ol", {}, ...data.pseudocode.map(item)));
}

const PANEL_PAINTERS = {
  lines: drawLines,
  bars: drawBars,
  alpha: drawAlpha,
  square: drawSquare,
  grid: drawGrid,
  band: drawBand,
  code: drawCode,
};

function icon(name) {
  return svg("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, svg("path", { d: ICONS[name] }));
}

class Player {
  constructor(host) {
    // Steps are the frames, then the verdict.
    this.step = 0;
    this.speed = SPEEDS[0];
    const button = (attributes, action, ...children) =>
      Object.assign(html("button", attributes, ...children), { onclick: action });
    this.toggle = button({ class: "play" }, () => this.playOrPause());
    this.pace = button({ class: "pace", title: "Playback speed" }, () => this.changeSpeed(), "1×");
    this.scrubber = html("input", { type: "range", min: 0, "aria-label": "Round" });
    this.scrubber.oninput = () => this.seek(Number(this.scrubber.value));
    this.counter = html("span", { class: "counter" });
    this.promise = html("span", { class: "promise" });
    this.sentence = html("p", { "aria-live": "polite" });
    this.panels = html("div", { class: "panels" });
    const transport = html(
      "div",
      { class: "transport" },
      this.toggle,
      button({ "aria-label": "Step back" }, () => this.seek(this.step - 1), icon("back")),
      button({ "aria-label": "Step forward" }, () => this.seek(this.step + 1), icon("forward")),
      this.pace,
      this.scrubber,
      this.counter,
      this.promise,
    );
    this.root = host.appendChild(
      html("div", { class: "lab player" }, transport, this.sentence, this.panels),
    );
    this.observer = new ResizeObserver(() => this.paint());
    this.observer.observe(this.panels);
    this.stopListening = listenForKeys(this.root, {
      " ": () => this.playOrPause(),
      ArrowLeft: () => this.seek(this.step - 1),
      ArrowRight: () => this.seek(this.step + 1),
    });
    this.pause();
  }

  update({ data: { json, opening } }) {
    if (json === this.json) return;
    const atVerdict = this.data && this.step === this.lastStep && this.data.rounds > 0;
    const data = JSON.parse(json);
    if (String(data.panels) !== String(this.data?.panels)) {
      this.cards = data.panels.map((name) => ({ name, ...makeCard(name) }));
      this.timeline = makeCard("timeline");
      this.panels.replaceChildren(...[...this.cards, this.timeline].map((card) => card.node));
    }
    Object.assign(this, {
      json,
      data,
      windows: planWindows(data),
      lastStep: data.frames.length,
      view: null,
    });
    this.scrubber.max = this.lastStep;
    this.promise.textContent = `${data.algorithm} · ${data.promise}`;
    // An edit keeps one's place in the run. Another scenario starts from its beginning.
    if (opening !== this.opening || !data.rounds) this.seek(data.rounds ? 0 : this.lastStep);
    else this.show(atVerdict ? this.lastStep : this.step);
    this.opening = opening;
  }

  playOrPause() {
    if (this.timer) this.pause();
    else this.advance(this.step === this.lastStep ? 0 : this.step + 1);
  }

  advance(step) {
    this.show(step);
    if (this.step === this.lastStep) {
      this.pause();
      return;
    }
    // A long run hurries through quiet rounds and still stops to show each arm go.
    const { frames } = this.data;
    const eventful = String(frames[this.step].alive) !== String(frames[this.step - 1]?.alive);
    const brisk = frames[0].line ? STEP_MS : Math.min(STEP_MS, WHOLE_RUN_MS / frames.length);
    this.timer = setTimeout(
      () => this.advance(this.step + 1),
      (eventful ? STEP_MS : brisk) / this.speed,
    );
    document.body.dataset.playing = true;
    this.toggle.replaceChildren(icon("pause"), "Pause");
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = null;
    delete document.body.dataset.playing;
    this.toggle.replaceChildren(icon("play"), "Play");
  }

  seek(step) {
    this.pause();
    this.show(step);
  }

  changeSpeed() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.pace.textContent = `${this.speed}×`;
  }

  show(step) {
    const { frames, verdict, rounds, glossary } = this.data;
    this.step = clamp(step, 0, this.lastStep);
    this.scrubber.value = this.step;
    const finished = this.step === this.lastStep;
    const index = Math.min(this.step, frames.length - 1);
    this.frame = frames[index];
    this.finished = finished;
    const round = this.frame.t ? `Round ${this.frame.t} of ${rounds}` : "Ready";
    this.counter.textContent = finished ? "Verdict" : round;
    this.sentence.className = finished ? `sentence verdict ${verdict.tone}` : "sentence";
    this.sentence.replaceChildren(
      html("span", {}, ...richText(finished ? verdict.text : this.frame.sentence, glossary)),
    );
    this.glide(this.windows[index]);
  }

  /** Move the axes to `target` slowly enough to be seen as a zoom. */
  glide(target) {
    cancelAnimationFrame(this.animation);
    const from = this.view ?? target;
    const still =
      JSON.stringify(from) === JSON.stringify(target) ||
      matchMedia("(prefers-reduced-motion)").matches;
    const start = performance.now();
    const tick = () => {
      const fraction = still ? 1 : Math.min((performance.now() - start) / ZOOM_MS, 1);
      this.view = fraction < 1 ? blendWindows(from, target, fraction) : target;
      this.paint();
      if (fraction < 1) this.animation = requestAnimationFrame(tick);
    };
    tick();
  }

  paint() {
    const { data, frame, view } = this;
    const shown = this.finished && frame.line ? { ...frame, line: data.pseudocode.length } : frame;
    for (const card of this.cards) PANEL_PAINTERS[card.name](card, data, shown, view);
    drawTimeline(this.timeline, data, frame, (step) => this.seek(step));
  }

  destroy() {
    this.pause();
    cancelAnimationFrame(this.animation);
    this.observer.disconnect();
    this.stopListening();
    this.root.remove();
  }
}

export const mountPlayer = mounter(Player, styles);
