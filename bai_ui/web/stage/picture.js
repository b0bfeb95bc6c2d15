// One run as one picture. This file lays it out, and keeps its parts in step.

import { tell } from "../shared/basis.js";
import { Region } from "../shared/chart.js";
import { capital, html, svg, typeSize } from "../shared/dom.js";
import { planGroupAxis } from "../shared/group-axis.js";
import { isPlain } from "../shared/quantity.js";
import { SMALLEST_SIZE, USUAL_SIZE } from "../shared/type.js";
import { distance } from "./estimates.js";
import { readingRoom, Slider, Square } from "./guess.js";
import { Lanes, nameRoom } from "./lanes.js";
import { Populations } from "./populations.js";
import { stillOf } from "./still.js";

const GLIDE_MS = 700;
const LEAST_GLIDE = 0.02;
const ROOMY_EMS = 44;
const TALL_EMS = 27;

export class Picture {
  /** `choose(alpha)` is called as the user moves α. */
  constructor(pen, choose) {
    // A lesson may do `without` some parts: bai_ui/lessons/pictures.py names them.
    Object.assign(this, { pen, choose, without: [] });
    this.node = html("div", { class: "plot picture" });
    this.observer = new ResizeObserver(() => this.fit());
    this.observer.observe(this.node);
  }

  get held() {
    return this.guess?.held || this.populations?.hand?.pressed;
  }

  /** Laying out afresh would take α or the flag out of her hand, so it waits until she lets go. */
  fit() {
    if (this.size !== this.measured() && !this.held) this.build();
  }

  measured() {
    return String([this.node.clientWidth, this.node.clientHeight, typeSize(this.node)]);
  }

  load(run) {
    Object.assign(this, { run, size: null, drawn: null });
  }

  /** Draw `still`, gliding to its α unless that is in the user's hand. */
  show(still, chosen) {
    const from = this.drawn?.alpha;
    cancelAnimationFrame(this.animation);
    Object.assign(this, { still, chosen });
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (!from || chosen || calm || distance(from, still.alpha) < LEAST_GLIDE) {
      this.draw(still);
      return;
    }
    const start = performance.now();
    const tick = () => {
      const part = Math.min((performance.now() - start) / GLIDE_MS, 1);
      const eased = part * part * (3 - 2 * part);
      const alpha = from.map((a, j) => a + (still.alpha[j] - a) * eased);
      this.draw(part < 1 ? stillOf(this.run, still.index, alpha) : still);
      if (part < 1) this.animation = requestAnimationFrame(tick);
    };
    tick();
  }

  /** End all movement at once, so that what is drawn is the still itself. */
  settle() {
    cancelAnimationFrame(this.animation);
    this.draw(this.still);
    this.fit();
    for (const animation of this.node.getAnimations({ subtree: true })) animation.finish();
  }

  draw(still) {
    this.drawn = still;
    if (!this.size) {
      this.build();
      return;
    }
    this.populations?.show(still);
    this.guess?.show(still, this.chosen);
    if (!this.has("lanes")) return;
    this.lanes.show(this.has("estimates") ? still : { ...still, cutoff: null });
    const overshoots = still.means.some((mean) => this.run.overshoots(mean));
    const legend = String([still.index, overshoots]);
    if (legend !== this.legendShown) this.drawLegend(still.frame, overshoots);
    this.legendShown = legend;
  }

  has(part) {
    return !this.without.includes(part);
  }

