import os
import time
from functools import partial

import psutil
import pytest

from bai_core import ALGORITHMS, PRESETS, Algorithm, Curve, Scenario, register
from bai_ui.payloads.player_data import player_data
from bai_ui.payloads.stage_data import stage_data
from bai_ui.payloads.studies import packed
from bai_ui.server import turns
from bai_ui.server.workers import pool
from bai_ui.server.workers.relief import Relief

LONG = 60  # seconds that a test waits for what must happen


@pytest.fixture(scope="module")
def relief():
    one = Relief()
    yield one
    one.dismiss()


@pytest.fixture
def worker(relief, monkeypatch):
    """Makes users queue, and gives the id of the process that then comes to help."""
    monkeypatch.setattr(turns, "others_are_waiting", lambda: True)
    monkeypatch.setattr(pool, "_WORKERS", 2)
    return await_help(relief)


def await_help(relief):
    deadline = time.monotonic() + LONG
    while (pid := relief.call(os.getpid)) == os.getpid():
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return pid


def test_with_no_queue_no_process_is_started():
    before = {child.pid for child in psutil.Process().children()}
    assert Relief().call(os.getpid) == os.getpid()
    assert {child.pid for child in psutil.Process().children()} <= before


def test_it_has_the_priority_of_the_pages(worker):
    assert psutil.Process(worker).nice() == psutil.Process().nice()


@pytest.mark.usefixtures("worker")
@pytest.mark.parametrize("describe", [stage_data, player_data])
def test_a_picture_is_the_same_from_either_process(relief, describe):
    step = partial(packed, describe, PRESETS["drugs"].scenario)
    assert relief.call(step) == step()


@pytest.mark.usefixtures("worker")
def test_a_refusal_keeps_its_cause(relief):
    uncovered = Scenario(source=Curve("uniform", (0, 0.6)))
    with pytest.raises(ValueError, match="where the source has none"):
        relief.call(partial(packed, stage_data, uncovered))


@pytest.mark.usefixtures("worker", "registry")
def test_beside_ones_own_algorithm_the_work_is_done_here(relief):
    register(Algorithm("mine", "Mine", "", ALGORITHMS["tactic"].play))
    assert relief.call(os.getpid) == os.getpid()


def test_if_it_dies_the_work_is_done_here_and_it_is_replaced(relief, worker):
    psutil.Process(worker).kill()
    assert relief.call(os.getpid) == os.getpid()
    assert await_help(relief) != worker
