"""Be the learner with a full class: three hundred phones, each tapping every two seconds.

Each phone holds a request open to follow the class, as its page does, and taps on a second
connection. It spends its whole budget, names an arm and says that it is sure. A twentieth of the
taps are sent twice. A tap's wait runs from when it was due, so a queue cannot hide in the client.
"""

import asyncio
import json
import random
import time
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

import numpy as np
import psutil

from bai_core.studies import game
from benchmarks.report import Row, at_most
from benchmarks.server import App, running_app

PHONES = 300
TAP_SECONDS = 2
_PURCHASES = game.BUDGET // game.PURCHASE


class Connection:
    """Kept alive, and far cheaper than a thread, since the clients share the server's machine."""

    def __init__(self, url: str, role: str, **identity: str) -> None:
        self.address, self.role, self.identity = urlsplit(url), role, identity
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, do: str, **more: object) -> Any:
        if self.streams is None or self.streams[0].at_eof():
            self.close()
            self.streams = await asyncio.open_connection(self.address.hostname, self.address.port)
        reader, writer = self.streams
        body = json.dumps(self.identity | {"do": do, **more})
        head = f"POST /join/{self.role} HTTP/1.1\r\nHost: {self.address.netloc}\r\n"
        writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().lower().splitlines()
        length = dict(line.split(": ", 1) for line in lines if line).get("content-length", 0)
        reply = await reader.readexactly(int(length))
        if int(status.split()[1]) >= 400:
            raise RuntimeError(f"{do} was refused: {status} {reply!r}")
        return json.loads(reply or "null")

    def close(self) -> None:
        if self.streams:
            self.streams[1].close()


async def _follow(line: Connection, seen: list[int]) -> None:
    try:
        while True:
            if view := await line.ask("watch", seen=seen[0]):
                seen[0] = max(seen[0], view["version"])
    finally:
        line.close()


async def _play(url: str, code: str, who: int, poll: int, start: float) -> tuple[list[float], int]:
    """The wait for each tap, and how many purchases were lost or doubled."""
    rng, seen, waits, miscounted = random.Random(who), [-1], [], 0
    line, watch = (Connection(url, "student", code=code, who=str(who)) for _ in range(2))
    following = asyncio.create_task(_follow(watch, seen))
    taps: list[dict[str, Any]] = [
        *({"do": "buy", "item": rng.randrange(game.ARMS + 1)} for _ in range(_PURCHASES)),
        *({"do": "vote", "option": who % game.ARMS, "sure": sure} for sure in (False, True)),
    ]
    start += TAP_SECONDS * rng.random()
    for stamp, tap in enumerate(taps, 1):
        due = start + TAP_SECONDS * (stamp - 1)
        await asyncio.sleep(due - time.monotonic())
        for _ in range(1 + (rng.random() < 0.05)):
            view = await line.ask(**tap, poll=poll, stamp=stamp)
        waits.append(time.monotonic() - due)
        seen[0] = max(seen[0], view["version"])
        miscounted += view["poll"]["game"]["spent"] != game.PURCHASE * min(stamp, _PURCHASES)
    line.close()
    following.cancel()
    return waits, miscounted


async def _lecture(app: App) -> list[Row]:
    door = Connection(app.url, "presenter")
    key = (await door.ask("start", address=f"{app.url}/join"))["key"]
    door.close()
    panel = Connection(app.url, "presenter", key=key)
    view = await panel.ask("ask", question={"game": True})
    code, poll = view["code"], view["poll"]["number"]
    for who in range(PHONES):
        seat = Connection(app.url, "student", code=code, who=str(who))
        await seat.ask("join")
        seat.close()
    following = asyncio.create_task(_follow(Connection(app.url, "presenter", key=key), [-1]))
    server = psutil.Process(app.pid)
    before, start = sum(server.cpu_times()[:2]), time.monotonic() + 1
    played = await asyncio.gather(*(_play(app.url, code, n, poll, start) for n in range(PHONES)))
    spent = sum(server.cpu_times()[:2]) - before
    tally = (await panel.ask("tally", poll=poll))["poll"]["tally"]
    following.cancel()
    panel.close()
    waits = np.concatenate([each for each, _ in played])
    miscounted = sum(each for _, each in played) + abs(sum(tally) - PHONES)
    return [
        ("Phones, and taps", f"{PHONES} and {len(waits):,}", ""),
        at_most("Taps lost or counted twice", miscounted, 0, ""),
        ("The server's CPU time for a tap, all told", f"{1000 * spent / len(waits):.2g} ms", ""),
        ("The median wait", f"{np.median(waits):.3g} s", ""),
        at_most("95th percentile of the waits", float(np.quantile(waits, 0.95)), 1, " s"),
    ]


def measure() -> Iterator[Row]:
    with running_app() as app:
        _until_idle(psutil.Process(app.pid))
        yield from asyncio.run(_lecture(app))


def _until_idle(server: psutil.Process) -> None:
    """A new server warms its caches, which is no cost of a tap."""
    for _ in range(15):
        if server.cpu_percent(interval=1) < 3:
            return
