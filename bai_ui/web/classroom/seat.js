// @ts-check
// A student's place in one class. Each tap is stamped, kept, and sent until it is answered, so
// neither a lost reply nor a reload can lose it or count it twice.

import { kept, secret } from "./kept.js";
import { Line } from "./line.js";

/** @import { Message } from "./line.js" */

/**
 * @typedef {object} Game
 * @property {number} spent
 * @property {number} budget
 * @property {number} purchase
 * @property {number[]} receipts
 * @property {string[]} colours
 * @property {string} confidence
 *
 * @typedef {import("./topics.js").Poll &
 *   {mine: number | null, sure: boolean, stamp: number, game?: Game}} MyPoll
 *
 * @typedef {object} PhoneView
 * @property {number} version
 * @property {string} code
 * @property {string} nickname
 * @property {number} longestNickname
 * @property {number} stamp
 * @property {MyPoll | null} poll
 */

const UNSENT = "class unsent";

/** Taps that some tab of this browser has yet to hear back about. @returns {Message[]} */
function unsent() {
  try {
    return [...JSON.parse(kept(UNSENT).get() || "[]")];
  } catch {
    return [];
  }
}

export class Seat {
  /** @param {string} code @param {() => void} notify @param {() => void} ended */
  constructor(code, notify, ended) {
    this.code = code;
    this.notify = notify;
    this.ended = ended;
    this.stamp = 0;
    /** @type {Line<PhoneView>} */
    this.line = new Line(`${location.pathname}/student`, { code, who: secret("student") }, this);
  }

  /** Whether the class took this student in. */
  async join() {
    await this.line.send({ do: "join" });
    if (!this.line.view || !this.line.open) return false;
    for (const tap of unsent().filter(({ code }) => code === this.code)) this.send(tap);
    this.line.watch();
    return true;
  }

  /** @param {Message} tap */
  send(tap) {
    this.stamp = Math.max(this.stamp, tap.stamp);
    this.line.send(tap);
  }

  /** The clock orders the taps of two tabs, and the other two survive its being set back.
   * @param {Message} action */
  tap(action) {
    const stamp = Math.max(Date.now(), this.stamp + 1, (this.line.view?.stamp ?? 0) + 1);
    const tap = { ...action, code: this.code, stamp };
    kept(UNSENT).set(JSON.stringify([...unsent().filter(({ code }) => code === this.code), tap]));
    this.send(tap);
  }

  /** @param {Message} tap */
  answered({ stamp }) {
    if (stamp) kept(UNSENT).set(JSON.stringify(unsent().filter((tap) => tap.stamp !== stamp)));
  }

  /** The question as this student has left it, taps under way included. */
  get poll() {
    const poll = this.line.view?.poll;
    if (!poll) return undefined;
    const taps = this.line.outbox.filter((tap) => tap.poll === poll.number);
    const vote = taps.findLast((tap) => tap.do === "vote" && tap.stamp > poll.stamp);
    const buys = taps.filter((tap) => tap.do === "buy" && !poll.game?.receipts.includes(tap.stamp));
    const mine = vote && poll.phase === "open" ? { mine: vote.option, sure: vote.sure } : {};
    return { ...poll, ...mine, voting: Boolean(vote), buying: buys.length };
  }

  /** Being sure of one arm is not being sure of another.
   * @param {number} option @param {boolean} [sure] */
  vote(option, sure) {
    const { poll } = this;
    if (!poll) return;
    this.tap({
      do: "vote",
      poll: poll.number,
      option,
      sure: sure ?? (option === poll.mine && poll.sure),
    });
  }
}
