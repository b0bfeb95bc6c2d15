"""The flag on the stage: by mouse, touch and keyboard, and drawn where it cannot be moved."""

from dataclasses import asdict

import pytest
from playwright.sync_api import expect

from bai_core import PRESETS, Story, to_token
from bai_core.story.flags import Dial
from bai_core.studies.study import Study
from bai_core.words import amount
from bai_ui.exports.run_page import standalone_html
from tests.awkward import INEXACT
from tests.browser.drawn_text import drawing_faults, drawn_texts
from tests.browser.driving import PHONE, eventually, press, scenario_in_url, settle, verdict
from tests.browser.saved_files import download
from tests.browser.test_drawn_labels import LAPTOP, faults, opened  # noqa: F401
from tests.browser.test_labels import modules  # noqa: F401

DRUGS, SHOP = PRESETS["drugs"].scenario, PRESETS["shop"].scenario
AGE = Dial("mean", DRUGS.story)


def arrive(page, server, scenario):
    page.goto(f"{server}/?s={to_token(scenario)}")
    expect(page.get_by_role("button", name="Undo")).to_be_attached()
    settle(page)


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def told_becomes(page, moment, check):
    def holds():
        assert check(scenario_in_url(page).told(moment))

    eventually(page, holds)
    settle(page)


def test_a_mouse_takes_the_flag_past_its_tipping_point_and_a_click_puts_it_back(page, server):
    arrive(page, server, DRUGS)
    expect(page.locator(".flag-tip")).to_have_count(0)
    x, y = middle(page, ".flag-knob")
    page.mouse.move(x, y)
    expect(page.get_by_text("tipping point 55")).to_be_visible()
    page.mouse.down()
    page.mouse.move(2 * middle(page, ".flag-tip")[0] - x, y)
    expect(page.locator(".sentence")).to_contain_text("the flag now points to Drug A")
    expect(page.get_by_text("truth 63.6")).to_be_visible()
    expect(page.locator(".promise")).to_contain_text("No guarantee: it trusted")
    assert middle(page, ".flag-knob")[1] == y
    page.mouse.up()
    told_becomes(page, "mean", lambda told: 45 < AGE.read(told.known[0]) < 48)
    expect(page.locator(".promise")).to_contain_text("No guarantee: it trusted")
    assert verdict(page).startswith("TACTIC picks Drug A")
    press(page, "Put the flag back")
    told_becomes(page, "mean", lambda told: told.known == told.truth)
    assert scenario_in_url(page) == DRUGS


def test_keys_widen_the_flag_while_the_difficulty_follows(page, server):
    arrive(page, server, DRUGS)
    width = page.get_by_role("slider", name="The flag's width")
    width.focus()
    for years in (1, 2, 3):
        page.keyboard.down("ArrowRight")
        wide = DRUGS.with_width("mean", years / 35)
        expect(page.locator(".difficulty b")).to_contain_text(amount(Study(wide).hardness.H))
    assert scenario_in_url(page) == DRUGS
    page.keyboard.up("ArrowRight")
    told_becomes(page, "mean", lambda told: told.within[0] == pytest.approx(3 / 35))
    expect(page.get_by_role("button", name="Reset flag")).to_be_visible()
    expect(width).to_be_focused()
    press(page, "Reset flag")
    told_becomes(page, "mean", lambda told: not told.within[0])


def test_a_finger_moves_a_groups_flag(new_page, server):
    page = new_page(**PHONE)
    page.goto(f"{server}/?s={to_token(SHOP)}")
    expect(page.get_by_role("link", name="Race")).to_be_attached()
    settle(page)
    (x, y), screen = middle(page, ".flag-knob"), page.context.new_cdp_session(page)
    for kind, drops in (("Start", [0]), ("Move", [15]), ("Move", [30]), ("End", [])):
        points = [{"x": x, "y": y + drop} for drop in drops]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    told_becomes(page, "shares", lambda told: told.known[2] < 0.6)


@pytest.mark.parametrize("name", INEXACT)
def test_with_no_server_it_is_drawn_cleanly_and_cannot_be_dragged(opened, name):  # noqa: F811
    for size in (LAPTOP, (390, 844)):
        page = opened(standalone_html(INEXACT[name]), size)
        assert [fault for fault in faults(page) if "skew" not in str(fault).lower()] == []
        verdict(page)
        assert drawing_faults(page) == []
    expect(page.locator(".flag-hand")).to_have_count(0)
    expect(page.get_by_role("button", name="Reset flag")).to_be_hidden()
    assert any("±" in text or "Told" in text for text in drawn_texts(page))


def test_a_saved_picture_has_the_marks(opened):  # noqa: F811
    page = opened(standalone_html(DRUGS.with_known("mean", AGE.value(50))))
    saved = download(page.locator(".stage"), "SVG").path().read_text("utf-8")
    for words in ("tipping point 55", "truth 63.6", "is 50", "No guarantee"):
        assert words in saved


def test_a_fitted_scenarios_own_labels_claim_no_truth(opened):  # noqa: F811
    page = opened(standalone_html(INEXACT["wrong mean"].changed(fitted=True)))
    for view in ("All panels", "Back to the stage"):
        page.get_by_label("Round", exact=True).press("End")
        texts = [*drawn_texts(page), *page.locator(".lab").all_inner_texts()]
        assert [text for text in texts if "tru" in text.replace("trusted", "")] == []
        press(page, view)


@pytest.mark.parametrize("story", [DRUGS.story, Story(), Story(low=2000, high=2020)])
def test_the_browser_reads_a_flag_as_python_does(modules, story):  # noqa: F811
    cases = [
        (kind, known, within)
        for kind in ("mean", "spread", "skew", "upper", "shares")
        for known, within in ((0.2443, 0), (0.6532, 0.01), (0.1238, 0.3))
    ]
    said = modules.evaluate(
        """async ([story, cases]) => {
          const { Dial } = await import("/stage/dial.js");
          return cases.map(([kind, known, within]) => {
            const dial = new Dial(kind, story);
            return [dial.sayInterval(known, within), dial.say(dial.snap(known))];
          });
        }""",
        [asdict(story), cases],
    )
    dials = ((Dial(kind, story), known, within) for kind, known, within in cases)
    assert said == [[d.say_interval(k, w), d.say(d.snap(k))] for d, k, w in dials]
