// One run's payload, unpacked. bai_ui/payloads/stage_data.py gives its fields.

import { cellCentres, extent } from "../shared/chart.js";
import { sayLevel } from "../shared/quantity.js";
import { Estimates } from "./estimates.js";
import { unpack, unpackRows, unpackSentence } from "./packing.js";

export class Run {
  constructor(json) {
    const data = JSON.parse(json);
    Object.assign(this, data, { json });
    [this.source, this.target] = [data.source, data.target].map(unpack);
    this.rewards = unpackRows(data.rewards);
    this.rewardExtent = extent(this.rewards.flat());
    this.places = data.x ?? cellCentres(this.source.length);
    this.moments = data.facts.filter((fact) => fact.known !== null);
    const counts = [data.arms.length, this.moments.length];
    this.estimates = new Estimates(data.estimates, this.source, ...counts);
    const regions = data.regions.map((boxes) =>
      boxes.map((box) => box.map((side) => side / data.boxUnits)),
    );
    this.frames = data.frames.map(({ counts: [spent, pulls, contexts], ...frame }, t) => ({
      ...frame,
      ...{ t, spent, pulls, contexts },
      caption: unpackSentence(frame.caption, data.wordings),
      exact: unpackSentence(frame.exact, data.wordings),
      boxes: regions[frame.region],
      rescues: (frame.rescues ?? []).map(([arm, remark, alpha]) => ({ arm, remark, alpha })),
    }));
  }

  /** The arms that took part in this frame's round. */
  racing(index) {
    const [before, now] = [this.frames[Math.max(index - 1, 0)], this.frames[index]];
    return this.arms.map((_, arm) => arm).filter((arm) => before.alive[arm] || now.alive[arm]);
  }

  /** Whether an estimate is past what is possible, by enough to show. */
  overshoots(mean) {
    return Math.abs(mean - 0.5) > 0.5 + this.grain;
  }

  /** An estimate in the story's units. One that overshoots is cut to the edge, and starred. */
  level(mean) {
    return (
      sayLevel(this.units, Math.min(Math.max(mean, 0), 1)) + (this.overshoots(mean) ? "*" : "")
    );
  }
}
