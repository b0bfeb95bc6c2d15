"""axe-core finds nothing serious in our own markup. Streamlit's widgets are not ours to mend."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from bai_ui.frame import PAGES
from tests.browser.driving import PHONE, press, settle, start_class

OURS = [".say", ".js-plotly-plot", "[data-testid=stHtml]", "[data-testid=stBidiComponentIsolated]"]


def faults(page, within=None):
    results = Axe().run(page, within and {"include": within}, {"resultTypes": ["violations"]})
    assert results.response["passes"]
    return [
        f"{rule['id']}: {node['html'][:120]} {node['failureSummary'][18:180]}"
        for rule in results.response["violations"]
        for node in rule["nodes"]
        if node["impact"] in ("serious", "critical")
    ]


def faults_when_settled(page):
    expect(page.get_by_role("button", name="Class")).to_be_visible()
    expect(page.locator("h1")).to_be_visible()
    # Streamlit dims a page while it reruns, and may start a rerun at any moment.
    for _ in range(3):
        settle(page)
        if not (found := faults(page, OURS)):
            break
    return found


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_page(new_page, server, scheme):
    page, found = new_page(color_scheme=scheme, reduced_motion="reduce"), []
    page.goto(f"{server}/?view=panels")
    expect(page.locator(".card").first).to_be_visible()
    found += faults_when_settled(page)
    press(page, "Back to the stage")
    expect(page.locator(".stage")).to_be_visible()
    for title in PAGES:
        page.get_by_role("link", name=title, exact=True).click()
        page.wait_for_function("(title) => document.title.startsWith(title)", arg=title)
        found += [f"{title}: {fault}" for fault in faults_when_settled(page)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_live_class(new_page, server, scheme):
    page, phone = new_page(color_scheme=scheme), new_page(color_scheme=scheme, **PHONE)
    phone.goto(f"{server}/join")
    found = faults(phone)
    page.goto(f"{server}/lessons?lesson=be-the-learner&step=2")
    phone.goto(f"{server}/join?c={start_class(page)}")
    press(phone, "+ Drug X")
    press(phone, "Drug X")
    expect(phone.get_by_role("status")).to_contain_text("Counted")
    found += faults(phone)
    page.get_by_label("Live class").get_by_role("button", name="Show the votes").click()
    press(page, "Show the answer")
    expect(phone.locator(".right")).to_be_visible()
    found += faults(phone) + faults(page, OURS)
    assert not found, "\n".join(found)


def test_a_fault_would_be_found(page):
    page.set_content('<p class="say">Fine</p><p class="say" style="color:#ddd">Faint</p>')
    assert [fault.partition(":")[0] for fault in faults(page, OURS)] == ["color-contrast"]
