// What only the browser can know or do about the window.

const SETTLE_MS = 300;
const NARROW_PIXELS = 640;
const IDLE_MS = 2500;

/** Plotly sets text in pixels, so the server needs the type size and the room. */
function watchTypeSize({ data, setStateValue }) {
  const report = () => {
    const size = Math.round(Number.parseFloat(getComputedStyle(document.documentElement).fontSize));
    const look = [size, window.innerWidth < NARROW_PIXELS];
    if (String(look) !== String(data.look)) setStateValue("look", look);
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

export function mountScreen(component) {
  watchTypeSize(component);
  watchForIdle(component);
  const { turnsOfPage } = component.data;
  if (turnsOfPage !== window.turnsOfPage)
    document.querySelector("[data-testid=stMain]").scrollTo(0, 0);
  window.turnsOfPage = turnsOfPage;
}
