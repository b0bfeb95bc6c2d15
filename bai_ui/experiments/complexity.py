"""The three experiments of the Complexity page."""

from itertools import product
from typing import Any

import pandas as pd
import streamlit as st

from bai_core import ALGORITHMS, Scenario
from bai_core.engine.guarantees import caveat, helped
from bai_core.scenarios.presets import name_of
from bai_core.scenarios.scenario import MAX_BUDGET
from bai_core.story import findings
from bai_core.studies import sweeps
from bai_core.studies.knobs import KNOBS
from bai_core.studies.race import Entrant
from bai_ui.elements.charts import fill_screen
from bai_ui.elements.progress import finding, stream
from bai_ui.elements.tables import in_percent, in_unit, retold, show_table
from bai_ui.elements.text import say
from bai_ui.figures.complexity import YARDSTICKS, map_figure, scatter_figure, sweep_figure
from bai_ui.frame import open_in_playground
from bai_ui.payloads.studies import study_of
from bai_ui.session import state
from bai_ui.session.controls import choice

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
    return scenario, Entrant(scenario.algorithm, "printed" if printed else "guaranteed").title


def _offer_unhelped(scenario: Scenario, title: str) -> None:
    problem = study_of(scenario).problem
    if not helped(ALGORITHMS[scenario.algorithm], problem):
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        say(f"{title} is {findings.HELP}, so it has no guarantee.", "warning")
        for name, other in ALGORITHMS.items():
            if not other.told_alpha and caveat(other, problem) is None:
                fair = scenario.changed(algorithm=name, constants="guaranteed")
                st.button(f"Use {other.title}", on_click=state.edit, args=(fair,))


def _as_shown(table: pd.DataFrame, scenario: Scenario) -> pd.DataFrame:
    """With each knob and share in the units of the charts, and in the scenario's words."""
    for name in KNOBS.keys() & set(table):
        measure = KNOBS[name].measure(scenario.units)
        table = in_unit(table, [name], measure.unit, measure.factor)
    return in_percent(retold(table, scenario.story), ["effective fraction", "arms' share"])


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
    algorithm, remark = ALGORITHMS[scenario.algorithm], KNOBS[knob].remark(scenario)
    _offer_unhelped(scenario, title)

    def draw(pieces: list[sweeps.Piece], stage: str) -> None:
        table = sweeps.sweep_table(pieces)
        finding(stage, lambda: findings.sweep_finding(table, remark))
        chart = sweep_figure(table, KNOBS[knob], scenario, remark)
        if any(trace.name for trace in chart.data):  # there may be nothing finite to draw
            own = f"{_knob_title(knob)}: the difficulty H_ν and the samples that a run takes"
            fill_screen(chart, f"sweep-{stage}", title=own, about=(name_of(scenario), title))

    # A step must be short, to give way at once.
    count = SWEEP_RUNS if algorithm.play_many else 2
    jobs = [(scenario, *job) for job in sweeps.sweep_jobs(knob, SWEEP_RUNS, count)]
    table = sweeps.sweep_table(stream(sweeps.sweep_piece, jobs, draw))
    bound_note = (
        "H_ν has its gaps floored at the slack, which the lower bound does not cover."
        if scenario.slack
        else scenario.story.tell(findings.promise_note(table, algorithm.told_alpha))
    )
    say(
        f"τ is the mean of {SWEEP_RUNS} runs of {title}, shaded from the 10th to the 90th "
        f"percentile. {bound_note} Theorem 2 leaves its constant open, so only its shape means "
        "anything.",
        "note",
    )
    show_table(_as_shown(table.rename(columns={"value": knob}), scenario), "sweep")


def scatter(scenario: Scenario) -> None:
    scenario, title = _with_stopping_rule(scenario)
    settings = sweeps.scatter_settings(scenario)

    def draw(rows: list[sweeps.Row], stage: str) -> None:
        table = pd.DataFrame(rows)
        finding(stage, lambda: findings.scatter_finding(table))
        # Only the finished charts listen, since a partial one is about to be replaced.
        listen: dict[str, Any] = (
            {"on_select": "rerun", "selection_mode": "points"} if stage == "final" else {}
        )
        for yardstick, column in zip(YARDSTICKS, st.columns([1, 1.2]), strict=True):
            problems = sweeps.comparable(table, yardstick)["problem"]
            if problems.empty:
                continue
            with column:
                key = f"{yardstick.replace(' ', '-')}-{stage}"
                own = f"The samples that a run takes, against the {yardstick}"
                about = f"{len(table)} random problems", title
                chart = scatter_figure(table, yardstick)
                event = fill_screen(chart, key, title=own, about=about, **listen)
            for point in event.selection.points[:1] if listen else ():
                index = int(problems.iloc[point["point_index"]])
                open_in_playground(sweeps.scatter_scenario(index, settings))

    jobs = [(index, settings, SCATTER_RUNS) for index in range(SCATTER_PROBLEMS)]
    table = pd.DataFrame(stream(sweeps.scatter_row, jobs, draw))
    told = ALGORITHMS[scenario.algorithm].told_alpha
    say(
        f"Click a point to open that problem in the playground. Each is the mean of "
        f"{SCATTER_RUNS} runs of {title}, with your δ and noise. Big, bright points have heavy "
        f"weights, which H_ν leaves out. {findings.scatter_detail(table)} "
        f"{findings.promise_note(table, told)}",
        "note",
    )
    show_table(_as_shown(table, scenario), "scatter")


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
        own = f"{_knob_title(across)} against {_knob_title(up).lower()}: H_ν and its bottleneck"
        chart = map_figure(table, scenario, across, up)
        fill_screen(chart, f"map-{stage}", title=own, about=[name_of(scenario)])

    jobs = [
        (scenario, across, x, up, y) for y, x in product(KNOBS[up].values, KNOBS[across].values)
    ]
    rows = stream(sweeps.map_row, jobs, draw)
    say("Each cell gives H_ν. We blame α where not knowing α* more than doubles it.", "note")
    show_table(_as_shown(pd.DataFrame(rows), scenario), "bottlenecks")
