// The top of the picture: who is sampled, what is known of the target, and the reweighted sample.

import { cellCentres, clamp, Region } from "../shared/chart.js";
import { capital, svg } from "../shared/dom.js";
import { makeDrawable } from "../shared/drawing.js";
import { sayNumber, sayPlace } from "../shared/quantity.js";

/** A moment's value in the story's terms, and the contexts at which to plant its flags. */
function reading(story, kind, value) {
  const span = story.high - story.low;
  const share = (value + 1) / 2;
  if (kind === "mean") return { text: sayPlace(story, clamp(share, 0, 1)), places: [share] };
  if (kind === "upper") return { text: `${Math.round(100 * clamp(share, 0, 1))}%` };
  if (kind !== "spread") return { text: value.toFixed(2).replace("-", "−") };
  const reach = Math.sqrt(clamp(share, 0, 1)) / 2;
  return { text: `±${sayNumber(span * reach, span)}`, places: [0.5 + reach, 0.5 - reach] };
}

export class Populations {
  constructor(parent, run, em, box) {
    this.run = run;
    this.xs = cellCentres(run.source.length);
    const ceiling = 1.12 * Math.max(...run.source, ...run.target);
    this.chart = new Region(parent, run.glossary, em, box, [0, 1], [0, ceiling]);
    const layer = (name) => this.chart.add("g", { class: name }, this.chart.front);
    this.shape = this.chart.add("g", { class: "part-alpha" });
    this.moving = layer("part-alpha");
    this.known = layer("part-known");
    this.truth = layer("truth-only");
    // A fact with no place among the contexts has its flag in the corner.
    this.flagged = run.facts.find((fact) => fact.flagged) ?? run.facts[0];
    this.others = run.moments.filter((fact) => fact !== this.flagged);
    this.poles = [];
    this.drawKnown();
    this.drawSource();
  }

  /** Where the context `x` lies across the picture, in pixels. Groups are evenly spaced. */
  place(x) {
    const positions = this.run.x;
    if (!positions || positions.length < 2) return this.chart.x(clamp(x, 0, 1));
    const after = positions.findIndex((position) => position > x);
    const next = clamp(after < 0 ? Infinity : after, 1, positions.length - 1);
    const part = (x - positions[next - 1]) / (positions[next] - positions[next - 1]);
    return this.chart.x(clamp((next - 0.5 + part) / positions.length, 0, 1));
  }

  /** A population as a filled curve, or as bars on one side of each group. */
  outline(heights, side) {
    const { chart, xs } = this;
    if (!this.run.groups.length) return chart.trace([0, ...xs, 1], [0, ...heights, 0]);
    const width = (0.36 * side) / xs.length;
    return heights.map((h, i) => chart.box(xs[i], 0, xs[i] + width, h)).join("");
  }

  /** A population's name: in its tallest part, or in the margin if bars or poles leave no room. */
  name(text, heights, colour, layer, lift) {
    const { chart, xs } = this;
    const { type, em } = chart;
    const x = chart.x(xs[heights.indexOf(Math.max(...heights))]);
    const reach = type.measure(text, "strong") / 2 + 0.4 * em;
    const edges = [chart.left, ...[...this.poles].sort((a, b) => a - b), chart.right];
    const [place] = edges
      .slice(1)
      .flatMap((to, i) => (to - edges[i] < 2 * reach ? [] : clamp(x, edges[i] + reach, to - reach)))
      .sort((a, b) => Math.abs(a - x) - Math.abs(b - x));
    if (place !== undefined && !this.run.groups.length) {
      const [label] = type.fit([text], { width: 2 * reach, kind: "strong" });
      chart.label(label, place, chart.bottom - lift * em, { colour, layer });
      return;
    }
    const spare = type.linesIn(chart.height) - this.others.length - 1;
    const lines = lift > 1 ? 1 : clamp(spare, 1, 4);
    const [label] = type.fit([text], { width: chart.left - 0.4 * em, lines, kind: "strong" });
    const y = chart.bottom - (lift > 1 ? 0.5 : 1.8) * em;
    chart.label(label, 0, y, { anchor: "start", grow: "up", colour, layer });
  }

  drawSource() {
    const { chart, run } = this;
    const { source, target } = run.colours;
    chart.add("path", {
      d: this.outline(run.source, -1),
      class: "crowd",
      style: `color:${source}`,
    });
    chart.baseline();
    this.name(capital(run.story.source), run.source, source, chart.front, 0.8);
    const d = this.outline(run.target, 1);
    chart.add("path", { d, stroke: target, class: "line dashed thick" }, this.truth);
  }

