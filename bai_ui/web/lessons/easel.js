// @ts-check
// Where a step's picture stands. Neighbours of one kind share a drawing.

import { saveButtons } from "../saving/files.js";
import { snapshot } from "../saving/snapshot.js";
import { html } from "../shared/dom.js";
import { KINDS } from "./kinds.js";

export class Easel {
  /** @type {{ name: string, drawing: import("./kind.js").Drawing } | null} */
  now = null;

  /** @param {import("./library.js").Library} library @param {() => string[]} about Names a saved file. */
  constructor(library, about) {
    this.library = library;
    this.about = about;
    this.node = html("div", { class: "step-picture" });
  }

  /** @param {import("./library.js").Picture} picture @param {import("./kind.js").Hand} hand */
  show({ kind: name, payload, view }, hand) {
    const kind = KINDS[name];
    if (this.now?.name !== name) {
      const host = html("div", { class: "step-canvas" });
      this.hold(host, name);
      const drawing = kind.create(host);
      this.now = { name, drawing };
      const take = () => snapshot(drawing.still?.() ?? host, this.about());
      if (!kind.unsaved) this.node.append(saveButtons(take, this.about));
    }
    const data = kind.raw ? this.library.text(payload) : this.library.payload(payload);
    this.now.drawing.show(data, view, hand);
  }

  /** Whether the picture has a Play button, which Space is to press. */
  get plays() {
    const rooms = [...this.node.querySelectorAll("div")];
    return rooms.some((room) => room.shadowRoot?.querySelector(".play"));
  }

  /** Show a node that draws itself, or nothing. @param {HTMLElement} [node] */
  hold(node, name = "") {
    if (node && node.parentNode === this.node) return;
    this.now?.drawing.destroy();
    this.now = null;
    this.node.dataset.kind = name;
    this.node.replaceChildren(...(node ? [node] : []));
  }
}
