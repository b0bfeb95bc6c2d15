// @ts-check
// The player: where the learner is in the course, and the ways to somewhere else.

import { download } from "../saving/download.js";
import { fileStem } from "../saving/files.js";
import saving from "../saving/save.css";
import { button, html } from "../shared/dom.js";
import { mounter } from "../shared/mount.js";
import { contentsList } from "./contents.js";
import { KIND_STYLES } from "./kinds.js";
import { linkOf, placeOf, takeUp } from "./links.js";
import styles from "./player.css";
import { dropSecondClicks, listenForTurns } from "./presses.js";
import { Progress } from "./progress.js";
import { nearestStop } from "./slider.js";
import { StepView } from "./step.js";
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

class Player {
  /** @type {Place} */
  place = { name: "", game: 0, step: 1, view: "" };
  /** @type {import("./together.js").Together | undefined} */
  together;
  /** @type {import("./links.js").Link | undefined} A link that waits for its lesson. */
  pending;
  timer = 0;
  draws = 0;
  gone = false;

  /** @param {ShadowRoot} host @param {import("./library.js").Course} course @param {Venue} venue */
  constructor(host, course, venue) {
    this.course = course;
    this.venue = venue;
    venue.address.claim();
    this.progress = new Progress(venue.served ? "" : course.title);
    this.progress.recover();
    this.rich = writer(course.glossary);
    const toContents = () => this.go({ ...this.place, view: "contents" });
    this.menu = button({ class: "step-menu", title: "All the lessons" }, toContents);
    this.heading = html("h1", { tabindex: -1 });
    const header = html("div", { class: "step-header" }, this.menu, this.heading);
    const about = () => [this.heading.textContent, this.entry.title];
    this.view = new StepView(venue.library, header, about);
    this.contents = html("div", { class: "contents", hidden: "" });
    this.back = button({}, () => this.turn(-1), "Back");
    this.next = button({ class: "step-next" }, () => this.turn(1));
    this.dots = html("ol", { class: "step-dots" });
    this.counter = html("span", { class: "step-counter", "aria-live": "polite" });
    this.ways = html("div", { class: "step-ways" });
    const turning = html("div", { class: "step-turning" }, this.back, this.next);
    const parts = [turning, this.dots, this.counter, this.ways];
    this.bar = html("nav", { class: "step-bar", "aria-label": "Steps" }, ...parts);
    this.frame = html("div", { class: "lesson-frame" }, this.view.node, this.contents, this.bar);
    this.root = host.appendChild(html("div", { class: "lab lesson" }, this.frame));
    this.turned = dropSecondClicks(this.root);
    const leave = () => this.place.view && this.go({ ...this.place, view: "" });
    this.stopListening = listenForTurns((way) => this.place.view || this.turn(way), leave);
    this.follow = () => venue.address.ours && this.arrive();
    addEventListener("popstate", this.follow);
    this.refit = () => {
      this.fillWindow();
      this.view.fit();
    };
    addEventListener("resize", this.refit);
    this.observer = new ResizeObserver(() => requestAnimationFrame(this.refit));
    for (const box of this.ancestors()) this.observer.observe(box);
    this.start();
  }

  async start() {
    const linked = this.venue.address.read();
    this.together = await this.venue.join?.(() => this.hearClass());
    if (this.gone) return this.together?.close();
    this.fillWindow();
    this.arrive(linked);
  }

  /** Drawing afresh would stop a run and take the focus, so it is done only if need be. */
  hearClass() {
    const standing = this.lesson && this.together?.standing(this.place, this.lesson.steps);
    if (standing === this.standing || this.place.view) this.drawBar();
    else this.draw();
  }

  *ancestors() {
    for (let box = this.root.getRootNode().host; box; box = box.parentElement) yield box;
  }

  /** Take the height that the page leaves. */
  fillWindow() {
    let top = this.root.getBoundingClientRect().top;
    for (const box of this.ancestors()) top += box.scrollTop;
    this.root.style.setProperty("--above", `${Math.round(top)}px`);
  }

