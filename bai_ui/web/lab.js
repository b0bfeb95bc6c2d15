// The stage and the panels of one run, with no server behind them.

import { mountCards } from "./panels/cards.js";
import { mountPlayer } from "./panels/player.js";
import { html } from "./shared/dom.js";
import { mountStage } from "./stage/stage.js";

/** `data` comes from export.lab_data. Returns the function that takes it off the page again. */
export function mountLab(host, data, view = "stage") {
  const [bound, run] = [data.bound, String(Math.random())];
  let unmounts = [];
  const clear = () => {
    for (const unmount of unmounts) unmount();
    host.replaceChildren();
  };
  const show = (wanted) => {
    clear();
    const add = (mount, own) =>
      mount({
        parentElement: host.appendChild(html("div", { style: "margin-bottom:0.5em" })),
        data: { ...own, bound, run },
        setTriggerValue: (_, next) => show(next),
      });
    unmounts =
      wanted === "stage"
        ? [add(mountStage, { runs: [JSON.stringify(data.stage)] })]
        : [
            add(mountCards, data.cards),
            add(mountPlayer, { json: JSON.stringify(data.player), hasStage: true }),
          ];
  };
  show(view);
  return clear;
}
