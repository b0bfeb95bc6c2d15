"""Sixty students drag a curve on the α square, beside a phone that votes and a slider that moves.

Each student asks what a browser would, one question at a time, on loopback.
"""

import json
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import count

import numpy as np

from bai_core import Scenario
from bai_core.model.curves import KNOTS
from benchmarks.load import STUDENTS, Visitor, connected
from benchmarks.report import Row, at_most
from benchmarks.server import running_app
from benchmarks.voting import Client

_SECONDS = 20
_RETRY_SECONDS = 0.25  # as in web/shared/wire.js


def _drag(url: str, wire: str, end: float, seed: int) -> list[float]:
    """How old each preview that came was."""
    rng, ages = np.random.default_rng(seed), []
    while (asked := time.monotonic()) < end:
        heights = (1 + 0.2 * rng.random(KNOTS)).tolist()
        question = {"about": "drawing", "curve": "source", "heights": heights}
        with closing(HTTPConnection(url.removeprefix("http://"), timeout=120)) as connection:
            connection.request("POST", f"/{wire}", json.dumps(question))
            answer = json.load(connection.getresponse())
        if answer is None:
            time.sleep(_RETRY_SECONDS)
        elif "refusal" in answer:
            raise RuntimeError(answer["refusal"])
        else:
            ages.append(time.monotonic() - asked)
    return ages


def measure() -> Iterator[Row]:
    with (
        running_app() as app,
        connected(app.url) as one,
        connected(app.url) as other,
        ThreadPoolExecutor(STUDENTS) as pool,
    ):
        dragger = Visitor(one, Scenario(family="tilt2", moments=("mean", "spread")))
        screen = Visitor(other, Scenario())
        key = Client(app.url, "presenter").ask("start", address=f"{app.url}/join")["key"]
        dragger.rerun()
        screen.rerun()
        screen.rerun(events=[("presenter", "ask", {"name": "Which arm wins?", "key": key})])
        view = Client(app.url, "presenter", key=key).ask("watch", seen=-1)
        phone = Client(app.url, "student", code=view["code"], who="one")
        phone.ask("join")
        wire = json.loads(dragger.data["stage"])["wire"]
        _drag(app.url, wire, time.monotonic() + 5, STUDENTS)  # until the workers are up
        end = time.monotonic() + _SECONDS
        drags = [pool.submit(_drag, app.url, wire, end, seed) for seed in range(STUDENTS)]
        votes, updates = [], []
        for turn in count():
            if (start := time.monotonic()) > end:
                break
            phone.ask("vote", poll=view["poll"]["number"], option=turn % 2)
            votes.append(time.monotonic() - start)
            updates.append(screen.rerun(0.4 + turn % 60 / 100))
            time.sleep(0.3)
        ages = np.concatenate([drag.result() for drag in drags])
    yield "Previews answered", f"{len(ages) / _SECONDS:.1f} a second", ""
    yield "The oldest of them", f"{ages.max():.2f} s", ""
    yield at_most(f"The slowest of the phone's {len(votes)} votes", max(votes), 1, " s")
    yield at_most(f"The slowest of the slider's {len(updates)} updates", max(updates), 1, " s")
