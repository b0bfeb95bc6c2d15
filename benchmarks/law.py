"""Each algorithm's median τ divided by each predictor, over random scenarios at δ = 0.05."""

from collections.abc import Iterator

import pandas as pd

from bai_core import ALGORITHMS, simulate
from bai_core.scenarios.random_scenarios import random_scenario
from bai_core.studies import measures
from bai_core.studies.law import spread
from bai_core.studies.study import Study
from bai_core.words import amount, significant

HEADER = ("Algorithm", "Predictor", "5%", "Median", "95%", "95% ÷ 5%")
SCENARIOS = 100
RUNS = {"tactic": 20, "pooled": 5}


def measure() -> Iterator[tuple[str, ...]]:
    studies = [Study(random_scenario(seed)) for seed in range(SCENARIOS)]
    points = pd.DataFrame(measures.yardsticks(s) | measures.lower_bound(s) for s in studies)
    for name, runs in RUNS.items():
        points["τ median"] = [simulate(s.problem, name, runs)["samples"].median() for s in studies]
        for predictor in measures.PREDICTORS.values():
            if found := spread(points, predictor):
                ratios = map(amount, (found.low, found.median, found.high))
                yield ALGORITHMS[name].title, predictor.name, *ratios, significant(found.fold, 2)
