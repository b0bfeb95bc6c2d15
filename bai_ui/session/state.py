"""One user's visit: the scenario, which is the only state that matters, and its history."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import streamlit as st

from bai_core import PRESETS, Scenario
from bai_core.scenarios.showable import check_showable, showable
from bai_ui.figures.style import Look

UNDO_STEPS = 50
OPENING = PRESETS["drugs"].scenario


class Mark(NamedTuple):
    """A scenario, with all that goes with it when Back returns to it."""

    scenario: Scenario
    start: Scenario
    may_link: bool


@dataclass
class Visit:
    scenario: Scenario = OPENING
    start: Scenario = OPENING  # what Reset goes back to
    history: deque[Scenario] = field(default_factory=lambda: deque(maxlen=UNDO_STEPS))
    may_link: bool = False  # the user has let a scenario fitted to their data into the URL
    pinned: Mark | None = None  # the run to compare with
    presenting: bool = False
    page: str = ""
    arrivals: int = 0  # changes of page so far
    bound_for: str = ""  # the page that a click has asked for, until the visit leaves this one
    # Each page's own choices, such as its tab, as they are written in the URL.
    places: dict[str, dict[str, str]] = field(default_factory=dict)
    unfolded: set[str] = field(default_factory=set)
    look: Look = field(default_factory=Look)
    charts_loaded: bool = False  # whether the browser has had to load Plotly yet
    pictured: Scenario | None = None  # the last that the playground has sent
    picture_awaited: bool = False  # the browser is to say when it has drawn it: see head_start.py
    refusal: str | None = None  # why the last change was not made


def visit() -> Visit:
    if "visit" not in st.session_state:
        st.session_state.visit = Visit()
    return st.session_state.visit


def scenario() -> Scenario:
    return visit().scenario


def place() -> dict[str, str]:
    """The choices made on this page. Change them in a callback, and the URL follows."""
    return visit().places.setdefault(visit().page, {})


def set_out_for(page: str) -> None:
    """For a callback. A button's own value is lost if another rerun overtakes its click."""
    visit().bound_for = page


def edit(changed: Scenario) -> None:
    """Change the scenario, as a step that Undo takes back."""
    current = visit()
    current.refusal = None
    if changed != current.scenario:
        current.history.append(current.scenario)
        current.scenario = changed


def attempt(change: Callable[[Scenario], Scenario]) -> None:
    """Apply `change`, or keep the scenario and tell the user why not."""
    try:
        changed = change(scenario())
        check_showable(changed)
        edit(changed)
    except ValueError as error:
        refuse(f"That change was not made: {error}.")


def refuse(reason: str) -> None:
    visit().refusal = f"{reason} Your scenario is unchanged."


def load(fresh: Scenario, **kept: object) -> None:
    """Start from another scenario, but for the `kept` settings. Reset goes back to `fresh`."""
    fresh = showable(fresh)
    edit(fresh.changed(**kept))
    visit().start, visit().may_link = fresh, False


def undo() -> None:
    current = visit()
    if current.history:
        current.scenario, current.refusal = current.history.pop(), None
        # It may be an earlier upload, which the user never agreed to share.
        current.may_link = False


def reset() -> None:
    edit(visit().start)


def mark() -> Mark:
    current = visit()
    return Mark(current.scenario, current.start, current.may_link)


def pin(on: bool) -> None:
    visit().pinned = mark() if on else None
