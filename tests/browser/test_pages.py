import re
from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

from bai_core import Scenario, to_json
from benchmarks.server import App, running_app
from tests.browser.servers import STREAMLIT


@pytest.mark.parametrize(
    ("route", "outcome"),
    [
        ("complexity?knob=gap", "Across this sweep"),
        ("race", "Pooled wins"),
        ("paper", "The source favours Arm 1 and the target Arm 2"),
        ("your_data", re.compile("simulated", re.IGNORECASE)),
    ],
)
def test_each_page_opens_from_its_url_on_a_fresh_server(page, server, route, outcome, long):
    """Every page opens by the same call, so without --long one new server stands for all."""
    with running_app(STREAMLIT) if long or "knob" in route else nullcontext(App(server, 0)) as app:
        page.goto(f"{app.url}/{route}")
        expect(page.get_by_text(outcome).first).to_be_visible()
        expect(page.locator(".js-plotly-plot:visible").first).to_be_visible()


def test_the_papers_experiments_run_and_download(page, server):
    page.goto(f"{server}/paper")
    for tab, outcome in (
        ("In plain words", "Theorem 4: nobody can do much better"),
        ("Theorem 1 on trial", "Asked to err at most 1%"),
        ("The tie", "2 arms are still in play"),
        ("Cutting α away", "The guaranteed form does so in 0%"),
        ("Figure 2", "In scenario 1, with 10 million samples"),
    ):
        page.get_by_role("tab", name=tab).click()
        panel = page.get_by_role("tabpanel", name=tab)  # the last one lingers in mid-rerun
        expect(panel.get_by_text(outcome)).to_be_visible()
    panel.get_by_text("The numbers").click()
    with page.expect_download() as download:
        # By keyboard: the section is still sliding open, and a click can miss.
        panel.get_by_role("button", name="Download CSV").press("Enter")
    assert download.value.path().read_text("utf-8-sig").startswith("scenario,algorithm,budget")


def test_a_long_race_shows_progress_and_gives_way(page, server):
    page.goto(f"{server}/race")
    page.get_by_text("400 runs").click()
    page.get_by_text("TACTIC+", exact=True).click()
    expect(page.get_by_test_id("stProgress")).to_be_visible()
    expect(page.locator(".js-plotly-plot:visible").first).to_be_visible()
    page.get_by_role("link", name="Playground", exact=True).click()
    expect(page.locator(".play")).to_be_visible()


def test_a_reload_keeps_ones_place(page, server):
    page.goto(f"{server}/lessons?lesson=moments&present=1")
    page.get_by_role("link", name="The paper").click()
    page.get_by_role("tab", name="The tie").click()
    expect(page.get_by_text("With no slack")).to_be_visible()
    page.reload()
    expect(page.get_by_text("With no slack")).to_be_visible()
    expect(page.get_by_label("Present")).to_be_checked()


def test_a_reload_says_that_a_private_scenario_is_gone(page, server):
    page.goto(server)
    page.get_by_text("Share and export").click()
    private = to_json(Scenario(arm_names=tuple("vwxyz"), fitted=True)).encode()
    upload = {"name": "a.json", "mimeType": "application/json", "buffer": private}
    page.locator("input[type=file]").set_input_files(upload)
    page.wait_for_url(re.compile(r"\?private=\w{8}$"))
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("is gone")


def test_the_link_is_copied(new_page, server):
    page = new_page(permissions=["clipboard-read"])
    page.goto(server)
    page.get_by_text("Share and export").click()
    page.get_by_role("button", name="Copy link").press("Enter")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == page.url


def test_pages_can_be_changed_faster_than_they_draw(page, server):
    page.goto(server)
    for title in ("Lessons", "Your data", "Race", "The paper", "Complexity", "Playground") * 2:
        page.get_by_role("link", name=title, exact=True).click()
    expect(page.locator(".play")).to_be_visible()
