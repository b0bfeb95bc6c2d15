"""Every sample of a run so far, for the algorithms that throw none away."""

from dataclasses import dataclass
from functools import cached_property

from bai_core.algorithms.interface import Batch, View
from bai_core.arrays import Bools, Floats


@dataclass(frozen=True, eq=False)
class Tally:
    counts: Floats  # (K, n): pulls of each arm that landed in each cell
    sums: Floats  # (K, n): the sum of Y − c over them, c being the middle of the reward range

    @classmethod
    def of(cls, view: View, batch: Batch) -> "Tally":
        return cls(batch.counts.astype(float), batch.sums - view.midpoint * batch.counts)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.counts + other.counts, self.sums + other.sums)

    def only(self, arms: Bools) -> "Tally":
        return Tally(self.counts[arms], self.sums[arms])

    @cached_property
    def pulls(self) -> Floats:
        """(K,)"""
        return self.counts.sum(axis=1)

    @cached_property
    def contexts(self) -> Floats:
        """(n,): every pull shows a context, whichever arm it was."""
        return self.counts.sum(axis=0)

    @cached_property
    def size(self) -> float:
        return float(self.pulls.sum())

    @cached_property
    def shares(self) -> Floats:
        """(n,): the estimate of P_S."""
        return self.contexts / self.size

    def means(self, view: View, weights: Floats) -> Floats:
        """μ̂_{a,α} for each row of `weights`: (K, P). Every arm must have been pulled."""
        return view.midpoint + (self.sums / self.pulls[:, None]) @ weights.T

    def moments(self, view: View, weights: Floats) -> Floats:
        """η̂_{α,l} for each row of `weights`: (P, L)."""
        return weights @ (view.moments * self.shares).T

    def misfit(self, view: View, weights: Floats) -> Floats:
        """∇̂_α for each row of `weights`."""
        return view.misfit(self.moments(view, weights))
