// @ts-check
// Where the learner is in the course, as the address and the storage keep it. It draws nothing.

import { linkOf, placeOf, takeUp } from "./links.js";
import { Progress } from "./progress.js";
import { nearestStop } from "./slider.js";
import { verbatim, writer } from "./words.js";

// Browsers ration changes of address, and a dragged slider would use them up.
const ADDRESS_MS = 250;

/**
 * @typedef {import("./links.js").Place} Place
 * @typedef {import("./library.js").Entry} Entry
 *
 * @typedef {object} Venue  What differs between the app and a file.
 * @property {import("./library.js").Library} library
 * @property {import("./address.js").Address} address
 * @property {boolean} served
 * @property {(redraw: () => void) => Promise<import("./together.js").Together>} [join]
 * @property {() => Node[]} [offers]  For the foot of the list of lessons.
 */

export class Journey {
  /** Its name is empty until the learner has arrived. @type {Place} */
  place = { name: "", game: 0, step: 1, view: "" };
  /** A link that waits for its lesson. @type {import("./links.js").Link | undefined} */
  pending;
  /** What a link called a lesson that is not here. */
  missing = "";
  /** @type {import("./together.js").Together | undefined} */
  together;
  timer = 0;

  /** @param {import("./library.js").Course} course @param {Venue} venue */
  constructor(course, venue) {
    this.course = course;
    this.venue = venue;
    this.progress = new Progress(venue.served ? "" : course.title, course.lessons);
    this.rich = writer(course.glossary);
    venue.address.claim();
  }

  /** @param {unknown} wanted */
  named(wanted) {
    return this.course.lessons.find(({ name }) => name === wanted);
  }

  get entry() {
    return this.named(this.place.name) ?? this.course.lessons[0];
  }

  /** @returns {Entry | undefined} */
  get following() {
    return this.course.lessons[this.course.lessons.indexOf(this.entry) + 1];
  }

  get lesson() {
    return this.venue.library.lesson(this.place.name, this.place.game);
  }

  get step() {
    return this.lesson?.steps[this.place.step - 1];
  }

  get notebook() {
    return this.lesson && this.progress.notebook(this.place.name, this.place.game, this.lesson);
  }

  get work() {
    return this.notebook?.steps[this.place.step - 1];
  }

  /** @returns {import("./library.js").Scenario | undefined} */
  get scenario() {
    const { step, work } = this;
    const name =
      (step?.control && nearestStop(step.control, work?.value).scenario) ?? step?.scenario;
    return name ? this.venue.library.payload(name) : undefined;
  }

  /** Why Next must wait, if it must. */
  get obstacle() {
    if (this.place.view || this.step?.question?.kind !== "prediction") return "";
    if (this.together?.presenting) return this.together.holds() ? "Show the votes first" : "";
    return this.work?.answer ? "" : "Choose an answer first";
  }

  /** @param {Entry} entry */
  writerOf(entry) {
    return entry.verbatim ? verbatim : this.rich;
  }

  /** Where a lesson was left. @param {Entry} entry @returns {Place} */
  resumed({ name, games }) {
    const { game = 0, step = 1 } = this.progress.bookmark(name) ?? {};
    return { name, game: game % games, step, view: "" };
  }

  /** Where Back or Next leads, if anywhere. @param {number} way @returns {Place | undefined} */
  onward(way) {
    const { place, lesson, following } = this;
    const step = place.step + way;
    if (place.view) return { ...place, view: "" };
    if (!lesson || step < 1 || (way > 0 && this.obstacle)) return undefined;
    if (step <= lesson.steps.length) return { ...place, step };
    if (following) return { ...this.resumed(following), step: 1 };
    return this.course.lessons.length * lesson.steps.length > 1
      ? { ...place, view: "contents" }
      : undefined;
  }

  /** Be where a link says. If it names no lesson, take up the last. @param {import("./links.js").Link} link */
  arrive(link) {
    const { lessons } = this.course;
    const [linked, last] = [this.named(link.lesson), this.named(this.progress.last)];
    const bare = !link.lesson && !link.at && !link.step;
    const place = bare && last ? this.resumed(last) : placeOf(link, linked ?? lessons[0]);
    const missing = link.lesson && !linked ? link.lesson : "";
    const welcome = bare && !last && !this.venue.served && lessons.length > 1;
    if (welcome || missing || link.view === "contents") place.view = "contents";
    Object.assign(this, { place, missing, pending: missing ? undefined : link });
  }

  /** @param {Place} place */
  move(place) {
    this.record();
    Object.assign(this, { place, pending: undefined, missing: "" });
  }

  /** Once the lesson has come, make the place one that it has, and that its class may see. */
  settle() {
    const { place, lesson, notebook } = this;
    if (!lesson || !notebook) return;
    place.step = Math.min(place.step, lesson.steps.length);
    if (this.pending) place.step = 1 + takeUp(this.pending, lesson.steps, place.step - 1, notebook);
    this.pending = undefined;
    place.step = this.together?.allowed(place, lesson.steps) ?? place.step;
    if (place.view === "playground" && !this.scenario?.lab) place.view = "";
    if (place.view) return;
    notebook.steps[place.step - 1].seen = true;
    const [asking, before] = [lesson.steps[place.step - 2], notebook.steps[place.step - 2]];
    if (asking?.question?.kind === "prediction" && before.answer) before.told = true;
    this.save();
  }

  /** The learner has changed something on this step. */
  changed() {
    this.save();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.record(), ADDRESS_MS);
  }

  save() {
    const { place, lesson, notebook } = this;
    if (!lesson || !notebook) return;
    const finished = lesson.steps.every(({ question }, index) => {
      const { seen, solved, shown } = notebook.steps[index];
      return seen && (!question || question.kind === "prediction" || solved || shown);
    });
    const { name, game, step } = place;
    this.progress.save(name, notebook, { game, step, of: lesson.steps.length, finished });
  }

  /** Write the address. @param {boolean} [push] Whether as a new entry of the history. */
  record(push = false) {
    clearTimeout(this.timer);
    if (!this.place.name) return;
    // A link cannot be read until its lesson has come, and stands as it is until then.
    const waiting = this.pending?.lesson && this.pending;
    const link = waiting || { ...this.pending, ...linkOf(this.place, this.step, this.notebook) };
    this.venue.address.write(link, this.progress.state, push);
  }

  close() {
    clearTimeout(this.timer);
    this.together?.close();
  }
}
