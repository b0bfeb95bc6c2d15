import { capital, richSvgText, shorten, svg, typeSize } from "./dom.js";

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

function tickText(value) {
  const large = Math.abs(value) >= 1e5;
  const style = { maximumSignificantDigits: 5, notation: large ? "compact" : "standard" };
  return value.toLocaleString("en", style).replace("-", "−");
}

const ruler = document.createElement("canvas").getContext("2d");
const families = new WeakMap();

/** Asking makes the browser style all that has been drawn so far, so each SVG is asked once. */
function fontFamily(root) {
  if (!families.has(root)) families.set(root, getComputedStyle(root).fontFamily);
  return families.get(root);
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

  /** Text at a position in pixels. */
  text(text, x, y, { anchor = "middle", colour, kind = "", layer = this.front } = {}) {
    const attributes = {
      x,
      y,
      "text-anchor": anchor,
      class: kind,
      style: colour && `fill:${ink(colour)}`,
    };
    return this.add("text", attributes, layer, ...richSvgText(text, this.glossary));
  }

  /** The width of `text` in bold, in pixels. */
  measure(text) {
    ruler.font = `700 ${0.97 * this.em}px ${fontFamily(this.front.ownerSVGElement)}`;
    return ruler.measureText(text).width;
  }

  /** `text`, shortened if it is wider than `room`. */
  fit(text, room) {
    const width = this.measure(text);
    return width <= room ? text : shorten(text, Math.floor((text.length * room) / width));
  }

  /** `text` as lines no wider than `room`. Type that is not bold has a `scale` below 1. */
  wrap(text, room, scale = 1) {
    const lines = [];
    for (const word of text.split(/\s+/)) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length && scale * this.measure(longer) <= room) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines.map((line) => this.fit(line, room / scale));
  }

  /** Text centred as near `x` as the region's sides allow. */
  within(text, x, y, style) {
    const fitted = this.fit(text, this.width);
    const half = this.measure(fitted) / 2;
    return this.text(fitted, clamp(x, this.left + half, this.right - half), y, style);
  }

  /** Labels { text, x } along one line. One that would overlap or repeat an earlier one is left out. */
  labelRow(labels, y, layer) {
    const taken = [];
    for (const { text, x, ...style } of labels) {
      const half = this.measure(text) * (style.kind === "tick" ? 0.44 : 0.5);
      const at = clamp(x, this.left + half, this.right - half);
      const clear = ([other, reach]) => Math.abs(other - at) > reach + half + 0.4 * this.em;
      const repeated = taken.some((label) => label[2] === text);
      if (repeated || 2 * half > this.width || !taken.every(clear)) continue;
      taken.push([at, half, text]);
      this.text(text, at, y, { ...style, layer });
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

  /** Ticks for a quantity shown as `zero + scale × value`. */
  xAxis(title, { zero = 0, scale = 1 } = {}) {
    this.baseline();
    const [from, to] = this.xRange.map((value) => zero + scale * value);
    for (const tick of roundTicks(from, to, Math.max(2, this.width / (3.4 * this.em)))) {
      const x = this.x((tick - zero) / scale);
      this.text(tickText(tick), x, this.bottom + 0.7 * this.em, { kind: "tick" });
    }
    if (title) this.caption(title, 1.7);
  }

  yAxis({ zero = 0, scale = 1 } = {}) {
    const [from, to] = this.yRange.map((value) => zero + scale * value);
    for (const tick of roundTicks(from, to, Math.max(2.6, this.height / (2 * this.em)))) {
      const y = this.y((tick - zero) / scale);
      this.add("path", { d: `M${this.left} ${y}H${this.right}`, class: "gridline" }, this.back);
      this.text(tickText(tick), this.left - 0.3 * this.em, y, { anchor: "end", kind: "tick" });
    }
  }

  baseline() {
    this.add(
      "path",
      { d: `M${this.left} ${this.bottom}H${this.right}`, class: "axis" },
      this.front,
    );
  }

  caption(text, below) {
    this.text(text, this.left + this.width / 2, this.bottom + below * this.em, { kind: "tick" });
  }

  /** The context axis: the story's range, or as many group names as fit. */
  contextAxis({ groups, story }, { ticks = false } = {}) {
    const y = this.bottom + 0.75 * this.em;
    if (ticks) {
      const name = this.fit(capital(story.context), this.left - 0.8 * this.em);
      this.text(name, 0, y, { anchor: "start", kind: "tick strong" });
    }
    if (ticks && !groups.length) {
      this.xAxis(null, { zero: story.low, scale: story.high - story.low });
      return;
    }
    this.baseline();
    if (!groups.length) {
      this.text(tickText(story.low), this.left, y, { kind: "tick", anchor: "start" });
      this.text(tickText(story.high), this.right, y, { kind: "tick", anchor: "end" });
      this.caption(this.fit(story.context, this.width - 4 * this.em), 0.75);
      return;
    }
    const stride = Math.ceil((groups.length * 2.2 * this.em) / this.width);
    const letters = Math.floor((stride * this.width) / groups.length / (0.48 * this.em));
    cellCentres(groups.length).forEach((x, index) => {
      if (index % stride) return;
      const label = this.text(shorten(groups[index], letters), this.x(x), y, { kind: "tick" });
      label.append(svg("title", {}, groups[index]));
    });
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
  static tickRoom({ zero, scale }, [low, high] = [0, 1]) {
    const longest = Math.max(
      ...roundTicks(zero + scale * low, zero + scale * high, 30).map((t) => tickText(t).length),
    );
    return 0.5 + 0.44 * longest;
  }
}
