"""Difficulty against sampling time. The work comes in small pieces, to draw as it goes."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from bai_core.algorithms import ALGORITHMS
from bai_core.algorithms.interface import Algorithm
from bai_core.arrays import Floats, as_array, check_choice
from bai_core.engine.guarantees import caveat, helped
from bai_core.engine.simulation import simulate
from bai_core.engine.statistics import LineFit, fit_log_log
from bai_core.scenarios.random_scenarios import random_scenario
from bai_core.scenarios.scenario import Scenario
from bai_core.studies.knobs import KNOBS
from bai_core.studies.study import Study

Row = dict[str, Any]
_SCATTER_SETTINGS = ("algorithm", "constants", "delta", "noise")
_FIT_POINTS = 10


class Piece(NamedTuple):
    """Some of the work at one setting of a knob: a few runs, or some of its yardsticks."""

    value: float
    yardsticks: Row
    times: Floats


def _yardsticks(study: Study) -> Row:
    scenario, problem, hardness = study.scenario, study.problem, study.hardness
    return {
        "difficulty": hardness.H_slack,
        "classic": hardness.classic,
        "theorem 2 shape": hardness.theorem_2,
        "effective fraction": hardness.effective_fraction,
        "helped": helped(study.algorithm, problem),
        "why no guarantee": caveat(study.algorithm, problem, scenario.constants) or "",
    }


def _lower_bound(study: Study) -> Row:
    bound = study.hardness.lower_bound
    return {"lower bound": math.nan if bound is None else bound}


def _times(study: Study, first: int, count: int) -> Floats:
    """τ of `count` runs, infinite for those that the budget cut short."""
    scenario = study.scenario
    seed = (scenario.seed << 32) + first
    table = simulate(study.problem, study.algorithm, count, seed, **scenario.options)
    return np.where(table["status"] == "budget", np.inf, table["samples"])


def _spread(times: Floats) -> Row:
    """A summary of τ that the budget cut short is NaN."""
    summaries = np.array(
        [times.mean(), *np.quantile(times, (0.1, 0.5, 0.9), method="inverted_cdf")]
    )
    shown = np.where(np.isfinite(summaries), summaries, np.nan).tolist()
    names = ("τ mean", "τ 10%", "τ median", "τ 90%")
    unfinished = int(np.isinf(times).sum())
    counts = {"finished runs": len(times) - unfinished, "unfinished runs": unfinished}
    return dict(zip(names, shown, strict=True)) | counts


def sweep(
    scenario: Scenario,
    knob: str,
    algorithm: str | Algorithm | None = None,
    runs: int = 20,
    values: Sequence[float] | None = None,
) -> pd.DataFrame:
    """Sampling time and its yardsticks at each of `values` of one of KNOBS, a row each.

    >>> table = sweep(Scenario(), "gap", "oracle", runs=2, values=[1, 0.5])
    >>> (table["classic"][1] / table["classic"][0]).round(6).item()
    4.0
    """
    if not isinstance(scenario, Scenario):
        raise ValueError(f"scenario must be a Scenario, got {type(scenario).__name__}")
    check_choice("knob", knob, KNOBS)
    chosen = ALGORITHMS.find(scenario.algorithm if algorithm is None else algorithm)
    pieces = []
    for value in KNOBS[knob].values if values is None else as_array("values", values, ("n",)):
        study = Study(KNOBS[knob].turn(scenario, value), chosen)
        yardsticks = _yardsticks(study) | _lower_bound(study)
        pieces.append(Piece(value, yardsticks, _times(study, 0, runs)))
    return sweep_table(pieces)


def sweep_jobs(knob: str, runs: int, count: int) -> list[tuple[str, float, int, int]]:
    """Arguments for `sweep_piece`. The lower bounds come last, so that no run waits for one."""
    values = KNOBS[knob].values
    jobs = [(knob, value, first, count) for value in values for first in range(0, runs, count)]
    return jobs + [(knob, value, 0, 0) for value in values]


def sweep_piece(scenario: Scenario, knob: str, value: float, first: int, count: int) -> Piece:
    """`count` runs, the first with the quick yardsticks. With no runs, the lower bound."""
    study = Study(KNOBS[knob].turn(scenario, value))
    if not count:
        return Piece(value, _lower_bound(study), np.empty(0))
    yardsticks = {} if first else _yardsticks(study)
    return Piece(value, yardsticks, _times(study, first, count))


def sweep_table(pieces: Sequence[Piece]) -> pd.DataFrame:
    """A row per setting, with Theorem 2's shape fitted to the mean τ on a log scale."""
    rows = []
    for value in dict.fromkeys(piece.value for piece in pieces):
        own = [piece for piece in pieces if piece.value == value]
        row: Row = {"value": value} | _spread(np.concatenate([piece.times for piece in own]))
        row["lower bound"] = math.nan
        for piece in own:
            row |= piece.yardsticks
        rows.append(row)
    table = pd.DataFrame(rows)
    ratios = (table["τ mean"] / table["theorem 2 shape"]).to_numpy(float)
    usable = ratios[np.isfinite(ratios) & (ratios > 0)]
    table["theorem 2 constant"] = np.exp(np.log(usable).mean()) if len(usable) else math.nan
    table["theorem 2 fitted"] = table["theorem 2 constant"] * table["theorem 2 shape"]
    return table


def stretches(sweep: pd.DataFrame, column: str, breaks: Sequence[float]) -> list[pd.DataFrame]:
    """The sets of neighbouring rows through which `column` may be drawn as one line.

    A line stops at a row that a log axis cannot show, and at any of `breaks` between two rows.
    """
    drawable = np.isfinite(sweep[column]) & (sweep[column] > 0)
    stretch = (~drawable).cumsum() + np.searchsorted(sorted(breaks), sweep["value"])
    return [rows for _, rows in sweep[drawable].groupby(stretch[drawable])]


def scatter_settings(scenario: Scenario) -> Scenario:
    """All that the random problems take from `scenario`, with the defaults for the rest."""
    return Scenario(**{name: getattr(scenario, name) for name in _SCATTER_SETTINGS})


def scatter_scenario(index: int, settings: Scenario) -> Scenario:
    own = {name: getattr(settings, name) for name in _SCATTER_SETTINGS}
    return random_scenario(index).changed(**own)


def scatter_row(index: int, settings: Scenario, runs: int) -> Row:
    study = Study(scatter_scenario(index, settings))
    spread = _spread(_times(study, 0, runs))
    return {"problem": index} | spread | _lower_bound(study) | _yardsticks(study)


def comparable(table: pd.DataFrame, yardstick: str) -> pd.DataFrame:
    """The rows with a measured mean τ and a `yardstick` that a log axis can show."""
    drawable = np.isfinite(table[yardstick]) & (table[yardstick] > 0)
    return table[drawable & np.isfinite(table["τ mean"])]


def scatter_fit(scatter: pd.DataFrame, yardstick: str) -> LineFit | None:
    """Mean τ against `yardstick`. None with too few problems to go on."""
    rows = comparable(scatter, yardstick)
    return fit_log_log(rows[yardstick], rows["τ mean"]) if len(rows) >= _FIT_POINTS else None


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
