"""A real server on loopback, and Chromium pointed at it."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.server import chromium_path, running_app
from tests.browser.driving import need
from tests.browser.servers import STREAMLIT
from tests.browser.tabs import PATIENCE_MS, Tabs

expect.set_options(timeout=PATIENCE_MS)
FLAGS = [
    "--disable-quic",
    "--disable-gpu",
    # A page lives for seconds, so optimising its scripts costs more than it saves.
    "--js-flags=--no-turbofan --no-maglev --single-threaded-gc --min-semi-space-size=64",
    # Each new window of the full browser would load its address bar as a web page.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI",
]


@pytest.fixture(scope="session")
def browser():
    shell = "CHROMIUM" not in os.environ and shutil.which("chromium-headless-shell")
    program = need(
        shell or chromium_path(), "Chromium is missing: install it, or set CHROMIUM to its path"
    )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture(scope="session")
def server(browser):
    """The address of the app, with no slash at the end."""
    with running_app() if "BAI_CHECKOUT" in os.environ else running_app(STREAMLIT) as app:
        yield app.url


@pytest.fixture(autouse=True)
def one_worker_for_a_tests_own_server(monkeypatch):
    """Each takes seconds to start. The shared server is up before this applies."""
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "1")


@pytest.fixture(scope="session")
def tabs(browser):
    return Tabs(browser)


@pytest.fixture
def new_page(tabs, request, long):
    """Opens pages that share nothing, and fails if one errs or asks another host for anything."""
    lent, faults = [], []
    idles = long or bool(request.node.get_closest_marker("idles"))
    motion = "no-preference" if long else "reduce"  # drawing it takes a fifth of a test's time

    def make(**options):
        lent.append(tabs.lend(idles=idles, **{"reduced_motion": motion} | options))
        return lent[-1].page

    yield make
    for tab in reversed(lent):  # so that the next test's first page is this one's
        for page in tab.context.pages:
            faults += page.get_by_test_id("stException").all_inner_texts()
        faults += tab.faults
        tabs.take_back(tab)
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()
