"""The Lessons page, and every step of the course."""

import re

import pytest
from playwright.sync_api import expect

from bai_ui.lessons.course import LESSONS
from bai_ui.lessons.model import Prediction
from tests.browser.drawn_text import drawing_faults
from tests.browser.driving import PHONE, press, scenario_in_url, settle

FIRST = LESSONS[0]
SPILLS = """(side) => {
  const spills = (box, side) => box[`scroll${side}`] > box[`client${side}`] + 1;
  const main = document.querySelector("[data-testid=stMain]");
  const tall = [main, side.parentElement.querySelector(".step-picture")];
  return spills(main, "Width") || (innerWidth > 700 && tall.some((box) => spills(box, "Height")));
}"""


def at_step(page, number):
    expect(page.locator(".step-counter")).to_contain_text(f"Step {number} of")
    page.wait_for_url(re.compile(rf"[?&]at={number}\b"))


def test_a_lesson_asks_before_it_tells_with_no_word_to_the_server(page, server):
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    page.goto(f"{server}/lessons?present=1")
    at_step(page, 1)
    settle(page)
    before, steps = len(sent), FIRST.steps()
    for number, step in enumerate(steps[:-1], 1):
        expect(page.locator("h1")).to_have_text(step.title)
        if asks := isinstance(step.question, Prediction):
            expect(page.get_by_role("button", name="Choose an answer first")).to_be_disabled()
            page.get_by_label(step.question.right, exact=True).check()
        press(page, "Next")
        at_step(page, number + 1)
        expect(page.get_by_text("You were right")).to_have_count(int(asks))
    # The page may yet report its type size, but it must not report each step.
    assert len(sent) - before < len(steps) - 1

    page.get_by_role("link", name="Open this in the playground").click()
    expect(page.locator(".stage:not(.trimmed)")).to_be_visible()
    assert scenario_in_url(page) == steps[-1].scenario
    expect(page.get_by_label("Present", exact=True)).to_be_checked()
    page.go_back()
    at_step(page, len(steps))


def test_the_place_outlasts_present_another_page_and_a_reload(page, server):
    page.goto(f"{server}/lessons?lesson=be-the-learner&game=1234")
    for _ in range(2):
        page.locator(".game-shop button").first.click()
    press(page, "Next")
    settle(page)
    page.get_by_text("Present", exact=True).click()
    page.wait_for_url(re.compile(r"game=1234&at=2&bought=00&.*present=1"))
    for title in ("Your data", "Lessons", "Lessons"):
        page.get_by_role("link", name=title, exact=True).click()
        expect(page).to_have_title(re.compile(title))
        settle(page)
    at_step(page, 2)
    page.reload()
    expect(page.get_by_text("You have spent 500 of")).to_be_visible()
    assert re.search(r"game=1234&at=2&.*present=1", page.url)
    press(page, "Back")
    at_step(page, 1)
    page.go_back()
    at_step(page, 2)


def test_the_first_releases_links_open_the_step_that_they_did(page, server):
    """Each lesson then asked on step 2 and answered on step 3, with these controls."""
    page.goto(f"{server}/lessons?lesson=moments&step=3&known=Mean+only&correction=0.5&told=1")
    expect(page.get_by_role("button", name="Mean only")).to_have_attribute("aria-pressed", "true")
    controls = {"wrong-winner": "share", "reweighting": "distance", "balance": "strength"}
    for lesson in LESSONS:
        if name := controls.pop(lesson.name, None):
            steps = lesson.steps()
            then = {step.was or number: step for number, step in enumerate(steps, 1)}
            assert isinstance(then[2].question, Prediction)
            assert then[3].control.name == name
    assert not controls


def test_a_lesson_that_does_not_come_says_so_and_can_be_asked_for_again(page, server):
    held, script = [], re.compile(r"lessons.*\.js")
    page.route(script, lambda route: held.append(route))
    page.route("**/lesson/*", lambda route: route.abort())
    with page.expect_request(script):
        page.goto(f"{server}/lessons?lesson=be-the-learner&at=2&bought=1")
    page.get_by_text("Present", exact=True).click()  # a rerun, before the player's script has come
    expect(page.locator("html")).to_have_class(re.compile("presenting"))
    settle(page)
    held[0].continue_()
    expect(page.get_by_role("alert")).to_contain_text("the server did not answer")
    page.unroute("**/lesson/*")
    press(page, "Try again")
    expect(page.get_by_text("You have spent 250 of")).to_be_visible()
    for wrong in ("nothing", "be-the-learner?game=-1", f"be-the-learner?game={'9' * 5000}"):
        assert page.request.get(f"{server}/lesson/{wrong}").status == 404


@pytest.mark.parametrize(
    ("screen", "panel"),
    [
        ({}, False),
        pytest.param({}, True, marks=pytest.mark.long),
        pytest.param({"viewport": {"width": 1920, "height": 1080}}, False, marks=pytest.mark.long),
        pytest.param(PHONE, False, marks=pytest.mark.long),
    ],
    ids=["laptop", "beside the panel", "projector", "phone"],
)
def test_every_step_is_drawn_cleanly_and_fits(new_page, server, screen, panel):
    page, found = new_page(**screen), []
    page.goto(f"{server}/lessons{'?present=1' if panel else ''}")
    if panel:
        press(page, "Class")
    onward, words = page.locator(".step-bar .step-next"), page.locator(".step-side")
    for lesson in LESSONS:
        page.wait_for_url(re.compile(f"lesson={lesson.name}&"))
        page.locator(".step-picture > *").first.wait_for()
        for number in range(1, page.locator(".step-dots li").count() + 1):
            faults = drawing_faults(page)
            if words.evaluate(SPILLS) or words.get_attribute("tabindex"):
                faults.append("must be scrolled")
            found += [f"{lesson.name} {number}: {fault}" for fault in faults]
            if onward.get_attribute("aria-disabled") == "true":
                page.get_by_role("radio").first.dispatch_event("click")
            page.locator(".step-asked").evaluate("(box) => box.scrollIntoView({block: 'nearest'})")
            onward.dispatch_event("click")
    assert not found, "\n".join(found)


@pytest.mark.long
def test_the_course_is_downloaded_as_one_file(page, new_page, server, tmp_path):
    page.goto(f"{server}/lessons?view=contents")
    with page.expect_download(timeout=300_000) as saved:
        press(page, "Download the lessons")
    saved.value.save_as(file := tmp_path / saved.value.suggested_filename)
    reader = new_page(fresh=True, offline=True)
    reader.goto(file.as_uri())
    expect(reader.locator(".contents-list li")).to_have_count(len(LESSONS))
