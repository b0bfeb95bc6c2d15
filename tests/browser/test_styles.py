import re

from playwright.sync_api import expect

from bai_ui.web import web_file
from benchmarks.server import ROOT
from tests.browser.driving import eventually

PRIVATE = re.compile(r"data-testid|data-collapsed|st-emotion")
# Notes each selector the moment that it matches, since some match only for a moment.
WATCH = """(selectors) => {
  window.unmatched = new Set(selectors);
  const look = () => window.unmatched.forEach(
    (selector) => document.querySelector(selector) && window.unmatched.delete(selector));
  const everything = { subtree: true, childList: true, attributes: true };
  new MutationObserver(look).observe(document, everything);
}"""
SELECTORS = """(css) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  const within = (rules) => [...rules].flatMap(
    (rule) => rule.selectorText?.split(/,(?![^(]*\\))/) ?? within(rule.cssRules));
  return within(sheet.cssRules);
}"""


def test_only_one_file_knows_streamlits_private_names():
    files = [p for p in (ROOT / "bai_ui").rglob("*") if p.suffix in (".py", ".js", ".css")]
    assert [p.name for p in files if PRIVATE.search(p.read_text("utf-8"))] == ["streamlit.css"]


def test_every_rule_on_a_private_name_still_matches(page, server):
    page.goto(server)
    page.evaluate(WATCH, page.evaluate(SELECTORS, web_file("streamlit.css")))

    def go(title):
        page.get_by_role("link", name=title, exact=True).click()
        expect(page).to_have_title(re.compile(title))

    go("Lessons")
    page.get_by_role("button", name="Next").click()
    expect(page.get_by_role("radiogroup").last).to_contain_text("Gefitinib")
    go("Your data")
    upload = {"name": "a.csv", "mimeType": "text/csv", "buffer": b""}
    page.locator("input[type=file]").first.set_input_files(upload)
    expect(page.get_by_role("alert").first).to_be_visible()
    go("Complexity")
    page.get_by_role("tab", name="Turn one knob").click()
    page.get_by_text("Risk δ").click()
    expect(page.get_by_text("does not count it")).to_be_visible()
    go("Race")
    page.get_by_text("400 runs").click()  # long enough for Streamlit to say that it is running
    page.get_by_test_id("stStatusWidget").wait_for(state="attached")
    page.get_by_test_id("stSidebar").hover()
    page.get_by_test_id("stSidebarCollapseButton").click()
    page.get_by_text("Present", exact=True).click()
    page.get_by_role("button", name="Class", exact=True).click()

    def all_matched():
        assert page.evaluate("[...window.unmatched]") == []

    eventually(page, all_matched, 10)
