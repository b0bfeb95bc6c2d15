// Save buttons on every Plotly chart. Its title is written above it, where it can wrap.

import { html } from "../shared/dom.js";
import { saveButtons } from "./files.js";
import { channels } from "./paint.js";
import styles from "./save.css";
import { snapshot } from "./snapshot.js";

const GREY_SPREAD = 30; // a colour whose channels are this close came from the theme

/** The heading nearest above `chart`, and the sentence between them if there is one. */
function wordsAbove(chart) {
  const above = [
    ...document.querySelectorAll(".say:is(.headline, .heading, .subheading, .lead)"),
  ].filter(
    (words) =>
      words.offsetParent && words.compareDocumentPosition(chart) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  const heading = above.findLast((words) => !words.matches(".lead"));
  return [...new Set([heading, above.at(-1)])].filter(Boolean);
}

/** Plotly has the theme's colours inline, so a copy is recoloured, out of sight. */
function titledSnapshot(chart) {
  const copy = chart.cloneNode(true);
  copy.style.height = `${chart.offsetHeight}px`;
  for (const line of copy.querySelectorAll(".gridlayer path")) line.style.stroke = "var(--rule)";
  for (const part of copy.querySelectorAll(".main-svg")) part.style.background = "none";
  for (const ground of copy.querySelectorAll(".legend .bg, .bglayer .bg")) ground.remove();
  for (const text of copy.querySelectorAll("text")) {
    const rgb = channels(text.style.fill || "rgb(0,0,0)").slice(0, 3);
    if (Math.max(...rgb) - Math.min(...rgb) < GREY_SPREAD) {
      Object.assign(text.style, { fill: "var(--light-ink)", fillOpacity: 1, opacity: 1 });
    }
  }
  const words = wordsAbove(chart).map((node) => node.cloneNode(true));
  const style = `position:fixed;left:200vw;top:0;display:grid;gap:.4rem;width:${chart.offsetWidth}px`;
  const sheet = html("div", { style }, ...words, copy);
  sheet.style.fontFamily = getComputedStyle(chart).fontFamily;
  document.body.append(sheet);
  try {
    return snapshot(sheet);
  } finally {
    sheet.remove();
  }
}

export function offerToSaveCharts() {
  if (window.chartWatcher) return;
  document.head.append(html("style", {}, styles));
  const charts = document.getElementsByClassName("js-plotly-plot");
  const equip = () => {
    for (const chart of charts) {
      if (chart.querySelector(":scope > .save")) continue;
      const title = () => wordsAbove(chart)[0]?.textContent ?? "";
      chart.append(saveButtons(() => titledSnapshot(chart), title));
    }
  };
  window.chartWatcher = new MutationObserver(equip);
  window.chartWatcher.observe(document.body, { childList: true, subtree: true });
  equip();
}
