// α in the user's hand: a slider if it has one dimension, and a square if it has two.

import { tell } from "../shared/basis.js";
import { cellCentres, clamp, Region } from "../shared/chart.js";
import { svg } from "../shared/dom.js";
import { ILLEGIBLE } from "../shared/labels.js";
import { highest, numbersOf, readingOf, weightsOf } from "./still.js";

const NOTCHES = { 1: 240, 2: 40 }; // those of the core's grids
const KEYS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowDown: [1, -1], ArrowUp: [1, 1] };
const STRIP_POINTS = 120;
const SQUARE_POINTS = 26;

/** Stretches of equal values, as { value, from, to } on [0, 1]. */
function stretches(values) {
  const found = [];
  values.forEach((value, i) => {
    if (found.at(-1)?.value !== value) found.push({ value, from: i / values.length });
    found.at(-1).to = (i + 1) / values.length;
  });
  return found;
}

/** Where the slider's track can begin, with what α implies written before it. */
export function readingRoom(type, run, width) {
  const readings = [0, 1].map((end) => readingOf(run, weightsOf(run, [end])));
  const limits = { easy: 0.2 * width, most: 0.27 * width, height: 2.2 * type.em, kind: "strong" };
  return run.guess.idle
    ? 0
    : type.columnFor([...readings, "Your α implies"], limits) + 1.9 * type.em;
}

class Guess {
  /** `hand.choose(alpha)` is called as the user moves the handle, and `hand.release()` after. */
  constructor(parent, run, em, box, hand) {
    this.run = run;
    this.node = parent.appendChild(svg("g", { class: "part-alpha" }));
    this.chart = new Region(this.node, run.glossary, em, box, [0, 1], [0, 1]);
    const { chart } = this;
    this.ground = chart.add("g", {}, chart.front);
    this.labels = chart.add("g", {}, chart.front);
    const knob = { r: 0.62 * em, fill: run.colours.target, class: "knob" };
    this.knob = chart.add("circle", knob, chart.front);
    const reach = { x: box.left - em, y: box.top - em, width: chart.width + 2 * em };
    const role = { tabindex: 0, role: "slider", "aria-label": "Your guess α", "aria-valuemax": 1 };
    const area = { ...reach, height: chart.height + 2 * em, class: "guess", ...role };
    this.grip = chart.add("rect", area, chart.front);
    this.letter = chart.add("text", { y: -0.1 * em, class: "knob-letter" }, chart.front, "α");
    this.moving = chart.add("g", { class: "moving" }, chart.front);
    this.node.classList.toggle("idle", Boolean(run.guess.idle));
    if (run.guess.idle) this.grip.setAttribute("aria-disabled", true);
    else this.listen(hand);
  }

  listen({ choose, release }) {
    const { grip, chart } = this;
    const { dimension } = this.run.guess;
    const notches = NOTCHES[dimension];
    const move = (alpha) =>
      choose(alpha.map((a) => Math.round(clamp(a, 0, 1) * notches) / notches));
    const follow = (event) => move(chart.locate(event).slice(0, dimension));
    grip.onpointerdown = (event) => {
      grip.setPointerCapture(event.pointerId);
      this.held = true;
      // What saves an arm may lie between two notches, so a press on its mark goes exactly there.
      const [x, y] = this.placeOf(chart.locate(event).slice(0, dimension));
      const near = ([across, down]) => Math.hypot(across - x, down - y) < 0.4 * chart.em;
      const marked = this.still.rescues.find(({ alpha }) => near(this.placeOf(alpha)));
      if (marked) choose(marked.alpha);
      else follow(event);
    };
    grip.onpointermove = (event) => grip.hasPointerCapture(event.pointerId) && follow(event);
    grip.onlostpointercapture = () => {
      this.held = false;
      release();
    };
    grip.onkeydown = (event) => {
      if (!KEYS[event.key]) return;
      event.preventDefault();
      const [axis, way] = KEYS[event.key];
      const step = (way * (dimension === 1 && !event.shiftKey ? 4 : 1)) / notches;
      move(this.still.alpha.map((a, j) => (j === Math.min(axis, dimension - 1) ? a + step : a)));
    };
  }

  /** The arm ahead at each of `alphas` in this round. */
  leaders(index, alphas) {
    const { run } = this;
    this.weights ??= alphas.map((alpha) => weightsOf(run, alpha));
    return alphas.map((alpha, i) => {
      const leader = highest(numbersOf(run, index, alpha, this.weights[i]).means);
      return leader < 0 || run.guess.idle ? null : leader;
    });
  }

  placeOf(alpha) {
    return [this.chart.x(alpha[0]), this.chart.y(alpha[1] ?? 0.5)];
  }

