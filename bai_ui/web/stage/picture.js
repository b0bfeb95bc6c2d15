// One run as one picture. This file lays it out, and keeps its parts in step.

import { Region } from "../shared/chart.js";
import { capital, html, svg, typeSize } from "../shared/dom.js";
import { planGroupAxis } from "../shared/group-axis.js";
import { isPlain } from "../shared/quantity.js";
import { SMALLEST_SIZE, USUAL_SIZE } from "../shared/type.js";
import { Slider, Square } from "./guess.js";
import { Lanes, nameRoom } from "./lanes.js";
import { Populations } from "./populations.js";
import { distance } from "./run.js";

const GLIDE_MS = 700;
const ROOMY_EMS = 44;
const TALL_EMS = 27;

export class Picture {
  constructor(pen) {
    this.pen = pen;
    this.node = html("div", { class: "plot picture" });
    this.observer = new ResizeObserver(() => this.size !== this.measured() && this.build());
    this.observer.observe(this.node);
  }

  measured() {
    return String([this.node.clientWidth, this.node.clientHeight, typeSize(this.node)]);
  }

  load(run, fresh) {
    if (fresh || run.guess.dimension !== this.run?.guess.dimension) this.alpha = null;
    this.run = run;
    this.size = null;
  }

  /** Show a frame. α stays where it is until it is ruled out, unless `goal` says where to go. */
  show(index, goal) {
    const { run } = this;
    const frame = run.frames[index];
    const settled = this.alpha && index === this.index;
    this.index = index;
    this.alpha ??= frame.fitted ?? run.guess.start;
    if (this.size) this.showRound();
    else this.build();
    const ruledOut = !run.isPossible(frame, this.alpha) && frame.fitted;
    const wanted = goal ?? (index ? ruledOut : !settled && run.guess.start);
    if (wanted) this.glide(wanted);
  }

