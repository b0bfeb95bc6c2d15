"""Grading one file in a process of its own, so that nothing it does can reach the next file."""

import multiprocessing
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import wraps
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from bai_core import ALGORITHMS, Algorithm, grade
from bai_core.algorithms.failures import described
from bai_core.algorithms.files import load_file
from bai_core.console import print_any_text

_STILL_GOING, _DONE = "still going", "done"


class Marks(NamedTuple):
    title: str
    grades: pd.DataFrame


class Failure(NamedTuple):
    reason: str


def mark(entry: str, patience: float, **options: Any) -> Iterator[Marks | Failure]:
    """An outcome for each algorithm of a file or a name. `options` are those of `grade`."""
    context = multiprocessing.get_context("spawn")
    inbox, outbox = context.Pipe(duplex=False)
    marker = context.Process(target=_mark_here, args=(entry, options, outbox))
    marker.start()
    outbox.close()
    try:
        inbox.recv()  # Python's own start is not the file's time
        while inbox.poll(patience):
            message = inbox.recv()
            if message == _DONE:
                return
            if message != _STILL_GOING:
                yield message
        yield Failure(
            f"it spent {patience:g} s on one run, or on loading. If it is only slow, "
            "raise --patience"
        )
    except (EOFError, BrokenPipeError):
        marker.join(patience)
        yield Failure(f"it ended Python itself, with exit status {marker.exitcode}")
    finally:
        marker.kill()
        marker.join()
        inbox.close()


def _mark_here(entry: str, options: dict[str, Any], outbox: Connection) -> None:
    print_any_text()
    streams, lock = (sys.stdout, sys.stderr), threading.Lock()

    def send(message: object) -> None:
        with lock:  # play_many is called on several threads
            for stream in streams:
                with suppress(ValueError, OSError):  # the file may have closed it
                    stream.flush()
            outbox.send(message)

    def attempt(work: Callable[..., Any], *arguments: Any) -> Any:
        try:
            return work(*arguments)
        except ValueError as error:
            return Failure(str(error))
        except BaseException as error:
            return Failure(f"it failed with {described(error, entry)}")

    def marks(algorithm: Algorithm) -> Marks:
        watched = _announcing_runs(algorithm, lambda: send(_STILL_GOING))
        return Marks(str(algorithm.title), grade(watched, **options))

    send(_STILL_GOING)
    found = attempt(_algorithms, entry)
    if isinstance(found, Failure):
        send(found)
    else:
        for algorithm in found:
            send(attempt(marks, algorithm))
    send(_DONE)


def _algorithms(entry: str) -> list[Algorithm]:
    return load_file(Path(entry)) if entry.endswith(".py") else [ALGORITHMS.find(entry)]


def _announcing_runs(algorithm: Algorithm, announce: Callable[[], None]) -> Algorithm:
    def announcing(play: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(play)
        def announced(*arguments: Any) -> Any:
            announce()
            return play(*arguments)

        return announced

    many = algorithm.play_many and announcing(algorithm.play_many)
    return replace(algorithm, play=announcing(algorithm.play), play_many=many)
