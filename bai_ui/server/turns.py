"""Reruns take turns: those that contend for the one interpreter each cost a quarter more."""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_SLICE_SECONDS = 0.2  # a slow rerun holds up the next in line for no more than this
_front_of_line = threading.Lock()
_last: deque[threading.Event] = deque(maxlen=1)  # set when that turn is over
_mine: ContextVar[threading.Event | None] = ContextVar("mine", default=None)


@contextmanager
def in_turn() -> Iterator[None]:
    done = threading.Event()
    with _front_of_line:
        if _last:
            _last[0].wait(_SLICE_SECONDS)
        _last.append(done)
    _mine.set(done)
    try:
        yield
    finally:
        done.set()


def others_are_waiting() -> bool:
    return _front_of_line.locked()


def end_turn() -> None:
    """Let the next in line start, because this rerun is about to wait."""
    if done := _mine.get():
        done.set()