  get entry() {
    return (
      this.course.lessons.find(({ name }) => name === this.place.name) ?? this.course.lessons[0]
    );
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

  /** @returns {Entry | undefined} */
  get following() {
    return this.course.lessons[this.course.lessons.indexOf(this.entry) + 1];
  }

  /** @param {Entry} entry */
  writerOf(entry) {
    return entry.verbatim ? verbatim : this.rich;
  }

  /** Where a lesson was left. @param {string} name @returns {Place} */
  resumed(name) {
    const { games } = this.course.lessons.find((entry) => entry.name === name) ?? this.entry;
    const { game = 0, step = 1 } = this.progress.bookmark(name) ?? {};
    return { name, game: game % games, step, view: "" };
  }

  /** Go where the address says. If it names no lesson, take up the last. */
  arrive(link = this.venue.address.read()) {
    const { lessons } = this.course;
    const named = (/** @type {unknown} */ wanted) => lessons.find(({ name }) => name === wanted);
    const [linked, last] = [named(link.lesson), named(this.progress.get("last"))];
    const bare = !link.lesson && !link.step;
    let place = placeOf(link, linked ?? lessons[0]);
    if (bare && last) place = this.resumed(last.name);
    const welcome = bare && !last && !this.venue.served && lessons.length > 1;
    this.missing = link.lesson && !linked ? link.lesson : "";
    if (welcome || this.missing || link.view === "contents") place.view = "contents";
    this.place = place;
    this.pending = this.missing ? undefined : link;
    this.draw();
  }

  /** @param {Place} place */
  go(place) {
    this.record();
    const focused = this.root.getRootNode().activeElement;
    Object.assign(this, { place, pending: undefined, missing: "" });
    this.turned();
    this.draw(true);
    // Space must play a run, and a second Enter must not pass a question.
    const plain = !this.step?.question && this.view.node.dataset.layout !== "wide" && !place.view;
    const stays = plain && !this.playable && focused?.matches(".step-turning :focus-visible");
    const title = place.view === "contents" ? this.contents.querySelector("h1") : this.heading;
    if (!stays) title?.focus({ preventScroll: true });
    for (const box of this.ancestors()) box.scrollTop = 0;
  }

  get playable() {
    return Boolean(this.view.node.querySelector(".step-room")?.shadowRoot.querySelector(".play"));
  }

  /** Why Next must wait, if it must. */
  get obstacle() {
    const question = this.step?.question;
    if (question?.kind !== "prediction") return "";
    if (this.together?.presenting) return this.together.holds() ? "Show the votes first" : "";
    return this.notebook?.steps[this.place.step - 1].answer ? "" : "Choose an answer first";
  }

  /** @param {number} way */
  turn(way) {
    const { place, lesson, following } = this;
    const step = place.step + way;
    if (place.view) this.go({ ...place, view: "" });
    else if (!lesson || step < 1) return;
    else if (way > 0 && this.obstacle) this.view.asked.scrollIntoView({ block: "nearest" });
    else if (step <= lesson.steps.length) this.go({ ...place, step });
    else if (following) this.go({ ...this.resumed(following.name), step: 1 });
    else this.go({ ...place, view: "contents" });
  }

  /** @param {boolean} [push] Whether this is a new entry of the history. */
  draw(push = false) {
    if (this.gone || !this.place.name) return;
    const { place, entry, lesson, notebook, course } = this;
    const write = this.writerOf(entry);
    this.draws++;
    const number = course.lessons.indexOf(entry) + 1;
    const name = entry.verbatim ? "" : entry.title;
    const which = `Lesson ${number} of ${course.lessons.length}`;
    this.menu.replaceChildren(html("span", {}, ...write(name ? `${number} · ${name}` : which)));
    this.menu.setAttribute("aria-label", `${this.menu.textContent}. All the lessons`);
    this.menu.hidden = course.lessons.length < 2 && entry.verbatim;
    this.contents.hidden = place.view !== "contents";
    this.view.node.hidden = this.bar.hidden = !this.contents.hidden;
    if (lesson && notebook) {
      place.step = Math.min(place.step, lesson.steps.length);
      if (this.pending) takeUp(this.pending, lesson.steps, place.step - 1, notebook);
      this.pending = undefined;
      place.step = this.together?.allowed(place, lesson.steps) ?? place.step;
    }
    if (place.view === "playground" && lesson && !this.scenario?.lab) place.view = "";
    if (place.view === "contents") this.drawContents();
    else if (!lesson || !notebook) this.bring();
    else if (place.view === "playground") this.drawPlayground();
    else this.drawStep(lesson.steps, notebook);
    this.drawBar();
    this.record(push);
    if (this.venue.served) return;
    document.title = this.contents.hidden
      ? `${this.heading.textContent} · ${course.title}`
      : course.title;
  }

  async bring() {
    const { name, game } = this.place;
    const draws = this.draws;
    this.heading.replaceChildren(...this.writerOf(this.entry)(this.entry.title));
    this.view.tell(
      html("p", { class: "step-waiting", role: "status" }, "Working out this lesson…"),
    );
    try {
      await this.venue.library.load(name, game);
    } catch (error) {
      const why = `This lesson could not be opened: ${/** @type {Error} */ (error).message}.`;
      const alert = html("p", { class: "step-verdict warning", role: "alert" }, why);
      const again = html(
        "p",
        {},
        button({}, () => this.draw(), "Try again"),
      );
      if (draws === this.draws) this.view.tell(alert, again);
      return;
    }
    if (draws === this.draws) this.draw();
  }

  /** @param {import("./library.js").Step[]} steps @param {import("./progress.js").Notebook} notebook */
  drawStep(steps, notebook) {
    const { place, following } = this;
    const [index, write] = [place.step - 1, this.writerOf(this.entry)];
    const together = this.together?.follow(place, steps) ?? {};
    this.standing = this.together?.standing(place, steps);
    notebook.steps[index].seen = true;
    const before = notebook.steps[index - 1];
    if (steps[index - 1]?.question?.kind === "prediction" && before.answer) before.told = true;
    this.heading.replaceChildren(...write(steps[index].title));
    const changed = () => {
      this.save();
      this.drawBar();
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.record(), ADDRESS_MS);
    };
    const id = String([place.name, place.game, index]);
    this.view.show({ id, steps, index, notebook, write, changed, together });
    this.save();
    // A failure is told when that lesson is opened.
    if (following && index >= steps.length - 2) {
      const { name, game } = this.resumed(following.name);
      setTimeout(
        () => this.gone || this.venue.library.load(name, game).catch(() => {}),
        ADDRESS_MS,
      );
    }
  }

