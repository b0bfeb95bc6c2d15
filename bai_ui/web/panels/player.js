// The player: transport, narration and linked panels. It never talks to the server.

import saving from "../saving/save.css";
import { button, html, richText } from "../shared/dom.js";
import { mounter } from "../shared/mount.js";
import { showOutcome } from "../shared/outcome.js";
import playback from "../shared/transport.css";
import { stepsOfRun, Transport } from "../shared/transport.js";
import { drawAlpha } from "./alpha-panel.js";
import { drawBars, drawLines } from "./arms-panel.js";
import { drawBand } from "./band-panel.js";
import { makeCard } from "./card.js";
import { drawGrid } from "./grid-panel.js";
import styles from "./player.css";
import { drawSquare } from "./square-panel.js";
import { drawTimeline } from "./timeline-panel.js";
import { blendWindows, planWindows } from "./zoom.js";

const ZOOM_MS = 450;

const PANEL_PAINTERS = {
  lines: drawLines,
  bars: drawBars,
  alpha: drawAlpha,
  square: drawSquare,
  grid: drawGrid,
  band: drawBand,
};

class Player {
  constructor(host) {
    this.root = host.appendChild(html("div", { class: "lab player" }));
    this.transport = new Transport(this.root, (step) => this.show(step));
    this.promise = html("span", { class: "promise" });
    const toStage = button(
      { class: "view" },
      () => this.send("view", "stage"),
      "Back to the stage",
    );
    this.transport.node.append(this.promise, toStage);
    this.sentence = html("p", { "aria-live": "polite" });
    this.panels = html("div", { class: "panels" });
    this.root.append(this.transport.node, this.sentence, this.panels);
    this.observer = new ResizeObserver(() => this.paint());
  }

  update({ data: given, setTriggerValue }) {
    this.send = setTriggerValue;
    if (given.json === this.json) return;
    showOutcome();
    const data = JSON.parse(given.json);
    if (String(data.panels) !== String(this.data?.panels)) {
      this.cards = data.panels.map((name) => ({ name, ...makeCard(name, () => this.data) }));
      this.timeline = makeCard("timeline", () => this.data);
      const all = [...this.cards, this.timeline];
      this.panels.replaceChildren(...all.map((card) => card.node));
      for (const card of all) this.observer.observe(card.plot);
    }
    Object.assign(this, { json: given.json, data, windows: planWindows(data), view: null });
    this.promise.textContent = this.promise.title = `${data.algorithm} · ${data.promise}`;
    this.transport.load(stepsOfRun(data.frames), given);
  }

  show(step) {
    const { frames, verdict, glossary } = this.data;
    const { finished } = this.transport;
    const index = Math.min(step, frames.length - 1);
    this.frame = frames[index];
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
    for (const card of this.cards) PANEL_PAINTERS[card.name](card, data, frame, view);
    drawTimeline(this.timeline, data, frame, (step) => this.transport.seek(step));
  }

  destroy() {
    this.transport.destroy();
    cancelAnimationFrame(this.animation);
    this.observer.disconnect();
    this.root.remove();
  }
}

export const mountPlayer = mounter(Player, playback, saving, styles);
