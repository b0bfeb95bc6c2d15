// @ts-check
// The row under a step: Back and Next, a dot for each step, and the ways out of the lesson.

import { download } from "../saving/download.js";
import { fileStem } from "../saving/files.js";
import { button, html } from "../shared/dom.js";
import { anchor, linker } from "./anchor.js";

const PLAYGROUND = "Open this in the playground";

export class Bar {
  /** @param {import("./journey.js").Journey} journey @param {import("./anchor.js").Go} go @param {(way: number) => void} turn */
  constructor(journey, go, turn) {
    this.journey = journey;
    this.go = go;
    this.link = linker(journey, go);
    this.back = button({}, () => turn(-1), "Back");
    this.next = button({ class: "step-next" }, () => turn(1));
    this.dots = html("ol", { class: "step-dots" });
    this.counter = html("span", { class: "step-counter", "aria-live": "polite" });
    this.ways = html("div", { class: "step-ways" });
    const turning = html("div", { class: "step-turning" }, this.back, this.next);
    const parts = [turning, this.dots, this.counter, this.ways];
    this.node = html("nav", { class: "step-bar", "aria-label": "Steps" }, ...parts);
  }

  draw() {
    const { journey } = this;
    const { place, lesson, obstacle } = journey;
    const steps = place.view ? [] : (lesson?.steps ?? []);
    const onward = journey.onward(1);
    let label = obstacle || "Next";
    if (onward && onward.name !== place.name) label = "Next lesson";
    if (onward?.view) label = "All the lessons";
    this.next.textContent = place.view ? "Back to the lesson" : label;
    this.back.hidden = Boolean(place.view) || steps.length === 1;
    this.next.hidden = steps.length === 1 && !onward;
    this.back.setAttribute("aria-disabled", !journey.onward(-1));
    this.next.setAttribute("aria-disabled", !onward);
    const count = steps.length > 1 ? `Step ${place.step} of ${steps.length}` : "";
    if (count !== this.counter.textContent) this.counter.textContent = count;
    this.dots.hidden = !count;
    this.dots.replaceChildren(...steps.map((step, index) => html("li", {}, this.dot(step, index))));
    this.ways.replaceChildren(...[this.newGame(), this.playground()].filter(Boolean));
  }

  /** @param {import("./library.js").Step} step @param {number} index */
  dot({ title, question }, index) {
    const { place, notebook } = this.journey;
    const { seen, solved } = notebook?.steps[index] ?? {};
    const task = question && question.kind !== "prediction";
    // A title may give away the answer that it follows.
    const label = `Step ${index + 1}${seen ? `: ${title}` : ""}${solved ? " (solved)" : ""}`;
    const attributes = {
      class: [seen && "seen", task && "task", solved && "solved"].filter(Boolean).join(" "),
      title: label,
      "aria-label": label,
      "aria-current": index + 1 === place.step ? "step" : null,
    };
    return this.link({ ...place, step: index + 1 }, attributes);
  }

  /** Offered once the answer is out. A class has a problem of its own. */
  newGame() {
    const { place, entry, lesson, together, progress } = this.journey;
    const earlier = lesson?.steps.slice(0, place.step - 1) ?? [];
    const out = earlier.some(({ question }) => question?.kind === "prediction");
    if (entry.games < 2 || place.view || !out || together?.presenting) return null;
    const game = (place.game + 1) % entry.games;
    const deal = () => {
      progress.forget(place.name, game);
      this.go({ ...place, game, step: 1 });
    };
    return button({}, deal, "Play a new problem");
  }

  /** Not while a prediction is awaited, whose answer it would show. */
  playground() {
    const { journey } = this;
    const { place, entry, scenario, venue } = journey;
    // A class's game is another problem than the lesson's, and has its own link.
    if (!scenario || journey.obstacle || journey.together?.live.results.isConnected) return null;
    if (venue.served) {
      const href = venue.address.playground(scenario.token);
      // As Forward would, which keeps the visit.
      const jump = () => {
        journey.record();
        history.pushState({}, "", href);
        dispatchEvent(new PopStateEvent("popstate"));
      };
      return anchor({ href }, jump, PLAYGROUND);
    }
    if (scenario.lab && !place.view)
      return this.link({ ...place, view: "playground" }, {}, PLAYGROUND);
    const name = `${fileStem(entry.title)}.json`;
    const save = () => download(new Blob([scenario.file], { type: "application/json" }), name);
    return button({ title: "The app's playground can load it" }, save, "Download this scenario");
  }
}
