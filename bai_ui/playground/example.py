"""Your own example: the form that holds all of it, and the sidebar's tables of head counts.

Both are components, since a Streamlit table is rebuilt, and loses the focus, after every cell.
Each message from one carries a ticket. It is sent back, so that the browser knows what was heard.
"""

from itertools import pairwise
from typing import Any

import streamlit as st

from bai_core import Scenario
from bai_core.model.curves import MAX_HEIGHT
from bai_core.scenarios.retelling import SheetError, with_shares, with_sheet
from bai_core.scenarios.sheet import sheet_of
from bai_ui.elements.components import mount
from bai_ui.elements.text import markdown_text
from bai_ui.session import state


def example_editor(scenario: Scenario) -> None:
    """A button, and the form that it opens."""
    data = {
        "sheet": sheet_of(scenario),
        "answer": st.session_state.get("example answer"),
        "summons": st.session_state.get("example summons", 0),
    }
    mount("example", data, applied=_apply)


def form_button(label: str, key: str) -> None:
    """Another way into the form."""

    def summon() -> None:
        st.session_state["example summons"] = st.session_state.get("example summons", 0) + 1

    st.button(markdown_text(label), key=key, on_click=summon, width="stretch")


def _apply(message: dict[str, Any]) -> None:
    if message["ticket"] == st.session_state.get("example answer", {}).get("ticket"):
        return
    faults = {}
    try:
        told = with_sheet(state.scenario(), message["sheet"])
    except SheetError as error:
        faults = error.faults
    else:
        # A new example is what Reset should go back to. An altered one is not.
        akin = set(told.names) & set(state.visit().start.names)
        (state.edit if akin and not message["sheet"]["fresh"] else state.load)(told)
    st.session_state["example answer"] = {"ticket": message["ticket"], "faults": faults}


def shares_table(scenario: Scenario, side: str) -> None:
    """The source's or the target's head counts, each applied as it is typed."""
    key = f"{side}-shares"

    def typed(message: dict[str, Any]) -> None:
        st.session_state[f"{key} ticket"] = message["ticket"]
        if message["rows"] == _rows(state.scenario(), side):
            state.attempt(lambda now: with_shares(now, side, dict(message["counts"])))

    data = {
        "who": getattr(scenario.story, side),
        "rows": _rows(scenario, side),
        "counts": getattr(scenario, side).values,
        "most": MAX_HEIGHT,
        "ticket": st.session_state.get(f"{key} ticket"),
    }
    mount("shares", data, key=key, typed=typed)


def _rows(scenario: Scenario, side: str) -> list[str]:
    curve = getattr(scenario, side)
    if scenario.groups or curve.shape != "table":
        return list(scenario.groups)
    bins = len(curve.values)
    edges = (scenario.story.say_place(n / bins) for n in range(bins + 1))
    return [f"{start} to {end}" for start, end in pairwise(edges)]
