"""The player, in a file of made-up lessons whose every answer is known here."""

import html
import json

import pytest
from playwright.sync_api import expect

from bai_core import PRESETS, from_json
from bai_core.studies.game import hidden_scenario
from bai_ui.exports.lessons import GAMES, lessons_html
from bai_ui.lessons import game, pictures
from bai_ui.lessons.model import (
    Choice,
    Lesson,
    Number,
    Picture,
    Prediction,
    Setting,
    Slider,
    Step,
    Stop,
)
from bai_ui.lessons.own import own_lesson
from tests.browser.driving import PHONE, press
from tests.browser.test_accessibility import faults

DRUGS = PRESETS["drugs"].scenario
HELP = {"hint": "Think.", "worked": "Like so."}
MARKUP = "<img src=x onerror=alert(1)> **a_b** </script>"
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no') } })"


def notice(text):
    return Picture("notice", {"text": text})


def steps():
    stops = [Stop(10 * n, f"{n}0%", notice(f"picture {n}"), f"words {n}") for n in range(6)]
    return [
        Step("One", ["**Bold** H_ν n_{a}"], notice("first")),
        Step(
            "Two", [], notice("second"), question=Prediction("Which?", ["A", "B"], "B", "Because.")
        ),
        Step("Three", [], pictures.stage(DRUGS, extras=["transport"]), scenario=DRUGS),
        Step(
            "Four",
            [],
            notice("sum"),
            question=Number("How much?", 0.25, within=0.001, replies={4: "Upside down."}, **HELP),
        ),
        Step(
            "Five",
            [],
            control=Slider("share", "Share", stops, 20),
            question=Setting("Set it.", 40, 40, **HELP),
            was=3,
        ),
        Step("Six", [], notice("pick"), question=Choice("Pick.", ["X", "Y"], "Y", **HELP)),
        Step("Seven", [], pictures.stage(DRUGS), question=Setting("Drag α.", 0.4, 1, **HELP)),
    ]


def sums():
    tasks = [
        Number("How hard?", 20204.08, within=50, **HELP),
        Number("What lead?", 4.6, within=0.1, unit="points", **HELP),
    ]
    return [Step("A sum", [], notice("sum"), question=task) for task in tasks]


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    path = tmp_path_factory.mktemp("lessons") / "course.html"
    lessons = [Lesson("made-up", "Made up", "Seven steps.", steps), game.LESSON]
    lessons.append(Lesson("sums", "Sums", "Two steps.", sums))
    page = lessons_html([*lessons, own_lesson(DRUGS, MARKUP, MARKUP)], "A course")
    path.write_text(page, encoding="utf-8")
    return path


@pytest.fixture
def opened(new_page, file):
    def open_at(link, page=None, **options):
        # A file's storage outlasts the wipe that a borrowed tab gets.
        page = page or new_page(fresh=True, offline=True, **options)
        page.goto(f"{file.as_uri()}#{link}")
        return page

    return open_at


def shows(page, title):
    expect(page.locator(".step-header h1")).to_have_text(title)


def onward(page):
    return page.locator(".step-bar .step-next")


def checked(page, reply):
    press(page, "Check")
    expect(page.locator(".step-question [role=status]")).to_contain_text(reply)


