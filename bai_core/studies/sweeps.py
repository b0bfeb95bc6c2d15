"""Difficulty against sampling time, as one knob turns."""

import math
from collections.abc import Sequence

import numpy as np
import pandas as pd

from bai_core.algorithms import ALGORITHMS
from bai_core.algorithms.interface import Algorithm
from bai_core.arrays import as_array
from bai_core.engine.simulation import simulate
from bai_core.scenarios.scenario import Scenario
from bai_core.studies import measures
from bai_core.studies.knobs import knob_named
from bai_core.studies.study import Study


def sweep(
    scenario: Scenario,
    knob: str,
    algorithm: str | Algorithm | None = None,
    runs: int = 20,
    values: Sequence[float] | None = None,
    *,
    hold_gaps: bool = False,
) -> pd.DataFrame:
    """Sampling time and its yardsticks at each of `values` of one of KNOBS, a row each.

    "shift" and "arms" change the gaps as well, unless told to `hold_gaps`.

    >>> table = sweep(Scenario(), "gap", "oracle", runs=2, values=[1, 0.5])
    >>> (table["classic"][1] / table["classic"][0]).round(6).item()
    4.0
    """
    if not isinstance(scenario, Scenario):
        raise ValueError(f"scenario must be a Scenario, got {type(scenario).__name__}")
    if not isinstance(hold_gaps, bool | np.bool_):
        raise ValueError(f"hold_gaps must be True or False, got {hold_gaps!r:.40}")
    turned = knob_named(knob, hold_gaps)
    if hold_gaps and knob == "gap":
        raise ValueError("hold_gaps cannot be used with the knob 'gap', whose job is to move them")
    chosen = ALGORITHMS.find(scenario.algorithm if algorithm is None else algorithm)
    rows = []
    settings = turned.values if values is None else as_array("values", values, ("n",))
    for value in dict.fromkeys(settings):
        study = Study(turned.turn(scenario, value), chosen)
        played = simulate(
            study.problem, chosen, runs, scenario.seed << 32, **study.scenario.options
        )
        times = np.where(played["status"] == "budget", np.inf, played["samples"])
        wrong = int((np.isfinite(times) & ~played["correct"]).sum())
        measured = measures.summary(times) | {"wrong runs": wrong} | measures.lower_bound(study)
        rows.append(
            {"value": value} | measured | measures.yardsticks(study) | measures.promise(study)
        )
    return with_theorem_2_fitted(pd.DataFrame(rows), "τ mean")


def with_theorem_2_fitted(table: pd.DataFrame, column: str) -> pd.DataFrame:
    """With Theorem 2's shape fitted to `column` on a log scale."""
    ratios = table[column] / table["theorem 2 shape"]
    usable = ratios[measures.drawable(ratios)]
    constant = np.exp(np.log(usable).mean()) if len(usable) else math.nan
    fitted = constant * table["theorem 2 shape"]
    return table.assign(**{"theorem 2 constant": constant, "theorem 2 fitted": fitted})
