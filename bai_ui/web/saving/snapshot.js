// A part of the page as one self-contained SVG: its charts, and the words and boxes round them.

import { svg } from "../shared/dom.js";
import { channels, fontOf, paint, shapeOf } from "./paint.js";
import { fit, isWords, linesOf, MIDDLE_EM } from "./words.js";

const FONTS = '"Source Sans 3", "Source Sans Pro", Calibri, Carlito, Arial, sans-serif';
const CONTROLS = "button, input, select, title, style, [data-unsaved]";
const HOLDERS = "svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient";
const PAGE_ONLY = /^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/;
const MARGIN = 16;

function shown(element, style) {
  return !element.matches(CONTROLS) && style.display !== "none" && style.opacity !== "0";
}

function copyOfDrawing(source) {
  if (source.nodeType === Node.TEXT_NODE) return source.data;
  if (!(source instanceof SVGElement)) return null;
  const style = getComputedStyle(source);
  const isDefinition = source.closest("defs, clipPath");
  if (!isDefinition && (!shown(source, style) || style.visibility === "hidden")) return null;
  const children = [...source.childNodes].map(copyOfDrawing);
  const look = source.matches(HOLDERS) ? { opacity: style.opacity } : shapeOf(style);
  const copy = svg(source.localName, {}, ...children);
  for (const { name, namespaceURI, value } of source.attributes) {
    if (!PAGE_ONLY.test(name)) copy.setAttributeNS(namespaceURI, name, value);
  }
  if (source.matches("stop")) Object.assign(look, paint("stop-color", style.stopColor));
  if (source.matches("text, tspan")) Object.assign(look, fontOf(style));
  if (source.matches("circle") && style.r) look.r = Number.parseFloat(style.r);
  if (source.matches("image")) look.style = "image-rendering:pixelated";
  if (style.transform !== "none" && !source.matches("svg") && !isDefinition) {
    const local = source.parentNode.getScreenCTM().inverse().multiply(source.getScreenCTM());
    look.transform = `matrix(${[..."abcdef"].map((entry) => local[entry])})`;
  }
  if (look.opacity === "1") look.opacity = null;
  for (const [name, value] of Object.entries(look)) {
    if (value === null) copy.removeAttribute(name);
    else copy.setAttribute(name, value);
  }
  if (source.matches("tspan.subscript")) copy.setAttribute("baseline-shift", "sub");
  if (source.matches("text")) setText(source, copy, style);
  const haloed = style.paintOrder.startsWith("stroke") && !source.matches(`tspan, ${HOLDERS}`);
  return haloed ? overItsStroke(copy) : copy;
}

/** Slide and paper tools do not know `dominant-baseline`. */
function setText(source, copy, style) {
  const oneLine = !source.querySelector("tspan[x]");
  if (oneLine && copy.textContent) fit(copy, source.getComputedTextLength());
  if (/central|middle/.test(style.dominantBaseline)) {
    const drop = `translate(0 ${MIDDLE_EM * Number.parseFloat(style.fontSize)})`;
    copy.setAttribute("transform", `${copy.getAttribute("transform") ?? ""} ${drop}`);
    copy.removeAttribute("dominant-baseline");
  }
}

/** Nor do they know `paint-order`. */
function overItsStroke(copy) {
  const halo = copy.cloneNode(true);
  for (const part of [copy, ...copy.querySelectorAll("*")]) part.setAttribute("stroke", "none");
  return svg("g", {}, halo, copy);
}

function copyOfContents(box) {
  const nodes = [...box.childNodes];
  return [
    ...nodes.filter((node) => !isWords(node)).flatMap(copyOfBox),
    ...linesOf(nodes.filter(isWords)),
  ];
}

function copyOfBox(node) {
  if (!(node instanceof Element)) return [];
  const style = getComputedStyle(node);
  if (!shown(node, style) || style.visibility === "hidden") return [];
  const { x, y, width, height } = node.getBoundingClientRect();
  const place = { x, y, width, height };
  if (node instanceof SVGElement) {
    const copy = copyOfDrawing(node);
    for (const [name, value] of Object.entries({ ...place, overflow: "visible" })) {
      copy.setAttribute(name, value);
    }
    return [copy];
  }
  if (style.overflow === "hidden" && width <= 1) return []; // for screen readers only
  const ground = { ...place, rx: Math.min(Number.parseFloat(style.borderRadius) || 0, height / 2) };
  const parts = [
    ...(channels(style.backgroundColor)[3]
      ? [svg("rect", { ...ground, ...paint("fill", style.backgroundColor) })]
      : []),
    ...copyOfContents(node),
  ];
  return style.opacity === "1" ? parts : [svg("g", { opacity: style.opacity }, ...parts)];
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

/** `element` on a white ground. */
export function snapshot(element) {
  return inDaylight(element.closest(".lab") ?? element, () => {
    const box = element.getBoundingClientRect();
    const [x, y] = [box.x - MARGIN, box.y - MARGIN];
    const [width, height] = [box.width, box.height].map((side) => Math.ceil(side + 2 * MARGIN));
    const parts = copyOfContents(element);
    return svg(
      "svg",
      { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONTS },
      svg("rect", { width, height, fill: "white" }),
      svg("g", { transform: `translate(${-x} ${-y})` }, ...parts),
    );
  });
}
