"""Somebody's own algorithm runs in the workers, and cannot hold them."""

import os
import time

import pytest

from bai_core import ALGORITHMS, PRESETS, Algorithm, AlgorithmError, register, run, simulate
from bai_core.algorithms.files import register_file
from bai_ui.server.workers import own_algorithms, watchdog
from bai_ui.server.workers.pool import Workers

pytestmark = pytest.mark.usefixtures("registry")
PROBLEM = PRESETS["two steps"].scenario.problem()
TACTIC = ALGORITHMS["tactic"]
# A lock cannot be pickled, so a worker has to load this for itself.
FILE = """
import threading
from bai_core import ALGORITHMS, Algorithm
LOCK = threading.Lock()
def play(view, sampler, options):
    with LOCK:
        yield from ALGORITHMS["tactic"].play(view, sampler, options)
def spin(view, sampler, options):
    while True:
        pass
ALGORITHM = [Algorithm("filed", "Filed", "", play), Algorithm("spin", "Spin", "", spin)]
"""


@pytest.fixture(autouse=True)
def forgetful(monkeypatch):
    monkeypatch.setattr(watchdog, "_stalled", set())
    monkeypatch.setattr(watchdog, "PATIENCE_SECONDS", 0.3)


def test_a_worker_runs_them_and_outlives_one_that_loops(tmp_path):
    def samples(name):
        return os.getpid(), run(PROBLEM, name).samples

    def hurry():
        from bai_ui.server.workers import watchdog

        watchdog.PATIENCE_SECONDS = 0.3

    (tmp_path / "mine.py").write_text(FILE)
    register_file(tmp_path / "mine.py")
    register(Algorithm("typed", "Typed", "", lambda *given: TACTIC.play(*given)))
    workers = Workers(1, give_way=False)
    try:
        expected = workers.start(os.getpid).result(60), run(PROBLEM, "tactic").samples
        assert expected[0] != os.getpid()
        for name in ("filed", "typed"):
            assert workers.start(samples, name).result(60) == expected
        workers.start(hurry)
        with pytest.raises(AlgorithmError, match=r"“Spin”.*no draw or round.*of mine\.py"):
            workers.start(samples, "spin").result(60)
        assert workers.start(samples, "tactic").result(60) == expected
    finally:
        workers.dismiss()


def spinning(*_):
    while True:
        try:
            time.sleep(0.01)
        except Exception:
            continue


def spinning_later(view, sampler, options):
    yield next(TACTIC.play(view, sampler, options))
    spinning()


@pytest.mark.parametrize(
    "parts", [{"play": spinning_later}, {"play": TACTIC.play, "play_many": spinning}]
)
def test_one_that_stalls_is_stopped_and_not_waited_for_again(parts, monkeypatch):
    register(Algorithm("stuck", "Stuck", "", **parts))
    own_algorithms.adopt()
    for patience in (0.05, 10**6):
        monkeypatch.setattr(watchdog, "PATIENCE_SECONDS", patience)
        with pytest.raises(AlgorithmError, match=r"“Stuck”.*set aside"):
            simulate(PROBLEM, "stuck", runs=2)


@pytest.mark.parametrize(
    ("draws", "pause"), [(100, 0.02), (1, 0.8)], ids=["drawing", "kept waiting"]
)
def test_a_long_round_is_left_alone(monkeypatch, draws, pause):
    def slow(view, sampler, options):
        for _ in range(draws):
            sampler.draw([1] * view.arm_count)
            time.sleep(pause)
        yield from TACTIC.play(view, sampler, options)

    monkeypatch.setattr(watchdog, "PATIENCE_SECONDS", 0.25 if draws > 1 else 0.5)
    register(Algorithm("slow", "Slow", "", slow))
    own_algorithms.adopt()
    assert run(PROBLEM, "slow").status == "identified"
