// @ts-check
import { html } from "../shared/dom.js";

export class Results {
  /** @param {import("./lectern.js").Lectern} lectern */
  constructor(lectern) {
    this.lectern = lectern;
    this.node = html("div");
    this.words = html("div");
  }

  /** @param {number | undefined} _number */
  show(_number) {}

  destroy() {}
}
