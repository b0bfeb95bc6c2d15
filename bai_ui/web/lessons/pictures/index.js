// @ts-check
// The pictures that only a lesson needs, by the `kind` that Python gives them.

import { painted } from "../kind.js";
import { drawBoard } from "./board.js";
import { drawLines } from "./lines.js";
import { drawMix } from "./mix.js";
import styles from "./pictures.css";
import { pseudocode } from "./pseudocode.js";
import { drawStrips } from "./strips.js";
import { drawWorld } from "./world.js";

/** @type {Record<string, import("../kind.js").Kind>} */
export const OWN_KINDS = {
  board: painted(drawBoard, styles),
  lines: painted(drawLines, styles),
  mix: painted(drawMix, styles),
  pseudocode,
  strips: painted(drawStrips, styles),
  world: painted(drawWorld, styles),
};
