"""The exact aggregate sampler: a draw costs the same whether it holds ten samples or 10¹⁵."""

import numpy as np

from bai_core.algorithms.interface import Batch, Spent
from bai_core.arrays import Floats, Ints
from bai_core.model.problem import Problem


class BudgetSpentError(Exception):
    """The next draw does not fit in the budget."""


class AggregateSampler:
    """Draws from a problem's source, and keeps the count that becomes τ."""

    def __init__(self, problem: Problem, rng: np.random.Generator, budget: int) -> None:
        self._problem, self._rng, self.budget = problem, rng, budget
        self._total = 0

    @property
    def remaining(self) -> int:
        return self.budget - self._total

    def separate_stream(self) -> np.random.Generator:
        """Random numbers that follow the seed, and leave the samples as they would have been."""
        return self._rng.spawn(1)[0]

    def draw(self, pulls: Floats | Ints, contexts: float = 0) -> Batch:
        # Compare as floats first: a plan can be far too large for an integer.
        if not pulls.sum(dtype=np.float64) + contexts <= 2.0 * self.remaining:
            raise BudgetSpentError
        whole = pulls.astype(np.int64)
        cost = int(whole.sum()) + int(contexts)
        if cost > self.remaining:
            raise BudgetSpentError
        self._total += cost
        counts = np.zeros(self._problem.rewards.shape, dtype=np.int64)
        sums = np.zeros(self._problem.rewards.shape)
        arms = np.flatnonzero(whole)
        counts[arms], sums[arms] = self.pull(arms, whole[arms])
        bare = self.contexts(int(contexts))
        return Batch(counts, sums, bare, Spent(whole, int(contexts), self._total))

    def draw_randomised(self, units: float, chances: Floats) -> Batch:
        if not units < 2.0 * self.remaining + 1:
            raise BudgetSpentError
        # numpy gives its last entry whatever rounding leaves over, even at a chance of 0.
        arms = np.flatnonzero(chances)
        pulls = np.zeros(len(chances), dtype=np.int64)
        pulls[arms] = self._rng.multinomial(int(units), chances[arms] / chances.sum())
        return self.draw(pulls)

    def pull(self, arms: Ints, pulls: Ints) -> tuple[Ints, Floats]:
        """Counts ~ Multinomial(N, P_S) and their reward sums, a row per entry.

        A sum is counts·R + σ·√counts·Z, or for yes/no rewards is made of Binomial(counts, R) yeses.
        """
        counts = self.contexts(pulls)
        if self._problem.bernoulli:
            low, high = self._problem.reward_range
            yeses = self._rng.binomial(counts, self._problem.chances[arms])
            return counts, high * yeses + low * (counts - yeses)
        sums = self._rng.standard_normal(counts.shape)
        sums *= self._problem.sigma * np.sqrt(counts)
        sums += counts * self._problem.rewards[arms]
        return counts, sums

    def contexts(self, counts: Ints | int) -> Ints:
        return self._rng.multinomial(counts, self._problem.source)