  show(still, chosen) {
    const { chart, run, moving } = this;
    const { alpha, possible, reading, rescues } = still;
    if (still.index !== this.still?.index) this.showRound(still.index);
    this.still = still;
    const place = `translate(${this.placeOf(alpha).join(" ")})`;
    for (const part of [this.knob, this.letter]) part.setAttribute("transform", place);
    this.grip.setAttribute("aria-valuenow", alpha[0]);
    const words = `${reading}: ${possible ? "possible" : "ruled out"}`;
    this.grip.setAttribute("aria-valuetext", run.guess.idle ?? words);
    this.grip.dataset.alpha = alpha;
    moving.replaceChildren();
    // Marks at one place nest, so that each arm's colour shows.
    for (const [rank, { arm, alpha: at }] of [...rescues.slice(0, 3).entries()].reverse()) {
      const [[x, y], r] = [this.placeOf(at), (0.5 + 0.16 * rank) * chart.em];
      const d = `M${x} ${y - r}l${r} ${r}l${-r} ${r}l${-r} ${-r}Z`;
      chart.add("path", { d, fill: run.arms[arm].colour, class: "rescue" }, moving);
    }
    const style = { anchor: "start", colour: run.colours.target, layer: moving };
    const readings = [reading, readingOf(run, still.weights, true)];
    if (run.guess.idle) this.sayReading(["α"], ["has no effect", "no effect"], style);
    else this.sayReading([`${chosen ? "Your" : "This"} α implies`, "α implies"], readings, style);
  }
}

export class Slider extends Guess {
  showRound(index) {
    const { chart, run, ground, labels } = this;
    const { em, top, bottom } = chart;
    const { guess, colours } = run;
    ground.replaceChildren();
    labels.replaceChildren();
    const band = (from, to, attributes, y = top, height = chart.height) => {
      const width = Math.max(chart.x(to) - chart.x(from), 0.3 * em);
      const x = chart.x((from + to) / 2) - width / 2;
      chart.add("rect", { x, y, width, height, rx: 0.15 * em, ...attributes }, ground);
    };
    // A ground of its own, or it reads as a second axis of contexts.
    const desk = { x: 0, y: top - 1.8 * em, width: chart.right + 0.7 * em, rx: 0.5 * em };
    chart.add("rect", { ...desk, height: chart.height + 3.35 * em, class: "desk" }, ground);
    band(0, 1, { class: "ruled-out" });
    const spans = guess.idle ? [] : run.frames[index].boxes;
    for (const [from, to] of spans) band(from, to, { fill: colours.alpha, class: "possible" });

    const leads = stretches(
      this.leaders(
        index,
        cellCentres(STRIP_POINTS).map((a) => [a]),
      ),
    );
    const names = run.arms.map(({ name }) => name);
    const above = leads.flatMap(({ value, from, to }) => {
      if (value === null) return [];
      const { name, colour } = run.arms[value];
      band(from, to, { fill: colour }, top - 0.5 * em, 0.22 * em);
      const width = chart.x(to) - chart.x(from) - 0.6 * em;
      const wordings = (each) => [`${each} leads with these weights`, `${each} leads`];
      let label = chart.type.phrase(wordings(name), { width, kind: "small" });
      if (label.loss) {
        const room = { width: width - chart.type.measure(" leads", "small"), kind: "small" };
        const fitted = chart.type.fit(names, room)[value];
        if (fitted.loss === ILLEGIBLE) return [];
        label = chart.type.phrase(wordings(fitted.lines[0]), { width, kind: "small" });
      }
      return { label: { ...label, name: `${name} leads` }, x: chart.x((from + to) / 2), colour };
    });
    chart.labelRow(above, top - 1.15 * em, labels);

    const tick = (at, kind) =>
      chart.add("path", { d: `M${chart.x(at)} ${top}V${bottom + 0.25 * em}`, class: kind }, ground);
    if (guess.neutral) tick(guess.start[0], "true-mark solid");
    if (guess.truth) tick(guess.truth[0], "true-mark truth-only");
    const widest = [...spans].sort((a, b) => b[1] - b[0] - (a[1] - a[0]))[0];
    const whole = widest && widest[1] - widest[0] > 0.999;
    const below = [
      widest && {
        text: whole ? "nothing ruled out yet" : "still possible",
        x: chart.x(whole ? 0.55 : (widest[0] + widest[1]) / 2),
        colour: colours.alpha,
        kind: "strong",
      },
      guess.idle && { text: guess.idle, x: chart.x(0.6), kind: "strong" },
      guess.neutral && { text: "no reweighting", x: chart.x(guess.start[0]), kind: "tick" },
      ...(guess.idle ? [] : this.ends),
      ...cellCentres(spans.length ? 24 : 0)
        .filter((at) => spans.every(([from, to]) => at < from - 0.06 || at > to + 0.06))
        .reverse() // "no reweighting" is usually on the left
        .map((at) => ({ text: "✕ ruled out", x: chart.x(at), kind: "tick" })),
    ].filter(Boolean);
    const truth = guess.truth
      ? [{ text: tell(this.run, "true α*"), x: chart.x(guess.truth[0]), kind: "strong" }]
      : [];
    for (const [kind, row] of Object.entries({
      "no-truth": below,
      "truth-only": [...truth, ...below],
    })) {
      const places = row.map(({ text, kind, ...place }) => ({
        label: text && chart.type.phrase([text], { width: Infinity, kind }),
        ...place,
      }));
      chart.labelRow(places, bottom + 0.95 * em, chart.add("g", { class: kind }, labels));
    }
  }

