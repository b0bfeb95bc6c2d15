// Small questions to the server, answered without redrawing the page. entries/wire.js carries them.

export const WIRE = Symbol.for("bai-lab.wire");
const PATIENCE_MS = 2000;

/** Resolves when the answer has gone to `use`, or after a while: a rerun can swallow a question. */
function ask(question, use) {
  const silence = new Promise((done) => setTimeout(done, PATIENCE_MS));
  return Promise.race([document[WIRE]?.(question).then(use) ?? silence, silence]);
}

/** Asks about a curve that is being dragged: one question at a time, and always the latest. */
export class Previews {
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
      await ask({ drawing: this.drawing }, (answer) => {
        if (move <= this.shown) return;
        this.shown = move;
        this.show(answer);
      });
    }
    this.asking = false;
  }

  cancel() {
    this.shown = this.moves;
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
      if (run !== this.run || this.text) return;
      await ask({ run }, (text) => {
        if (run !== this.run) return;
        this.text = text;
        this.arrived();
      });
    }
  }

  stop() {
    this.run = null;
  }
}

export const BOUND_MEANING =
  "No learner that errs at most δ of the time, and is not told α*, can average fewer samples";
