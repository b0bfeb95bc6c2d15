// @ts-check
// An algorithm's lines beside the stage, with the one in hand lit.

import { html } from "../../shared/dom.js";
import embedded from "../styles/embedded.css";
import { mountTrimmedStage } from "../trimmed-stage.js";
import { writer } from "../words.js";
import styles from "./pictures.css";

/**
 * @typedef {{ stage: { glossary: Record<string, string> }, code: string[] }} Payload
 * @typedef {{ stage: object, title: string, line: number, working: string }} View
 */

/** @type {import("../kind.js").Kind} */
export const pseudocode = {
  styles,
  create(host) {
    const [title, lines] = [html("h2"), html("ol")];
    const room = html("div", { class: "step-room" });
    const shadow = room.attachShadow({ mode: "open" });
    shadow.append(html("style", {}, embedded));
    host.append(html("div", { class: "algorithm" }, html("div", {}, title, lines), room));
    let unmount = () => {};
    /** @type {WeakMap<Payload, string>} */
    const texts = new WeakMap();
    return {
      /** @param {Payload} payload @param {View} view */
      show(payload, view, { step }) {
        const { stage, code } = payload;
        const write = writer(stage.glossary);
        title.textContent = view.title;
        lines.classList.toggle("running", view.line > 1);
        lines.replaceChildren(
          ...code.map((text, n) => {
            const now = n + 1 === view.line;
            const marks = {
              value: n + 1,
              "aria-current": now ? "step" : null,
              class: /^ /.test(text) ? "in" : null,
            };
            const working = now && view.working ? html("small", {}, ...write(view.working)) : null;
            return html("li", marks, ...write(text.trim()), working);
          }),
        );
        texts.set(payload, texts.get(payload) ?? JSON.stringify(stage));
        // Each line goes back to the run's own α, which its words are about.
        const data = { json: texts.get(payload), view: view.stage, hand: { step, move() {} } };
        unmount = mountTrimmedStage({ parentElement: shadow, data });
      },
      still: () => shadow.querySelector(".stage"),
      destroy: () => unmount(),
    };
  },
};
