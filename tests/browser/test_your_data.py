"""From an upload to a played run, in a real browser."""

import re

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from bai_core import Target, read_log
from bai_ui.data.planning import Request
from bai_ui.data.report import report_html
from tests.browser.driving import eventually

# Saved as a European spreadsheet saves it. With a share q of the coast, the means are 10 − 8q
# and 8 − 2q, and 80% of the log is from the hills.
ROWS = [
    f"{arm};{site};{mean + noise}".replace(".", ",")
    for arm, means in (("Early", (10, 2)), ("=<b>Late</b>", (8, 6)))
    for site, mean, pairs in zip(("Hills", "Côte"), means, (80, 20), strict=True)
    for noise in (-0.5, 0.5) * pairs
]
FILE = "\r\n".join(["Sowing trial", "", "Variety;Site;Yield", *ROWS]).encode("utf-16")
HEADLINE = "Early wins in the log, but =<b>Late</b> wins in the target."


def test_from_upload_to_a_played_run_and_back(page, new_page, server):
    page.goto(f"{server}/your_data")
    expect(page.get_by_text("Simulated example")).to_be_visible()
    page.locator("input[type=file]").set_input_files(
        {"name": "sowing.csv", "mimeType": "text/csv", "buffer": FILE}
    )
    page.get_by_role("button", name="Yes, that is right").click()
    hills = page.get_by_label("Target share of Hills")
    hills.fill("0")
    hills.press("Enter")
    expect(page.get_by_role("heading", name=HEADLINE)).to_be_visible()
    expect(page.locator(".js-plotly-plot").last).to_contain_text("=<b>Late</b>: 6.00")

    page.get_by_role("tab", name="The numbers").click()
    page.get_by_text("Each arm", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").first.click()
    assert "\n'=<b>Late</b>,7.6" in download.value.path().read_text(encoding="utf-8-sig")

    page.get_by_role("tab", name="Plan the next experiment").click()
    page.get_by_role("button", name="Watch it in the playground").click()
    scrubber = page.get_by_label("Round", exact=True)
    scrubber.fill(scrubber.get_attribute("max"))
    expect(page.locator(".verdict").first).to_contain_text("=<b>Late</b>")
    expect(page).not_to_have_url(re.compile(r"[?&]s="))

    page.get_by_role("link", name="Your data").click()
    expect(page.get_by_role("heading", name=HEADLINE)).to_be_visible()
    expect(hills).to_have_value("0")

    stranger = new_page()
    stranger.goto(f"{server}/your_data")
    expect(stranger.get_by_text("Simulated example")).to_be_visible()


@pytest.mark.parametrize("locale", ["de-DE", "en-US"])
def test_a_decimal_comma_is_typed_as_meant(new_page, server, locale):
    page = new_page(locale=locale)
    page.goto(f"{server}/your_data")
    desktop = page.get_by_label("Target share of Desktop")
    desktop.clear()
    desktop.press_sequentially("12,5")
    desktop.press("Enter")
    expect(page.get_by_text("These add up to 42.5")).to_be_visible()


def test_a_phone_shows_the_upload_and_the_targets_means(new_page, server):
    page = new_page(viewport={"width": 360, "height": 740})
    page.goto(f"{server}/your_data")
    expect(page.get_by_role("button", name="Upload").first).to_be_in_viewport()
    # There are two for a moment, as the chart for a narrow screen takes the other's place.
    chart = page.locator(".st-key-journey .js-plotly-plot").last
    expect(chart).not_to_contain_text("halfway")

    def label_fits():
        label, box = chart.get_by_text("Checklist: 52.8%").bounding_box(), chart.bounding_box()
        assert label
        assert box
        assert label["x"] + label["width"] <= box["x"] + box["width"]

    eventually(page, label_fits)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the report").click()
    assert "days at your traffic" in download.value.path().read_text("utf-8")


@pytest.mark.filterwarnings("ignore::bai_core.LogWarning")
def test_the_report_of_a_crowded_log_is_one_page_of_plain_text(page):
    random, size = np.random.default_rng(0), 20_000
    table = pd.DataFrame(
        {
            "user": random.integers(size, size=size),
            "arm": [f"<i>a rather long name of arm {n}" for n in random.integers(20, size=size)],
            "site": [f"<u>site {n}" for n in random.integers(30, size=size)],
            "age": random.normal(40, 10, size),
            "y": np.where(np.arange(size) < 9, np.nan, random.normal(size=size)),
        }
    )
    log = read_log(table, "arm", ["site", "age"], "y")
    target = Target({"site": {f"<u>site {n}": n + 1 for n in range(30)}}, {"age": 52})
    page.set_content(report_html("a.csv", log, target, log.answer(target), Request("1", "9", 0.05)))
    for part in (
        "Which “arm”",
        "mean age",
        "too close to call",
        "Plan for",
        "Left out 9",
        "random",
    ):
        expect(page.locator("body")).to_contain_text(part)
    expect(page.locator("svg")).to_contain_text("<i>a")
    assert page.locator("i, u, script").count() == 0
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
