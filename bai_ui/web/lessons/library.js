// @ts-check
// The lessons, as bai_ui/lessons/packing.py writes them, each unpacked when it is first wanted.

/**
 * @typedef {{ kind: string, payload: string, view: any }} Picture
 * @typedef {{ value: number, label: string, words: string, picture: Picture | null, scenario: string | null }} Stop
 * @typedef {{ name: string, label: string, start: number, stops: Stop[] }} Slider
 * @typedef {{ kind: "prediction", text: string, options: string[], right: string, explanation: string, game: boolean }} Prediction
 * @typedef {{ text: string, hint: string, worked: string }} Help
 * @typedef {Help & { kind: "choice", options: string[], right: string, replies: [string, string][] }} Choice
 * @typedef {Help & { kind: "number", right: number, within: number, unit: string, replies: [number, string][] }} Sum
 * @typedef {Help & { kind: "setting", low: number, high: number }} Setting
 * @typedef {Choice | Sum | Setting} Task
 * @typedef {{ token: string, file: string, lab: string | null }} Scenario
 *
 * @typedef {object} Step
 * @property {string} title
 * @property {string[]} words
 * @property {string[]} together  The words for a live class, if they differ.
 * @property {string} formula
 * @property {string} more
 * @property {string} note
 * @property {boolean} wide
 * @property {number | null} was  Its number in older links.
 * @property {Picture | null} picture
 * @property {string | null} scenario
 * @property {Slider | null} control
 * @property {Prediction | Task | null} question
 *
 * @typedef {{ steps: Step[], stamp: string }} Played
 * @typedef {{ name: string, title: string, summary: string, verbatim: boolean, games: number }} Entry
 * @typedef {{ title: string, glossary: Record<string, string>, lessons: Entry[] }} Course
 * @typedef {(name: string, game: number) => Promise<Played & { store: Record<string, string> }>} Source
 */

/** @param {string} packed */
function inflate(packed) {
  const letters = atob(packed);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  const stream = /** @type {ReadableStream} */ (new Response(bytes).body);
  return new Response(stream.pipeThrough(new DecompressionStream("deflate"))).text();
}

export class Library {
  /** @type {Map<string, Played>} */
  ready = new Map();
  /** @type {Map<string, Promise<Played>>} */
  coming = new Map();
  /** @type {Record<string, string>} */
  packed = {};
  /** @type {Map<string, string>} */
  texts = new Map();
  /** @type {Map<string, any>} */
  parsed = new Map();

  /** @param {Source} source */
  constructor(source) {
    this.source = source;
  }

  /** A lesson that can be played with no wait, if it has come. @param {string} name @param {number} game */
  lesson(name, game) {
    return this.ready.get(`${name}/${game}`);
  }

  /** @param {string} name @param {number} game */
  load(name, game) {
    const key = `${name}/${game}`;
    const bring = async () => {
      const { store, ...lesson } = await this.source(name, game);
      Object.assign(this.packed, store);
      const parts = lesson.steps.flatMap((step) => [step, ...(step.control?.stops ?? [])]);
      const names = new Set(parts.flatMap((part) => [part.picture?.payload, part.scenario]));
      await Promise.all([...names].map((each) => each && this.unpack(each)));
      this.ready.set(key, lesson);
      return lesson;
    };
    const coming = this.coming.get(key) ?? bring();
    this.coming.set(key, coming);
    coming.catch(() => this.coming.delete(key));
    return coming;
  }

  /** @param {string} name */
  async unpack(name) {
    if (!this.texts.has(name)) this.texts.set(name, await inflate(this.packed[name]));
  }

  /** @param {string} name */
  text(name) {
    return this.texts.get(name) ?? "null";
  }

  /** @param {string} name */
  payload(name) {
    if (!this.parsed.has(name)) this.parsed.set(name, JSON.parse(this.text(name)));
    return this.parsed.get(name);
  }
}
