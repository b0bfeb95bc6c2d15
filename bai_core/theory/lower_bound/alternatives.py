"""Alternatives: problems that the learner cannot rule out beforehand, with another best arm.

The bound rests on `Original.divergences` alone. The rest of this folder only makes suggestions.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy.special import xlog1py

from bai_core.arrays import ZERO, Bools, Floats, Ints
from bai_core.model.problem import Problem


class Alternatives(NamedTuple):
    """J alternatives. Each changes the source, the true weights, and two arms' rewards."""

    rivals: Ints  # (J,): the arm that is to overtake the best
    weights: Floats  # (J, n)
    sources: Floats  # (J, n)
    rewards: Floats  # (2, J, n): of the best arm, then of the rival


@dataclass(frozen=True, eq=False)
class Original:
    """A problem on the cells that its source reaches, with its rewards scaled to [0, 1]."""

    cells: Bools
    source: Floats
    true_weights: Floats
    centred_moments: Floats  # m − M, at the true moments whatever the learner is told
    rewards: Floats
    sigma: float | None  # None for yes/no rewards
    best: int

    @classmethod
    def of(cls, problem: Problem) -> "Original":
        cells = problem.source > 0
        # In two steps, so that rounding error in M cannot pass for a constraint.
        centred = problem.moments - problem.moments[:, [problem.target.argmax()]]
        centred -= (centred @ problem.target)[:, None]
        low, high = problem.reward_range
        return cls(
            cells,
            problem.source[cells],
            problem.true_weights[cells],
            centred[:, cells],
            problem.chances[:, cells],
            None if problem.bernoulli else problem.sigma / (high - low),
            problem.best_arm,
        )

    @cached_property
    def rivals(self) -> Ints:
        return np.delete(np.arange(len(self.rewards)), self.best)

    @cached_property
    def gaps(self) -> Floats:
        """(K,): how far each arm trails the best under the target."""
        return (self.rewards[self.best] - self.rewards) @ (self.true_weights * self.source)

    @cached_property
    def required(self) -> Floats:
        """What the rows of `constraints` must average under an alternative's source."""
        return np.concatenate([[1.0, 1.0], np.zeros(len(self.centred_moments))])

    def constraints(self, weights: Floats) -> Floats:
        """The rows 1, g and g·(m − M), for each g in `weights`: (J, L + 2, n)."""
        g = weights[:, None]
        return np.concatenate([np.ones_like(g), g, g * self.centred_moments], axis=1)

    def pairs(self, rivals: Ints) -> Ints:
        """The two arms that each alternative changes: (2, J)."""
        return np.stack([np.full_like(rivals, self.best), rivals])

    def admits(self, weights: Floats, sources: Floats) -> Bools:
        """Whether each source is one under which its weights give the known moments."""
        terms = self.constraints(weights) * sources[:, None]
        errors = np.abs(terms.sum(axis=2) - self.required)
        return (errors <= ZERO * np.abs(terms).sum(axis=2)).all(axis=1) & (sources > 0).all(axis=1)

    def divergences(self, found: Alternatives) -> Floats:
        """The evidence in one pull of each arm against each true alternative: (at most J, K)."""
        rows, true = self.judged(found)
        return rows[true]

    def judged(self, found: Alternatives) -> tuple[Floats, Bools]:
        """The same for every suggestion, and which of them are true alternatives."""
        pairs = self.pairs(found.rivals)
        old, new = self.rewards[pairs], found.rewards
        if self.sigma is None:
            by_cell = divergence(old, new) + divergence(1 - old, 1 - new)
        else:
            by_cell = np.where(new == old, 0.0, ((new - old) / self.sigma) ** 2 / 2)
        contexts = divergence(self.source, found.sources).sum(axis=1)
        rows = np.repeat(contexts[:, None], len(self.rewards), axis=1)
        rows[np.arange(len(rows)), pairs] += by_cell @ self.source
        leads = (found.weights * found.sources * (new[1] - new[0])).sum(axis=1)
        # With noise, a true lead lies as near a tie as we like. With none, a tie may be all.
        overtakes = leads > (ZERO if self.sigma == 0 else 0)
        in_range = ((new >= 0) & (new <= 1)).all(axis=(0, 2))
        admitted = self.admits(found.weights, found.sources)
        return rows, overtakes & in_range & admitted & np.isfinite(rows).all(axis=1)


def divergence(p: Floats, q: Floats) -> Floats:
    """p·log(p/q) − p + q, which sums to KL(p‖q), in a form that stays exact as q nears p."""
    return np.maximum(q - p - xlog1py(p, (q - p) / np.maximum(p, 1e-300)), 0.0)