  drawContents() {
    const { course, place, progress, venue } = this;
    this.view.tell();
    /** @param {string} name @param {...Node} parts */
    const linkTo = (name, ...parts) => this.link(this.resumed(name), {}, ...parts);
    const begun = Boolean(progress.bookmark(place.name));
    const list = contentsList(course, progress, begun ? place.name : "", linkTo, (entry) =>
      this.writerOf(entry),
    );
    const missing = `There is no lesson called “${this.missing}” here. These are the lessons.`;
    const again = () => {
      progress.forget(place.name, place.game);
      this.go({ ...place, step: 1, view: "" });
    };
    const back = button({ class: "step-next" }, () => this.turn(0), "Back to the lesson");
    const ways = begun ? [back, button({}, again, "Start that lesson again")] : [];
    this.contents.replaceChildren(
      html("h1", { tabindex: -1 }, course.title),
      this.missing ? html("p", { class: "step-verdict warning", role: "alert" }, missing) : "",
      list,
      html("div", { class: "contents-foot" }, ...ways, ...(venue.offers?.() ?? [])),
    );
  }

  /** @returns {import("./library.js").Scenario | undefined} */
  get scenario() {
    const { step, notebook, place } = this;
    const stop = step?.control && nearestStop(step.control, notebook?.steps[place.step - 1].value);
    const name = stop?.scenario ?? step?.scenario;
    return name ? this.venue.library.payload(name) : undefined;
  }

  /** A file has no server to run a scenario, so it brings the run along. */
  async drawPlayground() {
    const [payload, draws] = [this.scenario?.lab ?? "", this.draws];
    this.heading.textContent = "The playground";
    const words =
      "Play the run, drag α, or open all the panels. To change the problem, download its scenario and load that in the app.";
    this.view.tell(html("p", {}, words));
    this.view.arrange("wide", false);
    await this.venue.library.unpack(payload);
    const hand = { step: payload, value: undefined, kept: {}, told: false, move() {}, keep() {} };
    if (draws === this.draws && !this.gone)
      this.view.easel.show({ kind: "lab", payload, view: {} }, hand);
  }

  /** A true link, which may also be copied, or opened in another tab.
   * @param {Place} place @param {object} attributes @param {...(Node | string)} parts */
  link(place, attributes, ...parts) {
    const href = this.venue.address.link(linkOf(place));
    return anchor({ ...attributes, href }, () => this.go(place), ...parts);
  }

