import { capital, richSvgText, svg, typeSize } from "./dom.js";
import { planGroupAxis } from "./group-axis.js";
import { sayPlace, tickTexts } from "./quantity.js";
import { sizeOf, Type } from "./type.js";

export function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

export function extent(values) {
  const known = values.filter((value) => value !== null && value !== undefined);
  return [Math.min(...known), Math.max(...known)];
}

export function padded([low, high], fraction, narrowest) {
  const half = Math.max((high - low) * (0.5 + fraction), narrowest / 2);
  return [(low + high) / 2 - half, (low + high) / 2 + half];
}

export function cellCentres(count) {
  return Array.from({ length: count }, (_, index) => (index + 0.5) / count);
}

/** A colour dark or light enough to read as text in either theme. */
export function ink(colour) {
  return `color-mix(in srgb, ${colour} 72%, var(--st-text-color))`;
}

function roundTicks(from, to, most) {
  const [low, high] = extent([from, to]);
  const power = 10 ** Math.floor(Math.log10((high - low) / most));
  const step = [1, 2, 5, 10].map((size) => size * power).find((s) => (high - low) / s <= most);
  const first = Math.ceil(low / step - 1e-9);
  const count = Math.floor(high / step + 1e-9) - first + 1;
  return Array.from({ length: count }, (_, index) => (first + index) * step + 0);
}

/** Round values of a quantity shown as `zero + scale × value`, as { value, text }. */
function ticksOver(range, most, { zero = 0, scale = 1, symbol } = {}) {
  const ticks = roundTicks(...range.map((value) => zero + scale * value), most);
  return tickTexts(ticks, symbol).map((text, i) => ({ value: (ticks[i] - zero) / scale, text }));
}

/** A box in pixels inside an SVG, with the data ranges that it spans. */
export class Region {
  constructor(parent, glossary, em, box, xRange, yRange) {
    Object.assign(this, box, { glossary, em, xRange, yRange });
    this.width = Math.max(this.right - this.left, 1);
    this.height = Math.max(this.bottom - this.top, 1);
    const { left: x, top: y, width, height } = this;
    this.back = svg("g");
    this.marks = svg("svg", { x, y, width, height, viewBox: `${x} ${y} ${width} ${height}` });
    this.front = svg("g");
    parent.append(this.back, this.marks, this.front);
    this.type = Type.of(this.front.ownerSVGElement);
  }

  x(value) {
    const [low, high] = this.xRange;
    return this.left + this.width * clamp((value - low) / (high - low), -1e3, 1e3);
  }

  y(value) {
    const [low, high] = this.yRange;
    return this.bottom - this.height * clamp((value - low) / (high - low), -1e3, 1e3);
  }

  /** The data coordinates under a pointer. */
  locate(event) {
    const toLocal = this.front.getScreenCTM().inverse();
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(toLocal);
    const across = (point.x - this.left) / this.width;
    const up = (this.bottom - point.y) / this.height;
    const along = ([low, high], fraction) => low + (high - low) * fraction;
    return [along(this.xRange, across), along(this.yRange, up)];
  }

  /** Path data through the points. A null lifts the pen. */
  trace(xs, ys) {
    const point = (y, i) => `${this.x(xs[i]).toFixed(1)} ${this.y(y).toFixed(1)}`;
    const pen = (i) => (i === 0 || ys[i - 1] === null ? "M" : "L");
    return ys.map((y, i) => (y === null ? "" : pen(i) + point(y, i))).join("");
  }

  add(tag, attributes, layer = this.marks, ...children) {
    return layer.appendChild(svg(tag, attributes, ...children));
  }

  line(xs, ys, stroke, kind = "") {
    return this.add("path", { d: this.trace(xs, ys), stroke, class: `line ${kind}` });
  }

  area(xs, lows, highs, fill, opacity) {
    const d = `${this.trace([...xs, ...[...xs].reverse()], [...highs, ...[...lows].reverse()])}Z`;
    return this.add("path", { d, fill, opacity });
  }

  /** Path data for a rectangle in data coordinates. */
  box(x0, y0, x1, y1) {
    return `${this.trace([x0, x1, x1, x0], [y0, y0, y1, y1])}Z`;
  }

