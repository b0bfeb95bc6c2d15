// @ts-check
// The stage as a lesson shows it: at one moment, and with only the parts that the step needs.

import { clamp } from "../shared/chart.js";
import { html } from "../shared/dom.js";
import { mounter } from "../shared/mount.js";
import playback from "../shared/transport.css";
import { stepsOfRun, Transport } from "../shared/transport.js";
import { Run } from "../stage/run.js";
import { Side } from "../stage/side.js";
import styles from "../stage/stage.css";

/**
 * @typedef {{ at: number | "verdict", alpha: number[] | null, truth: boolean | null, without: string[], extras: string[] }} View
 * @typedef {{ json: string, view: View, hand: import("./kind.js").Hand }} Given
 */

class TrimmedStage {
  /** @type {Transport | null} */
  transport = null;
  /** @type {Given | undefined} */
  given;

  /** @param {ShadowRoot} host */
  constructor(host) {
    /** @type {any} */
    this.side = new Side(null, () => this.side.showFigures());
    this.side.picture.choose = (/** @type {number[]} */ alpha) => {
      this.side.choose(alpha);
      this.given?.hand.move(alpha[0]);
    };
    const row = html("div", { class: "sides" }, this.side.node);
    this.stage = html("div", { class: "stage trimmed" }, row);
    this.root = host.appendChild(html("div", { class: "lab" }, this.stage));
  }

  /** @param {{ data: Given }} component */
  update({ data }) {
    const { json, view, hand } = data;
    const { side, stage, given: before } = this;
    this.given = data;
    const { without, extras } = view;
    const trim = (/** @type {View | undefined} */ of) => String([of?.without, of?.extras]);
    stage.dataset.extras = extras.join(" ");
    stage.dataset.without = without.join(" ");
    stage.dataset.idea = without.includes("alpha") ? "known" : "";
    side.picture.without = without;
    if (json !== before?.json) side.load(new Run(json), false, true);
    else if (trim(view) !== trim(before.view)) side.picture.load(side.run);
    const { frames, guess } = side.run;
    const moved = hand.value !== undefined && guess.dimension === 1;
    side.chosen = moved ? [clamp(hand.value ?? 0, 0, 1)] : view.alpha;
    const at = view.at === "verdict" ? frames.length : Math.min(view.at, frames.length);
    const staying = this.transport && before?.hand.step === hand.step && before.view.at === view.at;
    const step = staying ? this.transport?.step : at;
    this.transport?.destroy();
    this.transport?.node.remove();
    this.transport = null;
    if (!extras.includes("transport")) return this.show(at);
    this.transport = new Transport(this.root, (/** @type {number} */ to) => this.show(to));
    stage.append(this.transport.node);
    this.transport.load(stepsOfRun(frames), { run: "lesson", opening: hand.step, at: step });
  }

  /** @param {number} step */
  show(step) {
    const truth = this.given?.view.truth ?? step === this.side.run.frames.length;
    this.stage.classList.toggle("revealed", truth);
    this.side.show(step);
    this.side.showFigures();
  }

  destroy() {
    this.transport?.destroy();
    this.side.picture.destroy();
    this.root.remove();
  }
}

export const mountTrimmedStage = mounter(TrimmedStage, playback, styles);
