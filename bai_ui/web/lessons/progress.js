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
 * @property {boolean} [shown]  The worked answer has been, at some time.
 * @property {"hint" | "worked"} [help]
 *
 * @typedef {{ stamp: string, steps: Work[], kept: Record<string, string> }} Notebook
 * @typedef {{ game: number, step: number, of: number, finished: boolean }} Bookmark
 */

/** A change of page destroys the player, and leaves this. @type {Record<string, any>} */
const held = {};

export class Progress {
  /** @param {string} course Files on one host share their storage. @param {import("./library.js").Entry[]} lessons */
  constructor(course, lessons) {
    this.prefix = `bai-lab.lessons/${course}/`;
    // Two lecturers' own lessons may have one name.
    this.keys = new Map(lessons.map(({ name, title }) => [name, `${name}/${title}`]));
    // The history's entry is about to be written afresh.
    for (const [key, value] of Object.entries(history.state?.progress ?? {})) {
      if (key.startsWith(this.prefix)) held[key] = this.get(key.slice(this.prefix.length)) ?? value;
    }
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
      // Blocked, or damaged.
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

  /** The name of the lesson that was open last. */
  get last() {
    return this.get("last");
  }

  /** @param {string} name @returns {Bookmark | undefined} */
  bookmark(name) {
    const found = this.get(`${this.keys.get(name)}/place`);
    return found?.step >= 1 && found.game >= 0 ? found : undefined;
  }

  /**
   * Work on a lesson whose questions have since changed is dropped.
   * @param {string} name @param {number} game @param {import("./library.js").Played} lesson
   * @returns {Notebook}
   */
  notebook(name, game, { stamp, steps }) {
    const found = this.get(`${this.keys.get(name)}/${game}`);
    if (found?.stamp === stamp && found.steps?.length === steps.length) return found;
    const blank = { stamp, steps: steps.map(() => ({})), kept: {} };
    this.set(`${this.keys.get(name)}/${game}`, blank);
    return blank;
  }

  /** @param {string} name @param {Notebook} notebook @param {Bookmark} bookmark */
  save(name, notebook, bookmark) {
    this.set(`${this.keys.get(name)}/${bookmark.game}`, notebook);
    this.set(`${this.keys.get(name)}/place`, bookmark);
    this.set("last", name);
  }

  /** @param {string} name @param {number} game */
  forget(name, game) {
    this.set(`${this.keys.get(name)}/${game}`, {});
  }
}
