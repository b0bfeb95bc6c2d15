"""Handing steps to worker processes."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from typing import TypeVar

# The standard library's processes would each run the page, which Streamlit makes `__main__`.
from loky import ProcessPoolExecutor, cpu_count

from bai_ui.server.workers import own_algorithms
from bai_ui.server.workers.own_algorithms import Source
from bai_ui.server.workers.process import settle_in

T = TypeVar("T")


class Workers:
    """They start at the first step, and again after one has died. Each takes a second or two."""

    def __init__(self, count: int, *, give_way: bool) -> None:
        self.count, self._give_way = count, give_way
        self._lock = threading.RLock()
        self._executor: ProcessPoolExecutor | None = None

    def start(self, step: Callable[..., T], *arguments: object) -> Future[T]:
        job = _take, own_algorithms.sources(), step, arguments
        with self._lock:
            try:
                return self._running().submit(*job)
            except BrokenExecutor:
                self.dismiss()
                return self._running().submit(*job)

    def dismiss(self) -> None:
        """End them, and any step that they have in hand."""
        with self._lock:
            if self._executor:
                self._executor.shutdown(kill_workers=True)
            self._executor = None

    def _running(self) -> ProcessPoolExecutor:
        self._executor = self._executor or ProcessPoolExecutor(
            self.count, initializer=settle_in, initargs=(os.getpid(), self._give_way)
        )
        return self._executor


def _take(
    sources: tuple[Source, ...],
    step: Callable[..., T],
    arguments: tuple[object, ...],
) -> T:
    own_algorithms.adopt(sources)
    return step(*arguments)


# Each process holds its own numpy, scipy and pandas.
EXPERIMENTS = Workers(min(cpu_count(), 4), give_way=True)
# A hand on a curve cannot queue behind a race.
QUESTIONS = Workers(1, give_way=False)
