"""Reading and working the app as a user does."""

import os
import re
import time

import pytest

from bai_core import from_token

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}


def need(program, advice):
    """A missing program skips the test on a user's machine, and fails it in CI."""
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)
    return program


def difficulty(page):
    return page.locator(".difficulty h3")


def scenario_in_url(page):
    return from_token(re.search(r"[?&]s=([\w-]+)", page.url)[1])


def verdict(page):
    page.get_by_label("Round", exact=True).press("End")
    return page.locator(".verdict > span").inner_text()


def point_on(page, curve, along):
    return page.locator(f'[data-curve="{curve}"]').evaluate(
        """(path, along) => {
          const point = path.getPointAtLength(path.getTotalLength() * along);
          const { x, y } = point.matrixTransform(path.getScreenCTM());
          return [x, y];
        }""",
        along,
    )


def eventually(page, check, seconds=90):
    """Repeat `check` until it stops raising AssertionError."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            return check()
        except AssertionError:
            if time.monotonic() > deadline:
                raise
            page.wait_for_timeout(60)


def settle(page, finished=True):
    """Wait until nothing loads, reruns or slides. A long experiment need not have `finished`."""
    page.wait_for_function(
        """(finished) => {
          const unsettled = [
            "[data-testid=stSkeleton]",
            "[data-testid=stSidebar] [data-stale=true]",
            finished && "[data-test-script-state]:not([data-test-script-state=notRunning])",
          ];
          const slides = (animation) =>
            animation.playState === "running" &&
            animation.effect.getComputedTiming().endTime < Infinity;
          const busy = document.querySelector(unsettled.filter(Boolean).join());
          const calm = !busy && !document.getAnimations().some(slides);
          window.calmLooks = calm ? (window.calmLooks ?? 0) + 1 : 0;
          if (window.calmLooks < 3) return false;
          window.calmLooks = 0;
          return true;
        }""",
        arg=finished,
        polling=30,
    )


def pick(page, label, option):
    box = page.get_by_role("combobox", name=label)
    box.scroll_into_view_if_needed()
    box.click()
    box.fill(option)
    page.get_by_role("option", name=option, exact=True).click()


def slider(page, name):
    return page.locator(f'[class*="st-key-{name}"]').get_by_role("slider")


def controls(page):
    """What every control in sight reads, by its key."""
    return page.evaluate(
        """() => Object.fromEntries(
          [...document.querySelectorAll("[data-testid=stElementContainer][class*=st-key-]")]
            .filter((box) => box.checkVisibility())
            .flatMap((box) => {
              const name = box.className.match(/st-key-(\\S+?)(--\\d+)?(\\s|$)/)[1];
              const input = box.querySelector("input:not([type=file], [type=radio])");
              const on = "button[aria-checked=true], button[aria-pressed=true]";
              if (box.querySelector("[data-testid=stButtonGroup]"))
                return [[name, [...box.querySelectorAll(on)].map((b) => b.innerText).join()]];
              if (!input) return [];
              const text = input.getAttribute("aria-valuetext") ?? input.value;
              return [[name, input.type === "checkbox" ? input.checked : text]];
            }))"""
    )


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def start_class(page):
    """Returns the join code, with the panel left open."""
    press(page, "Class")
    press(page, "Start a class")
    return page.get_by_label("Live class").locator(".code").inner_text()
