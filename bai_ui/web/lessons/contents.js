// @ts-check
// The list of lessons, with how far each has got.

import { button, html } from "../shared/dom.js";
import { linker } from "./anchor.js";

/** @param {import("./journey.js").Journey} journey @param {import("./anchor.js").Go} go */
export function contents(journey, go) {
  const { course, place, progress, venue, missing } = journey;
  const begun = Boolean(progress.bookmark(place.name));
  const number = course.lessons.indexOf(journey.entry) + 1;
  const items = course.lessons.map((entry, index) => {
    const [mark, write] = [progress.bookmark(entry.name), journey.writerOf(entry)];
    const current = mark && entry.name === place.name;
    const link = linker(journey, go)(
      journey.resumed(entry),
      { class: mark?.finished ? "finished" : null, "aria-current": current ? "true" : null },
      html("span", { class: "contents-number" }, String(index + 1)),
      html("b", {}, ...write(entry.title)),
      html("span", { class: "contents-summary" }, ...write(entry.summary)),
      html("small", {}, mark?.finished ? "✓ Done" : mark && `Step ${mark.step} of ${mark.of}`),
    );
    return html("li", {}, link);
  });
  const again = () => {
    progress.forget(place.name, place.game);
    go({ ...place, step: 1, view: "" });
  };
  const open = () => go({ ...place, view: "" });
  const ways = [
    button({ class: "step-next" }, open, "Back to the lesson"),
    button({}, again, `Start lesson ${number} again`),
  ];
  const start = button({ class: "step-next" }, open, `Start lesson ${number}`);
  const lost = `There is no lesson called “${missing}” here. These are the lessons.`;
  return [
    html("h1", { tabindex: -1 }, course.title),
    html("p", {}, "Take the lessons in order, or pick one."),
    missing && html("p", { class: "step-verdict warning", role: "alert" }, lost),
    html("ol", { class: "contents-list" }, ...items),
    html(
      "div",
      { class: "contents-foot" },
      ...(begun ? ways : [start]),
      ...(venue.offers?.() ?? []),
    ),
  ];
}
