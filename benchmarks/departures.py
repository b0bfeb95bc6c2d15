"""The evidence behind docs/departures.md."""

from collections.abc import Iterator

import pandas as pd

from bai_core import complexity
from bai_core.engine.statistics import error_rates
from bai_core.model.paper import SCENARIO_ALPHAS, paper_problem
from bai_core.studies import replication
from bai_core.words import amount

HEADER = ("Experiment", "Algorithm", "Result (95% interval)")


def _rates(what: str, rows: pd.DataFrame) -> Iterator[tuple[str, str, str]]:
    for row in error_rates(rows, ["algorithm"]).to_dict("records"):
        rate = f"{row['rate']:.1%} ({row['low']:.1%} to {row['high']:.1%}) of {row['runs']:,} runs"
        yield what, row["algorithm"], rate


def measure() -> Iterator[tuple[str, str, str]]:
    for arms in (2, 10):
        rows = [
            replication.theorem_1_row(arms, form, 0.01, 4000)
            for form in replication.TRIAL_CONSTANTS
        ]
        yield from _rates(f"Errors with no shift, {arms} arms, δ = 0.01", pd.DataFrame(rows))
    figure_2 = pd.DataFrame(replication.figure_2_rows(1, False, 0, 1000))
    for budget in (10**3, 10**7):
        yield from _rates(
            f"Errors in scenario 1, budget {amount(budget)}", figure_2[figure_2["budget"] == budget]
        )
    hardness = complexity(paper_problem(SCENARIO_ALPHAS[1], 0))
    yield "H_ν in scenario 1", "", f"{amount(hardness.H)}: {hardness.obstacle}"
    for width in (replication.TILT_WIDTHS[0], replication.TILT_WIDTHS[-1]):
        rows = [replication.cut_row(width, form, 200) for form in replication.TRIAL_CONSTANTS]
        yield from _rates(f"α\\* lost at slope {rows[0]['slope']:.2f}", pd.DataFrame(rows))