  strip(from, to, fill, opacity) {
    return this.add("path", {
      d: this.box(from, this.yRange[0], to, this.yRange[1]),
      fill,
      opacity,
    });
  }

  /** Our own few words, at a position in pixels. Anything of the user's goes through `label`. */
  text(text, x, y, { anchor = "middle", colour, kind = "", layer = this.front, ...rest } = {}) {
    const { size = sizeOf(kind), prose = true } = rest;
    const style = `font-size:${size}em;${colour ? `fill:${ink(colour)}` : ""}`;
    const words = prose ? richSvgText(text, this.glossary) : [text];
    return this.add("text", { x, y, "text-anchor": anchor, class: kind, style }, layer, ...words);
  }

  /** A label from `this.type`. `y` is its middle, or that of its first or last line. */
  label(label, x, y, { grow = "both", layer = this.front, kind = label.kind, ...style } = {}) {
    const { name, lines, size, height, prose = false } = label;
    const node = this.add("g", { class: "label" }, layer, svg("title", {}, name));
    const above = (lines.length - 1) * { down: 0, both: 0.5, up: 1 }[grow];
    lines.forEach((line, row) => {
      const at = y + ((row - above) * height) / lines.length;
      this.text(line, x, at, { ...style, kind, size, prose, layer: node });
    });
    return node;
  }

  /** The first of `wordings` that fits into `width` and `lines`, or else the last one, fitted. */
  phrase(wordings, x, y, { width, lines, kind, ...style }) {
    return this.label(this.type.phrase(wordings, { width, lines, kind }), x, y, style);
  }

  /** The nearest to `x` that a label's middle can be, inside the region's sides. */
  inside(label, x) {
    return clamp(x, this.left + label.width / 2, this.right - label.width / 2);
  }

  /** Places { label, x } along one line. One that would overlap or repeat another is left out. */
  labelRow(places, y, layer) {
    const taken = [];
    for (const { label, x, ...style } of places) {
      const at = this.inside(label, x);
      const clear = ([other, { width, name }]) =>
        name !== label.name && Math.abs(other - at) > (width + label.width) / 2 + 0.5 * this.em;
      if (label.width > this.width || !taken.every(clear)) continue;
      taken.push([at, label]);
      this.label(label, at, y, { ...style, layer });
    }
  }

  /** Labels at heights `y` in pixels, nudged apart so that none overlap. */
  labelColumn(labels, x, anchor) {
    const rows = labels[0]?.lines.length ?? 1;
    const gap = Math.min(1.02 * rows * this.em, (this.height + this.em) / labels.length);
    const sorted = [...labels].sort((a, b) => a.y - b.y);
    const ys = sorted.map((label) => clamp(label.y, this.top, this.bottom));
    for (let i = 1; i < ys.length; i++) ys[i] = Math.max(ys[i], ys[i - 1] + gap);
    for (let i = ys.length - 1; i >= 0; i--) {
      ys[i] = Math.min(ys[i], i === ys.length - 1 ? this.bottom : ys[i + 1] - gap);
    }
    sorted.forEach((label, i) => {
      label.lines.forEach((text, row) => {
        const y = ys[i] + (row - (rows - 1) / 2) * 0.95 * this.em;
        this.text(text, x, y, { ...label, anchor }).append(svg("title", {}, label.hint));
      });
    });
  }

  /** Ticks for a quantity shown as `zero + scale × value`, as many as stay apart. */
  xAxis(title, units) {
    this.baseline();
    const widthOf = ({ text }) => this.type.measure(text, "tick");
    const among = (room) => ticksOver(this.xRange, Math.max(2, this.width / room), units);
    const widest = Math.max(...among(3.4 * this.em).map(widthOf));
    for (const { value, text } of among(Math.max(3.4 * this.em, widest + this.em))) {
      const reach = widthOf({ text }) / 2 - 0.4 * this.em;
      const x = Math.min(this.x(value), this.right - reach);
      this.text(text, x, this.bottom + 0.7 * this.em, { kind: "tick" });
    }
    if (title) this.caption([title].flat(), 1.7);
  }

