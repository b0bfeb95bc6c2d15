"""The sufficient statistics of an experiment: a count, a mean and a spread in each cell."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bai_core.arrays import Floats
from bai_core.logs.rows import Context, LogRows, ratio
from bai_core.messages import listed, quoted


class GapError(ValueError):
    """Some arm was never seen in a group of `context` that has a share."""

    def __init__(self, context: str, message: str) -> None:
        super().__init__(message)
        self.context = context


@dataclass(frozen=True, eq=False)
class Cells:
    """Arrays have one row for each arm and one column for each group, and 0 in an empty cell."""

    arm: str  # the three columns' names
    context: str
    outcome: str
    arms: tuple[str, ...]
    groups: tuple[str, ...]
    counts: Floats
    masses: Floats  # the counts, under any survey weights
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
        return self.masses.sum(axis=0) / self.masses.sum()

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
        means = (self.masses * self.cell_contexts).sum(axis=0) / self.masses.sum(axis=0)
        return means if np.ptp(means) > 0 else None

    def weighted(self, shares: Floats) -> Floats:
        """Each arm's mean under `shares`."""
        self.check_covers(shares)
        return self.cell_means @ shares

    def check_covers(self, shares: Floats) -> None:
        check_covers(self.arm, self.arms, self.context, self.groups, self.counts, shares)


def check_covers(
    arm: str,
    arms: Sequence[str],
    context: str,
    groups: Sequence[str],
    counts: Floats,
    shares: Floats,
) -> None:
    unseen = (counts == 0) & (shares > 0)
    if unseen.any():
        first, *others = np.flatnonzero(unseen.any(axis=1)).tolist()
        gaps = listed(groups[i] for i in np.flatnonzero(unseen[first]).tolist())
        raise GapError(
            context,
            f"the arm {quoted(arms[first])} of {quoted(arm)} was never seen where "
            f"{quoted(context)} is {gaps}, so its mean there is unknown"
            + (
                f" (there are gaps for {listed([arms[i] for i in others], 3)} too)"
                if others
                else ""
            )
            + ". Leave out those groups or arms, or use fewer, larger groups",
        )


def cells_of(rows: LogRows, context: Context) -> Cells:
    counts, masses = (rows.sum_by_cell(context, values) for values in (rows.counts, rows.masses))
    means = ratio(rows.sum_by_cell(context, rows.masses * rows.means), masses)
    cells = rows.arm_codes * len(context.groups) + context.codes
    residuals = rows.means - means.ravel()[cells]
    extremes = np.zeros((2, counts.size))
    np.minimum.at(extremes[0], cells, residuals)
    np.maximum.at(
        extremes[1], cells, residuals + (0 if rows.peaks is None else rows.peaks - rows.means)
    )
    x = np.nan if context.values is None else context.values
    return Cells(
        arm=rows.arm,
        context=context.name,
        outcome=rows.outcome,
        arms=rows.arms,
        groups=context.groups,
        counts=counts,
        masses=masses,
        cell_means=means,
        cell_squares=rows.sum_by_cell(context, rows.squares + rows.counts * residuals**2),
        cell_extremes=extremes.T.reshape(*counts.shape, 2),
        cell_contexts=ratio(rows.sum_by_cell(context, rows.masses * x), masses),
        is_rate=rows.is_rate,
        success=rows.success,
        lower_is_better=rows.lower_is_better,
    )
