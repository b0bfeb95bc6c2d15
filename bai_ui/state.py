"""The user's scenario: the only state that matters, mirrored in the URL."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NoReturn

import streamlit as st

from bai_core import Scenario
from bai_core.scenarios.storage import MAX_TOKEN, from_token, to_token

UNDO_STEPS = 50


@dataclass
class Visit:
    scenario: Scenario = field(default_factory=Scenario)
    start: Scenario = field(default_factory=Scenario)  # what Reset goes back to
    history: deque[Scenario] = field(default_factory=lambda: deque(maxlen=UNDO_STEPS))
    token: str | None = None  # what we last put in the URL
    edited: bool = False  # since the URL was last written
    may_link: bool = False  # the user has let a scenario fitted to their data into the URL
    presenting: bool = False
    type_size: int = 15  # of the page's text in pixels, which charts match
    narrow: bool = False  # a phone
    turns_of_page: int = 0  # the browser scrolls to the top when this changes
    charts_loaded: bool = False  # whether the browser has had to load Plotly yet
    refusal: str | None = None  # why the last change was not made


def visit() -> Visit:
    if "visit" not in st.session_state:
        st.session_state.visit = Visit(presenting="present" in st.query_params)
    return st.session_state.visit


def scenario() -> Scenario:
    return visit().scenario


def show_in_widget(key: str, value: object) -> None:
    """Set a widget's value. Writing an unchanged one would undo a drag or typing under way."""
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value


def edit(changed: Scenario) -> None:
    """Change the scenario, as a step that Undo takes back."""
    current = visit()
    current.refusal = None
    if changed != current.scenario:
        current.history.append(current.scenario)
        current.scenario, current.edited = changed, True


def attempt(change: Callable[[Scenario], Scenario]) -> None:
    """Apply `change`, or keep the scenario and tell the user why not."""
    try:
        edit(change(scenario()))
    except ValueError as error:
        visit().refusal = f"That change was not made: {error}."


def load(fresh: Scenario, **kept: object) -> None:
    """Start from another scenario, but for the `kept` settings. Reset goes back to `fresh`."""
    edit(fresh.changed(**kept))
    visit().start, visit().may_link = fresh, False


def undo() -> None:
    current = visit()
    if current.history:
        current.scenario, current.edited = current.history.pop(), True
        # It may be an earlier upload, which the user never agreed to share.
        current.may_link = False


def reset() -> None:
    edit(visit().start)


def open_in_playground(fresh: Scenario) -> NoReturn:
    """Call this from the body of a page, not from a widget's callback."""
    load(fresh)
    st.switch_page("app.py", query_params=link_parameters())


def link_parameters() -> dict[str, str]:
    """The query string that holds the scenario, unless it is private or too long for a URL."""
    current = visit()
    if current.scenario.fitted and not current.may_link:
        return {}
    token = to_token(current.scenario)
    return {"s": token} if len(token) <= MAX_TOKEN else {}


def follow_url() -> None:
    """Take the scenario from the URL if that has changed, and then make the two agree."""
    current, token = visit(), st.query_params.get("s")
    if token and token != current.token and not current.edited:
        try:
            load(from_token(token))
            current.may_link = True
        except ValueError as error:
            current.refusal = f"This link could not be opened: {error}."
    current.token, current.edited = link_parameters().get("s"), False
    for name, value in (("s", current.token), ("present", "1" if current.presenting else None)):
        if value is None:
            st.query_params.pop(name, None)
        elif st.query_params.get(name) != value:
            st.query_params[name] = value
