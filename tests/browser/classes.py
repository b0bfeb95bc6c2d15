"""What the tests of a live class share: phones, the server's own account, and a bad network."""

import csv
import json
from collections import defaultdict
from urllib.request import urlopen

from playwright.sync_api import expect

from benchmarks.voting import Client
from tests.browser.driving import PHONE

# The next request that acts meets `fate`. Each is also noted, so that it can come again, late.
_BAD_NETWORK = """(fate) => {
  window.fate = fate;
  if (window.sent) return;
  window.sent = [];
  const real = window.fetch;
  window.fetch = async (url, options) => {
    const ours = /join.(student|presenter)/.test(url);
    if (!ours || /"(watch|hosts|results)"/.test(options.body)) return real(url, options);
    const { fate } = window;
    window.fate = "";
    window.sent.push(options.body);
    if (fate === "doubled") await real(url, options);
    const reply = fate === "lost" ? null : await real(url, options);
    if (!fate.includes("lost")) return reply;
    setTimeout(() => dispatchEvent(new Event("online"))); // which spares the pause before a retry
    throw new TypeError("Failed to fetch");
  };
}"""
FATES = ("", "lost", "reply lost", "doubled")


def join(new_page, server, code):
    phone = new_page(**PHONE)
    phone.goto(f"{server}/join?c={code}")
    expect(phone.locator("header")).to_contain_text(code)
    return phone


def presenter_of(page, server):
    return Client(server, "presenter", key=page.evaluate("localStorage['bai-lab class key']"))


def tallies(server, presenter):
    """Each vote's tally by its number, from the file that a lecturer would save."""
    request = json.dumps(presenter.identity | {"do": "download"}).encode()
    found = defaultdict(list)
    with urlopen(f"{server}/join/presenter", request) as reply:
        for row in csv.DictReader(reply.read().decode("utf-8-sig").splitlines()):
            found[int(row["number"])].append(int(row["votes"]))
    return dict(found)


def doom_next_request(page, fate):
    page.evaluate(_BAD_NETWORK, fate)
