// Computed styles, as attributes that any SVG reader knows.

const COPIED = [
  "opacity",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "fill-rule",
];
const FONT = ["font-size", "font-weight", "font-style", "text-anchor"];
const USUAL = new Set(["none", "normal", "butt", "miter", "nonzero", "start", "400"]);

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
  return {
    [name]: `rgb(${red},${green},${blue})`,
    [`${name.replace("-color", "")}-opacity`]: share < 1 ? share.toFixed(3) : null,
  };
}

function copied(style, names) {
  const pairs = names.map((name) => [name, style.getPropertyValue(name)]);
  return Object.fromEntries(pairs.filter(([, value]) => value && !USUAL.has(value)));
}

export function fontOf(style) {
  const struck = style.textDecorationLine.includes("line-through");
  return { ...copied(style, FONT), "text-decoration": struck ? "line-through" : null };
}

export function shapeOf(style) {
  return {
    ...copied(style, COPIED),
    "shape-rendering": style.shapeRendering.toLowerCase() === "crispedges" ? "crispEdges" : null,
    ...paint("fill", style.fill, style.fillOpacity),
    ...paint("stroke", style.stroke, style.strokeOpacity),
  };
}
