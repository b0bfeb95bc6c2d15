"""What the server does with questions that it cannot answer at once."""

import asyncio
import json
import weakref
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from starlette.requests import Request

from bai_core import Scenario
from bai_ui.server import wire


class Worker:
    """It answers when the test says so."""

    def __init__(self):
        self.asked, self.dismissals = [], 0

    def start(self, step, scenario, question):
        self.asked.append((question, Future()))
        return self.asked[-1][1]

    def dismiss(self):
        self.dismissals += 1


@pytest.fixture
def line(monkeypatch):
    worker, subject, now = Worker(), wire._Subject(Scenario()), [0.0]
    monkeypatch.setattr(wire, "QUESTIONS", worker)
    monkeypatch.setattr(wire, "_subjects", weakref.WeakValueDictionary(secret=subject))
    monkeypatch.setattr(wire, "time", SimpleNamespace(monotonic=lambda: now[0]))
    respond = wire.wire_route().endpoint

    async def ask(about, *, leaves=False):
        messages = [{"type": "http.request", "body": json.dumps({"about": about}).encode()}]
        messages += [{"type": "http.disconnect"}] * leaves

        async def receive():
            return messages.pop(0) if messages else await asyncio.Future()

        scope = {"type": "http", "path_params": {"secret": "secret"}}
        return json.loads((await respond(Request(scope, receive))).body)

    async def job(number):
        async with asyncio.timeout(20):
            while len(worker.asked) <= number:
                await asyncio.sleep(0.001)
        return worker.asked[number][1]

    return SimpleNamespace(ask=ask, job=job, worker=worker, now=now, subject=subject)


def play(story):
    """In a thread of its own, since a browser's driver may hold this one's event loop."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, asyncio.wait_for(story(), 30)).result()


def test_stale_drawings_and_abandoned_questions_never_reach_the_worker(line):
    async def story():
        queue = [line.ask("drawing") for _ in range(60)]
        answers = asyncio.gather(*queue, line.ask("bound", leaves=True), line.ask("bound"))
        first = await line.job(0)
        line.now[0] += 2
        first.set_result("preview")
        (await line.job(1)).set_result("580")
        return await answers

    assert play(story) == ["preview", *[None] * 60, "580"]
    assert [question["about"] for question, _ in line.worker.asked] == ["drawing", "bound"]


@pytest.mark.parametrize("fate", ["hangs", "dies"])
def test_a_worker_that_is_lost_is_replaced(line, monkeypatch, fate):
    async def story():
        with monkeypatch.context() as patch:
            if fate == "hangs":
                patch.setattr(wire, "_HUNG_SECONDS", 0.05)
            lost = asyncio.ensure_future(line.ask("bound"))
            job = await line.job(0)
            if fate == "dies":
                job.set_exception(BrokenExecutor())
            await lost
        again = asyncio.ensure_future(line.ask("bound"))
        (await line.job(1)).set_result("580")
        return await lost, await again

    assert play(story) == (None, "580")
    assert line.worker.dismissals == 1
