"""Several algorithms on one problem, over many seeds."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from bai_core.algorithms import ALGORITHMS
from bai_core.algorithms.failures import AlgorithmError
from bai_core.algorithms.interface import Algorithm
from bai_core.arrays import Bools, Floats, as_whole
from bai_core.engine.running import MAX_SEED, Result, Setup, prepare
from bai_core.engine.simulation import MAX_RUNS
from bai_core.engine.statistics import error_rates
from bai_core.model.problem import Problem
from bai_core.scenarios.scenario import FIXED_BUDGET, MAX_BUDGET, Scenario

BUDGETS = tuple(round(10 ** (half / 2)) for half in range(4, 31))


class Entrant(NamedTuple):
    algorithm: str | Algorithm
    constants: str = "guaranteed"

    @property
    def player(self) -> Algorithm:
        return ALGORITHMS.find(self.algorithm)

    @property
    def title(self) -> str:
        return self.player.title + " as printed" * (self.constants == "printed")

    @property
    def guaranteed(self) -> bool:
        return self.player.guaranteed(self.constants)

    @property
    def told_alpha(self) -> bool:
        return self.player.told_alpha


def entrants() -> dict[str, Entrant]:
    """Every form of every registered algorithm, by title."""
    return {
        title: Entrant(name, constants)
        for name, algorithm in ALGORITHMS.items()
        for title, constants in algorithm.titles.items()
    }


class Withdrawal(NamedTuple):
    """An entrant that could not go on."""

    entrant: Entrant
    reason: str


@dataclass(frozen=True, eq=False)
class Lap:
    """One run, without its snapshots."""

    entrant: Entrant
    seed: int
    arm: int
    correct: bool
    samples: int
    status: str
    guaranteed: bool
    helped: bool
    caveat: str | None  # why no run of this entrant has a guarantee here, however it ends
    regret: float
    spent: Floats  # pulls of each arm, then bare contexts
    wrong_at: Bools  # whether the guess is wrong at each of BUDGETS


def wrong_at(
    setup: Setup, result: Result, budgets: Sequence[int], rng: np.random.Generator
) -> Bools:
    """Whether the algorithm's guess would be wrong if stopped at each budget.

    An algorithm that plans round its budget is run afresh for each. Any other is read off `result`.
    """
    if setup.algorithm.fixed_budget:
        return np.array([not replace(setup, budget=size).result(rng).correct for size in budgets])
    guesses = np.array([rng.integers(setup.problem.arm_count), *(r.guess for r in result.rounds)])
    done = np.searchsorted([r.samples for r in result.rounds], budgets, side="right")
    return ~setup.problem.correct_arms(setup.options.slack)[guesses[done]]


def laps(scenario: Scenario, entrant: Entrant, first: int, count: int) -> list[Lap]:
    """Runs with seeds counting up from the scenario's plus `first`, each as `run` would play it."""
    return _laps(scenario.problem(), entrant, scenario.seed + first, count, scenario.options)


def attempt(scenario: Scenario, entrant: Entrant, first: int, count: int) -> list[Lap] | Withdrawal:
    """`laps`, or why this entrant has none."""
    try:
        return laps(scenario, entrant, first, count)
    except AlgorithmError as error:
        return Withdrawal(entrant, str(error))


def race(
    problem: Problem,
    algorithms: Sequence[str | Algorithm],
    runs: int = 50,
    seed: int = 0,
    delta: float = 0.05,
    slack: float = 0.0,
    budget: float | None = None,
) -> pd.DataFrame:
    """The `standings` over the same seeds. One that fails comes last, with only its `failure`.

    >>> from bai_core import PRESETS
    >>> table = race(PRESETS["two steps"].scenario.problem(), ["tactic", "oracle"], runs=5)
    >>> table.algorithm.tolist()
    ['Oracle', 'TACTIC']
    """
    if isinstance(algorithms, str | Algorithm) or not len(algorithms):
        raise ValueError(f"algorithms must be a list of one or more, got {algorithms!r:.40}")
    field = [Entrant(each) for each in algorithms]
    if len({entrant.title for entrant in field}) < len(field):
        raise ValueError("algorithms must all have different titles")
    runs, seed = as_whole("runs", runs, 1, MAX_RUNS), as_whole("seed", seed, 0, MAX_SEED)
    options = {"delta": delta, "slack": slack, "budget": budget}
    done, failures = [], []
    for entrant in field:
        try:
            done += _laps(problem, entrant, seed, runs, options)
        except AlgorithmError as error:
            failures.append({"algorithm": entrant.title, "failure": str(error)})
    rows = standings(done).assign(failure=None).to_dict("records") if done else []
    return pd.DataFrame([*rows, *failures])


