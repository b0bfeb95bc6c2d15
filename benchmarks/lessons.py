"""The file of lessons: its size, and how soon a step is drawn, there and on the Lessons page."""

import statistics
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, ViewportSize, sync_playwright

from bai_ui.exports.lessons import MAX_MEGABYTES, all_lessons_html
from bai_ui.lessons.course import LESSONS
from benchmarks.report import Row, at_most
from benchmarks.server import launch_chromium, running_app

# From the click until the frame that shows the step has been painted.
_TURN = """(next) => new Promise((done) => requestAnimationFrame(() => setTimeout(() => {
  const start = performance.now();
  next.click();
  requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
})))"""


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        file = Path(folder, "lessons.html")
        file.write_text(all_lessons_html(), encoding="utf-8")
        size = file.stat().st_size / 1e6
        yield at_most(f"The file of all {len(LESSONS)} lessons", size, MAX_MEGABYTES, " MB")
        browser = launch_chromium(playwright)
        screen: ViewportSize = {"width": 1280, "height": 720}
        yield from _rows("In the file", browser.new_page(viewport=screen), f"{file.as_uri()}#")
        with running_app() as app:
            yield from _rows("In the app", browser.new_page(viewport=screen), f"{app.url}/lessons?")


def _rows(where: str, page: Page, address: str) -> Iterator[Row]:
    """Every step of every lesson, each drawn for the first time."""
    page.goto(f"{address}lesson={LESSONS[0].name}")
    times, onward = [], page.locator(".step-bar .step-next")
    for lesson in LESSONS:
        page.locator(".step-picture > *").first.wait_for(timeout=120_000)
        for _ in range(page.locator(".step-dots li").count() - 1):
            if onward.get_attribute("aria-disabled") == "true":
                page.locator(".step-option").first.click()
            times.append(onward.evaluate(_TURN))
        if lesson is not LESSONS[-1]:
            onward.click()
    median = statistics.median(times)
    yield f"{where}: a change of step, median of {len(times)}", f"{median:.3g} ms", ""
    yield at_most(f"{where}: the slowest change of step", max(times), 100, " ms")
