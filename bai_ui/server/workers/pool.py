"""Handing steps to the workers."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager
from functools import cache
from typing import TypeVar

# The standard library's processes would each run the page, which Streamlit makes `__main__`.
from loky import ProcessPoolExecutor, cpu_count

from bai_core import ALGORITHMS
from bai_ui.server.turns import long_work
from bai_ui.server.workers.process import settle_in

T = TypeVar("T")
_WORKERS = min(cpu_count(), 4)  # each holds its own numpy, scipy and pandas


def count() -> int:
    """There are none beside somebody's own algorithm, which lives in this process alone."""
    return 0 if len(ALGORITHMS) > len(ALGORITHMS.built_in) else _WORKERS


def start(step: Callable[..., T], *arguments: object) -> Future[T]:
    """Begin `step(*arguments)` in its turn: two busy cores are often the halves of one."""
    with long_work():
        return _submit(step, *arguments) if count() else _done_here(step, *arguments)


def _submit(step: Callable[..., T], *arguments: object) -> Future[T]:
    try:
        return _executor().submit(step, *arguments)
    except BrokenExecutor:
        _executor.cache_clear()
        return _executor().submit(step, *arguments)


def _done_here(step: Callable[..., T], *arguments: object) -> Future[T]:
    done: Future[T] = Future()
    try:
        done.set_result(step(*arguments))
    except ValueError as error:
        done.set_exception(error)
    return done


@contextmanager
def at_hand() -> Iterator[None]:
    """Start the workers ahead of need, which takes them a second or two, and end them after."""
    if count():
        start(os.getpid)
    try:
        yield
    finally:
        if count():
            _executor().shutdown(kill_workers=True)
            _executor.cache_clear()


@cache
def _executor() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(count(), initializer=settle_in, initargs=(os.getpid(),))