def _laps(
    problem: Problem, entrant: Entrant, first_seed: int, count: int, options: dict[str, Any]
) -> list[Lap]:
    options = options | {"constants": entrant.constants}
    if entrant.player.fixed_budget and options["budget"] in (None, MAX_BUDGET):
        options["budget"] = FIXED_BUDGET
    setup = prepare(problem, entrant.algorithm, **options)
    done = []
    for seed in range(first_seed, first_seed + count):
        rng = np.random.default_rng(seed)
        result = setup.result(rng)
        spent = np.zeros(problem.arm_count + 1)
        for snapshot in result.rounds:
            spent += np.append(snapshot.spent.pulls, snapshot.spent.contexts)
        outcome = (result.arm, result.correct, result.samples, result.status, result.guaranteed)
        promise = setup.helped, setup.caveat
        wrong = wrong_at(setup, result, BUDGETS, rng)
        done.append(Lap(entrant, seed, *outcome, *promise, result.regret, spent, wrong))
    return done


def runs_table(done: Sequence[Lap]) -> pd.DataFrame:
    fields = ("seed", "arm", "correct", "samples", "status", "guaranteed", "helped", "regret")
    return pd.DataFrame(
        [{"algorithm": lap.entrant.title} | {f: getattr(lap, f) for f in fields} for lap in done]
    )


def standings(done: Sequence[Lap]) -> pd.DataFrame:
    """A row per algorithm, quickest first.

    A run that ends in a guess has not finished, and counts as slower than any that has. So
    `median` is NaN unless most runs finished, and `mean` unless all did. `regret` is the mean.
    """
    runs = runs_table(done)
    table = error_rates(runs.assign(errors=~runs["correct"], runs=1), ["algorithm"])
    finished = runs["status"].isin(["identified", "within_slack"])
    summary = (
        runs.assign(finished=finished, time=np.where(finished, runs["samples"], np.inf))
        .groupby("algorithm")
        .agg(median=("time", "median"), mean=("time", "mean"), finished=("finished", "mean"))
        .replace(np.inf, np.nan)
    )
    pulls = [lap.spent[:-1].sum() for lap in done]
    costs = runs.assign(pulls=pulls).groupby("algorithm")[["regret", "pulls"]].mean()
    summary["regret"] = costs["regret"]
    summary["regret per pull"] = costs["regret"] / costs["pulls"]
    table = with_promises(table.join(summary, on="algorithm"), done)
    return table.sort_values(["median", "finished"], ascending=[True, False], kind="stable")


def with_promises(table: pd.DataFrame, done: Sequence[Lap]) -> pd.DataFrame:
    """Add what is promised, on this problem, of the finished runs of each row's algorithm."""
    promises = {lap.entrant.title: (not lap.caveat, lap.helped, lap.caveat or "") for lap in done}
    columns = pd.DataFrame(
        promises.values(), list(promises), ["has a guarantee", "helped", "why no guarantee"]
    )
    return table.join(columns, on="algorithm")


def error_by_budget(done: Sequence[Lap], budget: int) -> pd.DataFrame:
    """Error rates until every run has ended, and no further than `budget`."""
    shown = bisect_left(BUDGETS, max(lap.samples for lap in done)) + 1
    shown = max(min(shown, bisect_right(BUDGETS, budget)), 1)
    outcomes = pd.DataFrame(
        {
            "algorithm": np.repeat([lap.entrant.title for lap in done], shown),
            "budget": np.tile(BUDGETS[:shown], len(done)),
            "errors": np.concatenate([lap.wrong_at[:shown] for lap in done]),
            "runs": 1,
        }
    )
    return with_promises(error_rates(outcomes, ["algorithm", "budget"]), done)


def sample_shares(done: Sequence[Lap]) -> pd.DataFrame:
    """A row per algorithm: the share of its samples spent on each arm, then on bare contexts."""
    totals = (
        pd.DataFrame([lap.spent for lap in done]).groupby([lap.entrant.title for lap in done]).sum()
    )
    return totals.div(totals.sum(axis=1).clip(lower=1), axis=0)
