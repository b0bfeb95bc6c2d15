// @ts-check
// What δ promises. The hand is on the round.

import { Chart, clamp } from "../shared/chart.js";

/**
 * @typedef {import("./sheet.js").Sheet} Sheet
 * @typedef {{ errors: (number | null)[], escapes: number[] }} Track
 * @typedef {{ titles: string[], scale: number, oneSided: boolean, narrowest: number[],
 *   widest: number[], tracks: Track[] }} Panel
 * @typedef {{ allowed: number, seen: number, labels: string[] }} Risk
 * @typedef {{ panels: Panel[], wrongAt: (number | null)[], risks: Risk[], riskTitles: string[],
 *   sentences: string[], scope: string }} Figure
 */

/** @param {Panel} panel */
function rangeOf({ widest, oneSided }) {
  return [(oneSided ? -0.7 : -1.5) * widest[0], 1.5 * widest[0]];
}

/** @param {Sheet} sheet @param {import("./sheet.js").Plot} plot @param {Panel} panel @param {Figure} figure */
function drawPanel(sheet, plot, panel, { wrongAt }) {
  const { em } = sheet;
  const { alpha, behind, pulls } = sheet.data.colours;
  const [low, high] = plot.yRange;
  const rounds = panel.widest.map((_, t) => t + 1);
  const across = [0.5, ...rounds, rounds.length + 0.5];
  sheet.heading(plot, panel.titles, { left: 0 });
  plot.yAxis({ scale: panel.scale });
  for (const limits of [panel.widest, panel.narrowest]) {
    const edge = [limits[0], ...limits, limits[limits.length - 1]];
    plot.area(
      across,
      edge.map((limit) => (panel.oneSided ? low : -limit)),
      edge,
      alpha,
      0.14,
    );
  }
  const late = { anchor: "end", colour: alpha, kind: "strong" };
  const edge = panel.widest[Math.max(rounds.length - 2, 0)];
  plot.text("tolerance", plot.right - 0.3 * em, plot.y(edge) - 0.7 * em, late);
  const [calm, stray] = [pulls, behind].map((stroke) =>
    plot.add("path", { stroke, class: "line track" }),
  );
  const wrong = plot.add("path", { stroke: "currentColor", class: "line thick" });
  const dots = plot.add("path", { stroke: behind, class: "escape" }, plot.front);
  const ends = sheet.layer(plot);
  const heights = panel.tracks.map(({ errors }) =>
    errors.map((error) => error && clamp(error, low, high)),
  );
  return (/** @type {number} */ round) => {
    const paths = ["", "", ""];
    for (const [run, { escapes }] of panel.tracks.entries()) {
      const ended = (wrongAt[run] ?? round) < round;
      const ys = [heights[run][0], ...heights[run].slice(0, round)];
      paths[ended ? 2 : +escapes.some((t) => t < round)] += plot.trace([0.9, ...rounds], ys);
    }
    for (const [n, line] of [calm, stray, wrong].entries()) line.setAttribute("d", paths[n]);
    const escapes = panel.tracks.flatMap((track, run) =>
      track.escapes
        .filter((t) => t < round)
        .map((t) => `M${plot.x(t + 1)} ${plot.y(heights[run][t])}h0.01`),
    );
    dots.setAttribute("d", escapes.join(""));
    ends.replaceChildren();
    for (const t of panel.oneSided ? rounds.slice(0, round) : []) {
      const runs = [...wrongAt.keys()].filter((run) => wrongAt[run] === t - 1);
      if (!runs.length) continue;
      const roomy = plot.width > 6 * em * rounds.length;
      const text = `${runs.length}${roomy ? " wrong" : "✕"}`;
      const last = heights[runs[0]].findLast((height) => height !== null);
      const y = clamp(plot.y(last), plot.top + 0.5 * em, plot.bottom - 0.5 * em);
      const x = Math.min(plot.x(t) + 0.4 * em, plot.right - plot.type.measure(text, "strong"));
      plot.text(text, x, y, { anchor: "start", kind: "strong", layer: ends });
    }
  };
}

/** @type {import("./sheet.js").Painter<Figure>} */
export const promise = {
  hand: ({ sentences }) => ({
    label: "Round",
    min: 1,
    max: sentences.length,
    start: sentences.length,
  }),

  words: (sheet, { sentences, scope }, round) => ({
    sentence: sentences[round - 1],
    reading: `Round ${round}`,
    below: [sheet.words("p", { class: "note" }, scope)],
  }),

  draw(sheet, figure) {
    const { width, height, em, data } = sheet;
    const count = figure.sentences.length;
    const across = [0.5, count + 0.5];
    const ticks = figure.panels.map((panel) =>
      Chart.tickRoom({ scale: panel.scale }, rangeOf(panel)),
    );
    const sides = { left: Math.max(...ticks, 3.2) * em, right: width };
    const base = height - 6.3 * em;
    const follows = figure.panels.map((panel, n) => {
      const box = { ...sides, top: (n * base) / 2 + 1.8 * em, bottom: ((n + 1) * base) / 2 };
      return drawPanel(sheet, sheet.plot(box, across, rangeOf(panel)), panel, figure);
    });
    const shares = sheet.plot(
      { ...sides, top: height - 4.3 * em, bottom: height - 1.3 * em },
      across,
      [0, 1.5 * Math.max(...figure.risks.flatMap(({ allowed, seen }) => [allowed, seen]))],
    );
    sheet.heading(shares, figure.riskTitles, { left: 0 });
    shares.baseline();
    shares.text("Round", 0, shares.bottom + 0.7 * em, { anchor: "start", kind: "tick" });
    const roomy = (/** @type {string} */ text) =>
      shares.type.measure(text, "tick") < (0.5 * shares.width) / count;
    const bars = figure.risks.map(({ allowed, seen, labels }, t) => {
      const layer = shares.add("g", {}, shares.front);
      for (const [side, risk] of [allowed, seen].entries()) {
        const [x, colour] = [
          t + 0.78 + 0.44 * side,
          side ? data.colours.behind : data.colours.pulls,
        ];
        shares.add("path", { d: shares.box(x - 0.2, 0, x + 0.2, risk), fill: colour }, layer);
        const style = { kind: "tick", colour, layer };
        if (labels[side] && roomy(labels[side]))
          shares.text(labels[side], shares.x(x), shares.y(risk) - 0.55 * em, style);
      }
      return layer;
    });
    for (let t = 1; t <= count; t++)
      shares.text(String(t), shares.x(t), shares.bottom + 0.7 * em, { kind: "tick" });
    sheet.offer(sheet.plot({ ...sides, top: 0, bottom: height }, across), "ew-resize", (x) => x);
    return (round) => {
      for (const follow of follows) follow(round);
      for (const [t, bar] of bars.entries()) bar.setAttribute("opacity", t < round ? 1 : 0.25);
    };
  },
};
