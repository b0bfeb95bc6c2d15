import { capital, richSvgText, svg } from "./dom.js";
import { planGroupAxis } from "./group-axis.js";
import { ILLEGIBLE } from "./labels.js";
import { spread } from "./placing.js";
import { sayPlace, tickTexts } from "./quantity.js";
import { sizeOf, Type } from "./type.js";

export function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

export function extent(values) {
  const known = values.filter((value) => value !== null && value !== undefined);
  return [Math.min(...known), Math.max(...known)];
}

/** @param {number[]} range @param {number} fraction @param {number} narrowest */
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

/** Round values of a quantity, as { value, text }. It is shown as `zero + scale × value`, or else
 * by `readings` at evenly spaced values from 0 to 1, which only rise or only fall. A quantity
 * that is `whole` has no ticks between whole numbers. */
function ticksOver(
  range,
  most,
  { zero = 0, scale = 1, symbol, whole, readings = [zero, zero + scale] } = {},
) {
  const spans = readings.length - 1;
  const rise = (i) => readings[i + 1] - readings[i];
  const read = (value) => {
    const i = clamp(Math.floor(value * spans), 0, spans - 1);
    return readings[i] + (value * spans - i) * rise(i);
  };
  const place = (tick) => {
    const way = Math.sign(readings[spans] - readings[0]);
    const i = clamp(
      readings.findLastIndex((each) => way * each <= way * tick),
      0,
      spans - 1,
    );
    return (i + (rise(i) && (tick - readings[i]) / rise(i))) / spans;
  };
  const ticks = roundTicks(...range.map(read), most).filter(
    (tick) => !whole || Math.abs(tick - Math.round(tick)) < 1e-9,
  );
  return tickTexts(ticks, symbol).map((text, i) => ({ value: place(ticks[i]), text }));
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
    // Several lines struck through cannot be read.
    const classes = lines.length > 1 ? kind.replace("struck", "") : kind;
    lines.forEach((line, row) => {
      const at = y + ((row - above) * height) / lines.length;
      this.text(line, x, at, { ...style, kind: classes, size, prose, layer: node });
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

  /** Names { name, y, colour, kind } in the margin from `x`, which is `width` wide. */
  labelColumn(marks, x, width, anchor = "start") {
    const [top, bottom] = [this.top - 0.3 * this.em, this.bottom + 0.1 * this.em];
    const names = marks.map(({ name }) => name);
    const labels = this.type.stack(names, { width, height: bottom - top, kind: "strong" });
    const places = marks.map((mark, index) => ({ ...mark, label: labels[index] }));
    for (const { label, y, colour, kind } of spread(places, top, bottom, this.em)) {
      this.label(label, x, y, { anchor, colour, kind });
    }
  }

  /** Ticks for a quantity shown as `zero + scale × value`, as many as stay apart. */
  xAxis(title, units) {
    this.baseline();
    const widthOf = ({ text }) => this.type.measure(text, "tick");
    const among = (room) => ticksOver(this.xRange, Math.max(2, this.width / room), units);
    const widest = Math.max(...among(3.4 * this.em).map(widthOf));
    let last = -Infinity;
    for (const { value, text } of among(Math.max(3.4 * this.em, 1.5 * widest))) {
      const reach = widthOf({ text }) / 2 - 0.3 * this.em;
      const x = Math.min(this.x(value), this.right - reach);
      // Readings that level off crowd their ticks together.
      if (units?.readings && Math.abs(x - last) < widest + 0.4 * this.em) continue;
      last = x;
      this.text(text, x, this.bottom + 0.7 * this.em, { kind: "tick" });
    }
    if (title) this.caption(title, 1.7);
  }

  /** `headroom`, in em, is kept free of ticks for words above the chart. */
  yAxis(units, headroom = 0) {
    const most = Math.max(Math.min(2.6, this.height / this.em), this.height / (2 * this.em));
    for (const { value, text } of ticksOver(this.yRange, most, units)) {
      const y = this.y(value);
      this.add("path", { d: `M${this.left} ${y}H${this.right}`, class: "gridline" }, this.back);
      if (y < this.top + headroom * this.em - 0.01) continue;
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

  /** A line under the chart, which may reach into its margins. */
  caption(wordings, below) {
    const width = this.fullWidth ?? this.right;
    const label = this.type.phrase([wordings].flat(), { width, kind: "tick" });
    const x = clamp(this.left + this.width / 2, label.width / 2, width - label.width / 2);
    this.label(label, x, this.bottom + below * this.em);
  }

  /** The story's range, or its groups' names in up to `rows` lines. `titled` uses the margin. */
  contextAxis({ groups, story }, { titled = false, rows = this.axisRows } = {}) {
    const { em, type } = this;
    const y = (row) => this.bottom + 0.75 * em + row * type.leading("tick");
    const plan = planGroupAxis(type, groups, this.width, rows);
    if (titled) {
      const space = { width: this.left - 0.9 * em, lines: plan.rows + 1, kind: "tick strong" };
      const [title] = type.fit([capital(story.context)], space);
      this.label(title, 0, y(0), { anchor: "start", grow: "down" });
    }
    if (titled && !groups.length) {
      this.xAxis(null, { zero: story.low, scale: story.high - story.low });
      return;
    }
    this.baseline();
    plan.tiers.forEach((tier, depth) => {
      for (const place of tier.placed) this.nameGroups(place, groups.length, y, tier, depth);
    });
    const strip = { y: this.bottom, height: 0.3 * em + plan.rows * type.leading("tick") };
    groups.forEach((name, index) => {
      const cell = { x: this.x(index / groups.length), width: this.width / groups.length };
      this.add("rect", { ...strip, ...cell, opacity: 0 }, this.front, svg("title", {}, name));
    });
    if (titled || plan.tiers.some(({ placed }) => placed.length)) return;
    const ends = groups.length ? [] : [0, 1].map((end) => sayPlace(story, end));
    ends.forEach((text, end) => {
      this.text(text, this.x(end), y(0), { kind: "tick", anchor: end ? "end" : "start" });
    });
    const taken = Math.max(0, ...ends.map((end) => type.measure(end, "tick")));
    const name = type.phrase([story.context], { width: this.width - 2 * taken - em, kind: "tick" });
    if (name.loss < ILLEGIBLE) this.label(name, this.x(0.5), y(0));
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

/** The room in `plot`, for working out margins before a chart is drawn in it. */
export function roomIn(plot) {
  const type = new Type(plot);
  const [width, height] = [plot.clientWidth, plot.clientHeight];
  // The lines that names under an axis may take.
  const rows = clamp(Math.floor(height / (4 * type.em)), 1, 3);
  return { type, em: type.em, width, height, rows };
}

/** An SVG that fills `plot`. Margins are in em, and the lowest grows to hold the `groups`' names. */
export class Chart extends Region {
  constructor(plot, glossary, { x, y, margin, groups = [] }) {
    const { type, em, width, height, rows } = roomIn(plot);
    const [top, right, bottom, left] = margin.map((size) => size * em);
    const taken = planGroupAxis(type, groups, width - left - right, rows).rows;
    const extra = (taken - 1) * type.leading("tick");
    const box = {
      top,
      left,
      right: Math.max(width - right, left + 1),
      bottom: Math.max(height - bottom - extra, top + 1),
    };
    const root = svg("svg", { class: "chart" });
    plot.replaceChildren(root);
    Type.known.set(root, type);
    super(root, glossary, em, box, x, y);
    Object.assign(this, { axisRows: rows, extra, fullWidth: width });
  }

  /** Room, in em, for the y axis's longest tick. */
  static tickRoom(units, range) {
    const longest = Math.max(...ticksOver(range, 30, units).map(({ text }) => text.length));
    return 0.7 + 0.47 * longest;
  }
}
