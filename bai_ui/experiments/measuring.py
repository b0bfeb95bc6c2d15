"""What the sweep, the law and the map have in common."""

from collections.abc import Callable, Collection
from typing import Any

import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from bai_core import ALGORITHMS, Scenario
from bai_core.scenarios.scenario import MAX_BUDGET
from bai_core.studies.knobs import HOLDING_GAPS, KNOBS
from bai_ui.elements.charts import fill_screen
from bai_ui.elements.tables import in_percent, in_unit, retold
from bai_ui.elements.text import say
from bai_ui.frame import open_in_playground
from bai_ui.session.controls import choice


def with_stopping_rule(scenario: Scenario) -> Scenario:
    """The scenario with an algorithm that has a τ to measure. Says so if that is another."""
    own = ALGORITHMS[scenario.algorithm]
    if not own.fixed_budget:
        return scenario
    stand_in = ALGORITHMS[Scenario.algorithm]
    say(f"{own.title} spends a fixed budget and has no τ, so {stand_in.title} stands in.", "note")
    return scenario.changed(algorithm=stand_in.name, budget=MAX_BUDGET)


def choose_to_hold_gaps(knobs: Collection[str]) -> bool:
    """Offered only where one of `knobs` could move the gaps as a side effect."""
    if not HOLDING_GAPS.keys() & set(knobs):
        return True
    why = "Off, the gaps move as well, and near-ties between arms hide what the knob itself does."
    return choice(st.toggle, "Hold the gaps fixed", "hold-gaps", True, help=why)


def chart_of_runs(
    chart: go.Figure, name: str, stage: str, about: list[str], run_at: Callable[[int], Scenario]
) -> None:
    """A click on a point opens `run_at` its custom data in the playground."""
    if stage != "final":  # it is about to be replaced, so it does not listen
        fill_screen(chart, f"{name}-{stage}", about=about)
        return
    event: Any = fill_screen(
        chart, f"{name}-{stage}", about=about, on_select="rerun", selection_mode="points"
    )
    for point in event.selection.points:
        if (row := point.get("customdata")) is not None:
            open_in_playground(run_at(row))


def as_shown(table: pd.DataFrame, scenario: Scenario) -> pd.DataFrame:
    """With each knob and share in the units of the charts, and in the scenario's words."""
    for name in KNOBS.keys() & set(table):
        measure = KNOBS[name].measure(scenario.units)
        table = in_unit(table, [name], measure.unit, measure.factor)
    return in_percent(retold(table, scenario), ["effective fraction", "arms' share"])
