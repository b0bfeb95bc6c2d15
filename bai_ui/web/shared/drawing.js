// Reshaping a curve by mouse, touch or keyboard. It is previewed as it moves, and sent on release.

import { clamp } from "./chart.js";
import { svg } from "./dom.js";
import { Previews } from "./wire.js";

const BRUSH_KNOTS = 1.3;
const KEY_STEP = 0.04;
const DRAG_PIXELS = 3;
const BAR_WIDTH = 0.3; // of the room that a subgroup has

/** Outlives repaints, so that the keyboard keeps its place. Its owner sets `commit(drawing)`. */
export class Pen {
  /** `preview` gets what the server makes of the curve so far. */
  constructor(preview) {
    Object.assign(this, { busy: false, focus: null, previews: new Previews(preview) });
  }
}

/**
 * `curve` is { id, name, colour, xs, heights, floor, ceiling, smooth }, and for an arm `units`.
 * One that is not smooth has a number for each subgroup, and a drag moves only the one it began on.
 */
export function makeDrawable(chart, curve, pen, layer = chart.front) {
  const { floor = 0, ceiling } = curve;
  const heights = [...curve.heights];
  let knot = pen.focus?.id === curve.id ? pen.focus.knot : Math.floor(heights.length / 2);
  let changed = false;
  const moved = new Set();
  const population = typeof curve.id === "string";
  const rising = Math.sign(chart.yRange[1] - chart.yRange[0]);
  const preview = chart.add("path", { class: "line preview", stroke: curve.colour }, layer);
  const handle = chart.add(
    "circle",
    { class: "handle", r: 0.35 * chart.em, stroke: curve.colour },
    layer,
  );
  const grip = svg("path", { class: "grip", tabindex: 0, role: "slider", "data-curve": curve.id });
  grip.setAttribute(
    "aria-label",
    `${curve.name}: left and right pick a point, up and down move it`,
  );
  grip.append(svg("title", {}, `${curve.name}: drag to reshape`));
  layer.append(grip);

  function outline() {
    if (curve.smooth || !population) return chart.trace(curve.xs, heights);
    const half = BAR_WIDTH / 2 / heights.length;
    return curve.xs
      .map((x, i) => chart.trace([x - half, x + half], [heights[i], heights[i]]))
      .join("");
  }

  /** What a screen reader says of the point in hand. */
  function reading() {
    const [height, { units }] = [heights[knot], curve];
    const digits = { maximumSignificantDigits: 3 };
    if (units)
      return (units.zero + units.scale * height).toLocaleString("en", digits) + units.suffix;
    const share = height / (heights.reduce((sum, each) => sum + each) || 1);
    return share.toLocaleString("en", { ...digits, style: "percent" });
  }

  /** Null stands for a subgroup that was not touched, which keeps its number exactly. */
  function drawing() {
    const drawn = heights.map((height, i) => (curve.smooth || moved.has(i) ? height : null));
    return { curve: curve.id, heights: drawn };
  }

  function paint() {
    grip.setAttribute("d", outline());
    grip.setAttribute("aria-valuetext", reading());
    grip.setAttribute("aria-valuenow", heights[knot].toFixed(2));
    grip.setAttribute("aria-valuemax", ceiling.toFixed(2));
    preview.setAttribute("d", changed ? grip.getAttribute("d") : "");
    handle.setAttribute("cx", chart.x(curve.xs[knot]));
    handle.setAttribute("cy", chart.y(heights[knot]));
  }

  function pull(height) {
    const lift = clamp(height, floor, ceiling) - heights[knot];
    heights.forEach((old, index) => {
      const near = Math.exp(-(((index - knot) / BRUSH_KNOTS) ** 2) / 2);
      heights[index] = clamp(old + lift * (curve.smooth ? near : index === knot), floor, ceiling);
    });
    moved.add(knot);
    changed = pen.busy = true;
  }

  function release() {
    pen.busy = false;
    if (changed) pen.previews.cancel();
    if (changed) pen.commit(drawing());
    changed = false;
  }

  function nearest(x) {
    const distances = curve.xs.map((at) => Math.abs(at - x));
    return distances.indexOf(Math.min(...distances));
  }

  let start = null;
  let last = null;
  grip.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  grip.onpointerdown = (event) => {
    grip.setPointerCapture(event.pointerId);
    start = event;
    last = chart.locate(event);
    knot = nearest(last[0]);
  };
  grip.onpointermove = (event) => {
    const [x, y] = chart.locate(event);
    const away = start && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    if (away > DRAG_PIXELS || (start && changed)) {
      // A quick stroke skips knots, so fill in the line between two pointer events.
      const [from, to] = curve.smooth ? [nearest(last[0]), nearest(x)] : [knot, knot];
      const steps = Math.max(Math.abs(to - from), 1);
      for (let step = 1; step <= steps; step++) {
        knot = from + Math.sign(to - from) * step;
        pull(last[1] + ((y - last[1]) * step) / steps);
      }
      last = [x, y];
      pen.previews.request(drawing());
    }
    if (curve.smooth || !start) knot = nearest(x);
    paint();
  };
  grip.onlostpointercapture = () => {
    start = null;
    release();
  };
  grip.onkeydown = (event) => {
    const sideways = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const upwards = { ArrowDown: -1, ArrowUp: 1 }[event.key];
    if (!sideways && !upwards) return;
    event.preventDefault();
    if (sideways) knot = clamp(knot + sideways, 0, heights.length - 1);
    else pull(heights[knot] + upwards * rising * KEY_STEP * (ceiling - floor));
    pen.focus = { id: curve.id, knot };
    paint();
  };
  grip.onkeyup = release;
  grip.onpointerenter = () => handle.classList.add("near");
  grip.onpointerleave = () => handle.classList.remove("near");
  grip.onfocus = () => {
    const byKeyboard = grip.matches(":focus-visible");
    handle.classList.toggle("held", byKeyboard);
    if (byKeyboard) pen.focus = { id: curve.id, knot };
  };
  grip.onblur = () => {
    handle.classList.remove("held");
    if (!pen.repainting) pen.focus = null;
    release();
  };
  paint();
  if (pen.focus?.id === curve.id) grip.focus({ preventScroll: true });
}
