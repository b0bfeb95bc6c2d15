// A snapshot as a file, and the buttons that offer it.

import { button, html } from "../shared/dom.js";
import { download } from "./download.js";

const PNG_SIDE = 3200; // the longer one, in pixels
const [TITLE_BYTES, OTHER_BYTES] = [70, 40]; // of a file's name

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

/** The first words of a title, and then of each thing that it is about. */
export function fileStem(parts) {
  const stems = [parts]
    .flat()
    .filter(Boolean)
    .map((part, index) => {
      const words = part.toLowerCase().replace(/['’]/g, "").replaceAll("+", " plus");
      const most = index ? OTHER_BYTES : TITLE_BYTES;
      let stem = (words.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-");
      while (new TextEncoder().encode(stem).length > most) stem = stem.replace(/-[^-]*$|.$/u, "");
      return stem;
    });
  return stems.filter(Boolean).join("_") || "chart";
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
