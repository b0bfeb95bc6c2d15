// @ts-check
// What the server tells the presenter and the phones: see bai_ui/classroom/views.py.

/**
 * The last vote on a question.
 * @typedef {object} Poll
 * @property {number} number
 * @property {number} round 2 once it has been asked again, and so on
 * @property {"open" | "tally" | "answer"} phase
 * @property {string} text
 * @property {string[]} options
 * @property {number[]} [tally]
 * @property {number[][]} [earlier] the tallies of the rounds before
 * @property {boolean[]} [right]
 * @property {string} [explanation]
 *
 * @typedef {Poll & {topic: string, answered: number}} Asked
 *
 * @typedef {object} ClassView
 * @property {number} version
 * @property {number} steered
 * @property {string} code
 * @property {string} address
 * @property {string} qr
 * @property {number} members
 * @property {string[]} nicknames
 * @property {Asked[]} questions
 * @property {Asked | null} poll the one on the phones
 */

export const GAME_TOPIC = "game";

/** @param {Asked} question @param {string} digest of the scenario on the stage */
export function isAboutAnotherScenario({ topic }, digest) {
  return topic.startsWith("scenario/") && !topic.endsWith(`/${digest}`);
}
