"""Stopping an algorithm that neither draws nor yields, which would hold its process for ever."""

import ctypes
import operator
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial, update_wrapper
from itertools import islice
from typing import Any, TypeVar

from bai_core import Algorithm, Round
from bai_core.algorithms.interface import Options, Sampler, View

T = TypeVar("T")
PATIENCE_SECONDS = 10.0
_stalled: set[str] = set()  # or each step in the queue would hold a worker as long again


class _Interruption(BaseException):
    """Not an Exception, so that an algorithm's own `except Exception` cannot swallow it."""


class Watched:
    """An algorithm's `play`, which raises TimeoutError if it stalls."""

    def __init__(self, algorithm: Algorithm) -> None:
        update_wrapper(self, algorithm.play, updated=())
        self._algorithm = algorithm

    def __call__(self, view: View, sampler: Sampler, options: Options) -> Iterator[Round]:
        watch = partial(_watch, self._algorithm.name, lambda: sampler.remaining)
        rounds = iter(watch(lambda: self._algorithm.play(view, sampler, options)))
        while taken := watch(lambda: list(islice(rounds, 1))):
            yield taken[0]


def watched(algorithm: Algorithm) -> Algorithm:
    def play_many(*arguments: Any) -> Any:
        assert algorithm.play_many
        return _watch(algorithm.name, lambda: 0, partial(algorithm.play_many, *arguments))

    return replace(algorithm, play=Watched(algorithm), play_many=algorithm.play_many and play_many)


def _clocks() -> tuple[float, float]:
    """A worker on a busy machine waits long for its turn, so time off the CPU counts for little."""
    return time.process_time(), time.monotonic() / 6


def _watch(name: str, progress: Callable[[], int], work: Callable[[], T]) -> T:
    """`work()`, interrupted if `progress()` stands still for too long."""
    reason = f"it went {PATIENCE_SECONDS:g} s with no draw or round, and is set aside"
    if name in _stalled:
        raise TimeoutError(reason)
    worker, done = ctypes.c_ulong(threading.get_ident()), threading.Event()

    def keep_watch(seen: int) -> None:
        since = _clocks()
        while not done.wait(PATIENCE_SECONDS / 10):
            if seen != (seen := progress()):
                since = _clocks()
            elif max(map(operator.sub, _clocks(), since)) > PATIENCE_SECONDS:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(worker, ctypes.py_object(_Interruption))

    watcher = threading.Thread(target=keep_watch, args=(progress(),), daemon=True)
    watcher.start()
    try:
        try:
            return work()
        finally:
            done.set()
            watcher.join()  # so that no interruption comes late
    except _Interruption as interruption:
        _stalled.add(name)
        raise TimeoutError(reason).with_traceback(interruption.__traceback__) from None