def test_a_lesson_from_its_list_to_its_last_task(opened):
    page = opened("")
    page.get_by_role("link", name="Made up").click()
    expect(page.locator(".step-words b")).to_have_text("Bold")
    expect(page.locator(".step-words sub")).to_have_text(["ν", "a"])
    press(page, "Next")
    expect(onward(page)).to_be_disabled()
    page.keyboard.press("PageDown")
    page.get_by_label("A", exact=True).check()
    shows(page, "Two")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".step-words")).to_have_text(
        "You said “A”, and the answer is “B”. Because."
    )
    press(page, "Back")
    expect(page.get_by_label("B", exact=True)).to_be_disabled()

    page.get_by_role("link", name="Step 4").click()
    for typed, reply in (("", "Type a"), ("4", "Upside down"), ("0,25", "right"), ("1/4", "right")):
        page.get_by_role("textbox").fill(typed)
        checked(page, reply)
    expect(page.locator("#reading")).to_contain_text("0.25")
    press(page, "Next")
    checked(page, "Not yet")
    for _ in range(2):
        press(page, "One stop right")
    expect(page.locator(".step-figure")).to_contain_text("picture 4")
    expect(page.locator(".stop-words [aria-live]")).to_have_text("words 4")
    checked(page, "right")
    press(page, "Next")
    for button, text in (("Hint", "Think."), ("Worked answer", "Like so.")):
        press(page, button)
        expect(page.locator(".step-help")).to_have_text(text)
    press(page, "Next")
    checked(page, "Move it first")
    for _ in range(12):
        page.get_by_label("Your guess α").press("ArrowRight")
    checked(page, "right")

    page.get_by_title("All the lessons").click()
    expect(page.get_by_role("link", name="Made up")).to_contain_text("Done")
    press(page, "Start lesson 1 again")
    press(page, "Next")
    expect(onward(page)).to_be_disabled()

    for step, answers in enumerate((["20,204", "20204,08"], ["4.6%", "4,6 points", "0.046"]), 1):
        opened(f"lesson=sums&at={step}", page)
        for typed in answers:
            page.get_by_role("textbox").fill(typed)
            checked(page, "That is right")
            expect(page.locator("#reading")).not_to_contain_text("whole number")


def test_a_double_click_turns_one_step_and_keys_go_where_they_are_meant(opened):
    page = opened("lesson=made-up&at=1&guess=A")
    for title in ("Two", "Three", "Four", "Five"):
        onward(page).dblclick()
        shows(page, title)
    page.keyboard.press("ArrowLeft")
    page.get_by_role("textbox").press("ArrowLeft")
    shows(page, "Four")
    press(page, "Back")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".counter")).to_contain_text("Round 1")
    page.keyboard.press("Space")
    expect(page.locator(".play")).to_have_text("Pause")
    shows(page, "Three")
    page.keyboard.press("PageDown")
    shows(page, "Four")
    for _ in range(2):  # the second time after its options have been left unchosen
        page.get_by_role("link", name="Step 6").press("Enter")
        page.keyboard.press("Tab")
        expect(page.get_by_label("X", exact=True)).to_be_focused()
        page.keyboard.press("PageUp")


@pytest.mark.parametrize("blocked", [False, True])
def test_a_reload_and_back_keep_the_place_and_the_work(opened, new_page, blocked):
    page = new_page(fresh=True)
    if blocked:
        page.add_init_script(NO_STORAGE)
    opened("lesson=made-up&at=4", page)
    page.get_by_role("textbox").fill("25%")
    checked(page, "right")
    press(page, "Next")
    page.get_by_role("slider").fill("5")
    page.wait_for_url("**#lesson=made-up&at=5&share=50")
    page.reload()
    expect(page.locator(".step-figure")).to_contain_text("picture 5")
    page.go_back()
    expect(page.get_by_role("textbox")).to_have_value("25%")
    expect(page.get_by_text("That is right")).to_be_visible()
    if not blocked:
        page.goto("about:blank")
        shows(opened("", page), "Four")


def test_links_that_are_old_or_wrong(opened):
    page = opened("lesson=made-up&step=3&share=31.5&guess=B&told=1")
    page.wait_for_url("**#lesson=made-up&at=5&share=31.5")
    expect(page.locator(".step-figure")).to_contain_text("picture 3")
    page.get_by_role("link", name="Step 3").click()
    expect(page.get_by_text("You were right to say “B”")).to_be_visible()
    shows(opened("lesson=made-up&at=99&hand=-7", page), "Seven")
    expect(page.get_by_label("Your guess α")).to_have_attribute("aria-valuenow", "0")
    shows(opened("lesson=made-up&at=-1&game=x&share=", page), "One")
    opened("lesson=<b>gone", page)
    expect(page.get_by_role("alert")).to_contain_text("no lesson called “<b>gone”")