  build() {
    // Repainting would take a curve out of the user's hand. Its release brings fresh data.
    if (this.pen?.busy || !this.alpha || !this.node.clientWidth) return;
    const { run, node, pen } = this;
    const [width, height, em] = [node.clientWidth, node.clientHeight, typeSize(node)];
    const hadFocus = this.guess?.grip.matches(":focus");
    this.size = this.measured();
    const root = svg("svg", { class: "chart", role: "group", "aria-label": run.story.question });
    if (pen) pen.repainting = true;
    node.replaceChildren(root);
    const page = new Region(root, run.glossary, em, {
      left: 0,
      top: 0,
      right: width,
      bottom: height,
    });
    const [roomy, square] = [width > ROOMY_EMS * em, run.guess.dimension === 2];
    const { type } = page;
    const bars = { left: width * (roomy ? 0.72 : 0.73), right: width };
    const right = bars.left - (roomy ? 1.2 : 0.5) * em;
    const most = height > TALL_EMS * em ? 3 : 2;
    const line = type.leading("tick");
    /** The names' column and the rows of words under the lanes each take room from the other. */
    const share = (rows) => {
      const floor = height - (square ? 0 : 4.5 * em) - 1.5 * em - rows * line;
      const base = Math.max((square ? 0.42 : 0.36) * floor, 4 * em);
      const limits = { easy: 0.16 * width, most: 0.27 * width };
      const names = nameRoom(type, run, floor - base - 1.6 * em, limits) + 0.4 * em;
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
    const legendRows = roomy ? 1 : 2;
    const rows = share(most - 1 + legendRows).axis;
    const { left, base, floor } = share(rows - 1 + legendRows);
    const lanes = { left, right, top: base + 1.6 * em, bottom: floor };

    const limit = roomy || square ? right : width;
    this.populations = new Populations(root, run, em, {
      left,
      right,
      limit,
      top: 1.5 * em,
      bottom: base,
    });
    this.lanes = new Lanes(root, run, em, lanes, bars, pen);
    this.lanes.frame.contextAxis(run, { titled: true, rows });
    this.legend = page.add("g", {}, page.front);
    this.place = { page, roomy, ...lanes, bars, below: floor + 0.85 * em + rows * line };
    const slide = (alpha) => this.slide(alpha);
    const track = {
      left: left + (roomy ? 1 : 0.4) * em,
      right: width - 0.7 * em,
      top: height - 2.35 * em,
      bottom: height - 1.5 * em,
    };
    const free = base - this.drawHeadings(base);
    const map = { left: bars.left, right: width - 2, top: 1.4 * em, bottom: free - 1.2 * em };
    this.guess = square
      ? new Square(root, run, em, map, slide)
      : new Slider(root, run, em, track, slide);
    if (roomy && !square) this.drawKey(free);
    if (pen) this.populations.offer(pen);
    this.showRound();
    if (pen) pen.repainting = false;
    if (hadFocus) this.guess.grip.focus({ preventScroll: true });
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
    const full = [
      `${what}, estimated for this α${way}`,
      `${what}${way || ", for this α"}`,
      ...brief,
    ];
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
    const { story, known, colours } = this.run;
    const { em, type } = page;
    const marks = [
      ["●", colours.source, ""],
      ["⚑", null, "part-known"],
      ["▲", colours.target, "part-alpha"],
    ];
    const premise = [
      `Samples come only from ${story.source}.`,
      `All we know of ${story.target} is its ${known}.`,
    ];
    const wordings = [
      [...premise, "α reweights the samples to match it. We assume that one α is exactly right."],
      [...premise, "α reweights the samples to match it."],
    ];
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

  drawLegend(frame) {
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
    const keys = outcomes.map((outcome) => `${outcome}  ·  bigger dots count more`);
    const counts = [
      `showing a random ${shown} of ${frame.pulls} outcomes`,
      `${shown} of ${frame.pulls} shown`,
    ];
    const oneLine = keys.flatMap((key) => counts.map((count) => `${key}  ·  ${count}`));
    const truth = "dashed: true curves";
    const width = page.right - left - (roomy ? page.type.measure(truth, "tick") + page.em : 0);
    layer.replaceChildren();
    (roomy ? [oneLine] : [counts, [keys[0], outcomes[0], keys[1]]]).forEach((wordings, row) => {
      // The context's name may reach down beside the first row.
      const x = row ? 0 : left;
      const style = { anchor: "start", kind: "tick legend", layer, width: width + left - x };
      page.phrase(wordings, x, below + row * page.type.leading("tick"), style);
    });
    if (roomy)
      page.text(truth, page.right, below, { anchor: "end", kind: "tick truth-only", layer });
  }

  showRound() {
    this.guess.showRound(this.index);
    this.drawLegend(this.run.frames[this.index]);
    this.reweight();
  }

  reweight() {
    if (!this.size) return;
    const [frame, weights] = [this.run.frames[this.index], this.run.weights(this.alpha)];
    this.populations.reweight(frame, weights);
    this.lanes.reweight(this.index, weights);
    this.guess.point(this.alpha, frame);
  }

  slide(alpha) {
    this.halt();
    this.alpha = alpha;
    this.reweight();
  }

  glide(goal) {
    this.halt();
    const [from, start] = [this.alpha, performance.now()];
    if (!distance(from, goal)) return;
    const still = matchMedia("(prefers-reduced-motion)").matches;
    const tick = () => {
      const part = still ? 1 : Math.min((performance.now() - start) / GLIDE_MS, 1);
      const eased = part * part * (3 - 2 * part);
      this.heading = part < 1 && goal;
      this.slide(part < 1 ? from.map((a, j) => a + (goal[j] - a) * eased) : goal);
      if (part < 1) this.animation = requestAnimationFrame(tick);
    };
    tick();
  }

  /** End a glide at once. */
  settle() {
    const goal = this.heading;
    this.halt();
    if (goal) this.slide(goal);
  }

  halt() {
    cancelAnimationFrame(this.animation);
    this.heading = false;
  }

  destroy() {
    this.halt();
    this.observer.disconnect();
  }
}
