// Small questions to the server, answered without redrawing the page. entries/wire.js carries them.

export const WIRE = Symbol.for("bai-lab.wire");
const PATIENCE_MS = 2000;

/** Resolves to the answer, or to undefined if there is no server or a rerun swallowed it. */
function ask(question) {
  const silence = new Promise((done) => setTimeout(done, PATIENCE_MS));
  return Promise.race([document[WIRE]?.(question), silence]);
}

/** Asks about a curve that is being dragged: one question at a time, and always the latest. */
export class Previews {
  constructor(show) {
    this.show = show;
  }

  async request(drawing) {
    this.waiting = drawing;
    if (this.asking) return;
    this.asking = true;
    while (this.waiting) {
      const asked = this.waiting;
      this.waiting = null;
      this.stale = false;
      const answer = await ask({ drawing: asked });
      if (answer && !this.stale) this.show(answer);
    }
    this.asking = false;
  }

  cancel() {
    this.waiting = null;
    this.stale = true;
  }
}

const SETTLE_MS = 400;
const TRIES = 10;

/** The lower bound is slow, so it is asked for once the picture has been still for a moment. */
export class LowerBound {
  constructor(arrived) {
    this.arrived = arrived;
  }

  /** `given` is the bound of an exported run, which has no server to ask. */
  follow(run, given) {
    if (given) this.text = given;
    else if (run !== this.run) {
      this.text = null;
      this.run = run;
      this.fetch(run);
    }
  }

  async fetch(run) {
    for (let tries = 0; tries < TRIES; tries++) {
      await new Promise((done) => setTimeout(done, SETTLE_MS));
      const text = run === this.run && (await ask({ run }));
      if (run !== this.run) return;
      if (!text) continue;
      this.text = text;
      this.arrived();
      return;
    }
  }

  stop() {
    this.run = null;
  }
}

export const BOUND_MEANING =
  "No learner that errs at most δ of the time, and is not told α*, can average fewer samples";
