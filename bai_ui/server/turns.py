"""Sharing one Python interpreter among a class: quick reruns go first, and all work takes turns."""

import gc
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from threadpoolctl import threadpool_limits

# Long work is held up for no more than this before each step, so it always moves on.
_PATIENCE_SECONDS = 0.5
# Nor does quick work that proves slow hold up the next in line for more than this.
_SLICE_SECONDS = 0.2
_quick_reruns: set[threading.Thread] = set()
_turn = threading.Lock()
_front_of_line = threading.Lock()
_last_quick: deque[threading.Event] = deque(maxlen=1)  # set when that work is done
_my_quick: ContextVar[threading.Event | None] = ContextVar("my_quick", default=None)


@cache
def _tune_process() -> None:
    # Our matrices are small, and idle BLAS threads spin on cores that other users need.
    threadpool_limits(1, "blas")
    # A rerun gives up the interpreter hundreds of times, and would wait 5 ms each time.
    sys.setswitchinterval(0.001)
    # Each full collection would stop everybody while it went through the libraries' objects.
    gc.freeze()


def begin_rerun() -> None:
    """Streamlit gives each rerun a thread, which counts as quick until it asks for a turn."""
    _tune_process()
    _quick_reruns.difference_update([t for t in _quick_reruns.copy() if not t.is_alive()])
    _quick_reruns.add(threading.current_thread())


@contextmanager
def quick_work() -> Iterator[None]:
    """One at a time: reruns that contend for the interpreter each cost a quarter more."""
    done = threading.Event()
    with _front_of_line:
        if _last_quick:
            _last_quick[0].wait(_SLICE_SECONDS)
        _last_quick.append(done)
    _my_quick.set(done)
    try:
        yield
    finally:
        done.set()


def others_are_waiting() -> bool:
    return _front_of_line.locked()


def end_quick_turn() -> None:
    """Let the next in line start, because this rerun is about to wait."""
    if done := _my_quick.get():
        done.set()


@contextmanager
def long_work() -> Iterator[None]:
    _quick_reruns.discard(threading.current_thread())
    with _turn:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline and any(t.is_alive() for t in _quick_reruns.copy()):
            time.sleep(0.01)
        yield