  build() {
    // Repainting would take a curve out of the user's hand. Its release brings fresh data.
    if (this.pen?.busy || !this.drawn || !this.node.clientWidth) return;
    const { run, node, pen } = this;
    const [width, height, em] = [node.clientWidth, node.clientHeight, typeSize(node)];
    const hadFocus = this.guess?.grip.matches(":focus");
    this.size = this.measured();
    const root = svg("svg", { class: "chart", role: "group", "aria-label": run.story.question });
    if (pen) pen.repainting = true;
    this.populations?.hand?.destroy();
    node.replaceChildren(root);
    const page = new Region(root, run.glossary, em, {
      left: 0,
      top: 0,
      right: width,
      bottom: height,
    });
    const roomy = width > ROOMY_EMS * em;
    const square = run.guess.dimension === 2 && this.has("alpha");
    const crowds = square || this.has("populations");
    const estimates = this.has("lanes") && this.has("estimates");
    const key = roomy && !square && crowds && this.has("key");
    const { type } = page;
    const bars = { left: width * (roomy ? 0.72 : 0.73), right: width };
    const column = estimates || key || square;
    const right = (column ? bars.left : width) - (roomy ? 1.2 : 0.5) * em;
    const slider = square || !this.has("alpha") ? 0 : 4.5 * em;
    const most = height > TALL_EMS * em ? 3 : 2;
    const line = type.leading("tick");
    /** The names' column and the rows of words under the lanes each take room from the other. */
    const share = (rows) => {
      const floor = height - slider - 1.5 * em - rows * line;
      let base = crowds ? Math.max((square ? 0.42 : 0.36) * floor, 4 * em) : 0.8 * em;
      if (!this.has("lanes")) base = floor - this.has("alpha") * 1.6 * em;
      const limits = { easy: 0.16 * width, most: 0.27 * width };
      const room = floor - base - 1.6 * em;
      const names = this.has("lanes") ? nameRoom(type, run, room, limits) + 0.4 * em : 0;
      const context = type.columnFor([capital(run.story.context)], {
        ...limits,
        easy: 0,
        height: 2 * line,
        kind: "tick strong",
      });
      const left = Math.max(
        names,
        context + 0.9 * em,
        (roomy || run.groups.length ? 6.8 : 4.4) * em,
      );
      const axis = planGroupAxis(type, run.groups, right - left, most).rows;
      return { left, base, floor, axis };
    };
    const legendRows = this.has("lanes") * (roomy ? 1 : 2);
    const rows = share(most - 1 + legendRows).axis;
    const { left, base, floor } = share(rows - 1 + legendRows);
    const lanes = { left, right, top: base + 1.6 * em, bottom: floor };

    const limit = roomy || square ? right : width;
    const above = { left, right, limit, top: 1.5 * em, bottom: base };
    this.populations = crowds ? new Populations(root, run, em, above) : null;
    this.lanes = new Lanes(root, run, em, lanes, bars, pen);
    this.lanes.frame.contextAxis(run, { titled: true, rows });
    this.legend = page.add("g", {}, page.front);
    this.place = { page, roomy, ...lanes, bars, below: floor + 0.85 * em + rows * line };
    this.legendShown = null;
    const hand = { choose: this.choose, release: () => this.fit() };
    const track = {
      left: Math.max(left + (roomy ? 1 : 0.4) * em, readingRoom(type, run, width)),
      right: width - 0.7 * em,
      top: height - 2.35 * em,
      bottom: height - 1.5 * em,
    };
    const free = base - (estimates ? this.drawHeadings(base) : 0);
    const map = { left: bars.left, right: width - 2, top: 2.4 * em, bottom: free - 1.2 * em };
    this.guess = square ? new Square(root, run, em, map, hand) : null;
    if (slider) this.guess = new Slider(root, run, em, track, hand);
    if (key) this.drawKey(free);
    if (pen) this.populations.offer(pen);
    this.draw(this.drawn);
    if (pen) pen.repainting = false;
    if (hadFocus) this.guess?.grip.focus({ preventScroll: true });
    // Dots and lanes animate from here on, and not as the picture first appears.
    requestAnimationFrame(() => root.classList.add("settled"));
  }

  /** Returns how far its further lines reach above the first. */
  drawHeadings(base) {
    const { page, bars } = this.place;
    const { name, scale } = this.run.units;
    const [what, way] = [capital(name), scale < 0 ? " (lower is better)" : ""];
    const brief = [what + way, what + (way && " ↓")];
    const space = { width: bars.right - bars.left, kind: "strong" };
    const fitted = (wordings) => {
      const label = page.type.phrase(wordings.slice(0, -1), space);
      return label.loss ? page.type.phrase(wordings, { ...space, lines: 2 }) : label;
    };
    const forAlpha = [`${what}, estimated for this α${way}`, `${what}${way || ", for this α"}`];
    const full = [...(this.run.guess.idle ? [`${what}, estimated${way}`] : forAlpha), ...brief];
    const labels = Object.entries({ "part-alpha": full, "before-alpha": brief }).map(
      ([part, wordings]) => {
        const label = fitted(wordings);
        const style = { anchor: "start", grow: "up", kind: `strong ${part}` };
        page.label(label, bars.left, base + 0.95 * page.em, style);
        return label;
      },
    );
    return Math.max(...labels.map(({ height }) => height)) - page.type.leading();
  }

