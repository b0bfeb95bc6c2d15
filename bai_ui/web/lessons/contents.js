// @ts-check
// The list of lessons, with how far each has got.

import { html } from "../shared/dom.js";

/**
 * @param {import("./library.js").Course} course
 * @param {import("./progress.js").Progress} progress
 * @param {string} current
 * @param {(name: string, ...parts: Node[]) => HTMLElement} linkTo
 * @param {(entry: import("./library.js").Entry) => import("./words.js").Writer} writerOf
 */
export function contentsList({ lessons }, progress, current, linkTo, writerOf) {
  const items = lessons.map((entry, index) => {
    const [mark, write] = [progress.bookmark(entry.name), writerOf(entry)];
    const standing = mark?.finished ? "✓ Done" : mark && `Step ${mark.step} of ${mark.of}`;
    const link = linkTo(
      entry.name,
      html("span", { class: "contents-number" }, String(index + 1)),
      html("b", {}, ...write(entry.title)),
      html("span", { class: "contents-summary" }, ...write(entry.summary)),
      html("small", {}, standing),
    );
    link.classList.toggle("finished", Boolean(mark?.finished));
    if (entry.name === current) link.setAttribute("aria-current", "true");
    return html("li", {}, link);
  });
  return html("ol", { class: "contents-list" }, ...items);
}
