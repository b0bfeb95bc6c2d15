// What only the browser can know or do about the window.

import { offerToSaveCharts } from "../saving/plotly.js";

const SETTLE_MS = 300;
const NARROW_PIXELS = 640;
const IDLE_MS = 2500;

/** Plotly sets text in pixels, so the server needs the type size and the room. */
function watchTypeSize({ data, setTriggerValue }) {
  const report = () => {
    const size = Math.round(Number.parseFloat(getComputedStyle(document.documentElement).fontSize));
    const look = [size, window.innerWidth < NARROW_PIXELS];
    if (String(look) !== String(data.look)) setTriggerValue("look", look);
  };
  window.onresize = () => {
    clearTimeout(window.typeSizeTimer);
    window.typeSizeTimer = setTimeout(report, SETTLE_MS);
  };
  window.onresize();
}

/** Loading Plotly stalls the page for a moment, so it is done while nothing is happening. */
function watchForIdle({ data, setTriggerValue }) {
  const wait = () => {
    clearTimeout(window.idleTimer);
    if (!data.chartsLoaded) window.idleTimer = setTimeout(report, IDLE_MS);
  };
  const report = () => (document.body.dataset.playing ? wait() : setTriggerValue("idle", true));
  window.onpointermove = window.onpointerdown = window.onkeydown = wait;
  wait();
}

export default function screen(component) {
  const { presenting } = component.data;
  const root = document.documentElement;
  // Presenting starts with the focus on its switch, where the space bar would turn it off.
  if (presenting && !root.classList.contains("presenting")) document.activeElement?.blur();
  root.classList.toggle("presenting", presenting);
  watchTypeSize(component);
  watchForIdle(component);
  offerToSaveCharts();
}
