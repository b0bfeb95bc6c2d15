// @ts-check
// What a painter is given: room to draw in, words to fill, and the user's hand.

import { Region } from "../shared/chart.js";
import { html, richText, svg, typeSize } from "../shared/dom.js";

/**
 * @typedef {{ left: number, top: number, right: number, bottom: number }} Box
 * @typedef {Box & { [member: string]: any }} Plot  A Region, whose module has no types.
 * @typedef {{ name: string, tag: string, colour: string, muted: boolean }} Arm
 * @typedef {object} Labelling
 * @property {Record<string, string>} glossary
 * @property {Record<string, string>} colours
 * @property {Arm[]} arms
 * @property {import("../shared/quantity.js").Units} units
 * @property {{ name: string, source: string, target: string, context: string, low: number, high: number }} story
 * @property {string[]} groups
 * @property {import("../shared/basis.js").Based["basis"]} [basis]
 * @typedef {{ label: string, min: number, max: number, start: number, home?: string }} Hand
 * @typedef {{ move(value: number): void, send: ((name: string, value: string) => void) | null }} Wiring
 */
/**
 * `words` fills the text under the picture, which decides the room that `draw` has.
 * @template Figure
 * @typedef {object} Painter
 * @property {(figure: Figure) => Hand} hand
 * @property {(sheet: Sheet, figure: Figure, value: number) => { sentence: string, reading: string, below: Node[] }} words
 * @property {(sheet: Sheet, figure: Figure) => (value: number) => void} draw
 */

const NARROW_EMS = 38;

export class Sheet {
  /** @param {HTMLElement} node @param {Labelling} data @param {Wiring} wiring */
  constructor(node, data, wiring) {
    this.node = node;
    this.data = data;
    this.wiring = wiring;
    this.root = svg("svg", { class: "chart", "aria-hidden": "true" });
    this.width = this.height = this.em = 0;
    /** @type {Plot} */
    this.page = { left: 0, top: 0, right: 0, bottom: 0 };
  }

  clear() {
    this.root.replaceChildren();
    this.node.replaceChildren(this.root);
    this.width = this.node.clientWidth;
    this.height = this.node.clientHeight;
    this.em = typeSize(this.node);
    this.page = this.plot({ left: 0, top: 0, right: this.width, bottom: this.height });
  }

  get narrow() {
    return this.width < NARROW_EMS * this.em;
  }

  /** @param {Box} box @param {number[]} [x] @param {number[]} [y] @returns {Plot} */
  plot(box, x = [0, 1], y = [0, 1]) {
    return /** @type {any} */ (new Region(this.root, this.data.glossary, this.em, box, x, y));
  }

  /** A group that is redrawn as the hand moves. @param {Plot} plot @returns {SVGElement} */
  layer(plot, over = plot.front) {
    return plot.add("g", {}, over);
  }

  /** What to see in `plot`, above it. @param {Plot} plot @param {string[]} wordings */
  heading(
    plot,
    wordings,
    { left = plot.left, right = plot.right, lines = 1, above = plot.top } = {},
  ) {
    const space = { width: right - left, lines, kind: "strong", anchor: "start", grow: "up" };
    plot.phrase(wordings, left, above - 0.8 * this.em, space);
  }

  /** The groups under `plot`, or the scale of a context that is a number. @param {Plot} plot */
  contextAxis(plot) {
    const { groups, story } = this.data;
    if (groups.length) plot.contextAxis(this.data, { rows: 2 });
    else plot.xAxis(story.context, { zero: story.low, scale: story.high - story.low });
  }

  /**
   * Lets the hand be dragged across `plot`.
   * @param {Plot} plot @param {string} cursor @param {(x: number, y: number) => number} valueAt
   */
  offer(plot, cursor, valueAt) {
    const { left: x, top: y, width, height } = plot;
    const place = { x, y, width, height, class: "pad", style: `cursor:${cursor}` };
    const pad = this.root.appendChild(svg("rect", { ...place, "data-unsaved": "" }));
    /** @param {PointerEvent} event */
    const follow = (event) => {
      const { x, y } = this.node.getBoundingClientRect();
      const along = (/** @type {number[]} */ [low, high], /** @type {number} */ part) =>
        low + (high - low) * part;
      const across = along(plot.xRange, (event.clientX - x - plot.left) / width);
      this.wiring.move(
        valueAt(across, along(plot.yRange, (plot.bottom + y - event.clientY) / height)),
      );
    };
    // The box holds the pointer, since words that wrap anew have the picture redrawn in mid-drag.
    pad.onpointerdown = (/** @type {PointerEvent} */ event) => {
      this.node.setPointerCapture(event.pointerId);
      this.node.onpointermove = (moved) =>
        this.node.hasPointerCapture(moved.pointerId) && follow(moved);
      follow(event);
    };
  }

  /** @param {string} tag @param {Record<string, string>} attributes @param {string} text */
  words(tag, attributes, text) {
    return html(tag, attributes, ...richText(text, this.data.glossary));
  }
}
