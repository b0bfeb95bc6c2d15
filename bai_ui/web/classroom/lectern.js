// @ts-check
// This browser's hold on the class that it presents. The panel and the lessons share one, and
// every tab follows the same key.

import { download } from "../saving/download.js";
import { joinAddress, PRESENTER } from "./addresses.js";
import { kept, secret } from "./kept.js";
import { Line, request } from "./line.js";

/** @import { Message } from "./line.js" */
/** @import { ClassView } from "./topics.js" */

const ORIGIN = "class origin";
const LOST = "No connection to the server. No vote is lost. Trying again…";

export class Lectern {
  constructor() {
    this.key = kept("class key");
    this.followed = "";
    /** @type {Line<ClassView> | undefined} */
    this.line = undefined;
    /** @type {Set<() => void>} */
    this.listeners = new Set();
    this.notice = "";
    this.hasEnded = false;
    /** The name of the lesson that this tab shows, if it shows one. */
    this.lesson = "";
    addEventListener("storage", () => this.followKey());
    this.followKey();
  }

  get view() {
    return this.line?.view;
  }

  /** Whether it is known yet if there is a class. */
  get known() {
    return !this.line || Boolean(this.view) || !this.line.connected;
  }

  get trouble() {
    return this.line?.connected === false ? LOST : this.line?.refusal || this.notice;
  }

  /** Returns the function that stops listening. @param {() => void} listener */
  listen(listener) {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  notify() {
    for (const listener of [...this.listeners]) listener();
  }

  /** @param {string} notice */
  say(notice) {
    this.notice = notice;
    this.notify();
  }

  /** A class is left only when the server says that it has ended. */
  followKey() {
    const key = this.key.get();
    if (this.line || !key) return;
    this.followed = key;
    this.hasEnded = false;
    this.line = new Line(PRESENTER, { key }, this);
    this.line.watch();
    this.say("");
  }

  /** If this browser has a class already, in any tab, that is the one. */
  async start() {
    this.followKey();
    if (this.line) return;
    try {
      const message = { do: "start", address: joinAddress(), origin: secret(ORIGIN) };
      const { key, refusal } = (await request(PRESENTER, message)).body;
      if (key) this.key.set(key);
      this.say(refusal ?? "");
      this.followKey();
    } catch {
      this.say("The server did not answer. Check that the app is still running.");
    }
  }

  /** @param {Message} message */
  send(message) {
    this.notice = "";
    return this.line?.send(message);
  }

  /** A command is meant for the class as it stands when it first leaves. @param {Message} message */
  sending(message) {
    message.at ??= this.view?.steered;
  }

  /** Download one of the server's tables.
   * @param {string} name @param {string} action @param {number} [poll] */
  async save(name, action, poll) {
    const reply = await this.line?.post({ do: action, poll });
    if (reply?.status === 200) download(reply.body, name);
    else this.say("The table could not be fetched. Try again.");
  }

  ended() {
    this.hasEnded = true;
    this.line = undefined;
    if (this.key.get() === this.followed) {
      this.key.set("");
      kept(ORIGIN).set("");
    }
    this.say("The class has ended.");
    this.followKey();
  }
}

/** Each entry is bundled alone, so the one lectern is kept on the document. @returns {Lectern} */
export function lectern() {
  const page = /** @type {any} */ (document);
  const mark = Symbol.for("bai-lab.lectern");
  page[mark] ??= new Lectern();
  return page[mark];
}
