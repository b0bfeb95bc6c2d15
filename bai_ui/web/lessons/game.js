// @ts-check
// Be the learner: buy samples, and see what they show. The phones have the same plots.

import { evidencePlots } from "../classroom/evidence.js";
import { button, html } from "../shared/dom.js";
import styles from "./styles/game.css";

/**
 * @typedef {object} Game  From bai_ui/lessons/game.py.
 * @property {(number[][] | null)[][]} bought  For each number of purchases, each item's curve.
 * @property {string[]} spent  A sentence for each number of purchases.
 * @property {string[]} offers  A button for each item.
 * @property {string[]} names
 * @property {string[]} colours
 * @property {number[]} guesses
 */

/** @type {import("./kind.js").Kind} */
export const game = {
  styles,
  create(host) {
    const plots = html("div", { class: "game-plots" });
    const shop = html("div", { class: "game-shop", "data-unsaved": "" });
    const purse = html("p", { class: "game-purse", role: "status" });
    host.append(plots, purse, shop);
    const measured = () => String([plots.clientWidth, plots.clientHeight]);
    let [size, paint] = ["", () => {}];
    const observer = new ResizeObserver(() => size !== measured() && paint());
    observer.observe(plots);
    return {
      /** @param {Game} data @param {Pick<import("../classroom/evidence.js").Evidence, "truth">} view */
      show(data, { truth }, hand) {
        const most = data.spent.length - 1;
        const items = data.offers.map((_, item) => String(item));
        const purchases = () =>
          [...(hand.kept.bought ?? "")].filter((digit) => items.includes(digit)).slice(0, most);
        const offers = items.map((item, index) => {
          const buy = () => {
            if (hand.told || purchases().length >= most) return;
            hand.keep("bought", [...purchases(), item].join(""));
            paint();
          };
          return button({ style: `--item:${data.colours[index]}` }, buy, data.offers[index]);
        });
        shop.replaceChildren(...(truth ? [] : offers));
        paint = () => {
          const made = purchases();
          const count = (/** @type {string} */ item) => made.filter((it) => it === item).length;
          const curves = items.map((item, index) => data.bought[count(item)][index]);
          const drawn = evidencePlots({ ...data, curves, truth }, data.names);
          purse.textContent = data.spent[made.length];
          const closed = hand.told || made.length >= most;
          for (const each of offers) each.setAttribute("aria-disabled", closed);
          plots.replaceChildren(...drawn.plots);
          size = measured();
          if (plots.clientWidth) drawn.draw();
        };
        paint();
      },
      destroy: () => observer.disconnect(),
    };
  },
};
