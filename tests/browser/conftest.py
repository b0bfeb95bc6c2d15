"""A real server on loopback, and Chromium pointed at it."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.server import chromium_path, launch_chromium, running_app
from tests.browser.driving import need

PATIENCE_MS = 90_000  # only a failure waits this long
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    need(chromium_path(), "Chromium is missing: install it, or set CHROMIUM to its path")
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="session")
def server(browser):
    """The address of the app, with no slash at the end."""
    with running_app() as app:
        yield app.url


@pytest.fixture
def new_page(browser):
    """Opens pages that share nothing, and fails if one errs or asks another host for anything."""
    contexts, faults = [], []

    def watch(request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.hostname != "127.0.0.1":
            faults.append(f"request to {request.url}")

    def make(**options):
        contexts.append(
            browser.new_context(**{"viewport": {"width": 1280, "height": 720}} | options)
        )
        contexts[-1].set_default_timeout(PATIENCE_MS)
        contexts[-1].on("request", watch)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        return page

    yield make
    for context in contexts:
        for page in context.pages:
            faults += page.get_by_test_id("stException").all_inner_texts()
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()
