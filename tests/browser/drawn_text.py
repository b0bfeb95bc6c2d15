"""What is drawn as text on a page or in a saved SVG, and what is wrong with how it is drawn."""

_TEXTS = """
const everything = (root) => [...root.querySelectorAll("*")].flatMap((node) =>
  node.shadowRoot ? [node, ...everything(node.shadowRoot)] : [node]);
const wordsOf = (node) => node.nodeType === Node.TEXT_NODE ? node.data
  : node.localName === "title" ? "" : [...node.childNodes].map(wordsOf).join("");
const nodes = everything(document);
const texts = nodes.filter((node) =>
  node.localName === "text" && wordsOf(node).trim()
  && !node.closest("#js-plotly-tester, .hoverlayer")
  && node.checkVisibility({ visibilityProperty: true, opacityProperty: true })
  && node.getBoundingClientRect().width);
"""

_FAULTS = """
// The corners of the ink, which is lower than the line's box, turned as the text is.
function corners(text) {
  const { x, y, width, height } = text.getBBox();
  const size = parseFloat(getComputedStyle(text).fontSize);
  const lines = text.querySelectorAll("tspan.line").length || 1;
  const trim = Math.max(height - (1.3 * lines - 0.52) * size, 0) / 2;
  // Plotly's figures are padded with spaces, to stand clear of their dots.
  const [before, after] = [/^\\xa0*/, /\\xa0*$/].map((end) => end.exec(wordsOf(text))[0].length);
  const left = x + 1 + (before && text.getSubStringLength(0, before));
  const right =
    x + width - 1 - (after && text.getSubStringLength(text.getNumberOfChars() - after, after));
  const [top, bottom] = [y + trim, y + height - trim];
  return [[left, top], [right, top], [right, bottom], [left, bottom]].map(
    (point) => new DOMPoint(...point).matrixTransform(text.getScreenCTM()));
}
const parted = (one, other) => one.some((from, i) => {
  const to = one[(i + 1) % 4];
  return other.every(({ x, y }) => (to.x - from.x) * (y - from.y) < (to.y - from.y) * (x - from.x));
});
const pictures = new Map();
for (const text of texts) {
  const frame = text.closest(".card, .side, .js-plotly-plot, .plot:not(.card *, .side *, svg *)")
    ?? document.documentElement;
  pictures.set(frame, [...(pictures.get(frame) ?? []), { text, ink: corners(text) }]);
}
const faults = [];
for (const [frame, members] of pictures) {
  const { left, right, top, bottom } = frame.getBoundingClientRect();
  const outside = ({ x, y }) => x < left - 2 || x > right + 2 || y < top - 2 || y > bottom + 2;
  members.forEach(({ text, ink }, index) => {
    if (ink.some(outside)) faults.push(`clipped: ${wordsOf(text)}`);
    if (/[^\\s\\d]…[\\p{L}\\d]/u.test(wordsOf(text))) faults.push(`cut inside: ${wordsOf(text)}`);
    for (const other of members.slice(0, index)) {
      if (!parted(ink, other.ink) && !parted(other.ink, ink))
        faults.push(`overlap: ${wordsOf(text)} | ${wordsOf(other.text)}`);
    }
  });
  // Labels of ours say what they stand for. Plotly's stand for different things along one axis.
  const meanings = new Map();
  for (const { text } of members) {
    const label = text.closest("g.label");
    const row = text.closest(".xtick, .ytick, .legend .traces")?.parentNode;
    if (!label && !row) continue;
    const look = (label ? "" : nodes.indexOf(row)) + " " + wordsOf(label ?? text);
    const meaning = label ? label.firstChild.textContent : text;
    if ((meanings.get(look) ?? meaning) !== meaning) faults.push(`alike: ${look}`);
    meanings.set(look, meaning);
  }
}
const broken = /NaN|Infinity|(?<!is )undefined|\\bnull\\b/;
for (const node of nodes.filter((each) => each.closest("svg.chart, svg:root, .main-svg"))) {
  const parts = [...node.attributes].filter(({ name }) => !/class|id$|clip|style|href/.test(name));
  const own = node.localName === "text" ? wordsOf(node) : "";
  for (const part of [own, ...parts.map(({ value }) => value)])
    if (broken.test(part)) faults.push(`not a number: ${part.slice(0, 60)}`);
}
for (const box of nodes.filter((each) => each.matches(".lab :is(h1, h2, h3, p, b, small, dl)"))) {
  const { clientWidth, scrollWidth, innerText } = box;
  if (clientWidth && scrollWidth > clientWidth + 2) faults.push(`clipped: ${innerText}`);
}
return [...new Set(faults)];
"""


def drawn_texts(page):
    """Every line of text in sight in the page's pictures."""
    return page.evaluate(f"() => {{ {_TEXTS} return texts.map(wordsOf); }}")


def drawing_faults(page):
    """Labels that are clipped, cut inside, overlapping or alike, and numbers that are none."""
    return page.evaluate(f"() => {{ {_TEXTS} {_FAULTS} }}")
