"""The law: choose a predictor, and see how much of τ it leaves unexplained."""

import operator

import pandas as pd
import streamlit as st

from bai_core import ALGORITHMS, Scenario
from bai_core.scenarios.presets import name_of
from bai_core.story.law_findings import law_finding, law_headline, law_scope, opening
from bai_core.story.sweep_findings import promise_note, wrong_warning
from bai_core.studies.law import own_point, point, random_problems
from bai_core.studies.measures import PREDICTORS, Row, median_run
from bai_core.studies.overlay import title_in
from bai_ui.elements.components import mount
from bai_ui.elements.progress import finding, stream
from bai_ui.elements.tables import show_table
from bai_ui.elements.text import say
from bai_ui.experiments import measuring
from bai_ui.figures.law import law_figure
from bai_ui.session.controls import choice

PROBLEMS = 100
# With few runs, their own scatter adds to every spread. But most algorithms' runs are slow.
QUICK_RUNS, SLOW_RUNS = 7, 3


def law(scenario: Scenario) -> None:
    scenario = measuring.with_stopping_rule(scenario)
    chosen = choice(
        st.segmented_control,
        "Predict τ by",
        "predictor",
        "difficulty",
        options=list(PREDICTORS),
        required=True,
        format_func=lambda key: opening(PREDICTORS[key]).replace("H_ν", r"$\mathrm H_\nu$"),
        label_visibility="collapsed",
    )
    predictor, title = PREDICTORS[chosen], title_in(scenario)
    runs = QUICK_RUNS if ALGORITHMS[scenario.algorithm].play_many else SLOW_RUNS
    problems = [*random_problems(scenario, PROBLEMS), scenario]

    def tables(rows: list[Row]) -> tuple[pd.DataFrame, pd.DataFrame]:
        """The random problems, and the user's own if it has been played."""
        table = pd.DataFrame(list(filter(None, rows)))
        return table[:PROBLEMS], table[PROBLEMS:]

    def draw(rows: list[Row], stage: str) -> None:
        points, own = tables(rows)
        done = stage == "final"
        say(law_headline(points, predictor, title) if done else "Random problems", "headline")
        finding(stage, lambda: law_finding(points, own, predictor))

        def run_at(row: int) -> Scenario:
            return median_run(problems[row], pd.Series(rows[row]))

        chart = law_figure(points, own, predictor, title)
        about = [f"{len(points)} random problems", *[name_of(scenario)] * len(own), title]
        measuring.chart_of_runs(chart, "law", stage, about, run_at)

    jobs = [(point, each, runs) for each in problems[:PROBLEMS]] + [(own_point, scenario, runs)]
    points, own = tables(stream(operator.call, jobs, draw))
    points = points.assign(algorithm=title)
    if warning := wrong_warning(points, scenario.delta):
        say(warning, "warning")
    meaning = predictor.meaning
    if predictor is PREDICTORS["bound"]:
        meaning = promise_note(points)
    say(f"{meaning} {law_scope(points, title)}", "note")
    say(
        f"Each point is the median of {runs} runs of {title}, with your δ and noise: click it to "
        "open that run.",
        "note",
    )
    table = pd.concat([points, own]).assign(algorithm=title)
    table.insert(0, "problem", [*map(str, points.index), *["yours"] * len(own)])
    show_table(measuring.as_shown(table, scenario), "law")
    mount("glide", ".st-key-chart-law-final")
