"""An experiment's rows, as numbers. A row may stand for many observations."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

import numpy as np

from bai_core.arrays import Bools, Floats, Ints

Optional = TypeVar("Optional", Floats | None, Ints | None)


@dataclass(frozen=True, eq=False)
class Context:
    name: str
    groups: tuple[str, ...]
    codes: Ints  # each row's place in `groups`
    values: Floats | None = None  # in a column of numbers; NaN for a word among them
    binned: bool = False

    @property
    def varies(self) -> bool:
        """Whether it holds different numbers, and so can be given a mean."""
        numbers = np.zeros(0) if self.values is None else self.values[~np.isnan(self.values)]
        return bool(numbers.size and np.ptp(numbers) > 0)

    def only(self, kept: Bools) -> "Context":
        groups, codes = _in_use(self.groups, self.codes[kept])
        return Context(self.name, groups, codes, _only(self.values, kept), self.binned)


@dataclass(frozen=True, eq=False)
class LogRows:
    arm: str  # the two columns' names
    outcome: str
    arms: tuple[str, ...]
    arm_codes: Ints
    contexts: tuple[Context, ...]
    counts: Floats  # observations
    means: Floats  # of their outcomes
    squares: Floats  # their sum of squares about that mean
    weights: Floats | None = None  # the survey weight of each observation
    units: Ints | None = None  # who the row belongs to
    is_rate: bool = False
    success: str | None = None  # the text counted as 1
    lower_is_better: bool = False
    peaks: Floats | None = None  # a total's largest outcome is at least this
    excess_spread: float | None = None  # where rows of one cell differ more than counts allow

    @property
    def sign(self) -> int:
        """Times a mean, it gives a score for which higher is better."""
        return -1 if self.lower_is_better else 1

    @cached_property
    def masses(self) -> Floats:
        """How much of the log's population each row stands for."""
        return self.counts if self.weights is None else self.counts * self.weights

    @cached_property
    def by_arm(self) -> list[Ints]:
        return [np.flatnonzero(self.arm_codes == arm) for arm in range(len(self.arms))]

    @cached_property
    def arm_sizes(self) -> Floats:
        return self.sum_by_arm(self.counts)

    def sum_by_arm(self, values: Floats) -> Floats:
        return sums(self.arm_codes, values, len(self.arms))

    def sum_by_cell(self, context: Context, values: Floats) -> Floats:
        """A row for each arm, and a column for each of the context's groups."""
        groups = len(context.groups)
        cells = self.arm_codes * groups + context.codes
        return sums(cells, values, len(self.arms) * groups).reshape(-1, groups)

    def only(self, kept: Bools) -> "LogRows":
        """These rows, less the labels that none of them has."""
        arms, arm_codes = _in_use(self.arms, self.arm_codes[kept])
        return replace(
            self,
            arms=arms,
            arm_codes=arm_codes,
            contexts=tuple(context.only(kept) for context in self.contexts),
            counts=self.counts[kept],
            means=self.means[kept],
            squares=self.squares[kept],
            weights=_only(self.weights, kept),
            units=_only(self.units, kept),
            peaks=_only(self.peaks, kept),
        )


def sums(codes: Ints, values: Floats, size: int = 0) -> Floats:
    return np.bincount(codes, values, size).astype(float, copy=False)


def ratio(top: Floats, bottom: Floats) -> Floats:
    """0 where there is nothing to divide by."""
    return top / np.where(bottom > 0, bottom, np.inf)


def _only(values: Optional, kept: Bools) -> Optional:
    return None if values is None else values[kept]


def _in_use(labels: tuple[str, ...], codes: Ints) -> tuple[tuple[str, ...], Ints]:
    used = np.bincount(codes, minlength=len(labels)) > 0
    return tuple(labels[i] for i in np.flatnonzero(used)), (used.cumsum() - 1)[codes]
