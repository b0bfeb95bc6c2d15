// Save buttons on every Plotly chart. Its title is written above it, where it can wrap.

import { html } from "../shared/dom.js";
import { saveButtons } from "./files.js";
import { channels } from "./paint.js";
import styles from "./save.css";
import { snapshot } from "./snapshot.js";

const HEADINGS = ".say:is(.headline, .heading, .subheading, .lead)";
const GREY_SPREAD = 30; // a colour whose channels are this close came from the theme

/** What elements/charts.py says of `chart`, and the words that go above it: its own title or else
 * the nearest heading, and the sentence just before it if there is one. */
function described(chart) {
  const { title, about = [] } = chart.layout?.meta ?? {};
  const above = [...document.querySelectorAll(HEADINGS)].filter(
    (words) =>
      words.offsetParent && words.compareDocumentPosition(chart) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  const heading = title
    ? html("h2", { class: "say heading" }, ...subscripted(title))
    : above.findLast((words) => !words.matches(".lead"));
  const sentence = above.at(-1)?.matches(".lead") && above.at(-1);
  return { words: [heading, sentence].filter(Boolean).map((node) => node.cloneNode(true)), about };
}

function subscripted(text) {
  const parts = text.split(/_(\p{L})/u);
  return parts.map((part, index) => (index % 2 ? html("sub", {}, part) : part));
}

/** Plotly has the theme's colours inline, so a copy is recoloured, out of sight. */
function titledSnapshot(chart) {
  const copy = chart.cloneNode(true);
  copy.style.height = `${chart.offsetHeight}px`;
  for (const line of copy.querySelectorAll(".gridlayer path, .zerolinelayer path")) {
    Object.assign(line.style, { stroke: "var(--rule)", strokeOpacity: 1 });
  }
  for (const part of copy.querySelectorAll(".main-svg")) part.style.background = "none";
  for (const ground of copy.querySelectorAll(".legend .bg, .bglayer .bg")) ground.remove();
  for (const text of copy.querySelectorAll("text")) {
    const rgb = channels(text.style.fill || "rgb(0,0,0)").slice(0, 3);
    if (Math.max(...rgb) - Math.min(...rgb) < GREY_SPREAD) {
      Object.assign(text.style, { fill: "var(--light-ink)", fillOpacity: 1, opacity: 1 });
    }
  }
  const { words, about } = described(chart);
  const style = `position:fixed;left:200vw;top:0;display:grid;gap:.4rem;width:${chart.offsetWidth}px`;
  const sheet = html("div", { style }, ...words, copy);
  sheet.style.fontFamily = getComputedStyle(chart).fontFamily;
  document.body.append(sheet);
  try {
    return snapshot(sheet, about);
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
      const title = () => {
        const { words, about } = described(chart);
        return [words[0]?.textContent, ...about];
      };
      chart.append(saveButtons(() => titledSnapshot(chart), title));
    }
  };
  window.chartWatcher = new MutationObserver(equip);
  window.chartWatcher.observe(document.body, { childList: true, subtree: true });
  equip();
}
