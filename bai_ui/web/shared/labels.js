// @ts-check
// The one way to fit names into the room there is. It knows nothing of the page.

/** @typedef {(text: string) => number} Measure */
/** @typedef {{ width: number, lines: number, measure: Measure }} Room */
/**
 * `name` is for hovering and comparing, and `lines` for drawing only. `loss` is how much was given
 * up to fit: one of the constants below.
 * @typedef {{ name: string, lines: string[], loss: number }} Label
 */

export const WHOLE = 0;
export const SPLIT_WORD = 1;
export const SHORTENED = 2;
export const ILLEGIBLE = 3;

// A shorter piece of a word reads as some other word.
const SHORTEST_PIECE = 6;
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}";
const CLOSING = "[、。，．：；！？）」』】ー々]*";
const WORD = new RegExp(
  `(?:[（「『【]?[${UNSPACED}]\\p{M}*${CLOSING}|[-/_]*[^\\s/_${UNSPACED}-]+[-/_]*|\\S+)\\s*`,
  "gu",
);
const LETTER = /\p{RI}{2}|.(?:\p{M}|\p{EMod}|\u200d.)*/gu;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]\p{M}*$/u;

/** The pieces between which a line may break, each with the space after it. @param {string} text */
function wordsOf(text) {
  return [...(text.match(WORD) ?? [])];
}

/** How many of `pieces` fit on one line. @param {string[]} pieces @param {(text: string) => boolean} fits */
function countThatFit(pieces, fits) {
  let count = 0;
  while (count < pieces.length && fits(pieces.slice(0, count + 1).join(""))) count++;
  return count;
}

/**
 * `words` on as many lines as the room has, and the start of them that is shown.
 * @param {string[]} words @param {Room} room
 * @returns {{ lines: string[], shown: string, loss: number, cut: boolean }}
 */
function wrap(words, { width, lines: most, measure }) {
  /** @param {string} mark */
  const fitsWith = (mark) => (/** @type {string} */ text) => measure(text.trim() + mark) <= width;
  const rest = [...words];
  /** @type {string[]} */
  const lines = [];
  let [shown, loss] = ["", WHOLE];
  while (rest.length && lines.length < most) {
    if (fitsWith("")(rest.join(""))) {
      return { lines: [...lines, rest.join("").trim()], shown: words.join(""), loss, cut: false };
    }
    const last = lines.length === most - 1;
    let mark = last ? "…" : "";
    let line = rest.splice(0, countThatFit(rest, fitsWith(mark))).join("");
    if (!line) {
      const letters = [...(rest[0].trim().match(LETTER) ?? [])];
      mark ||= "-";
      const count = Math.min(countThatFit(letters, fitsWith(mark)), letters.length - 2);
      if (count < SHORTEST_PIECE && !lines.length) break;
      if (count < SHORTEST_PIECE) return wrap(words, { width, lines: lines.length, measure });
      line = letters.slice(0, count).join("");
      rest[0] = rest[0].slice(line.length);
      loss = SPLIT_WORD;
    }
    shown += line;
    lines.push(line.trim() + (last ? "" : mark));
  }
  if (!rest.length) return { lines, shown, loss, cut: false };
  const end = (lines.pop() ?? "").replace(/[\s,;:/_–-]+$/, "");
  const ending = RIGHT_TO_LEFT.test(end) ? "…\u200f" : "…";
  return { lines: [...lines, end + ending], shown, loss: end ? SHORTENED : ILLEGIBLE, cut: true };
}

/** How many first words all of `texts` have in common. @param {string[][]} texts */
function sharedCount(texts) {
  const differs = (/** @type {string} */ word, /** @type {number} */ at) =>
    texts.some((words) => words[at]?.trim() !== word.trim());
  const count = texts[0].findIndex(differs);
  return count < 0 ? texts[0].length : count;
}

/**
 * The words that all `names` open with, and what is left of each: "Drug", and "A" and "B".
 * @param {string[]} names
 */
export function splitOpening(names) {
  const texts = names.map(wordsOf);
  const count = Math.min(sharedCount(texts), ...texts.map((words) => words.length - 1));
  const rests = texts.map((words) => words.slice(count).join(""));
  return { opening: texts[0].slice(0, count).join("").trim(), rests };
}

/**
 * A label for each of `names`, which are fitted together so that no two come out alike.
 *
 * A name is wrapped, and then cut at its end. Where the cut would leave only what other names also
 * open with, they all leave out that opening instead. Names that are alike even so are numbered.
 * @param {string[]} names @param {Room} room @returns {Label[]}
 */
export function fitLabels(names, room) {
  const distinct = [...new Set(names)];
  const texts = distinct.map((name) => wordsOf(name.trim()));
  const fitted = texts.map((words) => wrap(words, room));
  /** @param {number} index @param {string[]} words @param {number} loss */
  const refit = (index, words, loss) => {
    texts[index] = words;
    const label = wrap(words, room);
    fitted[index] = { ...label, loss: Math.max(label.loss, loss) };
  };
  const everyone = [...distinct.keys()];
  for (const index of everyone) {
    while (fitted[index].cut) {
      const start = fitted[index].shown || (texts[index][0] ?? "");
      const rivals = everyone.filter((other) => texts[other].join("").startsWith(start.trim()));
      const count = rivals.length > 1 ? sharedCount(rivals.map((other) => texts[other])) : 0;
      const longer = rivals.filter((other) => count && texts[other].length > count);
      for (const other of longer) refit(other, texts[other].slice(count), SHORTENED);
      if (!longer.includes(index)) break;
    }
  }
  const looks = () => fitted.map(({ lines }) => lines.join("").replace(/[\s…\u200f]/g, ""));
  /** Those that lost words, and now say nothing or the same as another. */
  const unclear = () =>
    looks().flatMap((look, index, all) => {
      const alike = !look || all.indexOf(look) !== all.lastIndexOf(look);
      return alike && all.length > 1 && fitted[index].loss >= SHORTENED ? index : [];
    });
  for (const index of unclear()) {
    const [first = "", ...rest] = texts[index];
    refit(index, [`${index + 1}. ${first}`, ...rest], ILLEGIBLE);
  }
  for (const index of unclear()) fitted[index].lines = [`#${index + 1}`];
  return names.map((name) => {
    const { lines, loss } = fitted[distinct.indexOf(name)];
    return { name, lines, loss };
  });
}

/**
 * The least width at which all `names` are whole on `lines` lines.
 * @param {string[]} names @param {number} lines @param {Measure} measure
 */
export function widthFor(names, lines, measure) {
  let least = 0;
  for (const words of names.map(wordsOf)) {
    const whole = (/** @type {number} */ width) => !wrap(words, { width, lines, measure }).loss;
    if (least && whole(least)) continue;
    let enough = measure(words.join("").trim());
    while (lines > 1 && enough - least > 1) {
      const middle = (least + enough) / 2;
      if (whole(middle)) enough = middle;
      else least = middle;
    }
    least = enough;
  }
  return Math.ceil(least + 0.01);
}
