"""The departures in docs/departures.md, each within Monte Carlo error of its known size."""

import math

import pandas as pd
import pytest

from bai_core import complexity, simulate
from bai_core.engine.statistics import error_rates
from bai_core.model.paper import SCENARIO_ALPHAS, UNTIED_ALPHAS, paper_problem
from bai_core.studies import replication


@pytest.mark.parametrize(("arms", "rate"), [(2, 0.10), (10, 0.41)])
def test_printed_tactic_breaks_theorem_1(arms, rate):
    printed = replication.theorem_1_row(arms, "printed", 0.01, 2000)
    assert printed["errors"] / 2000 == pytest.approx(rate, abs=0.035)
    assert replication.theorem_1_row(arms, "guaranteed", 0.01, 500)["errors"] <= 5


def test_printed_tactic_on_scenario_1():
    table = simulate(
        paper_problem(SCENARIO_ALPHAS[1], 0), runs=800, constants="printed", budget=1e8
    )
    assert (~table.correct).mean() == pytest.approx(0.73, abs=0.05)


@pytest.mark.parametrize("scenario", [1, 2])
def test_the_papers_scenarios_tie_and_the_variants_do_not(scenario):
    for index in range(len(SCENARIO_ALPHAS[scenario])):
        assert complexity(paper_problem(SCENARIO_ALPHAS[scenario], index)).obstacle == "tie"
        assert math.isfinite(complexity(paper_problem(UNTIED_ALPHAS[scenario], index)).H)


def test_two_stage_beats_printed_tactic_in_figure_2():
    rows = pd.DataFrame(replication.figure_2_rows(1, False, 0, 60))
    rates = error_rates(rows[rows.budget == 10**7], ["algorithm"]).set_index("algorithm")
    assert rates.high["Two-stage"] < 0.2
    assert rates.low["TACTIC as printed"] > 0.45


def test_printed_tactic_plus_cuts_alpha_away_only_where_the_misfit_is_steep():
    flat, steep = replication.TILT_WIDTHS[0], replication.TILT_WIDTHS[-1]
    assert replication.cut_row(flat, "printed", 20)["errors"] <= 1
    assert replication.cut_row(steep, "printed", 20)["errors"] >= 12
    assert replication.cut_row(steep, "guaranteed", 20)["errors"] <= 1
