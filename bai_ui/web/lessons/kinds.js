// @ts-check
// Every kind of picture, by the name that Python gives it.

import { Lab } from "../lab.js";
import { html } from "../shared/dom.js";
import { mountWhy } from "../why/why.js";
import { game } from "./game.js";
import { OWN_KINDS } from "./pictures/index.js";
import embedded from "./styles/embedded.css";
import { mountTrimmedStage } from "./trimmed-stage.js";

/** @typedef {import("./kind.js").Kind} Kind */

/**
 * One of the app's own pictures, in a shadow root of its own, and fitted to the step.
 * @param {(component: any) => () => void} mount
 * @param {(json: string, view: any, hand: import("./kind.js").Hand) => object} dataOf
 * @param {boolean} unsaved
 * @returns {Kind}
 */
function mounted(mount, dataOf, unsaved) {
  return {
    raw: true,
    unsaved,
    create(host) {
      const room = host.appendChild(html("div", { class: "step-room" }));
      room.attachShadow({ mode: "open" }).append(html("style", {}, embedded));
      let unmount = () => {};
      return {
        show(json, view, hand) {
          for (const part of ["hand", "sentence", "form"]) room.dataset[part] = view[part] ?? "";
          unmount = mount({ parentElement: room.shadowRoot, data: dataOf(json, view, hand) });
        },
        still: () => room.shadowRoot.querySelector(".stage"),
        destroy: () => unmount(),
      };
    },
  };
}

/** The stage and all the panels, as an exported run has them. @type {Kind} */
const lab = {
  unsaved: true,
  create(host) {
    const shown = new Lab(host.appendChild(html("div", { class: "step-lab" })));
    const fill = () => host.style.setProperty("--room", `${host.clientHeight}px`);
    const observer = new ResizeObserver(fill);
    observer.observe(host);
    fill();
    return {
      show(data, { headed = true }, hand) {
        host.style.setProperty("--question-display", headed ? "block" : "none");
        shown.load(data, hand.step);
      },
      destroy() {
        observer.disconnect();
        shown.clear();
      },
    };
  },
};

/** Why there is no picture. @type {Kind} */
const notice = {
  unsaved: true,
  create(host) {
    const words = host.appendChild(html("p", { class: "step-verdict warning", role: "alert" }));
    return { show: ({ text }) => words.replaceChildren(text), destroy() {} };
  },
};

/** @type {Record<string, Kind>} */
export const KINDS = {
  ...OWN_KINDS,
  stage: mounted(mountTrimmedStage, (json, view, hand) => ({ json, view, hand }), false),
  why: mounted(
    mountWhy,
    (json, { kind, form, at }, { value, move }) => ({
      ...{ kind, json },
      lesson: { form, at: value ?? at, move },
    }),
    true,
  ),
  lab,
  notice,
  game,
};

export const KIND_STYLES = [...new Set(Object.values(KINDS).map(({ styles }) => styles ?? ""))];