  yAxis(units) {
    const most = Math.max(2.6, this.height / (2 * this.em));
    for (const { value, text } of ticksOver(this.yRange, most, units)) {
      const y = this.y(value);
      this.add("path", { d: `M${this.left} ${y}H${this.right}`, class: "gridline" }, this.back);
      this.text(text, this.left - 0.3 * this.em, y, { anchor: "end", kind: "tick" });
    }
  }

  baseline() {
    this.add(
      "path",
      { d: `M${this.left} ${this.bottom}H${this.right}`, class: "axis" },
      this.front,
    );
  }

  caption(wordings, below, width = this.width) {
    const [x, y] = [this.left + this.width / 2, this.bottom + below * this.em];
    this.phrase([wordings].flat(), x, y, { width, kind: "tick" });
  }

  /** The story's range, or its groups' names in up to `rows` lines. `titled` uses the margin. */
  contextAxis({ groups, story }, { titled = false, rows = 1 } = {}) {
    const { em, type } = this;
    const y = (row) => this.bottom + 0.75 * em + row * type.leading("tick");
    const title = (text, row, lines) => {
      const space = { width: this.left - 0.9 * em, lines, kind: "tick strong" };
      const [label] = type.fit([capital(text)], space);
      if (titled) this.label(label, 0, y(row), { anchor: "start", grow: "down" });
    };
    const plan = planGroupAxis(type, groups, this.width, rows);
    const byTier = plan.tiers.length > 1 && plan.tiers.every((tier) => tier.title);
    if (!byTier) title(story.context, 0, plan.rows + 1);
    if (titled && !groups.length) {
      this.xAxis(null, { zero: story.low, scale: story.high - story.low });
      return;
    }
    this.baseline();
    plan.tiers.forEach((tier, depth) => {
      if (byTier) title(tier.title, tier.row, tier.rows);
      for (const place of tier.placed) this.nameGroups(place, groups.length, y, tier, depth);
    });
    if (groups.length) return;
    const ends = [0, 1].map((end) => sayPlace(story, end));
    this.text(ends[0], this.left, y(0), { kind: "tick", anchor: "start" });
    this.text(ends[1], this.right, y(0), { kind: "tick", anchor: "end" });
    const taken = Math.max(...ends.map((end) => type.measure(end, "tick")));
    const space = { width: this.width - 2 * taken - em, lines: rows, kind: "tick", grow: "down" };
    this.phrase([story.context], this.x(0.5), y(0), space);
  }

  /** One name on the groups' axis, tied to its groups by a stem or by a rule over them. */
  nameGroups({ label, from, to, x, row }, count, y, tier, depth) {
    const { em } = this;
    const [left, right] = [this.x(from / count), this.x(to / count)];
    const middle = (left + right) / 2;
    const top = y(tier.row + row) - 0.47 * em;
    const stem = `M${middle} ${this.bottom}V${row ? y(0) - 0.4 * em : top}`;
    const d = depth ? `M${left + 0.2 * em} ${top}H${right - 0.2 * em}` : stem;
    this.add("path", { d, class: "axis" }, this.back);
    this.label(label, this.left + x, y(tier.row + row), { grow: "down" });
  }
}

/** An SVG that fills `plot`. Margins are in em, so that the chart grows with the type. */
export class Chart extends Region {
  constructor(plot, glossary, { x, y, margin }) {
    const em = typeSize(plot) || 14;
    const [top, right, bottom, left] = margin.map((size) => size * em);
    const box = {
      top,
      left,
      right: Math.max(plot.clientWidth - right, left + 1),
      bottom: Math.max(plot.clientHeight - bottom, top + 1),
    };
    const root = svg("svg", { class: "chart" });
    plot.replaceChildren(root);
    super(root, glossary, em, box, x, y);
  }

  /** Room, in em, for the y axis's longest tick. */
  static tickRoom(units, range) {
    const longest = Math.max(...ticksOver(range, 30, units).map(({ text }) => text.length));
    return 0.7 + 0.47 * longest;
  }
}
