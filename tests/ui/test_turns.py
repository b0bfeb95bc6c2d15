import threading
from collections import deque

import pytest

from bai_ui.server import turns

LONG = 20  # seconds that a test waits for what must happen
BRIEF = 0.1  # and for what must not


@pytest.fixture
def start(monkeypatch):
    """Starts a quick rerun or a piece of long work, which goes on until it is let go."""
    monkeypatch.setattr(turns, "_tune_process", lambda: None)
    monkeypatch.setattr(turns, "_quick_reruns", set())
    monkeypatch.setattr(turns, "_PATIENCE_SECONDS", 10 * LONG)
    monkeypatch.setattr(turns, "_last_quick", deque(maxlen=1))
    monkeypatch.setattr(turns, "_SLICE_SECONDS", 10 * LONG)
    gates = []

    def launch(*, long):
        working, finish = threading.Event(), threading.Event()

        def rerun():
            turns.begin_rerun()
            with turns.long_work() if long else turns.quick_work():
                working.set()
                finish.wait()

        threading.Thread(target=rerun, daemon=True).start()
        gates.append(finish)
        return working, finish

    yield launch
    for gate in gates:
        gate.set()


@pytest.mark.parametrize("first_is_long", [True, False])
def test_long_work_waits_for_other_long_work_and_for_quick_reruns(start, first_is_long):
    first, finish_first = start(long=first_is_long)
    assert first.wait(LONG)
    second, _ = start(long=True)
    assert not second.wait(BRIEF)
    finish_first.set()
    assert second.wait(LONG)


def test_quick_work_waits_for_other_quick_work(start):
    first, finish_first = start(long=False)
    assert first.wait(LONG)
    second, _ = start(long=False)
    assert not second.wait(BRIEF)
    finish_first.set()
    assert second.wait(LONG)


def test_quick_work_moves_on_beside_some_that_never_ends(start, monkeypatch):
    monkeypatch.setattr(turns, "_SLICE_SECONDS", BRIEF)
    assert all(start(long=False)[0].wait(LONG) for _ in range(3))


def test_quick_work_that_fails_gives_up_its_turn(start):
    with pytest.raises(KeyError), turns.quick_work():
        raise KeyError
    assert start(long=False)[0].wait(LONG)


def test_a_rerun_sees_the_queue_and_can_end_its_turn_early(start):
    with turns.quick_work():
        assert not turns.others_are_waiting()
        second, _ = start(long=False)
        for _ in range(round(LONG / BRIEF)):
            assert not second.wait(BRIEF)
            if turns.others_are_waiting():
                break
        assert turns.others_are_waiting()
        turns.end_quick_turn()
        assert second.wait(LONG)


def test_a_quick_rerun_never_waits_for_long_work(start):
    assert start(long=True)[0].wait(LONG)
    assert start(long=False)[0].wait(LONG)


def test_long_work_moves_on_beside_a_rerun_that_never_ends(start, monkeypatch):
    monkeypatch.setattr(turns, "_PATIENCE_SECONDS", BRIEF)
    assert start(long=False)[0].wait(LONG)
    assert start(long=True)[0].wait(LONG)
