"""Difficulty against sampling time. The work comes in small pieces, to draw as it goes."""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from bai_core.arrays import Floats
from bai_core.experiments.knobs import KNOBS
from bai_core.experiments.simulation import simulate
from bai_core.experiments.statistics import LineFit, fit_log_log
from bai_core.experiments.study import Study
from bai_core.scenarios.random_scenarios import random_scenario
from bai_core.scenarios.scenario import Scenario

Row = dict[str, Any]


class Piece(NamedTuple):
    """A few runs at one setting of a knob. The first piece of a setting has its yardsticks."""

    value: float
    yardsticks: Row
    times: Floats


def _yardsticks(study: Study) -> Row:
    hardness = study.hardness
    return {
        "difficulty": hardness.H_slack,
        "classic": hardness.classic,
        "theorem 2 shape": hardness.theorem_2,
        "oracle bound": math.nan if hardness.oracle_bound is None else hardness.oracle_bound,
        "effective fraction": hardness.effective_fraction,
    }


def _times(study: Study, first: int, count: int) -> Floats:
    """τ of `count` runs, infinite for those that the budget cut short."""
    scenario = study.scenario
    seed = (scenario.seed << 32) + first
    table = simulate(study.problem, scenario.algorithm, count, seed, **scenario.options)
    return np.where(table["status"] == "budget", np.inf, table["samples"])


def _spread(times: Floats) -> Row:
    quantiles = np.quantile(times, (0.1, 0.5, 0.9), method="inverted_cdf")
    low, median, high = np.where(np.isfinite(quantiles), quantiles, np.nan).tolist()
    unfinished = int(np.isinf(times).sum())
    return {"τ 10%": low, "τ median": median, "τ 90%": high, "unfinished runs": unfinished}


def sweep_piece(scenario: Scenario, knob: str, value: float, first: int, count: int) -> Piece:
    study = Study(KNOBS[knob].turn(scenario, value))
    return Piece(value, {} if first else _yardsticks(study), _times(study, first, count))


def sweep_table(pieces: Sequence[Piece]) -> pd.DataFrame:
    """A row per setting. A quantile of τ that the budget cut short is NaN."""
    rows = []
    for value, group in groupby(pieces, key=lambda piece: piece.value):
        own = list(group)
        times = np.concatenate([piece.times for piece in own])
        rows.append({"value": value} | own[0].yardsticks | _spread(times))
    return pd.DataFrame(rows)


def theorem_2_constant(sweep: pd.DataFrame) -> float:
    """The c that puts Theorem 2's shape closest to the median τ on a log scale. NaN if none."""
    ratios = (sweep["τ median"] / sweep["theorem 2 shape"]).to_numpy(float)
    usable = ratios[np.isfinite(ratios) & (ratios > 0)]
    return float(np.exp(np.log(usable).mean())) if len(usable) else math.nan


def scatter_scenario(index: int, algorithm: str, constants: str, delta: float) -> Scenario:
    return random_scenario(index).changed(algorithm=algorithm, constants=constants, delta=delta)


def scatter_row(index: int, algorithm: str, constants: str, delta: float, runs: int) -> Row:
    study = Study(scatter_scenario(index, algorithm, constants, delta))
    return {"problem": index} | _yardsticks(study) | _spread(_times(study, 0, runs))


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
