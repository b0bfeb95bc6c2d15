"""The pictures of why, as they are worked."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from bai_core import PRESETS, to_token
from bai_ui.elements.why import TAB, TITLES
from tests.awkward import DROP_OUT, WAITING
from tests.browser.drawn_text import drawing_faults
from tests.browser.driving import PHONE, press, settle
from tests.browser.saved_files import download
from tests.browser.test_accessibility import OURS, faults


def open_why(page, server, scenario, kind="difficulty"):
    page.goto(f"{server}/complexity?{urlencode({'s': to_token(scenario), TAB: TITLES[kind]})}")
    expect(page.locator(f".why[data-kind={kind}] svg text").first).to_be_visible()


def saved_svg(page, folder):
    file = download(page.locator(".why"), "SVG")
    file.save_as(folder / file.suggested_filename)
    return folder / file.suggested_filename


def test_epsilon_follows_a_drag_with_no_server_and_terms_light_up(page, new_page, server, tmp_path):
    open_why(page, server, PRESETS["by hand"].scenario)
    formula = page.locator(".formula")
    expect(formula).to_contain_text("1/0.2² = 25Picking the winner: 1/0.3² + 1/0.3² = 22.2")
    settle(page)
    page.context.set_offline(True)
    box = page.locator(".pad").bounding_box()
    page.mouse.move(box["x"] + 50, box["y"] + 0.6 * box["height"])
    page.mouse.down()
    page.mouse.move(box["x"] + 50, box["y"] + 0.4 * box["height"], steps=3)
    expect(formula).to_contain_text("1/0.1² + 1/0.1² = 200")
    expect(page.locator("tr.now")).to_contain_text("6.25")
    page.mouse.move(box["x"] + 50, box["y"] - 30)
    page.mouse.up()
    expect(formula).to_contain_text("= ∞")
    press(page, "Go to the balance")
    expect(formula).to_contain_text("= 22.2")
    page.context.set_offline(False)

    saved = new_page()
    saved.goto(saved_svg(page, tmp_path).as_uri())
    assert drawing_faults(saved) == []

    formula.locator("[data-term='0']").hover()
    expect(page.locator(".chart [data-term='0']").first).to_have_css("opacity", "1")
    expect(page.locator(".chart [data-term='1']").first).to_have_css("opacity", "0.2")


def test_the_stage_leads_here_and_back_and_a_factor_to_its_setting(page, server):
    page.goto(server)
    page.get_by_label("Round", exact=True).press("End")
    page.get_by_role("button", name=re.compile("^Why")).last.dblclick()
    expect(page.locator(".why .sentence")).to_contain_text("the heaviest sample weight, × 26.4")
    press(page, "Sample from the clinic")
    expect(page.locator(".why .sentence")).not_to_contain_text("heaviest")
    press(page, "Undo")
    expect(page.locator(".why .sentence")).to_contain_text("× 26.4")
    with page.expect_download() as saved:
        press(page, "Save as SVG")
    assert "tactic" in saved.value.suggested_filename
    assert "397,511" in saved.value.path().read_text(encoding="utf-8")

    page.get_by_role("link", name="Playground", exact=True).click()
    page.get_by_role("button", name=re.compile("^Why")).first.click()
    expect(page.locator(".why h1")).to_contain_text("128")
    page.go_back()
    expect(page.locator(".stage")).to_be_visible()
    settle(page)
    expect(page.locator(".stage")).to_be_visible()


def test_a_family_without_its_help_can_be_wrong_and_then_exposed(page, server):
    page.goto(f"{server}/?s={to_token(PRESETS['two crowds'].scenario.changed(family='path'))}")
    page.get_by_text("What the learner knows").click()
    expect(page.get_by_text("so it can never be wrong")).to_be_visible()
    settle(page)
    press(page, "Withhold that help")
    expect(page.get_by_role("button", name="Add the spread to expose it")).to_be_visible()
    settle(page)
    press(page, "What if its shape is wrong?")
    why = page.locator(".why[data-kind=shape]")
    expect(why).to_contain_text("and there Drug C is best")
    expect(why.locator("input")).to_be_in_viewport(ratio=1)
    why.locator("input").fill("30")
    expect(why.locator(".sentence")).to_contain_text("Drug C can beat Drug B")
    press(page, "Add the spread to expose it")
    expect(why).to_contain_text("exposes the family as wrong")


@pytest.mark.parametrize(
    ("scenario", "options"),
    [(DROP_OUT, {"color_scheme": "dark"}), (WAITING, PHONE)],
    ids=["groups, dark", "phone"],
)
def test_no_label_is_clipped_or_covered_wherever_the_hand_is(new_page, server, scenario, options):
    page, found = new_page(**options), []
    open_why(page, server, scenario)
    for kind, title in TITLES.items():
        page.get_by_role("tab", name=title).click()
        hand = page.locator(f".why[data-kind={kind}] input")
        expect(hand).to_be_visible()
        settle(page)
        found += faults(page, OURS) + drawing_faults(page)
        for key in ("Home", "End"):
            hand.press(key)
            found += drawing_faults(page)
    assert not found, "\n".join(found)
