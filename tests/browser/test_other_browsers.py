"""Smoke tests in the two engines that are not Chromium."""

import json

import pytest

from bai_ui.commands.course import main as write_course
from bai_ui.exports.lessons import lessons_html
from bai_ui.lessons.shelf import BY_NAME
from tests.browser.driving import press, start_class
from tests.browser.other_browsers import firefox, patiently, webkit

# Our pictures are in shadow trees, which querySelector does not enter.
FIND = """(function find(root, selector) {
  const inner = [...root.querySelectorAll("*")].filter((node) => node.shadowRoot);
  const nested = inner.flatMap((node) => find(node.shadowRoot, selector));
  return [...root.querySelectorAll(selector), ...nested];
})"""


class Tab:
    def __init__(self, visit, evaluate):
        self.visit, self.evaluate = visit, evaluate

    def until(self, selector, check):
        """Wait for the JavaScript `check` to hold of `all` that match `selector`."""

        def attempt():
            found = f"{FIND}(document, {json.dumps(selector)})"
            assert self.evaluate(f"Boolean(((all) => {check})({found}))"), (selector, check)

        patiently(attempt, AssertionError)

    def shows(self, selector, text):
        self.until(selector, f"all.some((node) => node.textContent.includes({json.dumps(text)}))")

    def slide(self, selector, end):
        move = f"all[0].value = all[0].{end}, all[0].dispatchEvent(new Event('input'))"
        self.until(selector, f"({move})")

    def press(self, text):
        button = f"all.find((node) => node.textContent.includes({json.dumps(text)}))"
        self.until("button", f"({button}.click(), true)")


@pytest.fixture(scope="module", params=[firefox, webkit])
def tab(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("profile")) as browser:
        yield Tab(*browser)


def test_a_vote_and_the_game(tab, page, server):
    page.goto(f"{server}/lessons?lesson=be-the-learner&step=2")
    tab.visit(f"{server}/join?c={start_class(page)}")
    tab.press("+ Drug X")
    tab.until(".arms .line", "all[0].getBoundingClientRect().width > 100")
    tab.until(
        ".even button", "(all.findLast((node) => node.textContent == 'Drug Y').click(), true)"
    )
    tab.shows(".status", "Counted: Drug Y")
    tab.visit(tab.evaluate("location.href"))
    tab.shows("[aria-pressed=true]", "Drug Y")
    press(page, "Close the panel")
    press(page, "Show the votes")
    tab.until(".tally b", "all.map((node) => node.textContent).join() == '0,1,0'")


def plays_to_the_verdict(tab):
    tab.until(".dot", "all.filter((dot) => dot.getBoundingClientRect().width > 1).length > 20")
    tab.press("Play")
    tab.shows(".counter", "Round")
    tab.slide("[aria-label=Round]", "max")
    tab.shows(".verdict", "samples")


def test_the_stage(tab, server):
    tab.visit(server)
    plays_to_the_verdict(tab)
    tab.press("Take the tour")
    tab.shows(".tour", "1/")


def test_the_course_page(tab, tmp_path):
    write_course(["two steps:delta", "-o", str(tmp_path / "course.html")])
    tab.visit((tmp_path / "course.html").as_uri())
    plays_to_the_verdict(tab)
    before = tab.evaluate(f"{FIND}(document, '.verdict')[0].textContent")
    tab.slide(".step-slider input", "min")
    tab.until(".verdict", f"all[0].textContent != {json.dumps(before)}")
    tab.press("All panels")
    tab.until(".card .chart", "all.length > 4")


def test_a_lesson_in_a_file(tab, tmp_path):
    file = tmp_path / "lesson.html"
    file.write_text(lessons_html([BY_NAME["tactic"]]), encoding="utf-8")
    tab.visit(f"{file.as_uri()}#lesson=tactic&step=2")
    tab.until(".dot", "all.filter((dot) => dot.getBoundingClientRect().width > 1).length > 20")
    tab.press("Next")
    tab.until(".step-option input", "(all[0].click(), true)")
    tab.press("Next")
    tab.shows(".step-counter", "Step 4")
    tab.shows(".step-verdict", "You ")
