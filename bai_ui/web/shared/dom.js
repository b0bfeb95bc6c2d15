// Elements are built node by node, never from markup, so that users' labels stay text.

const SVG = "http://www.w3.org/2000/svg";

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== null) node.setAttribute(name, value);
  }
  node.append(...children.filter((child) => child !== undefined && child !== null));
  return node;
}

export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS(SVG, tag), attributes, children);
}

export function button(attributes, action, ...children) {
  return Object.assign(html("button", attributes, ...children), { onclick: action });
}

/** For the start of a sentence. As in bai_core/words.py, "pH" and "σ" are left as they are. */
export function capital(text) {
  const [first] = text.split(" ");
  const plain = first === first.toLowerCase() && !/^[α-ω]$/.test(first);
  return plain ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}

const patterns = new WeakMap();

function splitSymbols(text, glossary) {
  if (!patterns.has(glossary)) {
    const symbols = Object.keys(glossary).map((symbol) => symbol.replace("*", "\\*"));
    patterns.set(glossary, new RegExp(`(${symbols.join("|")})`));
  }
  return text.split(patterns.get(glossary));
}

/** Nodes for `text`, with true subscripts and each symbol explained on hover. */
export function richText(text, glossary) {
  return splitSymbols(text, glossary).map((part, index) => {
    if (index % 2 === 0) return part;
    const [base, subscript] = part.split("_");
    return html("abbr", { title: glossary[part] }, base, subscript && html("sub", {}, subscript));
  });
}

export function richSvgText(text, glossary) {
  return splitSymbols(text, glossary).map((part, index) => {
    if (index % 2 === 0) return part;
    const [base, subscript] = part.split("_");
    const lowered = subscript && svg("tspan", { class: "subscript" }, subscript);
    return svg("tspan", { class: "symbol" }, svg("title", {}, glossary[part]), base, lowered);
  });
}

/** The size of an element's type, in pixels. */
export function typeSize(element) {
  return Number.parseFloat(getComputedStyle(element).fontSize);
}
