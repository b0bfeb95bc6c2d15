// @ts-check
// The player, which is the same on the Lessons page, in a live class and in a file.

import saving from "../saving/save.css";
import { button, html } from "../shared/dom.js";
import { Filling } from "../shared/filling.js";
import { mounter } from "../shared/mount.js";
import { Bar } from "./bar.js";
import { contents } from "./contents.js";
import { Journey } from "./journey.js";
import { KIND_STYLES } from "./kinds.js";
import { dropSecondClicks, listenForTurns } from "./presses.js";
import { StepView } from "./step.js";
import barStyles from "./styles/bar.css";
import contentsStyles from "./styles/contents.css";
import layouts from "./styles/layouts.css";
import questionStyles from "./styles/question.css";
import stepStyles from "./styles/step.css";

const PREFETCH_MS = 400; // after the step has been drawn
const PLAYGROUND =
  "Play the run, drag α, or open all the panels. To change the problem, download its scenario and load that in the app.";

class Player {
  /** Counts drawings, so that a slow one can tell that it is no longer wanted. */
  draws = 0;
  gone = false;

  /** @param {ShadowRoot} host @param {Journey} journey */
  constructor(host, journey) {
    this.journey = journey;
    const show = (/** @type {string} */ view) => this.go({ ...journey.place, view });
    this.menu = button({ class: "step-menu", title: "All the lessons" }, () => show("contents"));
    this.heading = html("h1", { tabindex: -1 });
    const header = html("div", { class: "step-header" }, this.menu, this.heading);
    const about = () => [this.heading.textContent, journey.entry.title];
    this.view = new StepView(journey.venue.library, header, about);
    this.contents = html("div", { class: "contents", hidden: "" });
    this.bar = new Bar(journey, this.go, this.turn);
    const parts = [this.view.node, this.contents, this.bar.node];
    const frame = html("div", { class: "lesson-frame" }, ...parts);
    this.root = host.appendChild(html("div", { class: "lab lesson" }, frame));
    this.turned = dropSecondClicks(this.root);
    this.stopListening = listenForTurns(
      (way) => journey.place.view || this.turn(way),
      () => journey.place.view && show(""),
    );
    addEventListener("popstate", this.follow);
    this.filling = new Filling(this.root, () => this.view.fit());
    this.start();
  }

  async start() {
    const { journey } = this;
    const link = journey.venue.address.read();
    journey.together = await journey.venue.join?.(() => this.hearClass());
    if (this.gone) return journey.close();
    this.filling.measure();
    journey.arrive(link);
    this.draw();
  }

  follow = () => {
    const { address } = this.journey.venue;
    if (!address.ours || !this.journey.place.name) return;
    this.journey.arrive(address.read());
    this.draw();
  };

  /** Drawing afresh would stop a run and take the focus, so it is done only if need be. */
  hearClass() {
    const { place, lesson, together } = this.journey;
    if (this.gone || !lesson) return;
    if (place.view || together?.standing(place, lesson.steps) === this.standing) this.bar.draw();
    else this.draw();
  }

  /** @type {import("./anchor.js").Go} */
  go = (place) => {
    const byKeys = this.root.querySelector(".step-turning :focus-visible");
    this.journey.move(place);
    this.turned();
    this.draw(true);
    // Space must play a run, and a second Enter must not pass a question.
    const passable = !place.view && !this.journey.step?.question && !this.view.easel.plays;
    const title = this.contents.hidden ? this.heading : this.contents.querySelector("h1");
    if (!(byKeys && passable)) title.focus({ preventScroll: true });
    for (const box of this.filling.ancestors()) box.scrollTop = 0;
  };

  /** On a phone a task may lie below the screen, and Next must not pass it unseen. */
  get questionUnseen() {
    const { answer, checked, solved } = this.journey.work ?? {};
    const asking = this.view.asked.querySelector(".step-asking");
    if (!asking || answer || checked || solved) return false;
    return asking.getBoundingClientRect().bottom > this.bar.next.getBoundingClientRect().top;
  }

  /** @param {number} way */
  turn = (way) => {
    const place = this.journey.onward(way);
    if (way > 0 && (!place || this.questionUnseen)) {
      this.view.asked.scrollIntoView({ block: "nearest" });
    } else if (place) this.go(place);
  };

