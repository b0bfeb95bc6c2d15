"""Make docs/stage.gif from the real stage. Run `python -m scripts.animation`; it needs Chromium."""

import io

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from bai_core import PRESETS
from bai_ui.exports.run_page import standalone_html
from benchmarks.server import ROOT, launch_chromium

_SLIDE_FRAMES = 15
_PRESSES_PER_FRAME = 2


def record(page: Page) -> list[tuple[Image.Image, int]]:
    """Frames with their milliseconds: α slides to the flag, and then the run plays."""

    def frame(milliseconds: int) -> tuple[Image.Image, int]:
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB"), milliseconds

    frames = [frame(2200)]
    handle, scrubber = page.get_by_label("Your guess α"), page.get_by_label("Round", exact=True)
    for left in reversed(range(_SLIDE_FRAMES)):
        for _ in range(_PRESSES_PER_FRAME):
            handle.press("ArrowRight")
        handle.blur()
        frames.append(frame(130 if left else 1800))
    page.get_by_role("button", name="Reset α").press("Enter")
    handle.blur()
    for left in reversed(range(int(scrubber.get_attribute("max") or 0))):
        page.keyboard.press("ArrowRight")
        frames.append(frame(1400 if left else 3500))
    return frames


def main() -> None:
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(
            viewport={"width": 1040, "height": 600}, reduced_motion="reduce"
        )
        page.set_content(standalone_html(PRESETS["drugs"].scenario))
        images, durations = zip(*record(page), strict=True)
    images[0].save(
        ROOT / "docs/stage.gif", save_all=True, append_images=images[1:], duration=durations, loop=0
    )


if __name__ == "__main__":
    main()
