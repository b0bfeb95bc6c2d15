// @ts-check
// Where the samples go. The hand picks a factor, which opens under the picture.

import { extent } from "../shared/chart.js";
import { button, html } from "../shared/dom.js";

/**
 * @typedef {{ step: string, label: string, said: string, start: number | null, end: number,
 *   colour: string, formula: string, meaning: string, setting: string, change: string }} Row
 * @typedef {{ label: string, samples: number, colour: string }} Mark
 * @typedef {{ rows: Row[], start: number, marks: Mark[], verdict: string, aside: string }} Figure
 */

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", compactDisplay: "long" });

/** @param {number} power */
function powerOfTen(power) {
  return power < 6 ? (10 ** power).toLocaleString("en") : COMPACT.format(10 ** power);
}

/**
 * Each label goes on the lowest line where it is clear of the others. Returns how many are used.
 * @param {{ x: number, width: number, line: number }[]} places @param {number} gap
 */
function shelve(places, gap) {
  for (const [n, place] of places.entries()) {
    const meets = (/** @type {typeof place} */ { x, width, line }) =>
      line === place.line && Math.abs(x - place.x) < (width + place.width) / 2 + gap;
    while (places.slice(0, n).some(meets)) place.line++;
  }
  return Math.max(0, ...places.map(({ line }) => line + 1));
}

/** @type {import("./sheet.js").Painter<Figure>} */
export const samples = {
  hand: ({ rows, start }) => ({ label: "Open a factor", min: 0, max: rows.length - 1, start }),

  words(sheet, { rows, verdict, aside }, value) {
    const { step, label, formula, meaning, setting, change, colour } = rows[value];
    const offer =
      change && sheet.wiring.send && button({}, () => sheet.wiring.send?.("change", step), change);
    const opened = html(
      "div",
      { class: "opened", style: `border-color:${colour}` },
      html("p", {}, sheet.words("b", {}, `${label}: `), sheet.words("span", {}, formula)),
      sheet.words("p", {}, meaning),
      html(
        "p",
        { class: "setting" },
        sheet.words("span", { class: "note" }, setting),
        offer || null,
      ),
    );
    return {
      sentence: verdict,
      reading: label,
      below: [opened, sheet.words("p", { class: "note" }, aside)],
    };
  },

  draw(sheet, { rows, marks }) {
    const { width, height, em, page } = sheet;
    const [least, most] = extent([
      ...rows.map(({ end }) => end),
      ...marks.map((mark) => mark.samples),
    ]).map(Math.log10);
    const range = [Math.max(Math.floor(least - 0.15), Math.min(least - 0.3, 0)), most];
    const names = rows.map(({ label }) => label);
    const left = Math.min(page.type.widthFor(names, 1, "strong") + em, 0.42 * width);
    const right =
      width -
      page.type.widthFor(
        rows.map(({ said }) => said),
        1,
        "strong",
      ) -
      0.6 * em;
    const xOf = (/** @type {number} */ count) =>
      left + ((right - left) * (Math.log10(count) - range[0])) / (range[1] - range[0]);
    const places = marks.map((mark) => {
      const size = page.type.measure(mark.label, "strong");
      return { ...mark, width: size, x: page.inside({ width: size }, xOf(mark.samples)), line: 0 };
    });
    const top = (0.3 + 1.15 * shelve(places, 0.7 * em)) * em;
    const plot = sheet.plot({ left, right, top, bottom: height - 2.3 * em }, range, [
      rows.length,
      0,
    ]);
    const tall = plot.height / rows.length;
    const chosen = page.add(
      "rect",
      { x: 0, width, height: tall, rx: 0.3 * em, class: "chosen" },
      page.back,
    );

    plot.baseline();
    const stride = Math.ceil((5.5 * em * (range[1] - range[0])) / plot.width);
    for (let power = Math.ceil(range[0]); power <= range[1]; power++) {
      const x = plot.x(power);
      plot.add("path", { d: `M${x} ${top}V${plot.bottom}`, class: "gridline" }, plot.back);
      if (power % stride === 0)
        plot.text(powerOfTen(power), x, plot.bottom + 0.7 * em, { kind: "tick" });
    }
    plot.caption(["Samples. Each gridline is ten times the last", "Samples"], 1.7);
    for (const { label, samples: count, colour, x, line } of places) {
      plot.add(
        "path",
        { d: `M${xOf(count)} ${top}V${plot.bottom}`, stroke: colour, class: "line dashed" },
        plot.front,
      );
      plot.text(label, x, top - (0.65 + 1.15 * line) * em, { colour, kind: "strong" });
    }
    const labels = page.type.fit(names, { width: left - 0.8 * em, height: tall, kind: "strong" });
    for (const [n, { start, end, colour, said }] of rows.entries()) {
      const [from, to] = extent([start === null ? left : xOf(start), xOf(end)]);
      const [y, middle] = [plot.y(n + 0.14), plot.y(n + 0.5)];
      plot.add(
        "rect",
        { x: from, y, width: Math.max(to - from, 2), height: 0.72 * tall, fill: colour },
        plot.back,
      );
      if (n < rows.length - 1)
        plot.add("path", { d: `M${xOf(end)} ${y}v${1.72 * tall}`, class: "axis" }, plot.back);
      plot.label({ ...labels[n], prose: true }, left - 0.5 * em, middle, { anchor: "end" });
      plot.text(said, to + 0.4 * em, middle, { anchor: "start", kind: "strong" });
    }
    const whole = sheet.plot(
      { left: 0, right: width, top, bottom: plot.bottom },
      [0, 1],
      [rows.length, 0],
    );
    sheet.offer(whole, "pointer", (_, y) => y - 0.5);
    return (value) => chosen.setAttribute("y", plot.y(value));
  },
};
