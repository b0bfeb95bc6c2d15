"""How well each predictor foretells τ, over random problems."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from bai_core.scenarios.random_scenarios import random_scenario
from bai_core.scenarios.scenario import Scenario
from bai_core.studies import measures
from bai_core.studies.measures import Predictor, Row
from bai_core.studies.study import Study

_SETTINGS = ("algorithm", "constants", "delta", "noise")
_FEWEST_PROBLEMS = 10


class Spread(NamedTuple):
    """τ ÷ a predictor, at the 5th, 50th and 95th percentiles over so many `problems`."""

    low: float
    median: float
    high: float
    problems: int

    @property
    def fold(self) -> float:
        return self.high / self.low


def random_problems(scenario: Scenario, count: int) -> list[Scenario]:
    """Each takes its algorithm, δ and noise from `scenario`, and nothing else."""
    own = {name: getattr(scenario, name) for name in _SETTINGS}
    return [random_scenario(index).changed(**own) for index in range(count)]


def point(scenario: Scenario, runs: int) -> Row:
    study = Study(scenario)
    times = measures.seeded_summary(measures.seeded_runs(study, range(runs)))
    return (
        times | measures.lower_bound(study) | measures.yardsticks(study) | measures.promise(study)
    )


def own_point(scenario: Scenario, runs: int) -> Row:
    """Empty if the algorithm cannot play this problem, as when there is no α* to tell it."""
    try:
        return point(scenario, runs)
    except ValueError:
        return {}


def comparable(points: pd.DataFrame, predictor: Predictor) -> pd.DataFrame:
    """The rows that have both a τ and a prediction."""
    return points[measures.drawable(points["τ median"] / points[predictor.column])]


def spread(points: pd.DataFrame, predictor: Predictor) -> Spread | None:
    """None with too few problems to go on."""
    rows = comparable(points, predictor)
    if len(rows) < _FEWEST_PROBLEMS:
        return None
    low, median, high = np.percentile(rows["τ median"] / rows[predictor.column], [5, 50, 95])
    return Spread(float(low), float(median), float(high), len(rows))
