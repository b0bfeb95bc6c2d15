"""Reruns take turns: those that contend for the one interpreter each cost a quarter more."""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

_SLICE_SECONDS = 0.2  # a slow rerun holds up the next in line for no more than this
_front_of_line = threading.Lock()
_last: deque[threading.Event] = deque(maxlen=1)  # set when that turn is over


@contextmanager
def in_turn() -> Iterator[None]:
    done = threading.Event()
    with _front_of_line:
        if _last:
            _last[0].wait(_SLICE_SECONDS)
        _last.append(done)
    try:
        yield
    finally:
        done.set()
