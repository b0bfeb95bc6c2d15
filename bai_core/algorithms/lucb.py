"""LUCB, told α*: pull the leader and its closest challenger until their intervals part."""

import math
from collections.abc import Iterator
from itertools import count

import numpy as np

from bai_core.algorithms.interface import (
    Algorithm,
    Estimator,
    Options,
    Round,
    Sampler,
    Status,
    View,
)
from bai_core.algorithms.pooled.gaussian_bets import curvature
from bai_core.algorithms.tally import Tally
from bai_core.arrays import Floats
from bai_core.model.noise import NOISES

FIRST_PULLS = 16
# The values of u at which each limit is tried. The smallest suits about 10¹⁶ pulls.
BETS = 0.7 * 0.4 ** np.arange(20)


def play(view: View, sampler: Sampler, options: Options) -> Iterator[Round]:
    weights = view.weights[view.plausible]
    first_pulls = max(min(FIRST_PULLS, sampler.remaining // view.arm_count), 1)
    batch = sampler.draw(np.full(view.arm_count, first_pulls))
    tally = Tally.of(view, batch)
    for t in count(1):
        means = tally.means(view, weights)
        limits = confidence_limits(view, weights[0], tally, options.delta)
        intervals = limits.clip(view.midpoint - view.half_range, view.midpoint + view.half_range)
        leader = int(means.argmax())
        rivals = np.arange(view.arm_count) != leader
        challenger = int(np.where(rivals, limits[:, 1], -np.inf).argmax())
        overlaps = intervals[:, 1] - intervals[leader, 0]
        status: Status | None = None
        if overlaps[challenger] < 0:
            status = "identified"
        elif overlaps[challenger] < options.slack:
            status = "within_slack"
        yield Round(
            t,
            batch.spent,
            overlaps >= 0,
            leader,
            means,
            status,
            alphas=view.alphas[view.plausible],
            kept=np.ones(1, dtype=bool),
            alphas_alive=view.plausible,
            intervals=intervals,
            estimator=Estimator(view.midpoint, pooled=True),
        )
        # With many arms, each round is a smaller step. Steps lengthen later, so that a tie ends.
        size = tally.size * max(1, t / 30) / (view.arm_count + 4)
        pulls = np.zeros(view.arm_count)
        pulls[[leader, challenger]] = max(min(size, sampler.remaining) // 2, 1)
        batch = sampler.draw(pulls)
        tally += Tally.of(view, batch)


def confidence_limits(view: View, weights: Floats, tally: Tally, delta: float) -> Floats:
    """Limits on each arm's target mean, (K, 2), that all hold for ever with probability 1 − δ."""
    peak, half_range = weights.max(), view.half_range
    squares = tally.counts @ (weights / peak) ** 2
    cost = variance_cost(BETS, view.sigma / half_range)
    bar = math.log(2 * view.arm_count * len(BETS)) - math.log(delta)
    radius = ((bar + squares[:, None] * cost) / BETS).min(axis=1) * peak * half_range / tally.pulls
    return tally.means(view, weights[None]) + radius[:, None] * [-1, 1]


def variance_cost(bets: Floats, relative_noise: float) -> Floats:
    """C(u): what a bet u pays for each unit of Σ (g/G)², when σ/B is `relative_noise`."""
    return bets**2 * (curvature(bets) + relative_noise**2 / 2)


ALGORITHM = Algorithm(
    "lucb",
    "LUCB",
    "The classic method, told the true weights: it pulls the leader and its closest challenger.",
    play,
    proof="proofs/lucb.md",
    noises=NOISES,
    edge="it is told α*, and spends its pulls on the leader and its closest challenger",
    told_alpha=True,
    ignores_moments=True,
)
