"""The race: who enters, and its four charts."""

from itertools import chain

import pandas as pd
import streamlit as st

from bai_core import Scenario
from bai_core.experiments import race
from bai_core.experiments.race import ENTRANTS, Entrant, Lap
from bai_core.experiments.study import Study
from bai_core.story import findings
from bai_ui.charts import fill_screen
from bai_ui.controls import choice
from bai_ui.figures.error_rates import budget_figure
from bai_ui.figures.race import errors_figure, shares_figure, times_figure
from bai_ui.player.scene import scenario_colours
from bai_ui.progress import finding, stream
from bai_ui.tables import show_table
from bai_ui.text import say

DEFAULT_FIELD = ("Pooled", "TACTIC", "Oracle", "LUCB", "Blind")
RUN_COUNTS = (50, 400)
_RUNS_PER_STEP = 2
_ROWS_IN_HALF = 6  # more algorithms than this need charts of full height


def choose_field() -> tuple[list[Entrant], int]:
    titles = [entrant.title for entrant in ENTRANTS]
    with st.container(horizontal=True, vertical_alignment="center"):
        chosen = choice(
            st.pills,
            "Algorithms",
            "field",
            list(DEFAULT_FIELD),
            options=titles,
            selection_mode="multi",
            wrap=True,
            label_visibility="collapsed",
        )
        runs = choice(
            st.segmented_control,
            "Runs",
            "runs",
            RUN_COUNTS[0],
            options=RUN_COUNTS,
            required=True,
            format_func="{} runs".format,
            label_visibility="collapsed",
        )
    return [entrant for entrant in ENTRANTS if entrant.title in chosen], runs


def run_race(study: Study, field: list[Entrant], runs: int) -> None:
    scenario = study.scenario
    if study.problem.true_index is None and any(entrant.told_alpha for entrant in field):
        say("No α gives this target, so the algorithms that must be told α* sit out.", "warning")
        field = [entrant for entrant in field if not entrant.told_alpha]
    if not field:
        say("Pick at least one algorithm to start a race.", "lead")
        return

    def draw(steps: list[list[Lap]], stage: str) -> None:
        laps = list(chain.from_iterable(steps))
        standings = race.standings(laps)
        bound = study.hardness.lower_bound if stage == "final" else None  # no run waits for it
        half = len(standings) <= _ROWS_IN_HALF
        finding(stage, lambda: findings.race_finding(standings, bound))
        times, errors = st.columns([1.75, 1], gap="medium")
        with times:
            say("How long each run took", "heading")
            fill_screen(
                times_figure(race.runs_table(laps), standings, bound),
                f"times-{stage}",
                half=half,
            )
        with errors:
            say("How often it was wrong", "heading")
            fill_screen(
                errors_figure(standings, scenario.delta),
                f"errors-{stage}",
                half=half,
            )
        if stage == "final":
            _aftermath(study, laps, standings, half)

    # The scenario's own algorithm plays no part, so keep it out of the cache key.
    common = scenario.changed(algorithm=Scenario.algorithm, constants=Scenario.constants)
    starts = range(0, runs, _RUNS_PER_STEP)
    stream(race.laps, [(common, e, first, _RUNS_PER_STEP) for first in starts for e in field], draw)


def _aftermath(study: Study, laps: list[Lap], standings: pd.DataFrame, half: bool) -> None:
    scenario = study.scenario
    if warning := findings.race_warning(standings, scenario.delta):
        say(warning, "warning")
    rates, shares = race.error_by_budget(laps, scenario.budget), race.sample_shares(laps)
    budgets, spending = st.columns(2, gap="medium")
    with budgets:
        say("How often its guess is wrong if stopped early", "heading")
        fill_screen(budget_figure(rates), "budgets", half=half)
    with spending:
        say("Where its samples went", "heading")
        chart = shares_figure(shares, standings, scenario.names, scenario_colours(scenario))
        fill_screen(chart, "shares", half=half)
    say(
        "Intervals are 95%. A cross is a wrong answer, and a hollow mark a run that ended at its "
        "budget. A guarantee covers runs that stop by themselves, and the others count as the "
        "slowest. No algorithm with a guarantee can average less than the lower bound unless it "
        "is told α*, and one that is told can win only against others like it.",
        "note",
    )
    every_run = race.runs_table(laps)
    every_run["arm"] = [scenario.names[arm] for arm in every_run["arm"]]
    shares.columns = pd.Index([*(f"pulls of {name}" for name in scenario.names), "bare contexts"])
    bound = {"lower bound": study.hardness.lower_bound}
    show_table(standings.assign(**bound), "standings", "Standings")
    show_table(every_run, "runs", "Every run")
    show_table(rates, "error-by-budget", "Error by budget")
    named = race.with_promises(shares.reset_index(names="algorithm"), laps)
    show_table(named, "sample-shares", "Shares of samples")
