"""Letting a new picture reach the screen before the controls round it.

A browser draws nothing until it has dealt with all that it was sent, and the controls take it
longer than the picture does. On a first visit it must even fetch Streamlit's code for each.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import streamlit as st

from bai_ui.server.turns import in_turn
from bai_ui.session import state

_LEAD_SECONDS = 0.1
# On a first visit. A browser that has drawn the picture sooner says so, which starts a new rerun.
_PATIENCE_SECONDS = 1.5
_waiting: ContextVar[list[Callable[[], None]] | None] = ContextVar("waiting", default=None)


@contextmanager
def picture_first() -> Iterator[None]:
    """What is put off with `later` in this block is done after it."""
    visit = state.visit()
    # A presenter has few controls, and they decide the size of the picture.
    if visit.presenting or "present" in st.query_params:
        yield
        return
    waiting: list[Callable[[], None]] = []
    visit.picture_awaited = arriving = not visit.page
    token = _waiting.set(waiting)
    try:
        with in_turn():
            yield
    except Exception:
        _draw(waiting)  # the controls are the user's way out
        raise
    finally:
        _waiting.reset(token)
        visit.picture_awaited = False
    if visit.scenario != visit.pictured:
        visit.pictured = visit.scenario
        time.sleep(_PATIENCE_SECONDS if arriving else _LEAD_SECONDS)
    _draw(waiting)


def _draw(waiting: list[Callable[[], None]]) -> None:
    with in_turn():
        for draw in waiting:
            draw()


def later(draw: Callable[[], None]) -> None:
    """Call `draw` after the picture, or now on a page that puts none first."""
    if (waiting := _waiting.get()) is None:
        draw()
    else:
        waiting.append(draw)
