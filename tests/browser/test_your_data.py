"""From an upload to a played run, in a real browser."""

import re

from playwright.sync_api import expect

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
    hills = page.get_by_label("Target share of Hills")
    hills.fill("0")
    hills.press("Enter")
    expect(page.get_by_text("Effective sample size: 80")).to_be_visible()
    expect(page.get_by_role("heading", name=HEADLINE)).to_be_visible()
    expect(page.locator(".js-plotly-plot")).to_contain_text("=<b>Late</b>: 6.00")

    page.get_by_text("The numbers").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").first.click()
    assert "\n'=<b>Late</b>,7.6" in download.value.path().read_text(encoding="utf-8-sig")

    page.get_by_role("button", name="Plan the next experiment").click()
    page.locator(".player button.play").click()
    page.locator(".player button.pace").click()
    expect(page.locator(".player .verdict")).to_contain_text("=<b>Late</b>", timeout=90_000)
    expect(page).not_to_have_url(re.compile(r"[?&]s="))

    page.get_by_role("link", name="Your data").click()
    expect(page.get_by_role("heading", name=HEADLINE)).to_be_visible()
    expect(hills).to_have_value("0.0")

    stranger = new_page()
    stranger.goto(f"{server}/your_data")
    expect(stranger.get_by_text("Simulated example")).to_be_visible()
