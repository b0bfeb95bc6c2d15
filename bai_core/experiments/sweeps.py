"""Difficulty against sampling time. Each function gives one row, so callers can draw as they go."""

import math
from typing import Any

import numpy as np
import pandas as pd

from bai_core.experiments.knobs import KNOBS
from bai_core.experiments.random_scenarios import random_scenario
from bai_core.experiments.simulation import simulate
from bai_core.experiments.statistics import LineFit, fit_log_log
from bai_core.model.scenario import Scenario
from bai_core.story.study import Study

Row = dict[str, Any]


def measure(scenario: Scenario, runs: int) -> Row:
    """The yardsticks, and τ over `runs` runs. A quantile that the budget cut short is NaN."""
    study = Study(scenario)
    hardness = study.hardness
    table = simulate(study.problem, scenario.algorithm, runs, scenario.seed, **scenario.options)
    unfinished = table["status"] == "budget"
    times = np.where(unfinished, np.inf, table["samples"])
    quantiles = np.quantile(times, (0.1, 0.5, 0.9), method="inverted_cdf")
    low, median, high = np.where(np.isfinite(quantiles), quantiles, np.nan).tolist()
    return {
        "difficulty": hardness.H_slack,
        "classic": hardness.classic,
        "theorem 2 shape": hardness.theorem_2,
        "oracle bound": math.nan if hardness.oracle_bound is None else hardness.oracle_bound,
        "effective fraction": hardness.effective_fraction,
        "τ 10%": low,
        "τ median": median,
        "τ 90%": high,
        "unfinished runs": int(unfinished.sum()),
    }


def sweep_row(scenario: Scenario, knob: str, value: float, runs: int) -> Row:
    return {"value": value} | measure(KNOBS[knob].turn(scenario, value), runs)


def theorem_2_constant(sweep: pd.DataFrame) -> float:
    """The c that puts Theorem 2's shape closest to the median τ on a log scale. NaN if none."""
    ratios = (sweep["τ median"] / sweep["theorem 2 shape"]).to_numpy(float)
    usable = ratios[np.isfinite(ratios) & (ratios > 0)]
    return float(np.exp(np.log(usable).mean())) if len(usable) else math.nan


def scatter_scenario(index: int, algorithm: str, constants: str, delta: float) -> Scenario:
    return random_scenario(index).changed(algorithm=algorithm, constants=constants, delta=delta)


def scatter_row(index: int, algorithm: str, constants: str, delta: float, runs: int) -> Row:
    return {"problem": index} | measure(scatter_scenario(index, algorithm, constants, delta), runs)


def finished(table: pd.DataFrame) -> pd.DataFrame:
    """The rows with a finite difficulty and a measured median."""
    return table[np.isfinite(table["difficulty"]) & np.isfinite(table["τ median"])]


def scatter_fits(scatter: pd.DataFrame) -> tuple[LineFit, LineFit]:
    """τ against H_ν, and against H_ν divided by the effective sample fraction."""
    rows = finished(scatter)
    return (
        fit_log_log(rows["difficulty"], rows["τ median"]),
        fit_log_log(rows["difficulty"] / rows["effective fraction"], rows["τ median"]),
    )


def map_row(scenario: Scenario, across: str, x: float, up: str, y: float) -> Row:
    """The bottleneck with knob `across` at x and knob `up` at y."""
    # Gaps are scaled last: they depend on the arms, and on which the target favours.
    for knob, value in sorted(((across, x), (up, y)), key=lambda turn: turn[0] == "gap"):
        scenario = KNOBS[knob].turn(scenario, value)
    hardness = Study(scenario).hardness
    return {
        across: x,
        up: y,
        "difficulty": hardness.H_slack,
        "arms' share": math.nan if hardness.arms_share is None else hardness.arms_share,
        "bottleneck": hardness.bottleneck or hardness.obstacle or "moments",
    }
