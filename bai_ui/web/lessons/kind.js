// @ts-check
// What the player asks of a kind of picture.

import { html } from "../shared/dom.js";

/**
 * @typedef {object} Hand  A picture's own control, such as a thing to drag.
 * @property {number | undefined} value  Where the learner last left it on this step.
 * @property {(value: number) => void} move  Tell the player, which keeps it and checks tasks by it.
 * @property {string} step  Differs from one step to another, and not from stop to stop.
 * @property {Record<string, string>} kept  What the lesson's pictures share, such as a purse.
 * @property {(name: string, text: string) => void} keep
 * @property {boolean} told  Whether a prediction of this lesson has been answered.
 *
 * @typedef {object} Drawing
 * @property {(payload: any, view: any, hand: Hand) => void} show  Called for each step and stop.
 *   Neighbours of one kind share a drawing, so it may glide from one to the next.
 * @property {() => void} destroy
 * @property {() => Element} [still]  What to save as a picture, if not the whole host.
 *
 * @typedef {object} Kind
 * @property {(host: HTMLElement) => Drawing} create  `host` is an empty flex column, in the page,
 *   and of the picture's full size. shared/base.css and colours.css apply to it.
 * @property {string} [styles]  Shared with the whole player, so prefix its classes.
 * @property {boolean} [raw]  It takes its payload as JSON text.
 * @property {boolean} [unsaved]  It has Save buttons of its own, or nothing to save.
 */

/**
 * A kind that is drawn afresh for each step, stop and size, in an empty `div.plot`.
 * @param {(plot: HTMLElement, payload: any, view: any, hand: Hand) => string} draw
 *   Returns what the picture shows, for a screen reader.
 * @param {string} [styles]
 * @returns {Kind}
 */
export function painted(draw, styles) {
  return {
    styles,
    create(host) {
      const plot = host.appendChild(html("div", { class: "plot", role: "group" }));
      const measured = () => String([plot.clientWidth, plot.clientHeight]);
      let [size, paint] = ["", () => {}];
      const observer = new ResizeObserver(() => size !== measured() && paint());
      observer.observe(plot);
      return {
        show(payload, view, hand) {
          paint = () => {
            size = measured();
            if (!plot.clientWidth) return;
            plot.replaceChildren();
            plot.setAttribute("aria-label", draw(plot, payload, view, hand));
          };
          paint();
        },
        destroy: () => observer.disconnect(),
      };
    },
  };
}
