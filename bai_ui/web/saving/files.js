// A snapshot as a file, and the buttons that offer it.

import { button, html } from "../shared/dom.js";
import { download } from "./download.js";

const PNG_SIDE = 3200; // the longer one, in pixels

function svgBlob(picture) {
  return new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
}

/** A canvas with `picture` on it, whose longer side has `side` pixels. */
export async function rasterise(picture, side) {
  const image = html("img", { src: URL.createObjectURL(svgBlob(picture)) });
  await image.decode();
  const scale = side / Math.max(image.width, image.height);
  const [width, height] = [image.width, image.height].map((length) => Math.round(scale * length));
  const canvas = html("canvas", { width, height });
  canvas.getContext("2d").drawImage(image, 0, 0, width, height);
  URL.revokeObjectURL(image.src);
  return canvas;
}

export function fileStem(title) {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["chart"];
  return words.slice(0, 8).join("-").slice(0, 80);
}

const FORMATS = {
  SVG: svgBlob,
  PNG: async (picture) => {
    const canvas = await rasterise(picture, PNG_SIDE);
    return new Promise((done) => canvas.toBlob(done));
  },
};

/** A button for each format. `take` returns the snapshot, and `title` what to name its file. */
export function saveButtons(take, title) {
  const buttons = Object.entries(FORMATS).map(([format, encode]) => {
    const label = `Save as ${format}`;
    const save = async () =>
      download(await encode(take()), `${fileStem(title())}.${format.toLowerCase()}`);
    return button({ "aria-label": label, title: label }, save, format);
  });
  return html("div", { class: "save", "data-unsaved": "" }, ...buttons);
}
