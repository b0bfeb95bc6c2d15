"""A random few of a run's own samples, one by one.

The sampler keeps only each cell's count and sum. Given those, the outcomes here have exactly the
law of the samples behind them. They use a random stream of their own, and leave the run alone.
"""

from typing import NamedTuple

import numpy as np

from bai_core.arrays import Floats, Ints
from bai_core.model.problem import Problem
from bai_core.studies.subject import Subject

_IN_ALL = 330
_MOST_PER_ARM = 110
_FIRST_ROUND = 0.45  # its share of the dots


class Dots(NamedTuple):
    """One arm's dots, in the order of their rounds."""

    rounds: Ints
    cells: Ints
    outcomes: Floats


def dots(subject: Subject) -> list[Dots]:
    """Each round adds a few for every arm that it pulled."""
    problem, drawn = subject.problem, subject.drawn
    rng = np.random.default_rng([subject.setting.seed, 1])
    most = min(max(_IN_ALL // problem.arm_count, 8), _MOST_PER_ARM)
    due = np.linspace(_FIRST_ROUND * most, most, len(drawn)).round() if drawn[1:] else [most]
    wanted = np.diff(due, prepend=0).astype(np.int64)[: len(drawn)]
    shape = len(drawn), *problem.rewards.shape
    counts = np.array([each.counts for each in drawn], np.int64).reshape(shape)
    sums = np.array([each.sums for each in drawn]).reshape(shape)
    return [
        pick(problem, counts[:, arm], sums[:, arm], wanted, rng) for arm in range(problem.arm_count)
    ]


def pick(
    problem: Problem, counts: Ints, sums: Floats, wanted: Ints, rng: np.random.Generator
) -> Dots:
    """Up to `wanted[t]` of the samples in each row t, chosen without replacement."""
    totals, width = counts.sum(axis=1), counts.shape[1]
    starts, sizes = totals.cumsum() - totals, np.minimum(wanted, totals)
    parts = (starts[t] + rng.choice(totals[t], sizes[t], replace=False) for t in sizes.nonzero()[0])
    chosen = np.concatenate([np.zeros(0, np.int64), *parts])
    ends = counts.cumsum()
    places = np.searchsorted(ends, chosen, side="right")
    count, total = counts.ravel()[places], sums.ravel()[places]
    if problem.bernoulli:
        low, high = problem.reward_range
        yeses = np.round((total - low * count) / (high - low))
        outcomes = np.where(chosen - (ends[places] - count) < yeses, high, low)
    else:
        # Given their sum, Gaussian samples are their mean plus fresh noise less its own mean.
        used, cell, seen = np.unique(places, return_inverse=True, return_counts=True)
        noise = problem.sigma * rng.standard_normal(len(places))
        unseen = rng.normal(0, problem.sigma * np.sqrt(counts.ravel()[used] - seen))
        outcomes = (total - (np.bincount(cell, noise) + unseen)[cell]) / count + noise
    return Dots(places // width + 1, places % width, outcomes)
