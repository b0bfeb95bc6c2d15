// @ts-check
// Small questions to the server, answered by wire.py without redrawing the page.

const SETTLE_MS = 400;
const RETRY_MS = 250;
const LONGEST_RETRY_MS = 15000;
const PATIENCE_MS = 4000;
// The lower bound reads "not available" after so many failures, until an answer does come.
const QUIET_FAILURES = 2;

/**
 * The answer, or null if none came. Patience grows with `failures`, in case it is merely slow.
 * @param {string} wire
 * @param {object} question
 * @param {number} failures
 * @param {AbortController} control
 */
async function ask(wire, question, failures, control) {
  const timer = setTimeout(() => control.abort(), PATIENCE_MS * (failures + 1));
  try {
    const body = JSON.stringify(question);
    const response = await fetch(wire, { method: "POST", body, signal: control.signal });
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {number} ms */
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

/** Asks about a curve that is being dragged: one question at a time, and always the latest. */
export class Previews {
  /** Where to ask. Its owner sets it. */
  wire = "";
  /** @type {object | null} */
  unanswered = null;
  /** @type {AbortController | null} */
  asking = null;

  /** @param {(answer: any) => void} show */
  constructor(show) {
    this.show = show;
  }

  /** @param {object} drawing */
  async request(drawing) {
    this.unanswered = { about: "drawing", ...drawing };
    if (this.asking) return;
    for (let failures = 0; this.unanswered; ) {
      /** @type {object} */
      const question = this.unanswered;
      const control = new AbortController();
      this.asking = control;
      const answer = await ask(this.wire, question, failures, control);
      if (this.asking !== control) return;
      failures = answer ? 0 : failures + 1;
      if (answer && question === this.unanswered) this.unanswered = null;
      if (answer) this.show(answer);
      else await pause(RETRY_MS);
      if (this.asking !== control) return;
    }
    this.asking = null;
  }

  cancel() {
    this.asking?.abort();
    this.asking = this.unanswered = null;
  }
}

/** The lower bound is slow, so it is asked for once the picture has been still for a moment. */
export class LowerBound {
  /** @type {string | null} */
  text = null;
  /** @type {string | null} */
  wire = null;
  /** @type {AbortController | null} */
  asking = null;

  /** @param {() => void} arrived */
  constructor(arrived) {
    this.arrived = arrived;
  }

  /**
   * An exported run has no server to ask, and brings its `bound` along.
   * @param {{ wire: string, bound?: string }} data
   */
  follow({ wire, bound }) {
    if (bound) this.text = bound;
    else if (wire !== this.wire) {
      this.stop();
      this.text = null;
      this.wire = wire;
      this.fetch(wire);
    }
  }

  /** @param {string} wire */
  async fetch(wire) {
    for (let failures = 0; ; failures++) {
      await pause(Math.min(SETTLE_MS * 2 ** failures, LONGEST_RETRY_MS));
      if (wire !== this.wire) return;
      this.asking = new AbortController();
      const text = await ask(wire, { about: "bound" }, failures, this.asking);
      if (wire !== this.wire) return;
      if (text || failures === QUIET_FAILURES) {
        this.text = text ?? "not available";
        this.arrived();
      }
      if (text) return;
    }
  }

  stop() {
    this.wire = null;
    this.asking?.abort();
  }
}

export const BOUND_MEANING =
  "No learner that errs at most δ of the time, and is not told α*, can average fewer samples";