def test_the_playground_of_a_file_and_a_lecturers_own_words(opened, file):
    assert "localhost" not in file.read_text("utf-8")
    page = opened("lesson=made-up&at=3")
    page.get_by_role("link", name="Open this in the playground").click()
    press(page, "All panels")
    expect(page.locator(".flip h3")).to_contain_text("Drug A → Drug C")
    with page.expect_download() as saved:
        press(page, "Download this scenario")
    assert from_json(saved.value.path().read_bytes()) == DRUGS
    page.go_back()
    shows(page, "Three")
    shows(opened("lesson=own", page), MARKUP)
    expect(page.locator(".step-words")).to_have_text(MARKUP)
    expect(page.locator(".dot").first).to_be_visible()


def test_a_task_below_the_screen_and_the_game_on_a_phone(opened):
    page = opened("lesson=made-up&at=7", **PHONE | {"viewport": {"width": 360, "height": 560}})
    press(page, "Next lesson")
    expect(page.get_by_role("button", name="Check")).to_be_in_viewport(ratio=1)
    shows(page, "Seven")
    press(page, "Next lesson")
    expect(page.locator(".game-shop")).to_be_visible()

    opened(f"lesson=be-the-learner&game={GAMES - 1}&bought={'0' * 10}", page)
    scenario = hidden_scenario(GAMES - 1)
    best = scenario.names[scenario.problem().best_arm]
    expect(page.locator(".arms .line")).to_have_count(1)
    press(page, f"Try {scenario.names[1]}")
    page.locator(".game-shop button").last.click()
    expect(page.locator(".arms .line")).to_have_count(2)
    expect(page.get_by_role("status")).to_contain_text("spent 3,000 of")
    expect(page.locator(".game-shop button").first).to_be_disabled()
    press(page, "Next")
    expect(page.locator(".dashed")).to_have_count(0)
    page.get_by_label(best, exact=True).check()
    press(page, "Next")
    expect(page.get_by_text(f"You were right to say “{best}”")).to_be_visible()
    expect(page.locator(".arms .dashed")).to_have_count(3)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    press(page, "Play a new problem")
    expect(page.get_by_role("status")).to_contain_text("spent 0 of")
    assert "game=" not in page.url

    page.set_viewport_size({"width": 844, "height": 390})
    opened("lesson=made-up&at=3", page)
    expect(page.locator(".play")).to_be_attached()
    assert page.locator(".step-picture").bounding_box()["height"] > 450
    expect(onward(page)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("source", ["src", "srcdoc"])
def test_a_sandboxed_frame(page, file, source):
    inner = file.name if source == "src" else file.read_text("utf-8")
    frame = f'<iframe sandbox=allow-scripts width=1200 height=680 {source}="{html.escape(inner)}">'
    outer = file.with_name(f"{source}.html")
    outer.write_text(f"<meta charset=utf-8>{frame}</iframe>", encoding="utf-8")
    page.goto(outer.as_uri())
    inside = page.frame_locator("iframe")
    inside.get_by_role("link", name="Made up").click()
    inside.get_by_role("link", name="Step 3").click()
    inside.get_by_role("link", name="Open this in the playground").click()
    expect(inside.get_by_role("button", name="All panels")).to_be_visible()
    press(inside, "Back to the lesson")
    shows(inside, "Three")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_accessibility(opened, scheme):
    page = opened("", color_scheme=scheme)
    expect(page.locator(".contents-list")).to_be_visible()
    found = faults(page)
    for step, title in ((2, "Two"), (4, "Four"), (5, "Five")):
        shows(opened(f"lesson=made-up&at={step}", page), title)
        if step > 2:
            press(page, "Hint")
            press(page, "Check")
        found += faults(page)
    assert not found, json.dumps(found, indent=1)