  /** @param {boolean} [push] Whether this is a new entry of the history. */
  draw(push = false) {
    const { journey } = this;
    const { place, entry, lesson, notebook, course } = journey;
    this.draws++;
    journey.settle();
    const [number, count] = [course.lessons.indexOf(entry) + 1, course.lessons.length];
    const name = entry.verbatim ? `Lesson ${number} of ${count}` : `${number} · ${entry.title}`;
    this.menu.replaceChildren(html("span", {}, ...journey.rich(name)));
    this.menu.setAttribute("aria-label", `${this.menu.textContent}. All the lessons`);
    this.menu.hidden = count < 2 && entry.verbatim;
    const listing = place.view === "contents";
    this.contents.hidden = !listing;
    this.view.node.hidden = this.bar.node.hidden = listing;
    this.contents.replaceChildren(...(listing ? contents(journey, this.go) : []));
    // The bar comes first, as it may wrap and take height from the picture.
    this.bar.draw();
    if (listing) this.view.tell();
    else if (!lesson || !notebook) this.bring();
    else if (place.view) this.drawPlayground();
    else this.drawStep(lesson.steps, notebook);
    journey.record(push);
    const title = listing ? [] : [this.heading.textContent];
    if (!journey.venue.served) document.title = [...title, course.title].join(" · ");
  }

  async bring() {
    const { draws, journey } = this;
    const wanted = () => draws === this.draws;
    this.heading.replaceChildren(...journey.writerOf(journey.entry)(journey.entry.title));
    const wait = { class: "step-waiting", role: "status" };
    this.view.tell(html("p", wait, "Working out this lesson…"));
    try {
      await journey.venue.library.load(journey.place.name, journey.place.game);
    } catch (error) {
      const why = `This lesson could not be opened: ${/** @type {Error} */ (error).message}.`;
      const alert = html("p", { class: "step-verdict warning", role: "alert" }, why);
      const again = button({}, () => this.draw(), "Try again");
      if (wanted()) this.view.tell(alert, html("p", {}, again));
      return;
    }
    if (wanted()) this.draw();
  }

  /** @param {import("./library.js").Step[]} steps @param {import("./progress.js").Notebook} notebook */
  drawStep(steps, notebook) {
    const { journey } = this;
    const { place, following } = journey;
    const [index, write] = [place.step - 1, journey.writerOf(journey.entry)];
    const together = journey.together?.follow(place, steps) ?? {};
    this.standing = journey.together?.standing(place, steps);
    this.heading.replaceChildren(...write(steps[index].title));
    const changed = () => {
      journey.changed();
      this.bar.draw();
    };
    const id = String([place.name, place.game, index]);
    this.view.show({ id, steps, index, notebook, write, changed, together });
    if (together.presenting) this.bar.draw();
    if (!following) return;
    const { name, game } = journey.resumed(following);
    // A failure is told when that lesson is opened.
    const prefetch = () => this.gone || journey.venue.library.load(name, game).catch(() => {});
    setTimeout(prefetch, PREFETCH_MS);
  }

  /** A file has no server to run a scenario, so it brings the run along. */
  async drawPlayground() {
    const { draws, journey, view } = this;
    const payload = journey.scenario?.lab ?? "";
    this.heading.textContent = "The playground";
    view.tell(html("p", {}, PLAYGROUND));
    view.arrange("wide", false);
    await journey.venue.library.unpack(payload);
    const hand = { step: payload, value: undefined, kept: {}, told: false, move() {}, keep() {} };
    if (draws === this.draws) view.easel.show({ kind: "lab", payload, view: {} }, hand);
  }

  destroy() {
    this.gone = true;
    this.draws++;
    this.stopListening();
    removeEventListener("popstate", this.follow);
    this.filling.stop();
    this.journey.close();
    this.view.easel.hold();
    this.root.remove();
  }
}

/** The function that mounts a player, whose data is a Course. @param {import("./journey.js").Venue} venue */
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
      this.player?.journey.record();
      this.player ??= new Player(this.host, new Journey(data, venue));
    }

    destroy() {
      this.player?.destroy();
    }
  }
  const styles = [stepStyles, questionStyles, barStyles, contentsStyles, layouts];
  return mounter(Mounted, saving, ...styles, ...KIND_STYLES);
}
