// The window that each frame is seen through. It holds still until the action is too small to see.

import { clamp, extent, padded } from "../shared/chart.js";

function refit(current, wanted, slackness) {
  const inside = wanted[0] >= current[0] - 1e-9 && wanted[1] <= current[1] + 1e-9;
  return inside && wanted[1] - wanted[0] > (current[1] - current[0]) / slackness ? current : wanted;
}

/** The stretches of α that a frame's round looked at. */
export function examinedSpans(data, frame) {
  return [...data.regions[frame.region].boxes, ...frame.fallen];
}

/** Round the levels, and no further past what is possible than a line's thickness needs. */
function levelWindow(levels, narrowest) {
  const [low, high] = padded(levels, 0.12, narrowest);
  const edge = 0.02 * (Math.min(high, 1) - Math.max(low, 0));
  return [Math.max(low, -edge), Math.min(high, 1 + edge)];
}

function levelsOf(frame, truth) {
  const withTruth = (row, arm) =>
    row[2] === null ? [] : [...row.slice(0, 3), truth.targetMeans[arm]];
  if (frame.standings) return frame.standings.flatMap(withTruth);
  return (frame.estimates ?? []).flat();
}

export function planWindows(data) {
  const { truth } = data;
  const span = data.rewardRange[1] - data.rewardRange[0];
  const zoomsAlpha = data.panels.includes("lines");
  let view = {
    alpha: [0, 1],
    level: levelWindow(extent(zoomsAlpha ? truth.means.flat() : truth.targetMeans), 0.05 * span),
    misfit: [0, 1.1 * Math.max(...(truth.misfit ?? []), 1e-3)],
  };
  return data.frames.map((frame) => {
    view = { ...view };
    const spans = examinedSpans(data, frame).flat();
    if (zoomsAlpha && spans.length) {
      const wanted = padded(extent(spans), 0.08, 0.03).map((value) => clamp(value, 0, 1));
      view.alpha = refit(view.alpha, wanted, 1.5);
    }
    const levels = levelsOf(frame, truth).filter((level) => level !== null);
    if (levels.length) {
      const [low, high] = extent(levels);
      if (
        low < view.level[0] ||
        high > view.level[1] ||
        high - low < (view.level[1] - view.level[0]) / 2
      ) {
        view.level = levelWindow([low, high], 0.03 * span);
      }
    }
    if (frame.threshold) {
      const fits = frame.threshold < view.misfit[1] && frame.threshold > view.misfit[1] / 4;
      if (!fits) view.misfit = [0, Math.max(frame.threshold * (frame.t > 1 ? 2 : 1.3), 0.01)];
    }
    return view;
  });
}

export function blendWindows(from, to, fraction) {
  const eased = fraction * fraction * (3 - 2 * fraction);
  const blend = (name) => [
    name,
    to[name].map((end, i) => from[name][i] + (end - from[name][i]) * eased),
  ];
  return Object.fromEntries(Object.keys(to).map(blend));
}
