"""The cards and the player, mounted on a Streamlit page."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import streamlit as st

from bai_core import Scenario
from bai_core.experiments.study import Study
from bai_core.scenarios.edits import with_drawing
from bai_ui import state
from bai_ui.components import mount
from bai_ui.player.cards_data import ALL_CARDS, cards_data
from bai_ui.player.player_data import player_data
from bai_ui.player.studies import study_of


def show_cards(
    study: Study,
    cards: Sequence[str] = ALL_CARDS,
    *,
    samples: int | None = None,
    drawable: bool = False,
    tall: bool = False,
) -> None:
    """Some of ALL_CARDS in a row. If `drawable`, dragging a curve edits the current scenario."""
    data = cards_data(study, cards, samples) | {"drawable": drawable, "tall": tall}
    # A refused or repeated drawing must still repaint the curve that was dragged.
    data["drawings"] = st.session_state.get("drawings", 0)
    mount("cards", data, drawn=_accept_drawing)


def show_player(scenario: Scenario, *, by_line: bool = False, key: str = "player") -> None:
    """The scenario's run. `by_line` opens each round of TACTIC into its lines of pseudocode."""
    data = {"json": _player_json(scenario, by_line), "opening": str(hash(state.visit().start))}
    mount("player", data, key)


@lru_cache(maxsize=32)
def _player_json(scenario: Scenario, by_line: bool) -> str:
    # Kept as text, which is smaller, and which the browser can compare before it parses.
    data = player_data(study_of(scenario), by_line=by_line)
    return json.dumps(data, separators=(",", ":"), allow_nan=False)


def _accept_drawing(drawn: dict[str, Any]) -> None:
    st.session_state["drawings"] = st.session_state.get("drawings", 0) + 1
    state.attempt(lambda now: with_drawing(now, drawn["curve"], drawn["heights"]))
