"""How a log's rows fall into arms, strata and cells. Every check starts from this."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from bai_core.arrays import Floats, Ints
from bai_core.logs.doubts.spare import Spare
from bai_core.logs.rows import LogRows, ratio, sums

_FULL = 0.7  # of a table's places, the share that have a row
_KEYS_TRIED = 8


@dataclass(frozen=True, eq=False)
class Layout:
    rows: LogRows

    @cached_property
    def strata(self) -> Ints:
        """The contexts, crossed."""
        return crossed(context.codes for context in self.rows.contexts)

    @cached_property
    def cells(self) -> Ints:
        return crossed([self.strata, self.rows.arm_codes])

    @cached_property
    def residuals(self) -> Floats:
        return self.centred(self.rows.means)

    @cached_property
    def rank_residuals(self) -> Floats:
        """Which no long tail can dominate."""
        return self.centred(np.asarray(pd.Series(self.rows.means).rank(pct=True), np.float64))

    @cached_property
    def shuffled(self) -> Ints:
        """The rows in no order, since a file may be sorted by anything."""
        return np.random.default_rng(0).permutation(len(self.rows.counts))

    def centred(self, values: Floats, groups: Ints | None = None) -> Floats:
        """Less the mean of each row's group, which by default is its cell."""
        counts = self.rows.counts
        sizes = self._cell_counts if groups is None else sums(groups, counts)
        groups = self.cells if groups is None else groups
        return values - (sums(groups, counts * values) / sizes)[groups]

    @cached_property
    def _cell_counts(self) -> Floats:
        return sums(self.cells, self.rows.counts)

    def draws(self, units: Ints | None) -> Floats:
        """How many assignments each row shows: its count, or 1 for all a unit's rows in an arm."""
        if units is None:
            return self.rows.counts
        pairs = (units * len(self.rows.arms) + self.rows.arm_codes)[self.shuffled]
        draws = np.zeros(len(units))
        draws[self.shuffled[np.unique(pairs, return_index=True)[1]]] = 1
        return draws

    def blocks(self, columns: Sequence[Spare], start: Ints | None = None) -> Ints | None:
        """Each row's block, if the rows form a table with a place for each arm in each block.

        A block is a stratum, divided by columns such as the date. People who are randomised one
        by one never fall so neatly.
        """
        blocks, arms = self.strata if start is None else start, self.rows.arm_codes
        size, width = len(arms), len(self.rows.arms)

        def tally(blocks: Ints) -> Ints:
            return np.bincount(blocks * width + arms, minlength=(blocks.max() + 1) * width)

        def unevenness(column: Spare) -> float:
            table = tally(column.codes.astype(np.int64)).reshape(-1, width)
            return float(ratio(table.var(axis=1), table.mean(axis=1)).sum() / column.distinct)

        keys = (column for column in columns if 1 < column.distinct <= size / width / _FULL)
        for key in sorted(keys, key=unevenness)[:_KEYS_TRIED]:
            if tally(blocks).max() == 1:
                break
            finer = crossed([blocks, key.codes])
            if (tally(finer) > 0).mean() >= _FULL:
                blocks = finer
        found = tally(blocks)
        return blocks if found.max() == 1 and len(found) > width and found.mean() >= _FULL else None


def crossed(columns: Iterable[Ints]) -> Ints:
    """A code from 0 for each combination that occurs."""
    codes = np.zeros(1, np.int64)
    for column in columns:
        codes = pd.factorize(codes * (int(column.max()) + 1) + column)[0]
    return codes


def is_constant_in(groups: Ints, values: Ints | Floats) -> bool:
    some = np.zeros(groups.max() + 1, values.dtype)
    some[groups] = values
    return bool((some[groups] == values).all())
