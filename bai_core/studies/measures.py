"""What the experiments record of a problem: the predictors of τ, and τ itself."""

import math
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from bai_core.arrays import Floats
from bai_core.engine.guarantees import caveat, helped
from bai_core.engine.running import prepare
from bai_core.scenarios.scenario import MAX_SEED, Scenario
from bai_core.studies.study import Study

Row = dict[str, Any]


class Predictor(NamedTuple):
    column: str
    name: str  # as it stands in a sentence
    meaning: str


class Run(NamedTuple):
    samples: float  # infinite if the budget cut it short
    seed: int
    wrong: bool  # it stopped by itself, on a wrong arm


PREDICTORS = {
    "difficulty": Predictor(
        "difficulty", "H_ν", "H_ν counts the gaps and the search for α, and no weights."
    ),
    "average": Predictor(
        "difficulty × average weight",
        "H_ν × the average weight",
        "The average weight is how many samples it takes to be worth one that needs no weight.",
    ),
    "heaviest": Predictor(
        "difficulty × heaviest weight",
        "H_ν × the heaviest weight",
        "The heaviest weight is the most that one sample can count for.",
    ),
    "bound": Predictor(
        "lower bound",
        "the lower bound",
        "No algorithm with a guarantee can average less than the lower bound, unless told α*.",
    ),
    "forecast": Predictor(
        "forecast",
        "TACTIC's forecast",
        "The forecast plays TACTIC's rounds on the exact means: it draws no sample, and has no "
        "fitted constant.",
    ),
}


def yardsticks(study: Study) -> Row:
    """Those that are quick to work out: all but the lower bound."""
    hardness = study.hardness
    return {
        "difficulty": hardness.H_slack,
        "classic": hardness.classic,
        "theorem 2 shape": hardness.theorem_2,
        "effective fraction": hardness.effective_fraction,
        "heaviest weight": hardness.heaviest_weight,
        PREDICTORS["average"].column: hardness.H_slack / hardness.effective_fraction,
        PREDICTORS["heaviest"].column: hardness.H_slack * hardness.heaviest_weight,
        "forecast": hardness.forecast,
    }


def lower_bound(study: Study) -> Row:
    bound = study.hardness.lower_bound
    return {"lower bound": math.nan if bound is None else bound}


def promise(study: Study) -> Row:
    algorithm, problem = study.algorithm, study.problem
    return {
        "helped": helped(algorithm, problem),
        "why no guarantee": caveat(algorithm, problem, study.scenario.constants) or "",
    }


def seeded_runs(study: Study, runs: range) -> list[Run]:
    """With seeds that count up from the scenario's: the very runs that the playground shows."""
    setup = prepare(study.problem, study.algorithm, **study.scenario.options)
    played = []
    for number in runs:
        seed = (study.scenario.seed + number) % (MAX_SEED + 1)
        result = setup.result(np.random.default_rng(seed))
        finished = result.status != "budget"
        played.append(
            Run(result.samples if finished else math.inf, seed, finished and not result.correct)
        )
    return played


def summary(times: Floats) -> Row:
    """A summary of τ that the budget cut short is NaN. Each quantile is the τ of a real run."""
    summaries = np.array(
        [times.mean(), *np.quantile(times, (0.1, 0.5, 0.9), method="inverted_cdf")]
    )
    shown = np.where(np.isfinite(summaries), summaries, np.nan).tolist()
    names = ("τ mean", "τ 10%", "τ median", "τ 90%")
    unfinished = int(np.isinf(times).sum())
    counts = {"finished runs": len(times) - unfinished, "unfinished runs": unfinished}
    return dict(zip(names, shown, strict=True)) | counts


def seeded_summary(runs: list[Run]) -> Row:
    return summary(np.array([run.samples for run in runs], dtype=float)) | {
        "wrong runs": sum(run.wrong for run in runs),
        "seed of the median run": sorted(runs)[(len(runs) - 1) // 2].seed,
    }


def median_run(scenario: Scenario, row: pd.Series) -> Scenario:
    return scenario.changed(seed=int(row["seed of the median run"]))


def drawable(values: pd.Series) -> pd.Series:
    """Which of `values` a log axis can show."""
    return np.isfinite(values) & (values > 0)
