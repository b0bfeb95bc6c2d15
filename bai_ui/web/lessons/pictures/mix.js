// @ts-check
// Groups of patients. A column is as wide as its group and as tall as its cure rate, so the part
// of a lane that is filled is the overall rate.

import { canvas, drawBars } from "./parts.js";

/**
 * @typedef {import("./parts.js").Named} Named
 * @typedef {Named & { shares: number[], said: string[] }} Crowd
 * @typedef {{ glossary: Record<string, string>, arms: Named[], groups: string[], rates: number[][], said: string[][] }} Payload
 * @typedef {{ crowds: Crowd[], bars: import("./parts.js").Bars, about: string }} View  The last crowd sets the columns.
 */

/** @param {number[]} shares */
function spans(shares) {
  let edge = 0;
  return shares.map((share) => {
    edge += share;
    return [edge - share, edge];
  });
}

/** @param {HTMLElement} node @param {Payload} payload @param {View} view */
export function drawMix(node, { glossary, arms, groups, rates, said }, { crowds, bars, about }) {
  const { width, height, em, page, plot, narrow } = canvas(node, glossary);
  const names = [...crowds, ...arms].map(({ name }) => name);
  const left = narrow ? 0 : page.type.widthFor(names, 1, "strong") + 0.8 * em;
  const right = (narrow ? 0.68 : 0.74) * width;
  const above = narrow ? 1.3 * em : 0;
  const strip = Math.min(2.6 * em, 0.11 * height);
  /** @param {Named} named @param {number} top @param {number} bottom */
  const row = ({ name, colour }, top, bottom) => {
    const y = narrow ? top + 0.65 * em : (top + bottom) / 2;
    page.text(name, 0, y, { anchor: "start", colour, kind: "strong" });
    return plot({ left, right, top: top + above, bottom });
  };
  /** The first of `texts` that fits in its span. @param {import("./parts.js").Plot} lane @param {number[]} span @param {string[]} texts @param {number} y */
  const inscribe = (lane, [from, to], texts, y) => {
    const room = lane.x(to) - lane.x(from) - 0.2 * em;
    const text = texts.find((each) => page.type.measure(each, "strong") < room);
    if (text) lane.text(text, lane.x((from + to) / 2), y, { kind: "strong plain" });
  };

  const pitch = strip + above + 0.4 * em;
  for (const [n, crowd] of crowds.entries()) {
    const lane = row(crowd, n * pitch, n * pitch + above + strip);
    for (const [group, span] of spans(crowd.shares).entries()) {
      const block = { d: lane.box(span[0], 0, span[1], 1), fill: crowd.colour, class: "piece" };
      lane.add("path", { ...block, "fill-opacity": group % 2 ? 0.2 : 0.5 });
      const share = crowd.said[group];
      const texts = groups.length > 1 ? [`${groups[group]}: ${share}`, share] : groups;
      inscribe(lane, span, texts, lane.y(0.5));
    }
  }

  const top = crowds.length * pitch + 1.2 * em;
  const tall = (height - top) / arms.length;
  const columns = spans(crowds[crowds.length - 1].shares);
  for (const [n, arm] of arms.entries()) {
    const lane = row(arm, top + n * tall, top + (n + 1) * tall - 0.6 * em);
    for (const [group, span] of columns.entries()) {
      const rate = rates[n][group];
      const piece = { fill: arm.colour, class: "piece" };
      lane.add("path", { ...piece, d: lane.box(span[0], 0, span[1], 1), "fill-opacity": 0.08 });
      lane.add("path", { ...piece, d: lane.box(span[0], 0, span[1], rate), "fill-opacity": 0.8 });
      const y = Math.max(lane.y(rate) - 0.7 * em, lane.top + 0.6 * em);
      inscribe(lane, span, [said[n][group], said[n][group].split(" ")[0]], y);
    }
  }
  const box = { left: right + 0.9 * em, right: width, top, bottom: top + arms.length * tall };
  drawBars(page, box, arms, bars);
  return about;
}
