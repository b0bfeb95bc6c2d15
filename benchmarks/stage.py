"""How the stage feels in Chromium: sliding α, dragging a curve, a slider, and a first visit."""

import statistics
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from benchmarks.report import Row, at_least, at_most
from benchmarks.server import COMMAND, ROOT, launch_chromium, running_app
from benchmarks.why import frames_a_second

_SCREEN: ViewportSize = {"width": 1280, "height": 720}
_VISITS = 15
_MOVES = 31
_SLIDER = "target-normal-mean"
_BARE_TEXT = "import streamlit as st; st.html('<p id=bare>Hello</p>')"
_BARE_SLIDER = f"""import streamlit as st
st.html(f"<p id=bare>{{st.slider('Mean', 0, 100, 50, key='{_SLIDER}')}}</p>")"""
# Each script times itself in the page.
_COUNT_CHANGES = """(chip) => {
  window.changes = 0;
  new MutationObserver(() => window.changes++).observe(chip, { childList: true });
}"""
_REPAINT = """(shown) => {
  const read = () => document.querySelector("#bare")?.textContent ?? shown.firstChild;
  const before = read();
  window.timing = new Promise((done) => document.addEventListener("keydown", () => {
    const start = performance.now();
    const check = () => requestAnimationFrame(
      read() === before ? check : () => done(performance.now() - start));
    check();
  }, { once: true, capture: true }));
}"""
_PICTURE_IN = """() => document.querySelector("#bare") ?? [...document.querySelectorAll(
  ".st-key-stage div")].find((host) => host.shadowRoot?.querySelector(".dot"))"""
_CONTROLS_IN = """() => document.querySelector('[class*="st-key-target-normal-mean"] input')"""
_WATCH = """(ready) => {
  window.opened = new Promise((done) => {
    const check = () => (ready() ? done(performance.now()) : setTimeout(check, 10));
    check();
  });
}"""


def measure(command: Sequence[str] = COMMAND) -> Iterator[Row]:
    with running_app(command) as app, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        page = browser.new_page(viewport=_SCREEN)
        sizes: list[int] = []
        page.on("websocket", lambda ws: ws.on("framereceived", lambda got: sizes.append(len(got))))
        page.goto(app.url)
        page.locator(".js-plotly-plot").wait_for(state="attached")  # the last thing to load
        yield from _slider_moves(browser, page, sizes)
        page.get_by_role("button", name="Reset").click()
        time.sleep(1)
        page.get_by_label("Round", exact=True).fill("7")
        yield at_least("Sliding α", frames_a_second(page.locator(".guess")), 50, " frames a second")
        yield at_least("H_ν during a drag", _updates_in_a_drag(page), 4, " updates a second")
        page.close()
        yield from _first_visits(browser, app.url)


@contextmanager
def _bare_app(program: str) -> Iterator[str]:
    """A Streamlit page with nothing of ours but the settings, and its address."""
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "bare.py")
        script.write_text(program)
        with running_app([sys.executable, "-m", "streamlit", "run", str(script)], ROOT) as bare:
            yield bare.url


def _slider_moves(browser: Browser, page: Page, sizes: list[int]) -> Iterator[Row]:
    """In turns with a page whose slider changes one line. `sizes` are of the messages to `page`."""
    with _bare_app(_BARE_SLIDER) as url, browser.new_page(viewport=_SCREEN) as bare:
        bare.goto(url)
        time.sleep(2)
        moves = []
        for _ in range(_MOVES):
            sizes.clear()
            moves.append((_repaint(page, ".picture"), _repaint(bare, "#bare"), sum(sizes)))
    ours, theirs, _ = map(statistics.median, zip(*moves, strict=True))
    yield "Slider to repainted stage; to a bare page's text", f"{ours:.0f} ms; {theirs:.0f} ms", ""
    yield at_most("Their ratio", ours / theirs, 1.6, "×")
    yield at_most("The most sent for one move", max(move[2] for move in moves) / 1000, 70, " kB")


def _repaint(page: Page, shown: str) -> float:
    page.locator(shown).evaluate(_REPAINT)
    page.locator(f'[class*="st-key-{_SLIDER}"]').get_by_role("slider").press("ArrowLeft")
    milliseconds = page.evaluate("window.timing")
    page.wait_for_timeout(500)  # for the rest of the page
    return milliseconds


def _updates_in_a_drag(page: Page) -> float:
    x, y = page.locator("[data-curve=source]").evaluate(
        """(path) => {
          const point = path.getPointAtLength(100).matrixTransform(path.getScreenCTM());
          return [point.x, point.y];
        }"""
    )
    page.locator(".chip.difficulty").evaluate(_COUNT_CHANGES)
    page.mouse.move(x, y)
    page.mouse.down()
    start = time.perf_counter()
    while (elapsed := time.perf_counter() - start) < 3:
        page.mouse.move(x + 60 * elapsed, y + 10 * elapsed)
    changes = page.evaluate("window.changes")
    page.mouse.up()
    return changes / elapsed


def _first_visits(browser: Browser, url: str) -> Iterator[Row]:
    """Browsers with an empty cache, in turns with a page that holds one line of HTML."""
    with _bare_app(_BARE_TEXT) as bare:
        _open(browser, bare)
        pairs = [(_open(browser, url), _open(browser, bare)) for _ in range(_VISITS)]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    yield "A fresh browser can play; a bare page opens", f"{ours:.2f} s; {theirs:.2f} s", ""
    yield at_most("Their ratio", ours / theirs, 1.5, "×")
    whole = statistics.median(_open(browser, url, _CONTROLS_IN) for _ in range(_VISITS))
    yield "The controls round the picture are in", f"{whole:.2f} s", ""


def _open(browser: Browser, url: str, ready: str = _PICTURE_IN) -> float:
    page = browser.new_page(viewport=_SCREEN)
    page.add_init_script(f"({_WATCH})({ready})")
    page.goto(url)
    seconds = page.evaluate("window.opened") / 1000
    page.close()
    time.sleep(0.5)
    return seconds
