// The stage: one run, or two side by side, under one transport.

import { SaveMenu } from "../saving/menu.js";
import saving from "../saving/save.css";
import { tell } from "../shared/basis.js";
import { button, html, richText } from "../shared/dom.js";
import { Pen } from "../shared/drawing.js";
import { Filling } from "../shared/filling.js";
import { mounter } from "../shared/mount.js";
import { onOutcomeWithheld, showOutcome } from "../shared/outcome.js";
import playback from "../shared/transport.css";
import { stepsOfRun, Transport } from "../shared/transport.js";
import { LowerBound } from "../shared/wire.js";
import { Run } from "./run.js";
import { Side } from "./side.js";
import styles from "./stage.css";
import { Tour } from "./tour.js";

/** Two runs share a scrubber by samples spent, since their rounds are of different sizes. */
function stepsOfPair(runs) {
  const frames = runs.flatMap((run) => run.frames);
  const spent = new Map(frames.map((frame) => [frame.samples, frame.spent]));
  let before = "";
  return [...spent.keys()]
    .sort((a, b) => a - b)
    .map((samples) => {
      const reached = runs.map((run) => run.frames.findLastIndex((f) => f.samples <= samples));
      const alive = String(runs.map((run, side) => run.frames[reached[side]].alive));
      const eventful = alive !== before;
      before = alive;
      // A run's last round is shown as its verdict.
      const places = reached.map((index, side) => index + (index === runs[side].frames.length - 1));
      return { label: samples ? `${spent.get(samples)} samples` : "Ready", eventful, places };
    });
}

class Stage {
  constructor(host) {
    this.root = host.appendChild(html("div", { class: "lab" }));
    this.transport = new Transport(this.root, (step) => this.show(step));
    this.tour = new Tour((stop) => this.visit(stop));
    this.bound = new LowerBound(() => this.showFigures());
    this.pen = new Pen((preview) => this.preview(preview));
    this.sides = [];
    this.truthButton = button({}, () => this.reveal(!this.truthShown));
    this.pinButton = button({}, () => this.send("pin", !this.data.comparison));
    const panels = button({}, () => this.send("view", "panels"), "All panels");
    const tools = [this.tour.invitation, this.truthButton, this.pinButton, panels];
    this.transport.node.append(html("div", { class: "tools" }, ...tools));
    this.comparison = html("p", { class: "comparison", "aria-live": "polite" });
    this.row = html("div", { class: "sides" });
    const parts = [this.comparison, this.row, this.tour.node, this.transport.node];
    this.stage = this.root.appendChild(html("div", { class: "stage" }, ...parts));
    const saver = new SaveMenu(this.stage, this.transport, {
      title: () => [this.now.run.story.name, ...this.sides.map(({ run }) => run.algorithm)],
      settle: () => {
        for (const side of this.sides) side.picture.settle();
      },
    });
    panels.before(saver.node);
    this.stopWithholding = onOutcomeWithheld(() => this.data.live && this.rewind());
    this.filling = new Filling(this.root);
  }

  update({ data, setTriggerValue }) {
    const old = this.data;
    Object.assign(this, { data, send: setTriggerValue });
    this.pen.commit = (drawing) => {
      showOutcome(); // a quick hand lets go before any preview has come
      setTriggerValue("drawn", drawing);
    };
    this.pen.previews.wire = data.wire;
    this.pinButton.hidden = !data.live;
    this.pinButton.textContent = data.comparison ? "Unpin" : "Pin to compare";
    this.comparison.hidden = !data.comparison;
    this.filling.measure();
    const same = String(data.runs) === String(old?.runs) && data.drawings === old.drawings;
    if (same) this.showFigures();
    else this.load(data.opening !== old?.opening);
    this.comparison.replaceChildren(...richText(data.comparison ?? "", this.now.run.glossary));
  }

  get now() {
    return this.sides.at(-1);
  }

  load(fresh) {
    const { runs, live } = this.data;
    if (runs.length !== this.sides.length) {
      for (const side of this.sides) side.picture.destroy();
      const explain = (topic) => {
        showOutcome();
        this.send("why", topic);
      };
      const onFigures = () => this.showFigures();
      this.sides = runs.map((_, index) =>
        live && index === runs.length - 1
          ? new Side(this.pen, onFigures, explain)
          : new Side(null, onFigures),
      );
      this.row.replaceChildren(...this.sides.map((side) => side.node));
    }
    const pair = runs.length > 1;
    this.stage.classList.toggle("pair", pair);
    this.tour.invitation.hidden = pair;
    if (pair && this.tour.active) this.tour.node.hidden = true;
    if (fresh) this.truthAsked = undefined;
    this.sides.forEach((side, index) => {
      const run = side.run?.json === runs[index] ? side.run : new Run(runs[index]);
      side.load(run, pair && ["Pinned", "Now"][index], fresh);
    });
    const loaded = this.sides.map((side) => side.run);
    this.transport.load(pair ? stepsOfPair(loaded) : stepsOfRun(loaded[0].frames), this.data);
    this.tour.load(this.now.run, Boolean(live));
  }

  show(step) {
    const { places } = this.transport.steps[step];
    this.sides.forEach((side, index) => {
      side.show(places?.[index] ?? step);
    });
    this.stage.dataset.idea = this.tour.active ? this.idea : "";
    this.stage.classList.toggle("touring", this.tour.active);
    if (this.truthAsked === false) this.truthAsked = undefined;
    this.reveal(this.truthAsked);
    this.showFigures();
  }

  /** The truth shows when it is asked for, and otherwise at the verdict. */
  reveal(asked) {
    this.truthAsked = asked;
    this.truthShown = asked ?? (this.transport.finished && !this.tour.active);
    this.stage.classList.toggle("revealed", this.truthShown);
    if (this.data.live && (this.truthShown || this.transport.step || this.tour.active))
      showOutcome();
    const hint = this.data.live ? "The truth is dashed. Drag it to change it." : "";
    const { run } = this.now;
    this.truthButton.textContent = tell(run, this.truthShown ? "Hide the truth" : "Show the truth");
    this.truthButton.title = tell(run, hint);
  }

  showFigures() {
    for (const side of this.sides.filter(({ figures }) => !figures.hidden)) {
      if (side === this.now) this.bound.follow(this.data);
      side.showFigures(side === this.now ? this.bound.text : undefined);
    }
  }

  /** Each stop is about the run's own α, and only the user moves it. */
  visit(stop) {
    if (stop?.idea !== this.idea) this.now.chosen = null;
    this.idea = stop?.idea;
    this.truthAsked = undefined;
    this.transport.seek(stop?.step ?? 0);
  }

  rewind() {
    this.tour.node.hidden = true;
    this.visit(null);
  }

  preview({ standing, promise, refusal, flag }) {
    showOutcome(); // a flag's sentence names the winner
    if (flag) {
      this.now.holdHeader();
      this.pen.follow(flag.known);
    } else this.reveal(true);
    if (promise) this.now.showPromise(promise);
    if (standing) this.now.showStanding(standing);
    const next = "Let go to run it again.";
    this.now.say(refusal ?? flag?.sentence ?? next, refusal ? "problem" : "", flag ? next : "");
  }

  destroy() {
    this.filling.stop();
    this.stopWithholding();
    for (const side of this.sides) side.picture.destroy();
    this.transport.destroy();
    this.bound.stop();
    this.pen.previews.cancel();
    this.root.remove();
  }
}

export const mountStage = mounter(Stage, playback, saving, styles);