  sayReading(titles, readings, style) {
    const { chart } = this;
    const space = { width: chart.left - 1.4 * chart.em, lines: 2, kind: "strong reading" };
    const label = chart.type.phrase(readings, space);
    const line = chart.type.leading();
    const top = chart.top + 0.3 * chart.em - (label.height + line) / 2;
    chart.phrase(titles, 0.5 * chart.em, top + line / 2, {
      ...style,
      width: space.width,
    });
    chart.label(label, 0.5 * chart.em, top + line + label.height / 2, style);
  }

  /** Whom each end favours, longest wording first. Shorter ones go where those find no room. */
  get ends() {
    const { chart, run } = this;
    const arrows = [(text) => `← ${text}`, (text) => `${text} →`];
    const xs = [chart.left, chart.right];
    const forms = [
      [" counts more", 0.45],
      ["", 0.45],
      ["", 0.3],
      ["", 0.2],
      ["", 0.13],
    ];
    this.endPlaces ??= forms.flatMap(([verb, share]) => {
      const width = share * chart.width - chart.type.measure(arrows[0](verb), "tick");
      // They are fitted among all the groups, so that neither can be taken for a third.
      const fitted = chart.type.fit([...run.guess.ends, ...run.groups], { width, kind: "tick" });
      return [1, 0].flatMap((end) => {
        const { name, lines, loss, size } = fitted[end];
        if (!name || loss === ILLEGIBLE || (loss && verb)) return [];
        const text = arrows[end](lines[0] + verb);
        const [label] = chart.type.setAt([text], { width: Infinity, kind: "tick" }, size);
        return { label: { ...label, name: arrows[end](`${name} counts more`) }, x: xs[end] };
      });
    });
    return this.endPlaces;
  }
}

export class Square extends Guess {
  sayReading(titles, readings, style) {
    const { left, top, width, em } = this.chart;
    this.chart.phrase(titles, left, top - 1.7 * em, { ...style, width });
    const wordings = [...readings, readings[1].replace(/^mean (.*), SD /, "$1 ± ")];
    this.chart.phrase(wordings, left, top - 0.65 * em, { ...style, width, kind: "strong reading" });
  }

  showRound(index) {
    const { chart, run, ground, labels } = this;
    const { em } = chart;
    ground.replaceChildren();
    labels.replaceChildren();
    const axis = cellCentres(SQUARE_POINTS);
    const leaders = this.leaders(
      index,
      axis.flatMap((y) => axis.map((x) => [x, y])),
    );
    const lands = run.arms.map(() => "");
    axis.forEach((_, row) => {
      const line = leaders.slice(row * axis.length, (row + 1) * axis.length);
      for (const { value, from, to } of stretches(line).filter((each) => each.value !== null)) {
        lands[value] += chart.box(from, row / axis.length, to, (row + 1) / axis.length);
      }
    });
    chart.add("path", { d: chart.box(0, 0, 1, 1), class: "ruled-out" }, ground);
    lands.forEach((d, arm) => {
      chart.add("path", { d, fill: run.arms[arm].colour, class: "territory" }, ground);
    });
    const boxes = run.guess.idle ? [] : run.frames[index].boxes;
    const veil = [[0, 0, 1, 1], ...boxes].map((box) => chart.box(...box)).join("");
    chart.add("path", { d: veil, class: "veil" }, ground);
    const text = (words, x, y, style) => chart.text(words, x, y, { layer: labels, ...style });
    const style = { kind: "tick", layer: labels };
    const width = chart.width - chart.type.measure("Your α implies  ");
    const keys = run.guess.idle ? [""] : ["bright: still possible", "bright: possible", ""];
    chart.phrase(keys, chart.right, chart.top - 1.7 * em, { ...style, width, anchor: "end" });
    const axes = `→ ${run.guess.labels[0]}, ↑ ${run.guess.labels[1]}`;
    const hints = [
      ...(run.guess.idle ? [run.guess.idle] : [`${axes}; colour: who leads`, axes]),
      "",
    ];
    chart.phrase(hints, chart.x(0.5), chart.bottom + 0.7 * em, { ...style, width: chart.width });
    if (!run.guess.truth) return;
    const [x, y] = [chart.x(run.guess.truth[0]), chart.y(run.guess.truth[1])];
    chart.add("circle", { cx: x, cy: y, r: 0.2 * em, class: "meeting truth-only" }, labels);
    const aside = x + 2 * em < chart.right ? 1.3 * em : -1.3 * em;
    text("α*", x + aside, Math.max(y - 0.5 * em, chart.top + 0.5 * em), {
      kind: "strong truth-only",
    });
  }
}
