// @ts-check
// Moving and widening the flag by mouse, touch or keyboard. Like a curve, it is previewed as it
// moves, and sent on release.

import { clamp } from "../shared/chart.js";
import { svg } from "../shared/dom.js";
import { Previews } from "../shared/wire.js";
import { ShareFlags } from "./share-flags.js";

const DRAG_PIXELS = 3;
const SNAP_PIXELS = 5; // this close to the truth, the flag goes back on it
const KEY_PAUSE_MS = 350; // presses that follow this closely are one move, and one Undo
const CLEAR_EMS = 1.15; // a handle stands this far from the knob, however narrow the flag
/** @type {Record<string, number>} */
const KEYS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, PageDown: -5, PageUp: 5 };

export class FlagHand {
  /** @param {import("./pole-flag.js").PoleFlag | ShareFlags} flag @param {any} pen
   * @param {() => void} redraw draws the flag, and all that keeps clear of it */
  constructor(flag, pen, redraw) {
    this.flag = flag;
    this.pen = pen;
    this.redraw = redraw;
    /** @type {object | null} What will be sent on release. */
    this.drag = null;
    this.timer = 0;
    this.pressed = false;
    const { chart, run, upright } = flag;
    /** @type {Record<number, import("./flag.js").Tip[]>} For each row, once the server has said. */
    this.tips = run.tipsByRow ??= flag.told.tips ? { [flag.told.row]: flag.told.tips } : {};
    this.asking = new Previews(({ row, tips }) => {
      this.tips[row] = tips;
      this.paint();
    });
    const kind = `flag-hand part-known ${upright ? "upright" : ""}`;
    this.node = chart.add("g", { class: kind, "data-unsaved": "" }, chart.front);
    this.knob = this.node.appendChild(knob(chart.em, upright));
    const arrows = upright ? "left and right pick a group, up and down move it" : "arrows move it";
    this.grip = this.slider("flag", `The flag: ${arrows}`, "Drag the flag. What if it is wrong?");
    this.edges = [1, -1].map((way) => {
      const edge = this.slider(`width${way}`, "The flag's width", "Drag to give the flag a width");
      this.node.append(svg("path", { class: "flag-bracket" }));
      this.listen(edge, (pixel) => this.widenTo(pixel, way), way);
      return edge;
    });
    this.edges[1].removeAttribute("tabindex");
    this.edges[1].setAttribute("aria-hidden", "true");
    this.listen(this.grip, (pixel) => this.moveTo(pixel), 0);
    this.node.onpointerenter = () => this.engage(true);
    this.node.onpointerleave = () => this.engage(this.pressed || this.focused);
    this.paint();
    const held = [this.grip, ...this.edges].find((each) => each.dataset.flag === pen.focus?.id);
    if (held) flag.told.row = Math.min(pen.focus.row, flag.told.known.length - 1);
    held?.focus({ preventScroll: true });
  }

  get focused() {
    return this.node.matches(":focus-within");
  }

  /** @param {string} id @param {string} label @param {string} hint @returns {SVGElement} */
  slider(id, label, hint) {
    const role = { tabindex: 0, role: "slider", "aria-label": label, "data-flag": id };
    const kind = id === "flag" ? "flag-grip" : "flag-edge";
    return this.node.appendChild(svg("path", { class: kind, ...role }, svg("title", {}, hint)));
  }

  /** An exact flag's tipping points are worked out only when a hand comes near.
   * @param {boolean} near */
  engage(near) {
    const { flag } = this;
    flag.engaged = near;
    this.asking.wire = this.pen.previews.wire;
    if (near && !this.tips[flag.told.row])
      this.asking.request({ about: "tips", flag: flag.fact.kind, row: flag.told.row });
    this.paint();
  }

  /** @param {number} row */
  pick(row) {
    if (row === this.flag.told.row || this.drag) return;
    this.flag.told.row = row;
    this.engage(true);
  }

  paint() {
    const { flag, grip } = this;
    const { dial, known, told, upright } = flag;
    const { em } = flag.chart;
    told.tips = this.tips[told.row];
    this.redraw();
    const { x, y, area } = flag.hold;
    this.node.classList.toggle("marked", flag.marked);
    this.knob.setAttribute("transform", `translate(${x} ${y})`);
    grip.setAttribute("d", area);
    const [low, high] = flag.range.map((value) => dial.read(value));
    const group = upright ? `${flag.run.groups[told.row]}: ` : "";
    const text = group + dial.sayInterval(known, told.within);
    describe(grip, [low, dial.read(known), high], text);
    const width = dial.read(known + told.within) - dial.read(known);
    describe(this.edges[0], [0, width, Math.max(high - low, width)], text);
    this.edges.forEach((edge, side) => {
      const way = side ? -1 : 1;
      const [middle, outwards] = upright ? [y, -way] : [x, way];
      const reach = Math.abs(flag.pixels(known + way * told.within)[0] - middle);
      const at = middle + outwards * Math.max(reach, CLEAR_EMS * em);
      const [half, lip] = [0.5 * em, 0.25 * outwards * em];
      const across = x - Math.min(1.5 * em, flag.chart.width / told.known.length / 5);
      const d = upright
        ? `M${across - half} ${at - lip}v${lip}h${2 * half}v${-lip}`
        : `M${at - lip} ${y - half}h${lip}v${2 * half}h${-lip}`;
      const [cx, cy] = upright ? [across, at] : [at, y];
      const [dx, dy] = (upright ? [0.8, 0.55] : [0.55, 0.8]).map((size) => size * em);
      edge.setAttribute("d", `M${cx - dx} ${cy - dy}h${2 * dx}v${2 * dy}h${-2 * dx}Z`);
      edge.nextElementSibling?.setAttribute("d", d);
    });
  }

