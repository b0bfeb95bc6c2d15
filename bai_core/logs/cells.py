"""The sufficient statistics of an experiment: a count, a mean and a spread in each cell."""

from dataclasses import dataclass

import numpy as np

from bai_core.arrays import Floats
from bai_core.logs.messages import listed, quoted


@dataclass(frozen=True, eq=False)
class Cells:
    """Arrays have one row for each arm and one column for each group, and 0 in an empty cell."""

    arm: str  # the three columns' names
    context: str
    outcome: str
    arms: tuple[str, ...]
    groups: tuple[str, ...]
    counts: Floats
    cell_means: Floats
    cell_squares: Floats  # sums of squares about the cell's mean
    cell_extremes: Floats  # lowest and highest outcome less the mean, on a third axis
    cell_contexts: Floats  # mean of the context; NaN where it is text
    is_rate: bool = False
    success: str | None = None  # the text counted as 1
    lower_is_better: bool = False

    @property
    def size(self) -> int:
        return int(self.counts.sum())

    @property
    def mix(self) -> Floats:
        return self.counts.sum(axis=0) / self.counts.sum()

    @property
    def sign(self) -> int:
        """Times a mean, it gives a score for which higher is better."""
        return -1 if self.lower_is_better else 1

    @property
    def measure(self) -> str:
        """The outcome's name, with the value that is counted if it is text."""
        return self.outcome if self.success is None else f"{self.outcome} = {self.success}"

    @property
    def positions(self) -> Floats | None:
        """Each group's mean context, if the context is a number that varies."""
        means = (self.counts * self.cell_contexts).sum(axis=0) / self.counts.sum(axis=0)
        return means if np.ptp(means) > 0 else None

    @property
    def incomplete_groups(self) -> tuple[str, ...]:
        """The groups in which some arm was never seen."""
        return tuple(self.groups[i] for i in np.flatnonzero((self.counts == 0).any(axis=0)))

    def weighted(self, shares: Floats) -> Floats:
        """Each arm's mean under `shares`."""
        self.check_covers(shares)
        return self.cell_means @ shares

    def check_covers(self, shares: Floats) -> None:
        unseen = (self.counts == 0) & (shares > 0)
        if unseen.any():
            arms = np.flatnonzero(unseen.any(axis=1))
            groups = [self.groups[i] for i in np.flatnonzero(unseen[arms[0]])]
            others = [self.arms[i] for i in arms[1:]]
            raise ValueError(
                f"the arm {quoted(self.arms[arms[0]])} of {quoted(self.arm)} was never seen where "
                f"{quoted(self.context)} is {listed(groups)}, so its mean there is unknown"
                + (f" (there are gaps for {listed(others, 3)} too)" if others else "")
                + ". Leave out those groups or arms, or use fewer, larger groups"
            )
