"""The app under a path prefix, which a proxy strips or keeps."""

from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

from bai_core import PRESETS, complexity
from bai_core.words import amount
from bai_ui.classroom.views import _qr_code
from benchmarks.server import App, running_app
from tests.browser.driving import PHONE, press, start_class
from tests.browser.proxy import proxied

PREFIX = "/user/me/~/+"


@pytest.fixture(params=["stripped", "kept"])
def site(request, server):
    strip = request.param == "stripped"
    with (
        nullcontext(App(server, 0)) if strip else running_app(base=PREFIX) as app,
        proxied(app.url, PREFIX, strip=strip) as (url, strays),
    ):
        yield url
    assert [path for path in strays if "_stcore" not in path] == []


def test_pictures_their_questions_and_a_class_all_work(page, new_page, site):
    page.goto(f"{site}/lessons/")
    page.get_by_role("link", name="Playground", exact=True).click()
    press(page, "All panels")
    bound = page.locator(".difficulty dl > div", has_text="Lower bound").locator("dd")
    expect(bound).to_have_text(amount(complexity(PRESETS["drugs"].scenario.problem()).lower_bound))

    code = start_class(page)
    where = page.locator(".where span")
    expect(where).to_have_text(f"{site}/join".removeprefix("http://"))
    phone = new_page(**PHONE)
    phone.goto(f"http://{where.inner_text()}/?c={code}")
    press(page, "Which arm wins?")
    press(phone, "Drug C")
    expect(page.get_by_text("1 of 1 answered")).to_be_visible()

    press(page, "Back to joining")
    for typed, address in {
        "lab.test:8000": f"http://lab.test:8000{PREFIX}/join",
        "https://lab.test/other/": "https://lab.test/other/join",
    }.items():
        if page.get_by_text("Change the address").count():
            page.get_by_text("Change the address").click()
        page.get_by_label("Address for phones").fill(typed)
        press(page, "Use")
        expect(where).to_have_text(address.removeprefix("http://"))
        expect(page.get_by_alt_text("QR code")).to_have_attribute(
            "src", _qr_code(f"{address}?c={code}")
        )
