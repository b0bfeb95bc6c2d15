// The stage and the panels of one run, with no server behind them.

import { mountCards } from "./panels/cards.js";
import { mountPlayer } from "./panels/player.js";
import { html } from "./shared/dom.js";
import { mountStage } from "./stage/stage.js";

// Each view's parts: how to mount one, and its share of the data.
const VIEWS = {
  stage: [[mountStage, (data) => ({ runs: [JSON.stringify(data.stage)] })]],
  panels: [
    [mountCards, (data) => data.cards],
    [mountPlayer, (data) => ({ json: JSON.stringify(data.player) })],
  ],
};

export class Lab {
  constructor(host, view = "stage") {
    Object.assign(this, { host, view, unmounts: [] });
  }

  /** `data` comes from export.lab_data. A run with the same `opening` keeps the reader's place. */
  load(data, opening) {
    this.data = data;
    this.shared = { bound: data.bound, run: String(Math.random()), opening };
    this.show(this.view);
  }

  show(view) {
    if (view !== this.view) this.clear();
    this.view = view;
    const room = () => this.host.appendChild(html("div", { style: "margin-bottom:0.5em" }));
    this.unmounts = VIEWS[view].map(([mount, share], index) =>
      mount({
        parentElement: this.host.children[index] ?? room(),
        data: { ...share(this.data), ...this.shared },
        setTriggerValue: (_, next) => this.show(next),
      }),
    );
  }

  clear() {
    for (const unmount of this.unmounts.splice(0)) unmount();
    this.host.replaceChildren();
  }
}

/** Show one run in `host`. Returns the function that takes it off the page again. */
export function mountLab(host, data, view) {
  const lab = new Lab(host, view);
  lab.clear();
  lab.load(data);
  return () => lab.clear();
}
