"""The three experiments of the Complexity page."""

from itertools import product
from typing import Any

import pandas as pd
import streamlit as st

from bai_core import ALGORITHMS, Scenario
from bai_core.experiments import sweeps
from bai_core.experiments.knobs import KNOBS
from bai_core.experiments.race import Entrant
from bai_core.scenarios.scenario import MAX_BUDGET
from bai_core.story import findings
from bai_ui.charts import fill_screen
from bai_ui.controls import choice
from bai_ui.figures.complexity import map_figure, scatter_figure, sweep_figure
from bai_ui.progress import finding, stream
from bai_ui.shell import open_in_playground
from bai_ui.tables import show_table
from bai_ui.text import say

SWEEP_RUNS = 20
SCATTER_PROBLEMS = 120
SCATTER_RUNS = 3


def _knob_title(knob: str) -> str:
    return KNOBS[knob].title


def _with_stopping_rule(scenario: Scenario) -> tuple[Scenario, str]:
    """The scenario with an algorithm that has a τ to measure, and that algorithm in words."""
    if ALGORITHMS[scenario.algorithm].fixed_budget:
        scenario = scenario.changed(algorithm="tactic", budget=MAX_BUDGET)
    printed = ALGORITHMS[scenario.algorithm].has_printed_form and scenario.constants == "printed"
    entrant = Entrant(scenario.algorithm, "printed" if printed else "guaranteed")
    return scenario, entrant.title + ("" if entrant.guaranteed else " (no guarantee)")


def sweep(scenario: Scenario) -> None:
    knob = choice(
        st.segmented_control,
        "Knob to turn",
        "knob",
        "gap",
        options=list(KNOBS),
        required=True,
        format_func=_knob_title,
        label_visibility="collapsed",
    )
    scenario, title = _with_stopping_rule(scenario)

    def draw(pieces: list[sweeps.Piece], stage: str) -> None:
        table = sweeps.sweep_table(pieces)
        finding(stage, lambda: findings.sweep_finding(table))
        chart = sweep_figure(table, KNOBS[knob], scenario.algorithm)
        if any(trace.name for trace in chart.data):  # there may be nothing finite to draw
            fill_screen(chart, f"sweep-{stage}")

    # A step must be short, to give way at once.
    count = SWEEP_RUNS if ALGORITHMS[scenario.algorithm].play_many else 2
    settings = product(KNOBS[knob].values, range(0, SWEEP_RUNS, count))
    jobs = [(scenario, knob, value, first, count) for value, first in settings]
    pieces = stream(sweeps.sweep_piece, jobs, draw)
    say(
        f"τ is the median of {SWEEP_RUNS} runs of {title}, shaded from the 10th to the 90th "
        "percentile. Theorem 2 leaves its constant open, so only its shape means anything."
        + " H_ν has its gaps floored at the slack."
        * (scenario.slack > 0),
        "note",
    )
    show_table(sweeps.sweep_table(pieces).rename(columns={"value": knob}), "sweep")


def scatter(scenario: Scenario) -> None:
    scenario, title = _with_stopping_rule(scenario)
    settings = (scenario.algorithm, scenario.constants, scenario.delta)

    def draw(rows: list[sweeps.Row], stage: str) -> None:
        table = pd.DataFrame(rows)
        finding(stage, lambda: findings.scatter_finding(table))
        # Only the finished chart listens, since a partial one is about to be replaced.
        listen: dict[str, Any] = (
            {"on_select": "rerun", "selection_mode": "points"} if stage == "final" else {}
        )
        event = fill_screen(scatter_figure(table), f"scatter-{stage}", **listen)
        for point in event.selection.points[:1] if listen else ():
            problem = sweeps.finished(table)["problem"].iloc[point["point_index"]]
            open_in_playground(sweeps.scatter_scenario(int(problem), *settings))

    jobs = [(index, *settings, SCATTER_RUNS) for index in range(SCATTER_PROBLEMS)]
    rows = stream(sweeps.scatter_row, jobs, draw)
    say(
        f"Click a point to open that problem in the playground. Each is the median of "
        f"{SCATTER_RUNS} runs of {title}. Big, bright points have "
        "heavy weights, which H_ν leaves out.",
        "note",
    )
    show_table(pd.DataFrame(rows), "scatter")


def bottleneck_map(scenario: Scenario) -> None:
    knobs = [name for name, knob in KNOBS.items() if knob.moves_difficulty]
    left, right, _ = st.columns(3)
    across = choice(
        left.selectbox,
        "Across",
        "across",
        knobs[0],
        options=knobs,
        format_func=lambda knob: f"Across: {_knob_title(knob)}",
        label_visibility="collapsed",
    )
    others = [knob for knob in reversed(knobs) if knob != across]
    up = choice(
        right.selectbox,
        "Up",
        "up",
        others[0],
        options=others,
        format_func=lambda knob: f"Up: {_knob_title(knob)}",
        label_visibility="collapsed",
    )

    def draw(rows: list[sweeps.Row], stage: str) -> None:
        table = pd.DataFrame(rows)
        finding(stage, lambda: findings.map_finding(table))
        fill_screen(map_figure(table, across, up), f"map-{stage}")

    jobs = [
        (scenario, across, x, up, y) for y, x in product(KNOBS[up].values, KNOBS[across].values)
    ]
    rows = stream(sweeps.map_row, jobs, draw)
    say("Each cell gives H_ν. We blame α where not knowing α* more than doubles it.", "note")
    show_table(pd.DataFrame(rows), "bottlenecks")
