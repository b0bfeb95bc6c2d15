"""How soon each picture of why appears in Chromium, and how smoothly it follows a drag."""

import time
from collections.abc import Iterator

from playwright.sync_api import Locator, Page, sync_playwright

from bai_ui.elements.why import TITLES
from benchmarks.report import Row, at_least, at_most
from benchmarks.server import launch_chromium, running_app

# Each script times itself in the page.
_OPEN = """(kind) => {
  const drawn = () => [...document.querySelectorAll(`.st-key-why-${kind} div`)].some(
    (host) => host.shadowRoot?.querySelector("svg text"));
  window.timing = new Promise((done) => document.addEventListener("click", () => {
    const start = performance.now();
    const check = () => requestAnimationFrame(
      drawn() ? () => done((performance.now() - start) / 1000) : check);
    check();
  }, { once: true, capture: true }));
}"""
# A new value in every frame.
_DRAG = """(hand) => new Promise((done) => {
  const start = performance.now();
  let frames = 0;
  const move = () => {
    if (hand.type === "range") {
      const [low, span] = [+hand.min, hand.max - hand.min];
      hand.value = low + ((frames * Math.ceil(span / 80)) % (span + 1));
      hand.dispatchEvent(new Event("input"));
    } else {
      const key = Math.floor(frames / 40) % 2 ? "ArrowLeft" : "ArrowRight";
      hand.dispatchEvent(new KeyboardEvent("keydown", { key }));
    }
    const seconds = (performance.now() - start) / 1000;
    if (seconds < 3) requestAnimationFrame(move);
    else done(frames / seconds);
    frames++;
  };
  move();
})"""


def frames_a_second(hand: Locator) -> float:
    """While α, or a range input, is moved to and fro."""
    return hand.evaluate(_DRAG)


def measure() -> Iterator[Row]:
    with running_app() as app, sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(viewport={"width": 1280, "height": 720})
        page.goto(app.url)
        page.locator(".js-plotly-plot").wait_for(state="attached")  # the last thing to load
        time.sleep(3)
        page.get_by_label("Round", exact=True).fill("7")
        alpha = frames_a_second(page.locator(".guess"))
        yield "Sliding α on the stage", f"{alpha:.3g} frames a second", ""
        for number, (kind, title) in enumerate(TITLES.items()):
            way = page.get_by_role("tab", name=title)
            if not number:
                way = page.get_by_role("link", name="Complexity")
            yield at_most(f"{title}: appears", _opening(page, way, kind), 1, " s")
            ratio = frames_a_second(page.locator(".why input")) / alpha
            yield at_least(f"{title}: frames in a drag, ÷ those of α", ratio, 0.95, "×")


def _opening(page: Page, way: Locator, kind: str) -> float:
    page.evaluate(_OPEN, kind)
    way.click()
    seconds = page.evaluate("window.timing")
    time.sleep(1)
    return seconds
