// Computed styles, as attributes that any SVG reader knows.

const COPIED = [
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "fill-rule",
];
const USUAL = new Set(["none", "butt", "miter", "nonzero"]);

const known = new Map();

/** [red, green, blue, opacity]. Browsers compute mixed colours in notations that editors lack. */
export function channels(colour) {
  if (!known.has(colour)) {
    const numbers = colour.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [0, 0, 0, 0];
    const brush = document.createElement("canvas").getContext("2d");
    // A canvas rounds the channels of a faint colour, so it is painted opaque.
    brush.fillStyle = colour.replace(/\s*\/[^)]*/, "").replace(/^(rgba\(.*),[^,]*\)/, "$1)");
    brush.fillRect(0, 0, 1, 1);
    known.set(colour, [...brush.getImageData(0, 0, 1, 1).data.slice(0, 3), numbers[3] ?? 1]);
  }
  return known.get(colour);
}

/** The attributes for a `fill`, `stroke` or `stop-color`. */
export function paint(name, colour, opacity = 1) {
  if (colour === "none" || colour.startsWith("url(")) return { [name]: colour };
  const [red, green, blue, alpha] = channels(colour);
  const share = alpha * opacity;
  if (!share) return { [name]: "none" };
  return {
    [name]: `rgb(${red},${green},${blue})`,
    [`${name.replace("-color", "")}-opacity`]: share < 1 ? share.toFixed(3) : null,
  };
}

/** The fill of a text, as it looks on white. LibreOffice blurs text that is see-through. */
export function ink(colour, opacity = 1) {
  const [red, green, blue, alpha] = channels(colour);
  const share = alpha * opacity;
  const faded = [red, green, blue].map((level) => Math.round(255 - share * (255 - level)));
  return `rgb(${faded})`;
}

export function shapeOf(style) {
  const pairs = COPIED.map((name) => [name, style.getPropertyValue(name).replaceAll("px", "")]);
  return {
    ...Object.fromEntries(pairs.filter(([, value]) => value && !USUAL.has(value))),
    "shape-rendering": style.shapeRendering.toLowerCase() === "crispedges" ? "crispEdges" : null,
    ...paint("fill", style.fill, style.fillOpacity),
    ...paint("stroke", style.stroke, style.strokeOpacity),
  };
}
