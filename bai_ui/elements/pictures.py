"""The stage, the cards and the player, mounted on a Streamlit page."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import streamlit as st

from bai_core import Scenario
from bai_core.scenarios.dragging import with_drag
from bai_core.story.comparison import comparison
from bai_core.studies.study import Study
from bai_ui.elements.components import mount
from bai_ui.elements.why import ask_why
from bai_ui.payloads.cards_data import ALL_CARDS, cards_data
from bai_ui.payloads.player_data import player_data
from bai_ui.payloads.stage_data import stage_data
from bai_ui.payloads.studies import Describe, packed, study_of
from bai_ui.server.wire import wire_to
from bai_ui.session import state

Json = dict[str, object]


def stage_json(scenario: Scenario) -> str:
    """Runs the scenario, and raises ValueError if it cannot run. So does `player_json`."""
    return _packed(stage_data, scenario)


def player_json(scenario: Scenario) -> str:
    return _packed(player_data, scenario)


def show_stage(scenario: Scenario, pinned: Scenario | None) -> None:
    """The scenario's run as one large picture, beside the `pinned` run if that differs."""
    shown = [pinned, scenario] if pinned and pinned != scenario else [scenario]
    data: Json = {
        "runs": list(map(stage_json, shown)),
        "comparison": pinned and comparison(study_of(pinned), study_of(scenario)),
        "live": True,
        "wire": wire_to(scenario),
        "drawings": st.session_state.get("drawings", 0),
    }
    data |= _whereabouts(scenario)
    _mount_first(
        "stage", data, drawn=_accept_drawing, view=_switch_view, pin=state.pin, why=ask_why
    )


def show_cards(
    study: Study,
    cards: Sequence[str] = ALL_CARDS,
    *,
    samples: int | None = None,
    drawable: bool = False,
    tall: bool = False,
) -> None:
    """Some of ALL_CARDS in a row. If `drawable`, dragging a curve edits the current scenario."""
    data: Json = {**cards_data(study, cards, samples), "drawable": drawable, "tall": tall}
    # A refused or repeated drawing must still repaint the curve that was dragged.
    data["drawings"] = st.session_state.get("drawings", 0)
    _mount_first("cards", data | {"wire": wire_to(study.scenario)}, drawn=_accept_drawing)


def show_player(scenario: Scenario) -> None:
    mount("player", {"json": player_json(scenario)} | _whereabouts(scenario), view=_switch_view)


def _mount_first(name: str, data: Json, **events: Callable[[Any], None]) -> None:
    """Mount a picture that can be a visit's first, and then reports when it has been shown."""
    awaited = {"awaited": state.visit().picture_awaited}
    mount(name, data | awaited, key=name, shown=lambda _: None, **events)


def _name(scenario: Scenario) -> str:
    return str(hash(scenario))


def _whereabouts(scenario: Scenario) -> Json:
    """A picture keeps its round through edits, and starts afresh when `opening` changes."""
    return {"run": _name(scenario), "opening": _name(state.visit().start)}


@lru_cache(maxsize=48)
def _packed(describe: Describe, scenario: Scenario) -> str:
    return packed(describe, scenario)


def _accept_drawing(drawn: dict[str, Any]) -> None:
    st.session_state["drawings"] = st.session_state.get("drawings", 0) + 1
    state.attempt(lambda now: with_drag(now, drawn))


def _switch_view(view: str) -> None:
    state.place().pop("view", None)
    if view == "panels":
        state.place()["view"] = view
