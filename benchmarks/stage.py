"""How the stage feels in Chromium: sliding α, dragging a curve, a slider, and a first visit."""

import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from benchmarks.report import Row, at_least, at_most
from benchmarks.server import ROOT, launch_chromium, running_app

_SCREEN: ViewportSize = {"width": 1280, "height": 720}
_VISITS = 15
# Each script times itself in the page.
_SLIDE = """(grip) => new Promise((done) => {
  const start = performance.now();
  let frames = 0;
  const slide = () => {
    const key = Math.floor(frames++ / 40) % 2 ? "ArrowLeft" : "ArrowRight";
    grip.dispatchEvent(new KeyboardEvent("keydown", { key }));
    const seconds = (performance.now() - start) / 1000;
    if (seconds < 3) requestAnimationFrame(slide);
    else done(frames / seconds);
  };
  slide();
})"""
_COUNT_CHANGES = """(chip) => {
  window.changes = 0;
  new MutationObserver(() => window.changes++).observe(chip, { childList: true });
}"""
_REPAINT = """(picture) => {
  const before = picture.firstChild;
  window.timing = new Promise((done) => document.addEventListener("keydown", () => {
    const start = performance.now();
    const check = () => requestAnimationFrame(
      picture.firstChild === before ? check : () => done(performance.now() - start));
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


def measure() -> Iterator[Row]:
    with running_app() as app, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        page = browser.new_page(viewport=_SCREEN)
        page.goto(app.url)
        page.locator(".js-plotly-plot").wait_for(state="attached")  # the last thing to load
        time.sleep(2)
        times = [_repaint(page) for _ in range(15)]
        yield at_most(
            "Slider to repainted stage, median of 15", statistics.median(times), 200, " ms"
        )
        yield "The slowest of those", f"{max(times):.0f} ms", ""
        page.get_by_role("button", name="Reset").click()
        time.sleep(1)
        page.get_by_label("Round", exact=True).fill("7")
        yield at_least("Sliding α", page.locator(".guess").evaluate(_SLIDE), 50, " frames a second")
        yield at_least("H_ν during a drag", _updates_in_a_drag(page), 4, " updates a second")
        page.close()
        yield from _first_visits(browser, app.url)


def _repaint(page: Page) -> float:
    time.sleep(0.5)
    page.locator(".picture").evaluate(_REPAINT)
    page.locator('[class*="st-key-target-normal-mean"]').get_by_role("slider").press("ArrowRight")
    return page.evaluate("window.timing")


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
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "bare.py")
        script.write_text("import streamlit as st\nst.html('<p id=bare>Hello</p>')\n")
        with running_app([sys.executable, "-m", "streamlit", "run", str(script)], ROOT) as bare:
            _open(browser, bare.url)
            pairs = [(_open(browser, url), _open(browser, bare.url)) for _ in range(_VISITS)]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    yield "A fresh browser can play; a bare page opens", f"{ours:.2f} s; {theirs:.2f} s", ""
    yield at_most("Their ratio", ours / theirs, 1.3, "×")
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
