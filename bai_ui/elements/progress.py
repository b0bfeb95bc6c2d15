"""Long work in short steps: cached, drawn as it arrives, and dropped when a control changes."""

import time
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future
from functools import lru_cache
from typing import Any, TypeVar

import streamlit as st

from bai_ui.elements.text import say
from bai_ui.server.turns import in_turn
from bai_ui.server.workers.pool import EXPERIMENTS

T = TypeVar("T")
Job = tuple[Hashable, ...]
_FIRST_DRAW_SECONDS = 0.1
_REDRAW_SECONDS = 1.2
_BAR_SECONDS = 0.1
_AHEAD_PER_WORKER = 4  # enough to keep them busy, and little to waste when a control changes

# Users who ask for the same step share it, even while it is under way.
_started = lru_cache(maxsize=4096)(EXPERIMENTS.start)


def stream(
    step: Callable[..., T],
    jobs: Sequence[Job],
    draw: Callable[[list[T], str], None],
    skip: Callable[[Job, list[T]], bool] = lambda job, results: False,
) -> list[T]:
    """Call `step(*job)` for each job, and `draw(results, stage)` now and then and at the end.

    `stage` is "final" at the end and otherwise differs each time, for use in element keys.
    A job is left out if `skip(job, results so far)`.
    Streamlit stops a superseded run at its next drawing call, so the bar is drawn often.
    """
    bar, picture = st.empty(), st.empty()

    results: list[T] = []
    wanted = ((number, job) for number, job in enumerate(jobs, 1) if not skip(job, results))
    picture_due, bar_due = time.monotonic() + _FIRST_DRAW_SECONDS, time.monotonic() + _BAR_SECONDS
    for number, future in _in_order(step, wanted):
        if future.exception():
            bar.empty()
        results.append(_result(future, picture))
        if time.monotonic() > bar_due:
            bar.progress(number / len(jobs))
            bar_due = time.monotonic() + _BAR_SECONDS
        if time.monotonic() > picture_due and number < len(jobs):
            started = time.monotonic()
            with in_turn(), picture.container():
                draw(results, str(len(results)))
            # Drawing is slow on a busy server, which is when it should be rare.
            now = time.monotonic()
            picture_due = now + max(_REDRAW_SECONDS, 10 * (now - started))
    with in_turn(), picture.container():
        draw(results, "final")
    bar.empty()
    return results


def computed(step: Callable[..., T], *job: Hashable) -> T:
    """`step(*job)`, from a worker."""
    return _result(_started(step, *job), st)


def _result(future: Future[T], place: Any) -> T:
    """If there is none, `place` says why, and the page ends there."""
    try:
        return future.result()
    except ValueError as error:
        reason = f"This experiment cannot run: {error}."
    except BrokenExecutor:
        _started.cache_clear()
        reason = "This experiment was cut off, perhaps for want of memory. Reload to try again."
    with place.container():
        say(reason, "problem")
    st.stop()


def _in_order(
    step: Callable[..., Any], jobs: Iterable[tuple[int, Job]]
) -> Iterator[tuple[int, Future[Any]]]:
    """Each numbered job, once a few of those after it have been started too."""
    under_way: deque[tuple[int, Future[Any]]] = deque()
    ahead = _AHEAD_PER_WORKER * EXPERIMENTS.count
    for number, job in jobs:
        # On a busy server this slows the workers too: two cores are often the halves of one.
        with in_turn():
            under_way.append((number, _started(step, *job)))
        if len(under_way) > ahead:
            yield under_way.popleft()
    yield from under_way


def finding(stage: str, sentence: Callable[[], str]) -> None:
    """The sentence over a chart, held back until all the results are in."""
    say(sentence() if stage == "final" else "Measuring…", "lead")
