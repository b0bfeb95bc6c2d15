"""The race: who enters, and its charts."""

import pandas as pd
import streamlit as st

from bai_core import ALGORITHMS, Scenario
from bai_core.messages import quoted
from bai_core.scenarios.basis import basis_of
from bai_core.scenarios.presets import name_of
from bai_core.story import findings
from bai_core.studies import race
from bai_core.studies.race import Entrant, Lap, Withdrawal
from bai_core.studies.study import Study
from bai_core.words import listing
from bai_ui.elements.charts import fill_screen
from bai_ui.elements.progress import Job, finding, stream
from bai_ui.elements.tables import in_percent, in_unit, retold, show_table
from bai_ui.elements.text import markdown_text, say
from bai_ui.figures.error_rates import budget_figure
from bai_ui.figures.race import (
    errors_figure,
    regret_rates_figure,
    regrets_figure,
    shares_figure,
    times_figure,
)
from bai_ui.payloads.scene import scenario_colours
from bai_ui.session import state
from bai_ui.session.controls import choice, fold

DEFAULT_FIELD = ("Pooled", "TACTIC", "Oracle", "LUCB", "Blind")
RUN_COUNTS = (50, 400)
_RUNS_PER_STEP = 2
_ROWS_IN_HALF = 6  # more algorithms than this need charts of full height

Step = list[Lap] | Withdrawal


