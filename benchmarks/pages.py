"""How soon each page answers in Chromium, with nothing computed in advance."""

import time
from collections.abc import Iterator
from typing import Any

from playwright.sync_api import Page, sync_playwright

from benchmarks.report import Row
from benchmarks.server import launch_chromium, running_app

# The link or tab to click, and words that appear only when its experiment is complete.
EXPERIMENTS = (
    ("tab", "Turn one knob", "Across this sweep"),
    ("tab", "Random problems", "random problems, τ ÷ the prediction"),
    ("tab", "Map of bottlenecks", "is the bottleneck in"),
    ("link", "Race", "Where its samples went"),
    ("link", "The paper", "The source favours"),
    ("tab", "Figure 2", "In scenario 1, with"),
    ("tab", "Theorem 1 on trial", "Asked to err"),
    ("tab", "The tie", "With no slack"),
    ("tab", "Cutting α away", "At a slope of"),
)
# It times itself in the page, from the user's click to the change.
_EXPERIMENT = """(words) => {
  const charts = () => [...document.querySelectorAll(".js-plotly-plot:has(.main-svg)")];
  const old = new Set(charts());
  window.timing = new Promise((done) => document.addEventListener("click", () => {
    const start = performance.now();
    let first = null;
    const check = () => {
      const drawn = charts().some((chart) => !old.has(chart));
      if (drawn) first ??= performance.now() - start;
      const idle = document.querySelector("[data-test-script-state=notRunning]");
      if (drawn && idle && document.body.textContent.includes(words)) {
        done([first, performance.now() - start]);
      } else setTimeout(check, 25);
    };
    check();
  }, { once: true, capture: true }));
}"""


def measure() -> Iterator[Row]:
    with running_app() as app, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.goto(app.url)
        page.locator(".sentence").wait_for()
        time.sleep(5)  # long enough for the app to load Plotly unasked
        page.get_by_role("link", name="Complexity").click()
        page.get_by_role("tab", name=EXPERIMENTS[0][1]).wait_for()
        for role, name, words in EXPERIMENTS:
            yield _experiment(page, role, name, words)
        newcomer = browser.new_page(viewport={"width": 1280, "height": 720})
        newcomer.goto(app.url)
        newcomer.locator(".sentence").wait_for()
        _, times_taken, target = _experiment(newcomer, *EXPERIMENTS[4])
        yield "The paper, opened before Plotly has loaded", times_taken, target


def _experiment(page: Page, role: Any, name: str, words: str) -> Row:
    time.sleep(1)
    page.evaluate(_EXPERIMENT, words)
    page.get_by_role(role, name=name).click()
    first, complete = (milliseconds / 1000 for milliseconds in page.evaluate("window.timing"))
    target = "1 s, 5 s" + ": **missed**" * (first > 1 or complete > 5)
    return f"{name}: first picture, complete", f"{first:.2f} s, {complete:.1f} s", target
