// @ts-check
// Whether a task's answer is right, and what to say if it is not.

import { readNumber } from "../shared/reading.js";

const ROUNDING = 1e-9;
const HUNDREDTHS = ["%", "points"];

/** @param {import("./library.js").Sum} task @param {string} typed */
export function readAnswer({ right, within, unit }, typed) {
  // Beside a box marked "%" or "points", 25 and 25% are the same.
  const bare = HUNDREDTHS.includes(unit) ? typed.replace(/[%％]\s*$/, "") : typed;
  const read = (/** @type {boolean} */ whole) =>
    readNumber(bare, { whole, unit: unit === "%" ? "" : unit });
  // In a large answer a comma groups thousands, though the answer need not be whole.
  const large = Math.abs(right) >= 1000 && Number.isInteger(read(true).value);
  return read(within === 0 || large);
}

/**
 * @param {import("./library.js").Task} task
 * @param {string} answer As it was chosen or typed.
 * @param {number | undefined} setting Of the step's slider, or of its picture's hand.
 * @returns {{ right: boolean, reply: string }}
 */
export function mark(task, answer, setting) {
  const not = (/** @type {string} */ reply) => ({ right: false, reply });
  const judged = (/** @type {boolean} */ right, why = "Try again, or take the hint.") =>
    right ? { right, reply: "✓ That is right." } : not(`Not yet. ${why}`);
  if (task.kind === "setting") {
    if (setting === undefined) return not("Move it first, and then check.");
    return judged(task.low - ROUNDING <= setting && setting <= task.high + ROUNDING);
  }
  if (task.kind === "choice") {
    if (!answer) return not("Choose an answer first.");
    return judged(answer === task.right, new Map(task.replies).get(answer));
  }
  const { value } = readAnswer(task, answer);
  if (value === null) return not("Type a number first.");
  const near = (/** @type {number} */ number, typed = value) =>
    Math.abs(typed - number) <= task.within + ROUNDING * Math.abs(number);
  // A share, such as 1/4, is as good as its percentage.
  const share = HUNDREDTHS.includes(task.unit) && !/[%％]/.test(answer) && value < 1;
  const right = near(task.right) || (share && near(task.right, 100 * value));
  return judged(right, task.replies.find(([slip]) => near(slip))?.[1]);
}
