// @ts-check
// Streamlit replaces a chart whose data change. This slides its points from where they were.

const MOTION = { duration: 900, easing: "ease-in-out" };

/** Kept out here, since a slow rerun may mount this afresh in mid-change. @type {Element[]} */
let before = [];

/** @param {Element} point */
const across = (point) =>
  Number(/translate\(([^,]+),/.exec(point.getAttribute("transform") ?? "")?.[1]);

/** @param {{ data: string }} component `data` selects the box that holds the chart. */
export default function glide({ data }) {
  const look = () => {
    const now = [...document.querySelectorAll(`${data} .scatterlayer .point`)];
    if (!now.length || now[0] === before[0]) return;
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (!still && now.length === before.length) {
      now.forEach((point, index) => {
        const shift = across(before[index]) - across(point);
        if (shift) point.animate({ translate: [`${shift}px`, "0px"] }, MOTION);
      });
    }
    before = now;
  };
  look();
  const watcher = new MutationObserver(look);
  watcher.observe(document.body, { childList: true, subtree: true });
  return () => watcher.disconnect();
}
