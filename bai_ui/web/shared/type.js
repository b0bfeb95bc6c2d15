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
const WORTH_SHRINKING = 1.15; // times as many letters
const MOST_STACKED = 5; // lines to a label
export const STACK_GAP_EM = 0.25;
const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
let rulerFont = "";
// A panel fits the same names in every frame of a zoom.
/** @type {Map<string, number>} */
const widths = new Map();
const MOST_REMEMBERED = 20000;
document.fonts.addEventListener("loadingdone", () => widths.clear());

/** The size, in em, of text with the classes `kind`. @param {string} kind */
export function sizeOf(kind) {
  return SIZES[kind.split(" ").find((name) => name in SIZES) ?? ""] ?? USUAL_SIZE;
}

/** @param {import("./labels.js").Label[]} labels */
export function worstLoss(labels) {
  return Math.max(WHOLE, ...labels.map(({ loss }) => loss));
}

/** Labels at `size`, or in the smallest type if that loses less of them.
 * @param {(size: number) => SetLabel[]} atSize @param {number} size */
function leastLost(atSize, size) {
  const usual = atSize(size);
  if (!worstLoss(usual)) return usual;
  const small = atSize(SMALLEST_SIZE);
  const shown = (/** @type {SetLabel[]} */ labels) => labels.flatMap(({ lines }) => lines).join("");
  const [before, after] = [usual, small].map(worstLoss);
  const gains = after < before || shown(small).length > WORTH_SHRINKING * shown(usual).length;
  return after <= before && gains ? small : usual;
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
    const known = widths.get(font + text);
    if (known !== undefined) return known;
    if (font !== rulerFont) ruler.font = rulerFont = font;
    const { width } = ruler.measureText(text);
    if (widths.size > MOST_REMEMBERED) widths.clear();
    widths.set(font + text, width);
    return width;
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
    return leastLost((size) => this.setAt(names, space, size), sizeOf(space.kind ?? ""));
  }

  /** As `fit`, for labels one above another that share `height`, each taking what it needs.
   * @param {string[]} names @param {Space & { height: number }} space */
  stack(names, { width, height, kind = "" }) {
    const atSize = (/** @type {number} */ size) => {
      const spare = this.linesIn(height, kind, size) - names.length;
      for (let lines = Math.min(Math.max(spare, 0) + 1, MOST_STACKED); ; lines--) {
        const labels = this.setAt(names, { width, lines, kind }, size);
        const tall = labels.reduce((sum, label) => sum + label.height, 0);
        if (lines === 1 || tall + (names.length - 1) * STACK_GAP_EM * this.em <= height)
          return labels;
      }
    };
    const crowded = this.linesIn(height, kind) < names.length;
    return leastLost(atSize, crowded ? SMALLEST_SIZE : sizeOf(kind));
  }

  /** `label` with our own words, which are never cut, before and after it.
   * @param {string} before @param {SetLabel} label @param {string} after @returns {SetLabel} */
  between(before, label, after) {
    const last = label.lines.length - 1;
    const lines = label.lines.map(
      (line, row) => (row ? "" : before) + line + (row < last ? "" : after),
    );
    const width = Math.max(...lines.map((line) => this.measure(line, label.kind, label.size)));
    return { ...label, name: before + label.name + after, lines, width, prose: true };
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