  /** @param {number} value */
  move(value) {
    const { flag } = this;
    const { told } = flag;
    const { row, truth } = told;
    const [low, high] = flag.range;
    const known = value === flag.truth ? null : clamp(value, low, high);
    told.known = known === null ? truth : told.known.map((old, i) => (i === row ? known : old));
    this.change({ known });
  }

  /** @param {number} pixel */
  moveTo(pixel) {
    const { flag } = this;
    const home = flag.pixels(flag.truth).some((each) => Math.abs(each - pixel) < SNAP_PIXELS);
    this.move(home ? flag.truth : flag.dial.snap(flag.valueAt(pixel)));
  }

  /** @param {number} within */
  widen(within) {
    const [low, high] = this.flag.range;
    this.flag.told.within = Math.min(within, high - low);
    this.flag.survey = undefined;
    this.change({ within: this.flag.told.within });
  }

  /** @param {number} pixel @param {number} way */
  widenTo(pixel, way) {
    const { flag } = this;
    this.widen(flag.dial.snapWidth(flag.known, way * (flag.valueAt(pixel) - flag.known)));
  }

  /** @param {object} part */
  change(part) {
    const { flag, pen } = this;
    const drag = { flag: flag.fact.kind, row: flag.told.row, ...part };
    if (JSON.stringify(drag) === JSON.stringify(this.drag)) return;
    this.drag = drag;
    pen.busy = true;
    pen.follow = (/** @type {number[]} */ known) => this.follow(known);
    pen.previews.request(drag);
    this.paint();
  }

  /** The server says where the other groups' flags have gone. @param {number[]} known */
  follow(known) {
    const { told } = this.flag;
    told.known = known.map((share, row) => (row === told.row ? told.known[row] : share));
    this.paint();
  }

  release() {
    const { drag, pen } = this;
    clearTimeout(this.timer);
    if (!drag) return;
    this.drag = null;
    pen.busy = false;
    pen.previews.cancel();
    pen.commit(drag);
  }

  /** `way` is that of an edge, or 0 for the flag itself.
   * @param {SVGElement} grip @param {(pixel: number) => void} take @param {number} way */
  listen(grip, take, way) {
    const { flag, pen } = this;
    /** @param {PointerEvent} event */
    const locate = (event) => {
      const toLocal = flag.chart.front.getScreenCTM().inverse();
      const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toLocal);
      if (!way && !this.pressed && flag instanceof ShareFlags) this.pick(flag.rowAt(x));
      return flag.upright ? y : x;
    };
    /** @type {{ at: number, from: number } | null} */
    let start = null;
    grip.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    grip.onpointerdown = (event) => {
      this.release();
      const at = locate(event);
      const places = flag.pixels(flag.known + way * flag.told.within);
      const [from] = places.sort((a, b) => Math.abs(a - at) - Math.abs(b - at));
      grip.setPointerCapture(event.pointerId);
      start = { at, from };
      this.pressed = true;
      // A finger cannot hover, so its tap leaves the handles out.
      if (event.pointerType === "touch") this.grip.focus({ preventScroll: true });
    };
    grip.onpointermove = (event) => {
      const at = locate(event);
      if (start && (this.drag || Math.abs(at - start.at) > DRAG_PIXELS))
        take(start.from + at - start.at);
    };
    grip.onlostpointercapture = () => {
      start = null;
      this.pressed = false;
      this.release();
    };
    grip.onkeydown = (event) => this.press(event, way);
    grip.onkeyup = () => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.release(), KEY_PAUSE_MS);
    };
    grip.onfocus = () => {
      if (grip.matches(":focus-visible")) pen.focus = { id: grip.dataset.flag, row: flag.told.row };
      this.engage(true);
    };
    grip.onblur = () => {
      if (pen.repainting) return;
      pen.focus = null;
      if (!this.pressed) this.release();
      this.engage(this.pressed || this.node.matches(":hover"));
    };
  }

  /** @param {KeyboardEvent} event @param {number} way */
  press(event, way) {
    const { flag } = this;
    const { dial, known, truth, told } = flag;
    const steps = KEYS[event.key] * (event.shiftKey ? 5 : 1);
    if (!steps && event.key !== "Home") return;
    event.preventDefault();
    clearTimeout(this.timer);
    if (way) this.widen(steps ? dial.snapWidth(known, told.within, steps) : 0);
    else if (!steps) this.move(truth);
    else if (flag.upright && /Left|Right/.test(event.key)) {
      this.release();
      this.pick(clamp(told.row + Math.sign(steps), 0, told.known.length - 1));
    } else {
      const next = dial.snap(known, steps);
      // The truth is a stop on the way.
      const passes = flag.misplaced && (next - truth) * (known - truth) <= 1e-8;
      this.move(passes ? truth : next);
    }
    this.pen.focus = { id: way ? "width1" : "flag", row: told.row };
  }

  destroy() {
    this.asking.cancel();
    clearTimeout(this.timer);
  }
}

/** A disc with two arrowheads. @param {number} em @param {boolean} upright */
function knob(em, upright) {
  const head = (/** @type {number} */ way) =>
    `M${0.38 * way * em} 0l${-0.27 * way * em} ${0.24 * em}v${-0.48 * em}Z`;
  const arrows = svg("path", { d: head(1) + head(-1), transform: upright ? "rotate(90)" : null });
  return svg("g", { class: "flag-knob" }, svg("circle", { r: 0.52 * em }), arrows);
}

/** @param {SVGElement} slider @param {number[]} figures @param {string} text */
function describe(slider, [min, now, max], text) {
  for (const [name, value] of Object.entries({ min, now, max, text }))
    slider.setAttribute(`aria-value${name}`, String(value));
}
