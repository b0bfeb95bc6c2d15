// A part of the page as one self-contained SVG: its charts, and the words and boxes round them.
// It keeps to what librsvg, Inkscape and LibreOffice all draw as a browser does.

import { svg } from "../shared/dom.js";
import { channels, ink, paint, shapeOf } from "./paint.js";
import { FONTS, isWords, paragraph, Setter } from "./words.js";

const CONTROLS = "button, input, select, title, style, [data-unsaved]";
const HOLDERS = "svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient";
const PAGE_ONLY = /^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/;
const XLINK = "http://www.w3.org/1999/xlink";
const MARGIN = 16;
const NOTE_EM = 0.72;

function shown(element, style) {
  const hidden = style.display === "none" || style.visibility === "hidden";
  return !element.matches(CONTROLS) && !hidden && style.opacity !== "0";
}

function transformOf(source, style) {
  if (style.transform === "none") return source.getAttribute("transform");
  const local = source.parentNode.getScreenCTM().inverse().multiply(source.getScreenCTM());
  return `matrix(${[..."abcdef"].map((entry) => local[entry])})`;
}

/** Other tools do not know `paint-order`. */
function overItsStroke(shape) {
  const over = shape.cloneNode(true);
  over.setAttribute("stroke", "none");
  return svg("g", {}, shape, over);
}

class Copier {
  constructor() {
    this.setter = new Setter();
    this.clips = [];
  }

  /** An SVG inside another only clips, which other tools do more reliably by a path. */
  clipped(source, children) {
    const id = `region-${this.clips.length}`;
    const box = ["x", "y", "width", "height"].map((name) => [name, source.getAttribute(name)]);
    this.clips.push(svg("clipPath", { id }, svg("rect", Object.fromEntries(box))));
    return svg("g", { "clip-path": `url(#${id})` }, ...children);
  }

  parts(source) {
    return [...source.children].flatMap((child) => this.drawing(child) ?? []);
  }

  drawing(source) {
    const style = getComputedStyle(source);
    const isDefinition = source.closest("defs, clipPath");
    if (!(source instanceof SVGElement) || (!isDefinition && !shown(source, style))) return null;
    const opacity = style.opacity === "1" ? null : style.opacity;
    const transform = isDefinition ? source.getAttribute("transform") : transformOf(source, style);
    if (source.matches("text")) {
      const clip = source.getAttribute("clip-path");
      return svg("g", { opacity, transform, "clip-path": clip }, ...this.setter.drawn(source));
    }
    const children = this.parts(source);
    if (source.matches("svg, g") && !children.length) return null;
    if (source.matches("svg")) return this.clipped(source, children);
    const look = source.matches(HOLDERS) ? {} : shapeOf(style);
    const unpainted = look.fill === "none" && look.stroke === "none";
    if (unpainted && !isDefinition && !source.matches("image")) return null;
    const copy = svg(source.localName, {}, ...children);
    for (const { name, namespaceURI, value } of source.attributes) {
      if (!PAGE_ONLY.test(name)) copy.setAttributeNS(namespaceURI, name, value);
    }
    if (source.matches("stop")) Object.assign(look, paint("stop-color", style.stopColor));
    if (source.matches("circle") && style.r) look.r = Number.parseFloat(style.r);
    if (source.matches("image")) {
      copy.removeAttributeNS(XLINK, "href"); // LibreOffice knows it by the usual prefix only
      copy.setAttributeNS(XLINK, "xlink:href", source.href.baseVal);
      look.style = "image-rendering:optimizeSpeed;image-rendering:pixelated";
    }
    for (const [name, value] of Object.entries({ ...look, opacity, transform })) {
      if (value === null) copy.removeAttribute(name);
      else copy.setAttribute(name, value);
    }
    return style.paintOrder.startsWith("stroke") && look.stroke ? overItsStroke(copy) : copy;
  }

  contents(box) {
    const nodes = [...box.childNodes];
    return [
      ...nodes.filter((node) => !isWords(node)).flatMap((node) => this.box(node)),
      ...this.setter.written(nodes.filter(isWords)),
    ];
  }

  box(node) {
    if (!(node instanceof Element)) return [];
    const style = getComputedStyle(node);
    if (!shown(node, style)) return [];
    const { x, y, width, height } = node.getBoundingClientRect();
    if (node instanceof SVGElement) {
      return [svg("g", { transform: `translate(${x} ${y})` }, ...this.parts(node))];
    }
    if (style.overflow === "hidden" && width <= 1) return []; // for screen readers only
    const rx = Math.min(Number.parseFloat(style.borderRadius) || 0, height / 2);
    const ground = { x, y, width, height, rx, ...paint("fill", style.backgroundColor) };
    const parts = [
      ...(channels(style.backgroundColor)[3] ? [svg("rect", ground)] : []),
      ...this.contents(node),
    ];
    return style.opacity === "1" ? parts : [svg("g", { opacity: style.opacity }, ...parts)];
  }
}

/** Run `work` while `element` wears the light theme. The screen never shows it. */
function inDaylight(element, work) {
  element.classList.add("daylight");
  try {
    for (const animation of element.getAnimations({ subtree: true })) {
      if (animation instanceof CSSTransition) animation.finish();
    }
    return work();
  } finally {
    element.classList.remove("daylight");
  }
}

/** `element` on a white ground, over a line of the things that it is `about`. */
export function snapshot(element, about = []) {
  return inDaylight(element.closest(".lab") ?? element, () => {
    const box = element.getBoundingClientRect();
    const { color, fontSize, paddingLeft } = getComputedStyle(element);
    const indent = Number.parseFloat(paddingLeft);
    const words = about.filter(Boolean).join(" · ");
    const size = NOTE_EM * Number.parseFloat(fontSize);
    const note = words && paragraph(words, box.width - indent, size, ink(color, 0.75));
    const width = Math.ceil(box.width + 2 * MARGIN);
    const height = Math.ceil(box.height + (note.height ?? 0) + 2 * MARGIN);
    const copier = new Copier();
    const parts = copier.contents(element);
    const at = (x, y, nodes) =>
      svg("g", { transform: `translate(${MARGIN + x} ${MARGIN + y})` }, ...nodes);
    const picture = svg(
      "svg",
      { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONTS },
      svg("defs", {}, ...copier.clips),
      svg("rect", { width, height, fill: "white" }),
      at(-box.x, -box.y, parts),
      at(indent, box.height, note.nodes ?? []),
    );
    copier.setter.finish();
    return picture;
  });
}