  /** The whole premise in three lines, for someone who has only just arrived. */
  drawKey(room) {
    const { page, bars } = this.place;
    const { story, known, colours, guess, moments } = this.run;
    const { em, type } = page;
    const marks = [
      ["●", colours.source, ""],
      ["⚑", null, "part-known"],
      [moments.some((fact) => fact.flagged) ? "▲" : "■", colours.target, "part-alpha"],
    ];
    const misled = this.run.facts.some(({ told }) => told?.misses);
    const movable = this.pen && this.run.facts.some(({ flagged }) => flagged);
    const premise = [
      `Samples come only from ${story.source}.`,
      `All we ${misled ? "are told" : "know"} of ${story.target} is the ${known}.`,
    ];
    const use = guess.idle ? `${guess.idle}.` : "α reweights the samples to match it.";
    const assumed = guess.idle ? "" : " We assume that one α is exactly right.";
    const wordings = [use + assumed, use].map((last) => [...premise, last]);
    if (movable)
      wordings.unshift([premise[0], `${premise[1]} Try dragging its flag.`, use + assumed]);
    const space = { width: bars.right - bars.left - 1.2 * em, lines: Infinity };
    const spare = (labels) => labels.reduce((left, { height }) => left - height, room - 0.2 * em);
    const labels = wordings
      .flatMap((texts) => [USUAL_SIZE, SMALLEST_SIZE].map((size) => type.setAt(texts, space, size)))
      .find((each) => spare(each) >= 0);
    let y = 0.6 * em;
    labels?.forEach((label, index) => {
      const [mark, colour, part] = marks[index];
      const style = { anchor: "start", layer: page.add("g", { class: part }, page.front) };
      page.text(mark, bars.left, y, { ...style, colour, size: label.size });
      page.label({ ...label, prose: true }, bars.left + 1.2 * em, y, { ...style, grow: "down" });
      y += label.height + Math.min(spare(labels) / 3, 0.5 * em);
    });
  }

  drawLegend(frame, overshoots) {
    const { run, legend: layer } = this;
    const { page, roomy, left, below } = this.place;
    const seen = Math.max(frame.t, 1);
    const shown = run.dots.reduce(
      (sum, [rounds]) => sum + rounds.filter((t) => t <= seen).length,
      0,
    );
    // An outcome may be a noun, a verb or a whole clause, so it is never put into a phrase.
    const name = run.yesNo && isPlain(run.units) ? "rewarded" : run.units.name;
    const outcomes = run.yesNo
      ? [`${name}: ● yes  ○ no`, "● yes  ○ no"]
      : [`height: ${name}`, "height: outcome"];
    const sized = this.has("alpha") ? "  ·  bigger dots count more" : "";
    const keys = outcomes.map((outcome) => outcome + sized);
    const counts = [
      shown === Number(frame.pulls.replaceAll(",", ""))
        ? `showing all ${frame.pulls} outcomes`
        : `showing a random ${shown} of ${frame.pulls} outcomes`,
      `${shown} of ${frame.pulls} shown`,
    ];
    const notes = run.overshoot.map((note) => `* ${note}`);
    const joined = (heads, tails) => heads.flatMap((a) => tails.map((b) => `${a}  ·  ${b}`));
    const oneLine = overshoots
      ? [...joined([outcomes[0]], notes.slice(0, 2)), ...notes]
      : joined(keys, counts);
    const second = overshoots ? notes : [keys[0], outcomes[0], keys[1]];
    const truth = tell(run, "dashed: true curves");
    const width = page.right - left - (roomy ? page.type.measure(truth, "tick") + page.em : 0);
    layer.replaceChildren();
    (roomy ? [oneLine] : [counts, second]).forEach((wordings, row) => {
      // The context's name may reach down beside the first row.
      const x = row ? 0 : left;
      const style = { anchor: "start", kind: "tick legend", layer, width: width + left - x };
      page.phrase(wordings, x, below + row * page.type.leading("tick"), style);
    });
    if (roomy)
      page.text(truth, page.right, below, { anchor: "end", kind: "tick truth-only", layer });
  }

  destroy() {
    cancelAnimationFrame(this.animation);
    this.observer.disconnect();
    this.populations?.hand?.destroy();
  }
}
