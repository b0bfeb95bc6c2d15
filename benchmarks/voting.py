"""A live class: a hundred students vote within ten seconds, while the presenter moves a slider.

Phones are HTTP clients that ask what the phones' page asks, on loopback. A third of them change
their minds, and a tenth send their last vote twice, as a phone that missed the reply would.
"""

import json
import random
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from threading import Event
from typing import Any

import numpy as np

from bai_core import Scenario
from benchmarks.load import Visitor, connected
from benchmarks.report import Row, at_most
from benchmarks.server import running_app

STUDENTS = 100
VOTING_SECONDS = 10
QUESTIONS = 3
_GIVE_UP_SECONDS = 60


class Client:
    def __init__(self, url: str, role: str, **identity: str) -> None:
        self.host, self.path, self.identity = url.removeprefix("http://"), f"/join/{role}", identity

    def ask(self, do: str, **more: object) -> Any:
        """The reply, or None if there is no news. A refusal is an error."""
        with closing(HTTPConnection(self.host, timeout=_GIVE_UP_SECONDS)) as connection:
            connection.request("POST", self.path, json.dumps(self.identity | {"do": do, **more}))
            reply = connection.getresponse()
            if reply.status >= 400:
                raise RuntimeError(f"{do} was refused: {reply.status} {reply.read()!r}")
            return json.loads(reply.read() or "null")

    def watch(self, stop: Event) -> list[Any]:
        """Follow the class as its page does. Returns each view."""
        views, seen = [], -1
        while not stop.is_set():
            if view := self.ask("watch", seen=seen):
                views.append(view)
                seen = view["version"]
        return views


def _vote(phone: Client, poll: dict[str, Any], rng: random.Random) -> tuple[int, float]:
    """The student's last choice, and when it was sent."""
    choices = [rng.randrange(len(poll["options"])) for _ in range(1 + (rng.random() < 1 / 3))]
    choices += choices[-1:] * (rng.random() < 0.1)
    start = time.monotonic()
    for choice, due in zip(choices, sorted(rng.random() for _ in choices), strict=True):
        time.sleep(max(start + VOTING_SECONDS * due - time.monotonic(), 0))
        sent = time.monotonic()
        phone.ask("vote", poll=poll["number"], option=choice)
    return choices[-1], sent


def measure() -> Iterator[Row]:
    updates: list[float] = []
    delays, miscounted, stop = [], 0, Event()
    with (
        running_app() as app,
        connected(app.url) as ws,
        ThreadPoolExecutor(2 * STUDENTS) as pool,
    ):
        key = Client(app.url, "presenter").ask("start", address=f"{app.url}/join")["key"]
        panel, screen = Client(app.url, "presenter", key=key), Visitor(ws, Scenario())
        screen.rerun()
        code = panel.ask("watch", seen=-1)["code"]
        phones = [Client(app.url, "student", code=code, who=str(n)) for n in range(STUDENTS)]
        list(pool.map(lambda phone: phone.ask("join"), phones))
        watchers = [pool.submit(phone.watch, stop) for phone in phones]
        rng = random.Random(0)
        try:
            for _ in range(QUESTIONS):
                request = {"name": "Which arm wins?", "key": key}
                updates.append(screen.rerun(events=[("presenter", "ask", request)]))
                poll = panel.ask("again")["poll"]  # new, even if the slider came back to its place
                votes = [pool.submit(_vote, p, poll, random.Random(rng.random())) for p in phones]
                while not all(vote.done() for vote in votes):
                    updates.append(screen.rerun(rng.randrange(40, 101) / 100))
                    deadline = time.monotonic() + 0.5
                    while time.monotonic() < deadline and not all(v.done() for v in votes):
                        time.sleep(0.02)
                choices, sent = zip(*(vote.result() for vote in votes), strict=True)
                tally = panel.ask("tally")["poll"]["tally"]
                delays.append(time.monotonic() - max(sent))
                cast = Counter(choices)
                miscounted += sum(abs(count - cast[option]) for option, count in enumerate(tally))
                panel.ask("answer")
                time.sleep(2)
        finally:
            stop.set()
        told = [
            {view["poll"]["number"] for view in w.result() if "right" in (view["poll"] or ())}
            for w in watchers
        ]
    yield "Students, and questions", f"{STUDENTS} and {QUESTIONS}", ""
    yield at_most("Votes lost or counted twice", miscounted, 0, "")
    yield at_most("From the last vote to the whole tally, at worst", max(delays), 2, " s")
    yield at_most("Phones that missed an answer", sum(len(t) < QUESTIONS for t in told), 0, "")
    yield at_most("Errors on the presenter's page", screen.errors, 0, "")
    slow = float(np.quantile(updates, 0.95))
    yield at_most(f"95th percentile of the presenter's {len(updates)} updates", slow, 1, " s")
