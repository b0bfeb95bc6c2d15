// The row of cards that shows a problem.

import saving from "../saving/save.css";
import { html } from "../shared/dom.js";
import { Pen } from "../shared/drawing.js";
import { mounter } from "../shared/mount.js";
import { LowerBound } from "../shared/wire.js";
import { makeCard } from "./card.js";
import styles from "./cards.css";
import { drawPopulations, drawRewards } from "./curve-cards.js";
import { drawDifficulty } from "./difficulty-card.js";
import { drawFlip } from "./flip-card.js";

const CARD_PAINTERS = {
  populations: drawPopulations,
  rewards: drawRewards,
  flip: drawFlip,
  difficulty: drawDifficulty,
};

class Cards {
  constructor(host) {
    this.row = html("div", { class: "cards" });
    this.root = host.appendChild(html("div", { class: "lab" }, this.row));
    this.pen = new Pen((preview) => this.preview(preview));
    this.bound = new LowerBound(() => this.showBound());
    this.observer = new ResizeObserver(() => this.paint());
  }

  update({ data, setTriggerValue }) {
    this.pen.commit = (drawing) => setTriggerValue("drawn", drawing);
    this.pen.previews.wire = data.wire;
    // A repaint would take a curve from under a finger that has only just landed on it.
    const content = JSON.stringify({ ...data, awaited: undefined });
    if (content === this.content) return;
    this.content = content;
    if (String(data.cards) !== String(this.data?.cards)) {
      this.cards = data.cards.map((name) => ({ name, ...makeCard(name, () => this.data) }));
      this.row.replaceChildren(...this.cards.map((card) => card.node));
      for (const card of this.cards) this.observer.observe(card.plot);
    }
    this.data = data;
    if (data.difficulty?.hasBound) this.bound.follow(data);
    this.row.classList.toggle("tall", Boolean(data.tall));
    this.row.style.setProperty("--count", data.cards.length);
    this.paint();
  }

  /** Only its own card is repainted, since a finger may just have landed on another. */
  showBound() {
    const card = this.cards.find(({ name }) => name === "difficulty");
    if (card && !this.pen.busy) drawDifficulty(card, { ...this.data, bound: this.bound.text });
  }

  preview(preview) {
    for (const card of this.cards.filter(({ name }) => preview[name])) {
      CARD_PAINTERS[card.name](card, { ...this.data, ...preview, bound: null });
    }
  }

  paint() {
    // Repainting would take the curve out of the user's hand. Its release brings fresh data.
    if (this.pen.busy) return;
    const data = { ...this.data, bound: this.bound.text };
    this.pen.repainting = true;
    for (const card of this.cards) {
      CARD_PAINTERS[card.name](card, data, data.drawable ? this.pen : null);
    }
    this.pen.repainting = false;
  }

  destroy() {
    this.observer.disconnect();
    this.bound.stop();
    this.pen.previews.cancel();
    this.root.remove();
  }
}

export const mountCards = mounter(Cards, saving, styles);
