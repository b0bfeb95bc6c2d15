// @ts-check

/**
 * Path data for where `field` is below `level`. It is known on a lattice over the whole of `box`,
 * as field[across][up], and taken to be straight between neighbours.
 * @param {number[][]} field @param {number} level @param {import("./sheet.js").Box} box
 */
export function regionBelow(field, level, { left, top, right, bottom }) {
  const last = field.length - 1;
  /** @param {number[]} corner */
  const point = ([i, j]) =>
    `${(left + ((right - left) * i) / last).toFixed(1)} ${(bottom - ((bottom - top) * j) / last).toFixed(1)}`;
  /** @param {number[]} corner */
  const excess = ([i, j]) => field[i][j] - level;
  /** @param {number} i @param {number} from @param {number} to */
  const cornersOf = (i, from, to) => [
    [i, from],
    [i + 1, from],
    [i + 1, to],
    [i, to],
  ];
  const shapes = [];
  for (let i = 0; i < last; i++) {
    for (let j = 0; j < last; j++) {
      const from = j;
      while (j < last && cornersOf(i, j, j + 1).every((corner) => excess(corner) < 0)) j++;
      if (j > from) shapes.push(cornersOf(i, from, j));
      if (j === last) break;
      const cut = cornersOf(i, j, j + 1).flatMap((corner, n, all) => {
        const next = all[(n + 1) % 4];
        const [here, there] = [excess(corner), excess(next)];
        const edge = corner.map((at, axis) => at + ((next[axis] - at) * here) / (here - there));
        return [...(here < 0 ? [corner] : []), ...(here < 0 !== there < 0 ? [edge] : [])];
      });
      if (cut.length) shapes.push(cut);
    }
  }
  return shapes.map((shape) => `M${shape.map(point).join("L")}Z`).join("");
}
