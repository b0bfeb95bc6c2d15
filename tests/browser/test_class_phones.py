"""One phone on a bad network. The presenter is a plain client, so no app page is loaded."""

import pytest
from playwright.sync_api import expect

from benchmarks.voting import Client
from tests.browser.classes import doom_next_request, join
from tests.browser.driving import PHONE, press

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("Forbidden"); } });"""


@pytest.fixture
def presenter(server):
    key = Client(server, "presenter").ask("start", address=f"{server}/join")["key"]
    presenter = Client(server, "presenter", key=key)
    presenter.code = presenter.ask("ask", question={"game": True})["code"]
    return presenter


def counted(phone, name):
    expect(phone.get_by_role("status")).to_contain_text(f"Counted: {name}")


def test_every_tap_counts_once_whatever_befalls_it(new_page, server, presenter):
    phone = join(new_page, server, presenter.code)
    for fate in ("reply lost", "lost", "doubled"):
        doom_next_request(phone, fate)
        press(phone, "+ Drug X")
        phone.wait_for_function("localStorage['bai-lab class unsent'] === '[]'")
    press(phone, "Drug X")
    press(phone, "I am 95% sure")
    expect(phone.get_by_role("button", pressed=True)).to_have_text(["Drug X", "I am 95% sure"])
    counted(phone, "Drug X")

    phone.context.set_offline(True)
    press(phone, "Drug Y")
    expect(phone.get_by_role("alert")).to_contain_text("Your taps are kept")
    expect(phone.get_by_role("status")).to_contain_text("Waiting to send: Drug Y")
    phone.goto("about:blank")  # even the page is lost
    phone.context.set_offline(False)
    phone.goto(f"{server}/join?c={presenter.code}")
    counted(phone, "Drug Y")
    expect(phone.get_by_role("button", pressed=True)).to_have_text(["Drug Y", "It is a guess"])
    expect(phone.get_by_text("2,250 left")).to_be_visible()

    phone.evaluate("() => { document.createElementNS = null; }")
    press(phone, "+ Ages")
    expect(phone.get_by_text("could not draw the picture")).to_be_visible()
    expect(phone.get_by_text("2,000 left")).to_be_visible()
    expect(phone.locator("[role=alert]")).to_be_empty()
    assert presenter.ask("tally")["poll"]["tally"] == [0, 1, 0]


def test_a_failed_join_and_blocked_storage_cost_no_seat(new_page, server, presenter):
    phone = new_page(**PHONE)
    phone.add_init_script(NO_STORAGE)
    phone.route("**/student", lambda route: route.abort())
    phone.goto(f"{server}/join?c={presenter.code}")
    expect(phone.get_by_role("alert")).to_contain_text("Trying again")
    expect(phone.get_by_label("The code on the screen")).to_have_value(presenter.code)
    phone.unroute("**/student")
    press(phone, "Drug Z")
    counted(phone, "Drug Z")
    phone.reload()
    counted(phone, "Drug Z")
    phone.goto(f"{server}/join?c={presenter.code.lower()}")  # the QR code, scanned again
    counted(phone, "Drug Z")
    assert presenter.ask("watch", seen=-1)["members"] == 1
