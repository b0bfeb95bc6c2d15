"""A class on one server: sixty students moving a slider, while one more runs race after race.

Each user is a websocket client that speaks the browser's protocol, on loopback. So the times are
the server's, and leave out drawing, which each student's own device does.
"""

import json
import random
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from urllib.parse import parse_qs

import numpy as np
import psutil
from streamlit.components.v2.bidi_component.main import _make_trigger_id
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import ClientConnection, connect

from bai_core import Scenario, from_token, to_token
from benchmarks.report import Row, at_most
from benchmarks.server import COMMAND, running_app

STUDENTS = 60
PAUSE_SECONDS = 5
DURATION_SECONDS = 120
_GIVE_UP_SECONDS = 120
SLIDER = "target-normal-mean"

Event = tuple[str, str, object]  # a component, what it reports, and the value


def connected(url: str) -> ClientConnection:
    return connect(url.replace("http", "ws") + "/_stcore/stream", max_size=None, proxy=None)


class Visitor:
    def __init__(self, socket: ClientConnection, scenario: Scenario, page: str = "") -> None:
        self.socket, self.page = socket, page
        self.query, self.slider_id, self.errors = f"s={to_token(scenario)}", "", 0
        self.page_hash = ""  # without it, each request would count as a change of page
        self.components: dict[str, str] = {}
        self.data: dict[str, str] = {}  # each component's, as JSON
        self.received = 0  # bytes, in the last rerun
        self.held: set[str] = set()  # a browser keeps large messages, and is not sent them again

    def rerun(self, slider_value: float | None = None, events: Sequence[Event] = ()) -> float:
        """Seconds until the script has finished."""
        request = BackMsg()
        request.rerun_script.query_string = self.query
        request.rerun_script.page_name = self.page
        request.rerun_script.page_script_hash = self.page_hash
        if slider_value is not None:
            widget = request.rerun_script.widget_states.widgets.add(id=self.slider_id)
            widget.double_array_value.data.append(slider_value)
        for component, name, value in events:
            widget = request.rerun_script.widget_states.widgets.add()
            widget.id = _make_trigger_id(self.components[component], "events")
            widget.json_trigger_value = json.dumps([{"event": name, "value": value}])
        request.rerun_script.cached_message_hashes.extend(self.held)
        start, self.received = time.perf_counter(), 0
        self.socket.send(request.SerializeToString())
        while True:
            message = self.socket.recv(timeout=_GIVE_UP_SECONDS, decode=False)
            reply = ForwardMsg.FromString(message)
            self.received += len(message)
            element = reply.delta.new_element
            self.errors += element.HasField("exception") or 'role="alert"' in element.html.body
            if element.slider.id.endswith(SLIDER):
                self.slider_id = element.slider.id
            if element.HasField("bidi_component"):
                component_name = element.bidi_component.component_name
                self.components[component_name] = element.bidi_component.id
                self.data[component_name] = element.bidi_component.json
            if reply.HasField("navigation"):
                self.page_hash = reply.navigation.page_script_hash
            if reply.metadata.cacheable:
                self.held.add(reply.hash)
            if reply.HasField("page_info_changed"):
                self.query = reply.page_info_changed.query_string
            if reply.HasField("script_finished"):
                return time.perf_counter() - start


def _student(url: str, number: int) -> tuple[list[float], int, int]:
    """Update times, errors, and updates that left anything but their own scenario in the URL."""
    rng, mine = random.Random(number), Scenario(seed=number + 1)
    time.sleep(rng.uniform(0, PAUSE_SECONDS))
    due = time.monotonic()
    with connected(url) as socket:
        visitor, times, crossed = Visitor(socket, mine), [], 0
        visitor.rerun()
        for mean in rng.sample(range(40, 101), DURATION_SECONDS // PAUSE_SECONDS):
            due += PAUSE_SECONDS
            time.sleep(max(due - time.monotonic(), 0))
            times.append(visitor.rerun(mean / 100))
            expected = mine.changed(target=mine.target.changed(mean=mean / 100))
            crossed += from_token(parse_qs(visitor.query)["s"][0]) != expected
    return times, visitor.errors, crossed


def _racer(url: str, end: float) -> tuple[int, int]:
    with connected(url) as socket:
        visitor = Visitor(socket, Scenario(), "race")
        for races in count():
            if time.monotonic() > end:
                break
            visitor.query = f"s={to_token(Scenario(seed=1000 * races))}"
            visitor.rerun()
    return races, visitor.errors


def measure(command: Sequence[str] = COMMAND) -> Iterator[Row]:
    with running_app(command) as app, ThreadPoolExecutor(STUDENTS + 1) as pool:
        end = time.monotonic() + DURATION_SECONDS + PAUSE_SECONDS
        students = [pool.submit(_student, app.url, number) for number in range(STUDENTS)]
        racer, server, memory = pool.submit(_racer, app.url, end), psutil.Process(app.pid), []
        idle = sum(server.cpu_times()[:2])
        while time.monotonic() < end:
            time.sleep(1)
            workers = sum(each.memory_full_info().uss for each in server.children())
            memory.append((server.memory_info().rss + workers) / 1e6)
        times, errors, crossed = zip(*(student.result() for student in students), strict=True)
        races, race_errors = racer.result()
        cpu = sum(server.cpu_times()[:2]) - idle
    waits = np.concatenate(times)
    yield "Updates, and races finished beside them", f"{len(waits)} and {races}", ""
    yield at_most("Errors", sum(errors) + race_errors, 0, "")
    yield at_most("Updates that showed another user's state", sum(crossed), 0, "")
    yield (
        "CPU time of the process that serves pages, arrivals included",
        f"{cpu / len(waits):.3f} s an update",
        "",
    )
    yield "Median update", f"{np.median(waits):.2f} s", ""
    yield at_most("95th percentile", float(np.quantile(waits, 0.95)), 1, " s")
    quarters = ", ".join(f"{part.max():.0f}" for part in np.array_split(np.array(memory), 4))
    yield "Peak memory in each quarter of the test", f"{quarters} MB", "levelling off"
    yield at_most("Peak memory", max(memory), 1000, " MB")
