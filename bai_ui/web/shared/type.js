// @ts-check
// The type of one picture: its sizes, how wide a text is in them, and labels fitted by that.

import { fitLabels, WHOLE, widthFor } from "./labels.js";

/** A label, with the classes and the size in em at which it fits, and its box in pixels.
 * @typedef {import("./labels.js").Label
 *   & { kind: string, size: number, width: number, height: number, prose?: boolean }} SetLabel */
/** `height` may stand in for `lines`, since smaller type gets more lines into it.
 * @typedef {{ width: number, height?: number, lines?: number, kind?: string }} Space */

/** @type {Record<string, number>} */
const SIZES = { tick: 0.85, small: 0.87, level: 1 };
export const USUAL_SIZE = 0.92;
export const SMALLEST_SIZE = 0.76;
const LEADING = 1.14;
const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
let rulerFont = "";

/** The size, in em, of text with the classes `kind`. @param {string} kind */
export function sizeOf(kind) {
  return SIZES[kind.split(" ").find((name) => name in SIZES) ?? ""] ?? USUAL_SIZE;
}

/** @param {import("./labels.js").Label[]} labels */
export function worstLoss(labels) {
  return Math.max(WHOLE, ...labels.map(({ loss }) => loss));
}

export class Type {
  /** @type {WeakMap<Element, Type>} */
  static known = new WeakMap();

  /** Asking makes the browser style all that is drawn so far, so each element is asked once.
   * @param {Element} element */
  static of(element) {
    const type = Type.known.get(element) ?? new Type(element);
    Type.known.set(element, type);
    return type;
  }

  /** @param {Element} element */
  constructor(element) {
    const { fontFamily, fontSize } = getComputedStyle(element);
    this.family = fontFamily;
    this.em = Number.parseFloat(fontSize) || 14;
  }

  /** @param {string} text */
  measure(text, kind = "", size = sizeOf(kind)) {
    const font = `${kind.includes("strong") ? 700 : 400} ${size * this.em}px ${this.family}`;
    if (font !== rulerFont) ruler.font = rulerFont = font;
    return ruler.measureText(text).width;
  }

  /** From one line to the next, in pixels. */
  leading(kind = "", size = sizeOf(kind)) {
    return LEADING * size * this.em;
  }

  /** How many lines go into `height`. There is always one. @param {number} height */
  linesIn(height, kind = "", size = sizeOf(kind)) {
    return Math.max(Math.floor(height / this.leading(kind, size) + 1e-6), 1);
  }

  /** The least width at which `names` are whole. @param {string[]} names */
  widthFor(names, lines = 1, kind = "") {
    return widthFor(names, lines, (text) => this.measure(text, kind));
  }

  /**
   * A width for a column of `names`: one line each up to `easy`, and wrapped as far as `most`.
   * @param {string[]} names @param {{ easy: number, most: number, height: number, kind?: string }} limits
   */
  columnFor(names, { easy, most, height, kind = "" }) {
    const wrapped = this.widthFor(names, this.linesIn(height, kind), kind);
    return Math.min(Math.max(wrapped, Math.min(this.widthFor(names, 1, kind), easy)), most);
  }

  /** @param {string[]} names @param {Space} space @param {number} size @returns {SetLabel[]} */
  setAt(names, { width, height, lines, kind = "" }, size) {
    const measure = (/** @type {string} */ text) => this.measure(text, kind, size);
    const room = { width, lines: lines ?? this.linesIn(height ?? 0, kind, size), measure };
    return fitLabels(names, room).map((label) => ({
      ...label,
      kind,
      size,
      width: Math.max(0, ...label.lines.map(measure)),
      height: label.lines.length * this.leading(kind, size),
    }));
  }

  /** Labels for a set of names, in smaller type if that loses less of them.
   * @param {string[]} names @param {Space} space */
  fit(names, space) {
    const usual = this.setAt(names, space, sizeOf(space.kind ?? ""));
    if (!worstLoss(usual)) return usual;
    const small = this.setAt(names, space, SMALLEST_SIZE);
    const lost = (/** @type {SetLabel[]} */ labels) => labels.reduce((sum, l) => sum + l.loss, 0);
    return lost(small) < lost(usual) ? small : usual;
  }

  /** The first of several wordings that is whole, or else the last, fitted. The first is its name.
   * @param {string[]} wordings @param {Space} space @returns {SetLabel} */
  phrase(wordings, space) {
    const size = sizeOf(space.kind ?? "");
    for (const wording of wordings) {
      const [label] = this.setAt([wording], space, size);
      if (!label.loss) return { ...label, name: wordings[0], prose: true };
    }
    return { ...this.fit(wordings.slice(-1), space)[0], name: wordings[0], prose: true };
  }
}
