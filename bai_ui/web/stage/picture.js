// One run as one picture. This file lays it out, and keeps its parts in step.

import { clamp, Region } from "../shared/chart.js";
import { capital, html, svg, typeSize } from "../shared/dom.js";
import { Slider, Square } from "./guess.js";
import { Lanes } from "./lanes.js";
import { Populations } from "./populations.js";
import { distance } from "./run.js";

const GLIDE_MS = 700;
const ROOMY_EMS = 44;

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
    const longest = Math.max(...run.arms.map(({ name }) => page.measure(name)));
    const left = clamp(
      longest + 0.7 * em,
      (roomy ? 6.6 : 4.4) * em,
      Math.max((roomy ? 0.15 : 0.2) * width, 4.4 * em),
    );
    const bars = { left: width * (roomy ? 0.72 : 0.73), right: width };
    const right = bars.left - (roomy ? 1.2 : 0.5) * em;
    const floor = height - (square ? 0 : 4.5 * em) - (roomy ? 2.5 : 3.6) * em;
    const base = Math.max((square ? 0.42 : 0.36) * floor, 4 * em);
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
    this.lanes.frame.contextAxis(run, { ticks: true });
    this.legend = page.add("g", {}, page.front);
    this.place = { page, roomy, ...lanes, bars };
    const slide = (alpha) => this.slide(alpha);
    const track = {
      left: left + (roomy ? 1 : 0.4) * em,
      right: width - 0.7 * em,
      top: height - 2.35 * em,
      bottom: height - 1.5 * em,
    };
    const map = { left: bars.left, right: width - 2, top: 1.4 * em, bottom: base - 1.2 * em };
    this.guess = square
      ? new Square(root, run, em, map, slide)
      : new Slider(root, run, em, track, slide);
    this.drawHeadings(base);
    if (roomy && !square) this.drawKey(base);
    if (pen) this.populations.offer(pen);
    this.showRound();
    if (pen) pen.repainting = false;
    if (hadFocus) this.guess.grip.focus({ preventScroll: true });
    // Dots and lanes animate from here on, and not as the picture first appears.
    requestAnimationFrame(() => root.classList.add("settled"));
  }

  drawHeadings(base) {
    const { page, bars } = this.place;
    const { name, scale } = this.run.units;
    const [what, way] = [capital(name), scale < 0 ? " (lower is better)" : ""];
    const room = bars.right - bars.left;
    const texts = [
      `${what}, estimated for this α${way}`,
      `${what}${way || ", for this α"}`,
      `${what}${way && " ↓"}`,
    ];
    const text = texts.find((each) => page.measure(each) <= room) ?? page.fit(texts.at(-1), room);
    const write = (words, kind) =>
      page.text(words, bars.left, base + 0.95 * page.em, { anchor: "start", kind });
    write(text, "strong part-alpha");
    write(page.fit(texts.at(-1), room), "strong before-alpha");
  }

  /** The whole premise in three lines, for someone who has only just arrived. */
  drawKey(base) {
    const { page, bars } = this.place;
    const { story, known, colours } = this.run;
    const { em } = page;
    const entries = [
      ["●", colours.source, "", `Samples come only from ${story.source}.`],
      ["⚑", null, "part-known", `All we know of ${story.target} is its ${known}.`],
      [
        "▲",
        colours.target,
        "part-alpha",
        "α reweights the samples to match it. We assume that one α is exactly right.",
      ],
    ].map((entry) => [
      ...entry.slice(0, 3),
      page.wrap(entry[3], bars.right - bars.left - 1.2 * em, 0.96),
    ]);
    const rows = entries.reduce((sum, entry) => sum + entry[3].length, 0);
    const spare = base - 0.2 * em - 1.08 * em * rows;
    if (spare < 0) return;
    let y = 0.6 * em;
    for (const [mark, colour, part, lines] of entries) {
      const layer = page.add("g", { class: part }, page.front);
      page.text(mark, bars.left, y, { anchor: "start", colour, layer });
      for (const line of lines) {
        page.text(line, bars.left + 1.2 * em, y, { anchor: "start", layer });
        y += 1.08 * em;
      }
      y += Math.min(spare / 3, 0.5 * em);
    }
  }

  drawLegend(frame) {
    const { run, legend: layer } = this;
    const { page, roomy, left, bottom } = this.place;
    const seen = Math.max(frame.t, 1);
    const shown = run.dots.reduce(
      (sum, [rounds]) => sum + rounds.filter((t) => t <= seen).length,
      0,
    );
    const name = run.yesNo && run.units.name === "reward" ? "rewarded" : run.units.name;
    const outcome = run.yesNo
      ? `● ${name}  ○ not ${name.length < 9 ? name : ""}`
      : `height: ${name}`;
    const parts = [
      `${outcome}  ·  bigger dots count more`,
      `showing a random ${shown} of ${frame.pulls} outcomes`,
    ];
    layer.replaceChildren();
    (roomy ? [parts.join("  ·  ")] : parts).forEach((line, row) => {
      const x = roomy ? left : 0;
      const style = { anchor: "start", kind: "tick legend", layer };
      page.text(
        page.fit(line, (page.right - x - roomy * 7.5 * page.em) / 0.88),
        x,
        bottom + (1.85 + 1.05 * row) * page.em,
        style,
      );
    });
    const truth = { anchor: "end", kind: "tick truth-only", layer };
    if (roomy) page.text("dashed: true curves", page.right, bottom + 1.85 * page.em, truth);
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
