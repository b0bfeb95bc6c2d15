"""Weights that make each arm's rows meet the same margins."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bai_core.arrays import Floats, Ints
from bai_core.blas import one_blas_thread
from bai_core.logs.estimates.cells import Cells, cells_of, check_covers
from bai_core.logs.estimates.reach import meeting, out_of_reach
from bai_core.logs.rows import Context, LogRows, ratio, sums
from bai_core.logs.targets.margins import Margin, Shares
from bai_core.messages import listed, quoted


@dataclass(frozen=True, eq=False)
class Weighting:
    rows: LogRows
    margins: Sequence[Margin]
    masses: Floats  # each row's share of its arm
    notes: tuple[str, ...] = ()
    shared: Sequence[Margin] = ()  # met as well, of contexts that the target does not name
    whole: Floats | None = None  # the pooled log weighted to the target, whose margins those are

    @cached_property
    def cells(self) -> Cells | None:
        """The cells, if the weights are shares of one column and observations are independent."""
        plain = self.rows.units is None and self.rows.weights is None and not self.shared
        if plain and len(self.margins) == 1 and isinstance(self.margins[0], Shares):
            return cells_of(self.rows, self.margins[0].context)
        return None

    @cached_property
    def means(self) -> Floats:
        if self.cells is not None:
            return self.cells.weighted(self.margins[0].wanted)
        return self.rows.sum_by_arm(self.masses * self.rows.means)

    @cached_property
    def pooled(self) -> Floats:
        """Each row's share of the whole weighted log."""
        sizes = self.rows.arm_sizes
        return self.masses * (sizes / sizes.sum())[self.rows.arm_codes]

    def shares(self, context: Context) -> Floats:
        for margin in (*self.margins, *self.shared):
            if isinstance(margin, Shares) and margin.context is context:
                return margin.wanted
        return sums(context.codes, self.pooled, len(context.groups))

    def by_unit(self, rows: Ints) -> tuple[Floats, Floats]:
        """For the independent units of these rows, in classes: one unit's weight, and how many."""
        if self.rows.units is None:
            return self.masses[rows] / self.rows.counts[rows], self.rows.counts[rows]
        weights = sums(np.unique(self.rows.units[rows], return_inverse=True)[1], self.masses[rows])
        return weights, np.ones(len(weights))

    @cached_property
    def effective_sizes(self) -> Floats:
        """Kish's, for each arm: the equally weighted units that would be worth as much."""
        return np.array([1 / (n @ w**2) for w, n in map(self.by_unit, self.rows.by_arm)])

    @property
    def smallest_cell(self) -> int:
        """The fewest observations of an arm in a group that has a share."""
        counts = (
            self.rows.sum_by_cell(margin.context, self.rows.counts)[:, margin.wanted > 0].min()
            for margin in self.margins
            if isinstance(margin, Shares)
        )
        return int(min(counts, default=self.rows.arm_sizes.min()))


@one_blas_thread()
def weigh(
    rows: LogRows, margins: Sequence[Margin], notes: Sequence[str] = (), goal: str = "the target"
) -> Weighting:
    """Raises a ValueError that names the margin, if some arm's rows cannot meet them all."""
    usable = np.all([margin.usable for margin in margins], axis=0)
    for margin in margins:
        if isinstance(margin, Shares):
            seen = rows.sum_by_cell(margin.context, rows.masses)
            check_covers(
                rows.arm, rows.arms, margin.context.name, margin.labels, seen, margin.wanted
            )
            if len(margins) == 1:
                factors = ratio(margin.wanted, seen)[rows.arm_codes, margin.context.codes]
                return Weighting(rows, margins, rows.masses * factors, tuple(notes))
    masses, arms = np.zeros(len(usable)), [own[usable[own]] for own in rows.by_arm]
    for name, own in zip(rows.arms, arms, strict=True):
        if not own.size:
            columns = listed(dict.fromkeys(margin.context.name for margin in margins), 8)
            raise ValueError(f"no row of the arm {quoted(name)} fits {goal} in all of {columns}")
    for arm, own in enumerate(arms):
        weights = meeting(margins, own, rows.masses)
        if weights is None:
            raise ValueError(
                f"{goal} is out of reach. No weights on the rows of the arm "
                f"{quoted(rows.arms[arm])} give {out_of_reach(margins, arms, arm, rows.masses)}"
            )
        masses[own] = weights
    return Weighting(rows, margins, masses, tuple(notes))
