// @ts-check
// What the learner has done. It is kept in storage, and also in the tab's history, which outlives
// a reload where storage is blocked.

/**
 * @typedef {object} Work  On one step.
 * @property {boolean} [seen]
 * @property {number} [value]  The slider's.
 * @property {number} [hand]
 * @property {string} [answer]  As it was chosen or typed.
 * @property {boolean} [told]  A prediction has been answered, and so stands.
 * @property {boolean} [checked]  The answer, as it is now, has been.
 * @property {boolean} [solved]
 * @property {"hint" | "worked"} [help]
 *
 * @typedef {{ stamp: string, steps: Work[], kept: Record<string, string> }} Notebook
 * @typedef {{ game: number, step: number, of: number, finished: boolean }} Bookmark
 */

/** A change of page destroys the player, and leaves this. @type {Record<string, any>} */
const held = {};

export class Progress {
  /** @param {string} course Files on one host share their storage. */
  constructor(course) {
    this.prefix = `bai-lab.lessons/${course}/`;
  }

  /** For the history's entry. */
  get state() {
    return { progress: held };
  }

  /** @param {string} name */
  get(name) {
    const key = this.prefix + name;
    try {
      held[key] ??= JSON.parse(localStorage.getItem(key) ?? "null");
    } catch {
      held[key] ??= history.state?.progress?.[key];
    }
    return held[key];
  }

  /** @param {string} name @param {unknown} value */
  set(name, value) {
    held[this.prefix + name] = value;
    try {
      localStorage.setItem(this.prefix + name, JSON.stringify(value));
    } catch {
      // Blocked or full.
    }
  }

  /** Take up all that the history holds, before its entry is written afresh. */
  recover() {
    const keys = Object.keys(history.state?.progress ?? {});
    for (const key of keys.filter((each) => each.startsWith(this.prefix))) {
      this.get(key.slice(this.prefix.length));
    }
  }

  /** @param {string} name @returns {Bookmark | undefined} */
  bookmark(name) {
    return this.get(`${name}/place`) ?? undefined;
  }

  /**
   * Work on a lesson whose questions have since changed is dropped.
   * @param {string} name @param {number} game @param {import("./library.js").Played} lesson
   * @returns {Notebook}
   */
  notebook(name, game, { stamp, steps }) {
    const found = this.get(`${name}/${game}`);
    if (found?.stamp === stamp && found.steps?.length === steps.length) return found;
    const blank = { stamp, steps: steps.map(() => ({})), kept: {} };
    this.set(`${name}/${game}`, blank);
    return blank;
  }

  /** @param {string} name @param {number} game @param {Notebook} notebook @param {Bookmark} bookmark */
  save(name, game, notebook, bookmark) {
    this.set(`${name}/${game}`, notebook);
    this.set(`${name}/place`, bookmark);
    this.set("last", name);
  }

  /** @param {string} name @param {number} game */
  forget(name, game) {
    this.set(`${name}/${game}`, {});
  }
}
