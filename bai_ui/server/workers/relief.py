"""One more process, which works out a user's picture while other users are kept waiting.

The experiments' workers will not do: they are of low priority, and have a queue.
"""

import os
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from typing import Any, TypeVar

from loky import ProcessPoolExecutor

from bai_ui.server import turns
from bai_ui.server.workers import pool
from bai_ui.server.workers.process import settle_in

T = TypeVar("T")


class Relief:
    """Its process starts only when a queue first forms."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._executor: ProcessPoolExecutor | None = None
        self._job: Future[Any] = Future()

    def call(self, step: Callable[[], T]) -> T:
        """`step()`, done there if users are waiting and it is free, and else here."""
        if turns.others_are_waiting() and pool.count() > 1:
            try:
                if job := self._offer(step):
                    turns.end_quick_turn()
                    return job.result()
            except BrokenExecutor:
                self.dismiss()
        return step()

    def _offer(self, step: Callable[[], T]) -> Future[T] | None:
        with self._lock:
            if self._executor is None:
                self._executor = ProcessPoolExecutor(
                    1, initializer=settle_in, initargs=(os.getpid(), False)
                )
                self._job = self._executor.submit(id, step)  # which loads the step's modules
            if not self._job.done():
                return None
            self._job = self._executor.submit(step)
            return self._job

    def dismiss(self) -> None:
        with self._lock:
            if self._executor:
                self._executor.shutdown(kill_workers=True)
            self._executor = None


RELIEF = Relief()