def choose_field() -> tuple[list[Entrant], int]:
    # The URL lists the field with commas.
    known = {title.replace(",", ";"): entrant for title, entrant in race.entrants().items()}
    added = [key for key, entrant in known.items() if entrant.algorithm not in ALGORITHMS.built_in]
    linked = state.place().get("field", "").split(",")
    with st.container(horizontal=True, vertical_alignment="center"):
        chosen = choice(
            st.pills,
            "Algorithms",
            "field",
            [*DEFAULT_FIELD, *added],
            options=list(known),
            format_func=lambda key: markdown_text(known[key].title),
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
    if missing := [quoted(key) for key in linked if key and key not in known]:
        say(f"This link names {listing(missing)}, not installed here. The others race.", "warning")
    return [entrant for key, entrant in known.items() if key in chosen], runs


def run_race(study: Study, field: list[Entrant], runs: int) -> None:
    scenario, basis = study.scenario, study.setting.basis
    if study.problem.true_index is None and any(entrant.told_alpha for entrant in field):
        target = scenario.story.target
        say(f"No α gives {target}, so the algorithms that must be told α* sit out.", "warning")
        field = [entrant for entrant in field if not entrant.told_alpha]
    if not field:
        say("Pick at least one algorithm to start a race.", "lead")
        return
    say(findings.race_task(scenario), "note")

    def draw(steps: list[Step], stage: str) -> None:
        out = _withdrawn(steps)
        for reason in out.values():
            say(f"Out of the race: {reason}.", "problem")
        played = (lap for step in steps if isinstance(step, list) for lap in step)
        laps = [lap for lap in played if lap.entrant not in out]
        if not laps:
            return
        standings = race.standings(laps)
        bound = study.hardness.lower_bound if stage == "final" else None  # no run waits for it
        finding(stage, lambda: findings.race_finding(standings, bound))
        about = _about(scenario, standings)
        times, errors = st.columns([1.75, 1], gap="medium")
        with times:
            say("How long each run took", "heading")
            chart = times_figure(race.runs_table(laps), standings, bound, basis)
            fill_screen(chart, f"times-{stage}", about=about)
        with errors:
            say(f"How often it was wrong{basis.scope}", "heading")
            fill_screen(errors_figure(standings, scenario.delta), f"errors-{stage}", about=about)
        if stage == "final":
            _aftermath(study, laps, standings)

    # The scenario's own algorithm plays no part, so keep it out of the cache key.
    common = scenario.changed(algorithm=Scenario.algorithm, constants=Scenario.constants)
    starts = range(0, runs, _RUNS_PER_STEP)
    jobs: list[Job] = [
        (common, entrant, first, _RUNS_PER_STEP) for first in starts for entrant in field
    ]
    stream(race.attempt, jobs, draw, skip=lambda job, steps: job[1] in _withdrawn(steps))


def _about(scenario: Scenario, standings: pd.DataFrame) -> tuple[str, str]:
    return name_of(scenario), ", ".join(standings["algorithm"])


def _withdrawn(steps: list[Step]) -> dict[Entrant, str]:
    return {step.entrant: step.reason for step in steps if isinstance(step, Withdrawal)}


def _aftermath(study: Study, laps: list[Lap], standings: pd.DataFrame) -> None:
    scenario, basis = study.scenario, study.setting.basis
    if warning := findings.race_warning(standings, scenario.delta, basis):
        say(warning, "warning")
    rates, shares = race.error_by_budget(laps, scenario.budget), race.sample_shares(laps)
    no_arm = f"{scenario.story.context} only, no arm"
    spent_chart = shares_figure(
        shares, standings, [*scenario.names, no_arm], scenario_colours(scenario)
    )
    budget_chart = budget_figure(rates)
    budget_chart.layout.height = budget_chart.layout.height or spent_chart.layout.height
    about = _about(scenario, standings)
    budgets, spending = st.columns(2, gap="medium")
    with budgets:
        say(f"How often its guess is wrong{basis.scope} if stopped early", "heading")
        fill_screen(budget_chart, "budgets", about=about)
    with spending:
        say("Where its samples went", "heading")
        fill_screen(spent_chart, "shares", about=about)
    say(
        f"Intervals are 95%. A cross is a wrong answer{basis.scope}, and a hollow mark a run that "
        "ended at its budget. "
        "A guarantee covers runs that stop by themselves, and the others count as the "
        "slowest. No algorithm with a guarantee can average less than the lower bound unless it "
        "is told α*, and one that is told can win only against others like it.",
        "note",
    )
    every_run = race.runs_table(laps)
    if section := fold("Regret: what the learning cost"):
        with section:
            _regret(scenario, every_run, standings)
    every_run["arm"] = [scenario.names[arm] for arm in every_run["arm"]]
    spent = [*(f"pulls of {name}" for name in scenario.names), no_arm]
    shares = in_percent(shares.set_axis(spent, axis="columns"), spent)
    bound = {"lower bound": study.hardness.lower_bound}
    for table, name, label in (
        (standings.assign(**bound), "standings", "Standings"),
        (every_run, "runs", "Every run"),
        (rates, "error-by-budget", "Error by budget"),
        (
            race.with_promises(shares.reset_index(names="algorithm"), laps),
            "sample-shares",
            "Shares of samples",
        ),
    ):
        show_table(_as_shown(table, scenario), name, label)


def _as_shown(table: pd.DataFrame, scenario: Scenario) -> pd.DataFrame:
    """With regret and shares in the units of the charts, and in the scenario's words."""
    units, yes_no = scenario.units, scenario.bernoulli
    table = in_unit(table, ["regret"], units.total_symbol(yes_no), units.total(1, yes_no))
    if yes_no:
        table = table.rename(columns={"regret per pull": "regret per 100 pulls"})
        table = in_unit(table, ["regret per 100 pulls"], units.total_symbol(yes_no), 100)
    table = in_unit(table, ["regret per pull"], units.gap_symbol, units.gap(1))
    return in_percent(retold(table, scenario), ["rate", "low", "high", "finished"])


def _regret(scenario: Scenario, every_run: pd.DataFrame, standings: pd.DataFrame) -> None:
    half = len(standings) <= _ROWS_IN_HALF
    say(findings.regret_finding(standings, scenario), "lead")
    about = _about(scenario, standings)
    totals, rates = st.columns([1.75, 1], gap="medium")
    with totals:
        say("What each run cost while it learned", "heading")
        fill_screen(
            regrets_figure(every_run, standings, scenario), "regrets", half=half, about=about
        )
    with rates:
        say("What its pulls cost on average", "heading")
        fill_screen(
            regret_rates_figure(standings, scenario), "regret-rates", half=half, about=about
        )
    say(
        "Regret adds up, over a run's pulls, how far each arm falls short of the best for "
        f"{scenario.story.target}{basis_of(scenario).scope}. A sample that pulls no arm adds none.",
        "note",
    )
