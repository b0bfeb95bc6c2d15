import threading
from collections import deque

import pytest

from bai_ui.server import turns

LONG = 20  # seconds that a test waits for what must happen
BRIEF = 0.1  # and for what must not


@pytest.fixture
def start(monkeypatch):
    """Starts a rerun, which goes on until it is let go."""
    monkeypatch.setattr(turns, "_last", deque(maxlen=1))
    monkeypatch.setattr(turns, "_SLICE_SECONDS", 10 * LONG)
    gates = []

    def launch():
        working, finish = threading.Event(), threading.Event()

        def rerun():
            with turns.in_turn():
                working.set()
                finish.wait()

        threading.Thread(target=rerun, daemon=True).start()
        gates.append(finish)
        return working, finish

    yield launch
    for gate in gates:
        gate.set()


def test_a_rerun_waits_for_the_one_before(start):
    first, finish_first = start()
    assert first.wait(LONG)
    second, _ = start()
    assert not second.wait(BRIEF)
    finish_first.set()
    assert second.wait(LONG)


def test_a_rerun_moves_on_beside_one_that_never_ends(start, monkeypatch):
    monkeypatch.setattr(turns, "_SLICE_SECONDS", BRIEF)
    assert all(start()[0].wait(LONG) for _ in range(3))


def test_a_rerun_that_fails_gives_up_its_turn(start):
    with pytest.raises(KeyError), turns.in_turn():
        raise KeyError
    assert start()[0].wait(LONG)
