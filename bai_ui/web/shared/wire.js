// Small questions to the server, answered by wire.py without redrawing the page.

const SETTLE_MS = 400;

/** The answer, or null if the server is out of reach or has moved on to another picture. */
async function ask(wire, question) {
  try {
    const response = await fetch(wire, { method: "POST", body: JSON.stringify(question) });
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

/** Asks about a curve that is being dragged: one question at a time, and always the latest. */
export class Previews {
  /** Its owner sets `wire`, which is where to ask. */
  constructor(show) {
    Object.assign(this, { show, moves: 0, shown: 0 });
  }

  async request(drawing) {
    this.drawing = drawing;
    this.moves++;
    if (this.asking) return;
    this.asking = true;
    while (this.shown < this.moves) {
      const move = this.moves;
      const answer = await ask(this.wire, { about: "drawing", ...this.drawing });
      if (move <= this.shown) continue;
      this.shown = move;
      if (answer) this.show(answer);
    }
    this.asking = false;
  }

  cancel() {
    this.shown = this.moves;
  }
}

/** The lower bound is slow, so it is asked for once the picture has been still for a moment. */
export class LowerBound {
  constructor(arrived) {
    this.arrived = arrived;
  }

  /** An exported run has no server to ask, and brings its `bound` along. */
  follow({ wire, bound }) {
    if (bound) this.text = bound;
    else if (wire !== this.wire) {
      this.text = null;
      this.wire = wire;
      setTimeout(() => this.fetch(wire), SETTLE_MS);
    }
  }

  async fetch(wire) {
    if (wire !== this.wire) return;
    const text = await ask(wire, { about: "bound" });
    if (wire !== this.wire) return;
    this.text = text ?? "not available";
    this.arrived();
  }

  stop() {
    this.wire = null;
  }
}

export const BOUND_MEANING =
  "No learner that errs at most δ of the time, and is not told α*, can average fewer samples";
