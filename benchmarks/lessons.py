"""The file of lessons: its size, and how soon a step is drawn, there and on the Lessons page."""

import statistics
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, ViewportSize, sync_playwright

from bai_ui.exports.lessons import MAX_MEGABYTES
from bai_ui.lessons.course import LESSONS
from benchmarks.report import Row, at_most
from benchmarks.server import launch_chromium, running_app

READING_MS = 1000  # on a lesson's last step, in which the player fetches the next lesson
# From the click until the frame that shows the step's picture has been painted.
_TURN = """async (next) => {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const [root, before] = [next.getRootNode(), location.href];
  await painted();
  const start = performance.now();
  next.click();
  while (!root.querySelector(".step-picture > *")) await painted();
  await painted();
  if (location.href === before) throw new Error(`Next did not leave ${before}`);
  return performance.now() - start;
}"""


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as folder, sync_playwright() as playwright, running_app() as app:
        browser = launch_chromium(playwright)
        screen: ViewportSize = {"width": 1280, "height": 720}
        page, file = browser.new_page(viewport=screen), Path(folder, "lessons.html")

        def fetched(path: str) -> tuple[float, bytes]:
            start = time.perf_counter()
            response = page.request.get(f"{app.url}/{path}", timeout=0, fail_on_status_code=True)
            return time.perf_counter() - start, response.body()

        waits = [fetched(f"lesson/{lesson.name}")[0] for lesson in LESSONS]
        yield "A new server works out a lesson, the longest wait", f"{max(waits):.2g} s", ""
        wait, content = fetched("lessons.html")
        yield "It then makes the file", f"{wait:.2g} s", ""
        size = file.write_bytes(content) / 1e6
        yield at_most(f"The file of all {len(LESSONS)} lessons", size, MAX_MEGABYTES, " MB")
        yield from _rows("In the file", page, f"{file.as_uri()}#")
        yield from _rows("In the app", browser.new_page(viewport=screen), f"{app.url}/lessons?")


def _rows(where: str, page: Page, address: str) -> Iterator[Row]:
    """Every step that Next leads to, each drawn for the first time."""
    page.goto(f"{address}lesson={LESSONS[0].name}")
    page.locator(".step-picture > *").first.wait_for(timeout=120_000)
    times, onward = {}, page.locator(".step-bar .step-next")
    for number in range(1, len(LESSONS) + 1):
        if number > 1:
            page.wait_for_timeout(READING_MS)
            times[f"lesson {number}, step 1"] = onward.evaluate(_TURN)
        for step in range(2, page.locator(".step-dots li").count() + 1):
            if onward.get_attribute("aria-disabled") == "true":
                page.locator(".step-option").first.click()
            times[f"lesson {number}, step {step}"] = onward.evaluate(_TURN)
    median, slowest = statistics.median(times.values()), max(times, key=times.__getitem__)
    yield f"{where}: a change of step, median of {len(times)}", f"{median:.3g} ms", ""
    yield at_most(f"{where}: the slowest, to {slowest}", times[slowest], 100, " ms")
