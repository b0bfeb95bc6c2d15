"""The paper's two figures, and three trials of its claims."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain

import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from bai_core import complexity, run
from bai_core.engine.statistics import error_rates
from bai_core.model.paper import SCENARIO_ALPHAS, TOY_MEANS, UNTIED_ALPHAS, gaussian_toy
from bai_core.story import findings
from bai_core.studies import replication
from bai_core.studies.measures import Row
from bai_core.words import amount, listing, percent, significant
from bai_ui.elements.charts import fill_screen
from bai_ui.elements.progress import Job, finding, stream
from bai_ui.elements.tables import show_table
from bai_ui.elements.text import say
from bai_ui.figures import paper as figures
from bai_ui.figures.error_rates import budget_figure
from bai_ui.look.glossary import GLOSSARY
from bai_ui.session.controls import choice

FIGURE_2_RUNS = (50, 200, 1000)
THEOREM_1_RUNS = 500
CUT_RUNS = 25
_RUNS_PER_STEP = 5
_tie_table = lru_cache(maxsize=16)(replication.tie_table)


def _algorithms(rates: pd.DataFrame) -> str:
    return ", ".join(rates["algorithm"].unique())


def figure_1() -> None:
    left, right = st.columns(2, gap="large")
    limits = {"min_value": -TOY_MEANS, "max_value": TOY_MEANS, "step": 0.05}
    source = choice(
        left.slider, "Source mean, $\\mu_S$", "source-mean", -1.0, help=GLOSSARY["μ_S"], **limits
    )
    target = choice(
        right.slider, "Target mean, $\\mu_T$", "target-mean", 0.5, help=GLOSSARY["μ_T"], **limits
    )
    problem = gaussian_toy(source, target)
    hardness = complexity(problem)

    def winner(means: Sequence[float]) -> str:
        return (
            "neither arm" if abs(means[0] - means[1]) < 1e-9 else f"Arm {1 + (means[1] > means[0])}"
        )

    def ending(algorithm: str) -> str:
        result = run(problem, algorithm)
        verb = "stops" if result.status == "identified" else "is undecided"
        return f"{verb} after {amount(result.samples)}"

    say(
        f"The source favours {winner(problem.source_means.tolist())} and the target "
        f"{winner(problem.target_means.tolist())}. H_ν = {amount(hardness.H)}, and a sample is "
        f"worth {percent(hardness.effective_fraction)} of a target one. TACTIC+ "
        f"{ending('tactic+')} samples. TACTIC, {findings.HELP}, {ending('tactic')}.",
        "lead",
    )
    about = [f"The paper's Figure 1, with means {significant(source)} and {significant(target)}"]
    left, right = st.columns(2, gap="large")
    with left:
        title = "Two populations, and what each arm pays"
        fill_screen(figures.toy_figure(problem), "toy", title=title, about=about)
    with right:
        title = "Which arm looks best depends on the guess at μ_S"
        fill_screen(figures.toy_belief_figure(problem), "toy-belief", title=title, about=about)
    say(
        "Two unit Gaussians, cut to [−4, 4]. The learner knows μ_T and must find μ_S. TACTIC+ "
        "searches the whole continuum, with a guarantee. TACTIC needs a grid that holds the "
        "answer, so here it has none. The paper gives no heights for its steps, so 0.8 and "
        "0.2 are ours.",
        "note",
    )


def figure_2() -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
        runs = choice(
            st.segmented_control,
            "Runs",
            "runs",
            50,
            options=FIGURE_2_RUNS,
            required=True,
            format_func="{:,} runs".format,
            label_visibility="collapsed",
        )
        untied = choice(
            st.toggle, "Move each α off its bin edge, so that no two arms tie", "untied", False
        )

    def rates_of(steps: list[list[Row]]) -> pd.DataFrame:
        return error_rates(pd.DataFrame(chain(*steps)), ["scenario", "algorithm", "budget"])

    def draw(steps: list[list[Row]], stage: str) -> None:
        rates = rates_of(steps)
        finding(stage, lambda: findings.figure_2_finding(rates))
        for scenario, column in enumerate(st.columns(2, gap="large"), 1):
            alphas = (UNTIED_ALPHAS if untied else SCENARIO_ALPHAS)[scenario]
            rows = rates[rates["scenario"] == scenario]
            with column:
                among = listing(list(map(significant, alphas)), 5)
                say(f"Scenario {scenario}: α* is among {among}", "heading")
                if len(rows):
                    title = f"Scenario {scenario}: how often the answer is wrong, by budget"
                    about = f"The paper's Figure 2, α* among {among}", _algorithms(rows)
                    key = f"figure-2-{scenario}-{stage}"
                    fill_screen(budget_figure(rows), key, title=title, about=about)

    starts = range(0, runs, _RUNS_PER_STEP)
    jobs = [(scenario, untied, first, _RUNS_PER_STEP) for first in starts for scenario in (1, 2)]
    steps = stream(replication.figure_2_rows, jobs, draw)
    say(
        "Ten arms pay 5 on their own tenth and 1 elsewhere; α* is "
        "drawn afresh for each run, δ is 5%, "
        "and either of two tied arms counts as right. Bands are 95% intervals. The paper reports "
        "that TACTIC clearly beats two-stage in scenario 1. Its text gives neither the figure's "
        "axes nor its moment, for which we take m(x) = x, so our set-up may differ.",
        "note",
    )
    show_table(rates_of(steps), "figure-2")


def _trial(
    name: str,
    title: str,
    problem: str,
    step: Callable[..., Row],
    jobs: Sequence[Job],
    x: str,
    chart: Callable[[pd.DataFrame], go.Figure],
    sentence: Callable[[pd.DataFrame], str],
    note: str,
) -> None:
    def draw(rows: list[Row], stage: str) -> None:
        rates = error_rates(pd.DataFrame(rows), ["algorithm", x])
        finding(stage, lambda: sentence(rates))
        fill_screen(
            chart(rates), f"{name}-{stage}", title=title, about=(problem, _algorithms(rates))
        )

    rows = stream(step, jobs, draw)
    say(note, "note")
    show_table(error_rates(pd.DataFrame(rows), ["algorithm", x]), name)


def theorem_1() -> None:
    arms = choice(
        st.segmented_control,
        "Arms",
        "arms",
        10,
        options=(2, 5, 10),
        required=True,
        format_func="{} arms".format,
        label_visibility="collapsed",
    )
    _trial(
        "theorem-1",
        "Theorem 1 on trial: errors made against errors allowed",
        f"{arms} arms and no shift",
        replication.theorem_1_row,
        [
            (arms, form, delta, THEOREM_1_RUNS)
            for delta in replication.TRIAL_DELTAS
            for form in replication.TRIAL_CONSTANTS
        ],
        "delta",
        figures.theorem_1_figure,
        findings.theorem_1_finding,
        "No shift at all: one mean of 0.55 against 0.50, σ = 1, "
        f"{THEOREM_1_RUNS} runs a point, with "
        "95% bands. The idea is sound but constants matter: the printed sample size has no factor "
        "for the noise, the weights or the number of arms.",
    )


def tie() -> None:
    slack = choice(
        st.select_slider,
        "Slack, ξ",
        "slack",
        0.01,
        options=(0.001, 0.003, 0.01, 0.03),
        help=GLOSSARY["ξ"],
        width=400,
    )
    rounds = _tie_table(slack)
    say(findings.tie_finding(rounds), "lead")
    title = "A tie never ends without a slack"
    about = "The paper's scenario 1", "TACTIC"
    fill_screen(figures.tie_figure(rounds), "tie", title=title, about=about)
    say(
        "The paper assumes one best arm. In its scenario 1 the target peaks at 0.1, on the edge "
        "between two arms' bins, so those arms tie exactly, H_ν is infinite, and a sound algorithm "
        "cannot stop. This is one run of guaranteed TACTIC.",
        "note",
    )
    show_table(rounds, "tie")


def cutting() -> None:
    _trial(
        "cutting",
        "Cutting α away: how often α* is lost",
        "Two arms under ever steeper weights",
        replication.cut_row,
        [
            (width, form, CUT_RUNS)
            for width in replication.TILT_WIDTHS
            for form in replication.TRIAL_CONSTANTS
        ],
        "slope",
        figures.cut_figure,
        findings.cut_finding,
        "Algorithm 2 removes a ball of radius ε_t round each rejected point, but rejects at the "
        "smaller ε_t/√|A_t|. Past a slope of 1/√2, a point rightly "
        "rejected takes α* with it. The paper's "
        "own scenarios are as flat as the leftmost point. Two arms, "
        f"{CUT_RUNS} runs a point, 95% bands.",
    )
