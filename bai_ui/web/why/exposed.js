// @ts-check
// A family of which no member fits what is known. The hand is on α.

import { between, pieces } from "./pieces.js";

/**
 * @typedef {import("./sheet.js").Sheet} Sheet
 * @typedef {import("./sheet.js").Box} Box
 * @typedef {{ population: number[], misfit: number, sentence: string }} Member
 * @typedef {{ members: Member[], start: number, real: number[], note: string }} Figure
 */

const TALLEST = 2; // times the peak of the target or its nearest member, past which one runs off the top

/** @param {Sheet} sheet @param {Figure} figure @param {Box} box */
function drawMember(sheet, { members, start, real }, box) {
  const { data } = sheet;
  const { story } = data;
  const colour = data.colours.target;
  const peak = Math.max(...real, ...members[start].population);
  const reached = Math.max(peak, ...members.map(({ population }) => Math.max(...population)));
  const plot = sheet.plot(box, [0, 1], [0, 1.05 * Math.min(reached, TALLEST * peak)]);
  sheet.contextAxis(plot);
  const key = "Blue: this α. Dashed:";
  sheet.heading(plot, [`${key} ${story.target} as set`, `${key} as set`]);
  const member = plot.add("path", { fill: colour, stroke: colour, class: "worst" });
  for (const [xs, heights] of pieces(sheet, real, real)) plot.line(xs, heights, colour, "dashed");
  const ground = real.map(() => 0);
  return (/** @type {Member} */ { population }) =>
    member.setAttribute("d", between(sheet, plot, ground, population));
}

/** @param {Sheet} sheet @param {Figure} figure @param {Box} box */
function drawMisfit(sheet, { members }, box) {
  const { em } = sheet;
  const [places, misfits] = [[...members.keys()], members.map(({ misfit }) => misfit)];
  const plot = sheet.plot(box, [-0.5, members.length - 0.5], [0, 1.05 * Math.max(...misfits)]);
  plot.line(places, misfits, "currentColor", "thick");
  plot.baseline();
  sheet.heading(plot, ["How far each α misses", "The miss"]);
  const below = { width: plot.width, kind: "tick" };
  const axis = ["guesses α: a fit would touch this line", "a fit would touch this line"];
  plot.phrase(axis, (box.left + box.right) / 2, box.bottom + 0.8 * em, below);
  const knob = plot.add("circle", { r: 0.4 * em, class: "knob" }, plot.front);
  sheet.offer(plot, "ew-resize", (x) => x);
  return (/** @type {number} */ place) => {
    knob.setAttribute("cx", plot.x(place));
    knob.setAttribute("cy", plot.y(misfits[place]));
  };
}

/** @type {import("./sheet.js").Painter<Figure>} */
export const exposed = {
  hand: ({ members, start }) => ({
    label: "Guess α",
    min: 0,
    max: members.length - 1,
    start,
    home: "Go to the nearest",
  }),

  words: (sheet, { members, note }, place) => ({
    sentence: members[place].sentence,
    reading: `guess ${place + 1} of ${members.length}`,
    below: [sheet.words("p", { class: "note" }, note)],
  }),

  draw(sheet, figure) {
    const { width, height, em, data, narrow } = sheet;
    const edge = narrow ? width : 0.66 * width;
    const base = (narrow ? 0.6 * height : height) - (data.groups.length ? 2.6 : 2.3) * em;
    const top = 1.6 * em;
    const reshape = drawMember(sheet, figure, { left: em, right: edge - em, top, bottom: base });
    const point = drawMisfit(sheet, figure, {
      left: narrow ? em : edge + em,
      right: width - em,
      top: narrow ? base + 4.4 * em : top,
      bottom: narrow ? height - 1.6 * em : base,
    });
    return (place) => {
      reshape(figure.members[place]);
      point(place);
    };
  },
};
