import threading

import pytest

from bai_ui import turns

LONG = 20  # seconds that a test waits for what must happen
BRIEF = 0.1  # and for what must not


@pytest.fixture
def start(monkeypatch):
    """Starts a quick rerun or a piece of long work, which goes on until it is let go."""
    monkeypatch.setattr(turns, "_tune_process", lambda: None)
    monkeypatch.setattr(turns, "_quick_reruns", set())
    monkeypatch.setattr(turns, "_PATIENCE_SECONDS", 10 * LONG)
    gates = []

    def launch(*, long):
        working, finish = threading.Event(), threading.Event()

        def rerun():
            turns.begin_rerun()
            with turns.long_work() if long else threading.Lock():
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


def test_a_quick_rerun_never_waits(start):
    assert start(long=True)[0].wait(LONG)
    assert start(long=False)[0].wait(LONG)


def test_long_work_moves_on_beside_a_rerun_that_never_ends(start, monkeypatch):
    monkeypatch.setattr(turns, "_PATIENCE_SECONDS", BRIEF)
    assert start(long=False)[0].wait(LONG)
    assert start(long=True)[0].wait(LONG)