  drawKnown() {
    const { chart, run, flagged, known } = this;
    const em = chart.em;
    const top = chart.top - 1.25 * em;
    const flag = (x, from, to) =>
      chart.add(
        "path",
        { d: `M${x} ${from}V${to}l${em} ${0.4 * em}L${x} ${to + 0.8 * em}`, class: "flag" },
        known,
      );
    const words = { kind: "strong known", layer: known, anchor: "start" };
    this.others.forEach(({ kind, name, known: value }, line) => {
      const { text } = reading(run.story, kind, value);
      const style = { anchor: "start", kind: "before-alpha", layer: known };
      this.say([`Known ${name}: ${text}`], 0, this.lineAt(line), style);
    });
    const subject = `${flagged.blurred ? "a noisy gauge of " : ""}${flagged.name}`;
    if (flagged.kind === "shares") {
      const width = (0.36 * chart.width) / this.xs.length;
      run.target.forEach((height, i) => {
        const [x, y] = [chart.x(this.xs[i]), chart.y(height)];
        chart.add("path", { d: `M${x} ${y}h${width}`, class: "flag" }, known);
        if (width > 1.2 * em) flag(x + width, y, y - 1.1 * em);
      });
      this.say(
        [`Known: ${subject} in ${run.story.target}`, `Known: ${subject}`, "Known mix"],
        chart.left,
        top + 0.3 * em,
        words,
      );
      return;
    }
    const { text, places } = reading(run.story, flagged.kind, flagged.known);
    if (flagged.flagged) this.poles = places.map((place) => this.place(place));
    for (const pole of this.poles) flag(pole, chart.bottom, top);
    const [x = chart.left] = this.poles;
    if (!flagged.flagged) flag(x, top + 1.2 * em, top);
    const texts = [
      `Known: ${subject} in ${run.story.target} is ${text}`,
      `Known: ${subject} is ${text}`,
      `Known: ${flagged.kind} ${text}`,
      `Known: ${text}`,
    ];
    const toTheRight =
      chart.limit - x > Math.min(x + 2 * em, chart.type.measure(texts[0], "strong") + 1.3 * em);
    const [start, anchor] = toTheRight ? [x + 1.3 * em, "start"] : [x - 0.4 * em, "end"];
    this.say(texts, start, top + 0.4 * em, { ...words, anchor });
  }

  lineAt(line) {
    return this.chart.top + (0.6 + 1.1 * line) * this.chart.em;
  }

  /** The longest of `texts` that fits between `x` and the picture's edge. */
  say(texts, x, y, style) {
    const edge = y > this.chart.bottom ? this.chart.right : this.chart.limit;
    const room = style.anchor === "end" ? x : edge - x;
    this.chart.phrase(texts, x, y, { ...style, width: room });
  }

  /** `pen` lets the curves be dragged. The target can be only while it is shown. */
  offer(pen) {
    const { chart, run } = this;
    const smooth = !run.groups.length;
    for (const [id, side] of [
      ["source", -1],
      ["target", 1],
    ]) {
      const xs = run.knots.x.map((x) => x + (smooth ? 0 : (0.18 * side) / this.xs.length));
      const shape = { xs, heights: run.knots[id], ceiling: chart.yRange[1], smooth };
      const curve = { id, name: capital(run.story[id]), colour: run.colours[id], ...shape };
      makeDrawable(chart, curve, pen, id === "target" ? this.truth : chart.front);
    }
  }

  show({ round, weights, moments }) {
    const { chart, run, flagged, moving: layer } = this;
    const { em } = chart;
    const seen = round?.shares?.map((share) => share * weights.length) ?? run.source;
    const heights = weights.map((weight, cell) => weight * seen[cell]);
    const sampled = (fact) => reading(run.story, fact.kind, moments[run.moments.indexOf(fact)]);
    const d = this.outline(heights, 1);
    const moved = weights.some((weight) => Math.abs(weight - 1) > 0.02);
    const shown = moved || run.groups.length;
    const colour = shown ? run.colours.target : run.colours.source;
    this.shape.replaceChildren(
      shown ? svg("path", { d, class: "crowd", style: `color:${colour}` }) : "",
    );
    layer.replaceChildren();
    if (shown) this.name(moved ? "Reweighted" : "Sampled", heights, colour, layer, 2);
    if (!round) return;
    this.others.forEach((fact, line) => {
      const { kind, name, known } = fact;
      const [is, ours] = [reading(run.story, kind, known).text, sampled(fact).text];
      const texts = [
        `Known ${name}: ${is}; reweighted: ${ours}`,
        `${capital(kind)} ${is}; now ${ours}`,
      ];
      this.say(texts, 0, this.lineAt(line), { anchor: "start", layer });
    });
    if (flagged.known === null) return;
    const { text, places } = sampled(flagged);
    for (const place of flagged.flagged ? places : []) {
      const d = `M${this.place(place)} ${chart.bottom}l${0.5 * em} ${0.95 * em}h${-em}Z`;
      chart.add("path", { d, fill: colour }, layer);
    }
    const x = flagged.flagged ? this.place(places[0]) : chart.left;
    const texts = [
      `${moved ? "Reweighted " : "Sampled "}${flagged.name}: ${text}`,
      `${capital(flagged.kind)}: ${text}`,
    ];
    const before =
      flagged.flagged && x > Math.min(chart.type.measure(texts[0], "strong") + em, chart.right / 2);
    const [start, anchor] = before ? [x - 0.7 * em, "end"] : [x + 0.7 * em, "start"];
    this.say(texts, start, chart.bottom + 0.7 * em, {
      anchor,
      colour,
      layer,
      kind: "strong reweighted",
    });
  }
}