  drawBar() {
    const { place, lesson, notebook, obstacle, following } = this;
    const steps = place.view ? [] : (lesson?.steps ?? []);
    const onward =
      place.step < steps.length ? "Next" : following ? "Next lesson" : "All the lessons";
    const alone = steps.length === 1 && this.course.lessons.length === 1;
    this.back.hidden = Boolean(place.view) || steps.length === 1;
    this.next.hidden = alone;
    this.back.setAttribute("aria-disabled", place.step === 1 || !lesson);
    this.next.setAttribute("aria-disabled", !place.view && Boolean(obstacle || !lesson));
    this.next.textContent = place.view
      ? "Back to the lesson"
      : obstacle || (lesson ? onward : "Next");
    const count = steps.length > 1 ? `Step ${place.step} of ${steps.length}` : "";
    if (count !== this.counter.textContent) this.counter.textContent = count;
    const dots = (count ? steps : []).map(({ title, question }, index) => {
      const { seen, solved } = notebook?.steps[index] ?? {};
      const task = question && question.kind !== "prediction";
      // A title may give away the answer that it follows.
      const label = `Step ${index + 1}${seen ? `: ${title}` : ""}${solved ? " (solved)" : ""}`;
      const attributes = {
        class: [seen && "seen", task && "task", solved && "solved"].filter(Boolean).join(" "),
        title: label,
        "aria-label": label,
        "aria-current": index + 1 === place.step ? "step" : null,
      };
      return html("li", {}, this.link({ ...place, step: index + 1 }, attributes));
    });
    this.dots.replaceChildren(...dots);
    this.dots.hidden = !dots.length;
    this.ways.replaceChildren(...this.waysOut());
  }

  waysOut() {
    const { place, entry, scenario, venue, lesson } = this;
    const ways = [];
    if (entry.games > 1 && !place.view && this.answered && !this.together?.presenting) {
      const game = (place.game + 1) % entry.games;
      const deal = () => {
        this.progress.forget(place.name, game);
        this.go({ ...place, game, step: 1 });
      };
      ways.push(button({}, deal, "Play a new problem"));
    }
    // A class's game is another problem than the lesson's, and has its own link.
    const withheld = this.together?.holds() || this.together?.live.results.isConnected;
    if (!scenario || !lesson || withheld) return ways;
    const label = "Open this in the playground";
    if (venue.served) {
      const href = venue.address.playground(scenario.token);
      // As Forward would, which keeps the visit.
      const jump = () => {
        this.record();
        history.pushState({}, "", href);
        dispatchEvent(new PopStateEvent("popstate"));
      };
      return [...ways, anchor({ href }, jump, label)];
    }
    if (scenario.lab && !place.view)
      return [...ways, this.link({ ...place, view: "playground" }, {}, label)];
    const blob = new Blob([scenario.file], { type: "application/json" });
    const save = () => download(blob, `${fileStem(entry.title)}.json`);
    const title = "The app's playground can load it";
    return [...ways, button({ title }, save, "Download this scenario")];
  }

  /** Whether an earlier step has asked for a prediction. */
  get answered() {
    const earlier = this.lesson?.steps.slice(0, this.place.step - 1);
    return earlier?.some(({ question }) => question?.kind === "prediction");
  }

  save() {
    const { place, lesson, notebook, progress } = this;
    if (!lesson || !notebook) return;
    const finished = lesson.steps.every(({ question }, index) => {
      const { seen, solved, help } = notebook.steps[index];
      return seen && (!question || question.kind === "prediction" || solved || help === "worked");
    });
    const { name, game, step } = place;
    progress.save(name, game, notebook, { game, step, of: lesson.steps.length, finished });
  }

  /** Write the address. @param {boolean} [push] */
  record(push = false) {
    clearTimeout(this.timer);
    if (this.gone || !this.place.name) return;
    const link = { ...this.pending, ...linkOf(this.place, this.step, this.notebook) };
    this.venue.address.write(link, this.progress.state, push);
  }

  destroy() {
    this.gone = true;
    clearTimeout(this.timer);
    this.stopListening();
    removeEventListener("popstate", this.follow);
    removeEventListener("resize", this.refit);
    this.observer.disconnect();
    this.together?.close();
    this.view.easel.hold();
    this.root.remove();
  }
}

/** @param {object} attributes @param {() => void} action @param {...(Node | string)} parts */
function anchor(attributes, action, ...parts) {
  const node = html("a", attributes, ...parts);
  node.onclick = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    action();
  };
  return node;
}

/** The function that mounts a player, whose data is a Course. @param {Venue} venue */
export function playerAt(venue) {
  class Mounted {
    /** @type {Player | undefined} */
    player;

    /** @param {ShadowRoot} host */
    constructor(host) {
      this.host = host;
    }

    /** The app may have rewritten the address, as it does for Present.
     * @param {{ data: import("./library.js").Course }} component */
    update({ data }) {
      this.player?.record();
      this.player ??= new Player(this.host, data, venue);
    }

    destroy() {
      this.player?.destroy();
    }
  }
  return mounter(Mounted, saving, styles, ...KIND_STYLES);
}
