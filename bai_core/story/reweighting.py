"""Each round's estimates as functions of α.

A round that names its `Estimator` can be worked out at any α, even one that it never tried. Of
any other, only what it reported is shown.
"""

from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from bai_core.algorithms.interface import Estimator, Round
from bai_core.arrays import Bools, Floats
from bai_core.engine.recording import Drawn
from bai_core.studies.subject import Subject


@dataclass(frozen=True, eq=False)
class Reweighted:
    """One arm's estimate, which under weights g is centre + row·g."""

    centre: float
    row: Floats  # (n,)

    def at(self, alpha: Floats, weights: Floats) -> float:
        return self.centre + float(self.row @ weights)


@dataclass(frozen=True, eq=False)
class Reported:
    """One arm's estimate, which at any α is the one that was reported for the nearest."""

    alphas: Floats  # (P, d), or (1, 0) if it does not depend on α
    values: Floats  # (P,)

    def distances(self, alpha: Floats) -> Floats:
        return np.linalg.norm(self.alphas - alpha[: self.alphas.shape[1]], axis=1)

    def at(self, alpha: Floats, weights: Floats) -> float:
        return float(self.values[self.distances(alpha).argmin()])


class RoundEstimates(NamedTuple):
    arms: tuple[Reweighted | Reported | None, ...]  # an arm with no new estimate keeps its last
    fresh: Bools  # (K,): those that this round estimated
    shares: Floats  # (n,): the contexts that were seen. A moment m is (m × shares)·g

    @property
    def fresh_arms(self) -> list[Reweighted | Reported]:
        return [arm for arm, fresh in zip(self.arms, self.fresh, strict=True) if arm and fresh]

    @property
    def own(self) -> Reweighted | Reported | None:
        """One of the round's own estimates, which are all of a kind."""
        return next(iter(self.fresh_arms), None)

    def means(self, alpha: Floats, weights: Floats) -> Floats:
        return np.array([np.nan if arm is None else arm.at(alpha, weights) for arm in self.arms])


def alphas_tried(subject: Subject, snapshot: Round) -> Floats | None:
    """The α of each column of the estimates, if that is known."""
    problem, columns = subject.problem, snapshot.estimates.shape[1]
    if snapshot.alphas is not None:
        return snapshot.alphas
    if columns == len(problem.alphas) > 1:
        return problem.alphas
    if subject.algorithm.told_alpha and problem.true_alpha is not None and columns == 1:
        return problem.true_alpha[None]
    return None


def estimates_of(subject: Subject) -> list[RoundEstimates]:
    drawn, rounds = subject.drawn, subject.result.rounds
    so_far = accumulate(drawn, lambda a, b: Drawn(*map(np.add, a, b)))
    arms: tuple[Reweighted | Reported | None, ...] = (None,) * subject.problem.arm_count
    found = []
    for snapshot, own, pooled in zip(rounds, drawn, so_far, strict=False):
        made, fresh = snapshot.estimator, np.any(~np.isnan(snapshot.estimates), axis=1)
        samples = own if made and not made.pooled else pooled
        new = _reweighted(subject, snapshot, samples) or _reported(subject, snapshot)
        arms = tuple(new[arm] if fresh[arm] else old for arm, old in enumerate(arms))
        seen = samples.contexts if samples.contexts.any() else samples.counts.sum(axis=0)
        found.append(RoundEstimates(arms, fresh, seen / max(seen.sum(), 1)))
    return found


def rows_of(samples: Drawn, estimator: Estimator) -> Floats:
    """(K, n), such that the estimates under weights g are the centre + rows·g."""
    pulls = np.maximum(samples.counts.sum(axis=1, keepdims=True), 1)
    return (samples.sums - estimator.centre * samples.counts) / pulls


def _reweighted(subject: Subject, snapshot: Round, samples: Drawn) -> list[Reweighted] | None:
    """None unless the round names an estimator that gives its estimates.

    One that was copied from another algorithm's round, and then changed, may name a wrong one.
    """
    made, alphas, own = snapshot.estimator, alphas_tried(subject, snapshot), snapshot.estimates
    if made is None or alphas is None:
        return None
    rows, known = rows_of(samples, made), np.nan_to_num(own, nan=made.centre)
    extremes = np.array([known.argmin(), known.argmax()]) % len(alphas)
    some = np.append(extremes, [0, len(alphas) // 2, -1])
    misses = made.centre + rows @ subject.weights_at(alphas[some]).T - own[:, some]
    if (np.abs(misses) > 1e-8 * (1 + np.abs(own[:, some]) + abs(made.centre))).any():
        return None
    return [Reweighted(made.centre, row) for row in rows]


def _reported(subject: Subject, snapshot: Round) -> list[Reported]:
    alphas = alphas_tried(subject, snapshot)
    if alphas is None:
        return [Reported(np.zeros((1, 0)), values[:1]) for values in snapshot.estimates]
    return [Reported(alphas, values) for values in snapshot.estimates]
