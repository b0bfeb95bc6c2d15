"""Long work in short steps: cached, drawn as it arrives, and dropped when a control changes."""

import time
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

import streamlit as st

from bai_ui.text import say
from bai_ui.turns import long_work

T = TypeVar("T")
_FIRST_DRAW_SECONDS = 0.1
_REDRAW_SECONDS = 1.2


@lru_cache(maxsize=4096)
def _cached(step: Callable[..., Any], *arguments: Hashable) -> Any:
    with long_work():
        return step(*arguments)


def stream(
    step: Callable[..., T],
    jobs: Sequence[tuple[Hashable, ...]],
    draw: Callable[[list[T], str], None],
    skip: Callable[[tuple[Hashable, ...], list[T]], bool] = lambda job, results: False,
) -> list[T]:
    """Call `step(*job)` for each job, and `draw(results, stage)` now and then and at the end.

    `stage` is "final" at the end and otherwise differs each time, for use in element keys.
    A job is left out if `skip(job, results so far)`.
    Streamlit stops a superseded run at its next drawing call, which each step is followed by.
    """
    bar, picture = st.empty(), st.empty()
    results: list[T] = []
    due = time.monotonic() + _FIRST_DRAW_SECONDS
    for number, job in enumerate(jobs, 1):
        if skip(job, results):
            continue
        started = time.monotonic()
        try:
            results.append(_cached(step, *job))
        except ValueError as error:
            bar.empty()
            with picture.container():
                say(f"This experiment cannot run: {error}.", "problem")
            st.stop()
        if time.monotonic() - started > 0.001:
            bar.progress(number / len(jobs))
        if time.monotonic() > due and number < len(jobs):
            with picture.container():
                draw(results, str(len(results)))
            due = time.monotonic() + _REDRAW_SECONDS
    with picture.container():
        draw(results, "final")
    bar.empty()
    return results


def finding(stage: str, sentence: Callable[[], str]) -> None:
    """The sentence over a chart, held back until all the results are in."""
    say(sentence() if stage == "final" else "Measuring…", "lead")
