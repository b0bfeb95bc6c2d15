"""The URL, which mirrors the visit. It is read only on arrival, and after Back or Forward.

Any other rerun may carry an address that is a moment out of date, so there the visit wins.
"""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from bai_core import Scenario
from bai_core.scenarios.showable import showable
from bai_core.scenarios.storage import MAX_TOKEN, from_token, to_token
from bai_ui.session import state
from bai_ui.session.state import Mark

_REMEMBERED = 200
_SHARED = ("s", "private", "vs", "present")  # by every page
_GONE = (
    "The scenario at this address is gone. It was fitted to your data, or too large for a link, "
    "so it was held in memory only, which a reload clears. Fit it again on Your data, or load "
    "its file. What you see is another scenario."
)
# Every link in the navigation row holds the scenario.
_token = lru_cache(maxsize=128)(to_token)


@dataclass
class Book:
    """The addresses given out in this visit."""

    marks: dict[tuple[str, str], Mark] = field(default_factory=dict)
    salt: int = field(default_factory=lambda: secrets.randbits(64))


def _book() -> Book:
    return st.session_state.setdefault("addresses", Book())


def _name(mark: Mark) -> tuple[str, str]:
    """The scenario itself as `s`, or else as `private` a handle that means nothing elsewhere."""
    book, token = _book(), _token(mark.scenario)
    name = "s", token
    if (mark.scenario.fitted and not mark.may_link) or len(token) > MAX_TOKEN:
        name = "private", f"{hash((book.salt, token)) % 2**32:08x}"
    book.marks.pop(name, None)
    book.marks[name] = mark
    if len(book.marks) > _REMEMBERED:
        del book.marks[next(iter(book.marks))]
    return name


def parameters(page: str, fresh: Scenario | None = None) -> dict[str, str]:
    """The query string of `page`, with the current scenario or a `fresh` one."""
    visit = state.visit()
    key, value = _name(Mark(fresh, fresh, False) if fresh else state.mark())
    present = {"present": "1"} if visit.presenting else {}
    pinned = {"vs": ".".join(_name(visit.pinned)).removeprefix("s.")} if visit.pinned else {}
    return visit.places.get(page, {}) | present | pinned | {key: value}


def follow(page: str) -> None:
    """Make the visit and the URL agree, in at most one new entry of the browser's history."""
    visit, query = state.visit(), st.query_params.to_dict()
    context = get_script_run_ctx()
    name = next(((key, query[key]) for key in ("s", "private") if query.get(key)), None)
    foreign = name is not None and name not in _book().marks
    if not visit.page or foreign or (context and context.is_history_navigation):
        _read(page, query, name)
    visit.arrivals += page != visit.page
    visit.page = page
    if (wanted := parameters(page)) != query:
        st.query_params.from_dict(wanted)


def _read(page: str, query: Mapping[str, str], name: tuple[str, str] | None) -> None:
    visit = state.visit()
    visit.presenting = "present" in query
    visit.places[page] = {key: text for key, text in query.items() if key not in _SHARED}
    if name and (mark := _look_up(name)):
        state.edit(mark.scenario)
        visit.start, visit.may_link = mark.start, mark.may_link
    if not visit.page:
        visit.history.clear()  # the visit starts here
    kind, _, pinned = query.get("vs", "").rpartition(".")
    visit.pinned = _look_up((kind or "s", pinned)) if pinned else None


def _look_up(name: tuple[str, str]) -> Mark | None:
    """What `name` stands for, or None once the user has been told why not."""
    if name in _book().marks:
        return _book().marks[name]
    if name[0] == "private":
        state.visit().refusal = _GONE
        return None
    try:
        linked = showable(from_token(name[1]))
    except ValueError as error:
        state.refuse(f"This link could not be opened: {error}.")
        return None
    # An older link is spelt otherwise than we would spell it, and must not be opened twice.
    return _book().marks.setdefault(name, Mark(linked, linked, True))
