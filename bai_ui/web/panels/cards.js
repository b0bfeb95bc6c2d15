// The row of cards that shows a problem.

import { html, makeCard } from "../shared/dom.js";
import { mounter } from "../shared/mount.js";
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
    this.pen = { busy: false, focus: null };
    this.observer = new ResizeObserver(() => this.paint());
    this.observer.observe(this.row);
  }

  update({ data, setTriggerValue }) {
    if (String(data.cards) !== String(this.data?.cards)) {
      this.cards = data.cards.map((name) => ({ name, ...makeCard(name) }));
      this.row.replaceChildren(...this.cards.map((card) => card.node));
      for (const card of data.drawable ? this.cards.slice(0, 2) : [])
        card.node.append(this.enlarger());
    }
    this.data = data;
    this.pen.commit = (drawing) => setTriggerValue("drawn", drawing);
    this.row.classList.toggle("tall", Boolean(data.tall));
    this.row.style.setProperty("--count", data.cards.length);
    this.paint();
  }

  enlarger() {
    const hint = "Drag any curve to reshape it. This button makes more room.";
    const button = html(
      "button",
      { class: "enlarge", title: hint, "aria-label": "Draw on this chart" },
      "✎",
    );
    button.onclick = () => this.row.classList.toggle("enlarged");
    return button;
  }

  paint() {
    // Repainting would take the curve out of the user's hand. Its release brings fresh data.
    if (this.pen.busy) return;
    this.pen.repainting = true;
    for (const card of this.cards) {
      CARD_PAINTERS[card.name](card, this.data, this.data.drawable ? this.pen : null);
    }
    this.pen.repainting = false;
  }

  destroy() {
    this.observer.disconnect();
    this.root.remove();
  }
}

export const mountCards = mounter(Cards, styles);
