"""A forecast of TACTIC's τ: its own rounds, played on samples that hold no chance."""

import math
from itertools import islice
from typing import Any, cast

import numpy as np

from bai_core.algorithms import tactic
from bai_core.algorithms.interface import Batch, Options, Sampler, Spent, View
from bai_core.model.problem import Problem

FORECAST_OF = tactic.ALGORITHM  # with its guaranteed constants
_LAST_ROUND = 84  # by then the tolerance is below any gap that counts as one


class _ExpectedSamples:
    """Every draw comes out at its expectation, so every estimate is exact."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem

    def draw(self, pulls: Any, contexts: Any) -> Batch:
        # Whole numbers held as floats, since a forecast may pass what an integer array holds.
        counts: Any = np.outer(pulls, self._problem.source)
        spent = Spent(pulls, contexts, pulls.sum() + contexts)
        return Batch(counts, counts * self._problem.rewards, contexts * self._problem.source, spent)


def forecast(problem: Problem, delta: float = 0.05, slack: float = 0.0) -> float:
    """The samples of a TACTIC run that sees the true means and misfits. Infinite if it never ends.

    >>> from bai_core import PRESETS
    >>> forecast(PRESETS["tie"].scenario.problem())
    inf
    """
    low, high = problem.reward_range
    view = View(
        arm_count=problem.arm_count,
        weights=problem.weights,
        alphas=problem.alphas,
        plausible=np.ones(len(problem.alphas), dtype=bool),
        family=None,
        moments=problem.moments,
        target_moments=problem.known_moments,
        noise=problem.noise,
        midpoint=(low + high) / 2,
        half_range=(high - low) / 2,
        within=problem.within,
    )
    rounds = FORECAST_OF.play(view, cast(Sampler, _ExpectedSamples(problem)), Options(delta, slack))
    samples = 0.0
    for played in islice(rounds, _LAST_ROUND):
        samples += played.spent.total
        if played.status:
            return math.inf if played.status == "no_fit" else float(samples)
    return math.inf
