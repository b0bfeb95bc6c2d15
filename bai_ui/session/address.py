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
_SELF_ADDRESSED = ("Lessons",)  # whose own part of the address is written by the browser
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
    invitation: tuple[str, str] | None = None  # the scenario that the next page is to open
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


def parameters(page: str) -> dict[str, str]:
    """The query string of `page`, with the current scenario."""
    return _parameters(page, *_name(state.mark()))


def invitation(page: str, fresh: Scenario) -> dict[str, str]:
    """The query string on which another `page` opens a `fresh` scenario."""
    name = _book().invitation = _name(Mark(fresh, fresh, False))
    return _parameters(page, *name)


def _parameters(page: str, key: str, value: str) -> dict[str, str]:
    visit = state.visit()
    present = {"present": "1"} if visit.presenting else {}
    pinned = {"vs": ".".join(_name(visit.pinned)).removeprefix("s.")} if visit.pinned else {}
    return visit.places.get(page, {}) | present | pinned | {key: value}


def follow(page: str) -> None:
    """Make the visit and the URL agree, in at most one new entry of the browser's history."""
    visit, book, query = state.visit(), _book(), st.query_params.to_dict()
    name = next(((key, query[key]) for key in ("s", "private") if query.get(key)), None)
    foreign = name is not None and name not in book.marks
    invited = name is not None and name == book.invitation and page != visit.page
    if not visit.page or foreign or invited or _came_by_history():
        _read(page, query, name)
    if page != visit.page:
        visit.page, visit.arrivals, book.invitation = page, visit.arrivals + 1, None
        visit.bound_for = ""
    kept = _own_part(query) if page in _SELF_ADDRESSED else {}
    if (wanted := kept | parameters(page)) != query:
        st.query_params.from_dict(wanted)


def _own_part(query: Mapping[str, str]) -> dict[str, str]:
    return {key: text for key, text in query.items() if key not in _SHARED}


def _came_by_history() -> bool:
    """Streamlit does not publish this flag. If it goes, Back stops restoring, and nothing else."""
    return getattr(get_script_run_ctx(), "is_history_navigation", False)


def _read(page: str, query: Mapping[str, str], name: tuple[str, str] | None) -> None:
    visit = state.visit()
    visit.presenting = "present" in query
    visit.places[page] = {} if page in _SELF_ADDRESSED else _own_part(query)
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
