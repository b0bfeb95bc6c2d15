"""Whether the arms got the same mix of a column, and if not, whether that moves the outcome."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import chdtrc, ndtr

from bai_core.arrays import Floats, Ints
from bai_core.logs.doubts.doubt import BUDGET
from bai_core.logs.doubts.layout import Layout, crossed
from bai_core.logs.doubts.spare import Spare
from bai_core.logs.rows import Context, LogRows, ratio, sums
from bai_core.messages import quoted
from bai_core.words import percent

_FEWEST = 8  # of the smallest arm, expected in a group
_SWEEPS = 30  # that fit the cells' and the groups' effects in turn


@dataclass(frozen=True, eq=False)
class Assignment:
    """What the arms' shares in each stratum lead one to expect."""

    layout: Layout
    draws: Floats

    @cached_property
    def expected(self) -> Floats:
        """A row for each arm: its part of each row's draws, were they dealt evenly."""
        strata, arms = self.layout.strata, self.layout.rows.arm_codes
        width = len(self.layout.rows.arms)
        table = sums(strata * width + arms, self.draws, (strata.max() + 1) * width)
        table = table.reshape(-1, width).T
        return ratio(table, table.sum(axis=0))

    @cached_property
    def smallest_arm(self) -> float:
        return float(self.layout.rows.sum_by_arm(self.draws).min())

    def split(self, column: Spare, most: int) -> "Split":
        """Across up to `most` groups of neighbouring values, and one of blanks."""
        sizes = sums(column.codes, self.draws)[1:]
        count = int(np.clip(self.smallest_arm // _FEWEST, 2, most))
        middles = ratio(sizes.cumsum() - sizes / 2, np.array(sizes.sum()))
        groups = np.r_[0, 1 + (count * middles).astype(np.int64)][column.codes]
        width, arms, strata = count + 2, len(self.expected), self.expected.shape[1]
        seen = sums(self.layout.rows.arm_codes * width + groups, self.draws, arms * width)
        by_stratum = sums(self.layout.strata * width + groups, self.draws, strata * width)
        expected = self.expected @ by_stratum.reshape(-1, width)
        return Split(self.layout, groups, seen.reshape(arms, width), expected)


@dataclass(frozen=True, eq=False)
class Split:
    layout: Layout
    groups: Ints
    seen: Floats  # by arm and group
    expected: Floats

    @cached_property
    def chance(self) -> float:
        """Of a split this uneven, had arms been assigned at random within strata."""
        return _pearson(self.seen, self.expected)

    @cached_property
    def chance_of_effect(self) -> float:
        """Of the outcome following each arm's excess in a group this closely, within cells.

        That is the one direction in which the column's effect biases the arm's mean.
        """
        layout, rows = self.layout, self.layout.rows
        excess = ratio(self.seen - self.expected, self.seen.sum(axis=0))
        x = layout.centred(excess[rows.arm_codes, self.groups])
        spread = rows.sum_by_arm(rows.counts * x**2)
        noise = rows.sum_by_arm(rows.squares + rows.counts * layout.residuals**2) / rows.arm_sizes
        testable = (spread > 1e-18 * rows.arm_sizes) & (noise > 0)
        moves = ratio(rows.sum_by_arm(rows.counts * x * layout.residuals) ** 2, spread * noise)
        if not testable.any():
            return 1.0
        return float(chdtrc(testable.sum(), moves[testable].sum() / self._batch_noise(noise)))

    def _batch_noise(self, noise: Floats) -> float:
        """How many times their counts' variance the rows show, beyond this column's own effect.

        Batches that differ at random would otherwise be blamed on their number.
        """
        layout, rows, left = self.layout, self.layout.rows, self.layout.residuals
        sizes = sums(self.groups, rows.counts)
        degrees = len(left) - layout.cells.max() - np.count_nonzero(sizes)
        if rows.excess_spread is None or degrees < 1:
            return 1.0
        for _ in range(_SWEEPS):
            effects = ratio(sums(self.groups, rows.counts * left), sizes)
            left = layout.centred(left - effects[self.groups])
        return max(float(ratio(rows.sum_by_arm(rows.counts * left**2), noise).sum() / degrees), 1)

    def describe(self, name: str) -> str:
        rows, totals = self.layout.rows, self.seen.sum(axis=0)
        shares = self.seen[:, totals > 0] / totals[totals > 0]
        arm = int(np.argmax(np.ptp(shares, axis=1).round(9) - 1e-12 * rows.arm_sizes.argsort()))
        return (
            f"Arms were not assigned evenly across {quoted(name)}, which also moves the outcome: "
            f"the share of {quoted(rows.arms[arm])} runs from {percent(shares[arm].min())} to "
            f"{percent(shares[arm].max())}.{self._leader()}"
        )

    def _leader(self) -> str:
        """Who leads when like is compared with like."""
        rows, blocks = self.layout.rows, crossed([self.layout.strata, self.groups])
        context = Context("", ("",) * (blocks.max() + 1), blocks)
        counts = rows.sum_by_cell(context, rows.counts)
        scores = rows.sign * ratio(rows.sum_by_cell(context, rows.counts * rows.means), counts)
        sizes, groups = counts.sum(axis=0) * counts.all(axis=0), np.zeros(counts.shape[1], int)
        groups[blocks] = self.groups
        used = sums(groups, sizes) > 0
        if used.sum() < 2:
            return ""
        scores = np.array([sums(groups, sizes * own)[used] for own in scores])
        best = int(scores.sum(axis=1).argmax())
        if (scores[best] > np.delete(scores, best, axis=0)).all():
            where = "both" if used.sum() == 2 else f"all {used.sum()}"
            return f" In {where} of its groups, {quoted(rows.arms[best])} leads."
        return f" Within its groups, {quoted(rows.arms[best])} leads on average."


def chance_within(layout: Layout, column: Spare) -> float:
    """Of the arms comparing this differently within a column's values and overall.

    It is Hausman's test with each value as one draw, so their rows may depend on each other.
    """
    rows, codes = layout.rows, crossed([column.codes])
    residuals, chances = rows.counts * layout.residuals, [1.0]
    finer = crossed([codes, layout.strata])
    for arm in range(len(rows.arms)):
        own = layout.centred((rows.arm_codes == arm) * 1.0, layout.strata)
        apart = layout.centred(own, finer)
        within, overall = (sums(codes, x * residuals) for x in (apart, own))
        weights = [rows.counts @ x**2 for x in (apart, own)]
        if weights[0] > 1e-9 * rows.counts.sum():
            gaps = within / weights[0] - overall / weights[1]
            if np.abs(gaps).max() > 1e-9 * np.abs(layout.residuals).max():
                chances.append(2 * ndtr(-abs(gaps.sum()) / np.sqrt(gaps @ gaps)))
    return float(min(chances) * (len(rows.arms) if len(rows.arms) > 2 else 1))


def is_uneven(rows: LogRows, context: Context) -> bool:
    """Whether the arms' mixes of a context differ by more than chance."""
    seen = rows.sum_by_cell(context, Layout(rows).draws(rows.units))
    return _pearson(seen, np.outer(seen.sum(axis=1), seen.sum(axis=0)) / seen.sum()) < BUDGET / 10


def _pearson(seen: Floats, expected: Floats) -> float:
    degrees = (len(seen) - 1) * (np.count_nonzero(seen.any(axis=0)) - 1)
    return float(chdtrc(degrees, ratio((seen - expected) ** 2, expected).sum())) if degrees else 1.0
