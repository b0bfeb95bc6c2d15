"""A random few of a run's own samples, one by one.

The sampler keeps only each cell's count and sum. Given those, the outcomes here have exactly the
law of the samples behind them. They use a random stream of their own, and leave the run alone.
"""

from typing import NamedTuple

import numpy as np

from bai_core.arrays import Floats, Ints
from bai_core.experiments.study import Study
from bai_core.model.problem import Problem

_IN_ALL = 330
_MOST_PER_ARM = 110
_FIRST_ROUND = 0.45  # its share of the dots


class Dots(NamedTuple):
    """One arm's dots, in the order of their rounds."""

    rounds: Ints
    cells: Ints
    outcomes: Floats


def dots(study: Study) -> list[Dots]:
    """Each round adds a few for every arm that it pulled."""
    problem, drawn = study.problem, study.drawn
    rng = np.random.default_rng([study.scenario.seed, 1])
    most = min(max(_IN_ALL // problem.arm_count, 8), _MOST_PER_ARM)
    due = np.linspace(_FIRST_ROUND * most, most, len(drawn)).round() if drawn[1:] else [most]
    found = []
    for arm in range(problem.arm_count):
        parts = [(np.zeros(0, np.int64), np.zeros(0, np.int64), np.zeros(0))]
        for t, (batch, wanted) in enumerate(zip(drawn, np.diff(due, prepend=0), strict=False), 1):
            if size := min(int(wanted), int(batch.counts[arm].sum())):
                cells, outcomes = pick(problem, batch.counts[arm], batch.sums[arm], size, rng)
                parts.append((np.full(size, t), cells, outcomes))
        found.append(Dots(*map(np.concatenate, zip(*parts, strict=True))))
    return found


def pick(
    problem: Problem, counts: Ints, sums: Floats, size: int, rng: np.random.Generator
) -> tuple[Ints, Floats]:
    """The cells and outcomes of `size` of these samples, chosen without replacement."""
    ends = counts.cumsum()
    chosen = rng.choice(ends[-1], size, replace=False)
    cells = np.searchsorted(ends, chosen, side="right")
    if problem.bernoulli:
        low, high = problem.reward_range
        yeses = np.round((sums - low * counts) / (high - low))
        return cells, np.where(chosen - (ends - counts)[cells] < yeses[cells], high, low)
    # Given their sum, Gaussian samples are their mean plus fresh noise less its own mean.
    noise = rng.standard_normal(size)
    unseen = counts - np.bincount(cells, minlength=len(counts))
    totals = np.bincount(cells, noise, len(counts)) + rng.normal(0, np.sqrt(unseen))
    return cells, (sums - problem.sigma * totals)[cells] / counts[cells] + problem.sigma * noise
