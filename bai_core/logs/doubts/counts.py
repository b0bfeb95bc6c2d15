"""Whether a column says how many observations a row stands for, in rows that were read as one."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bai_core.arrays import Floats, Ints
from bai_core.logs.doubts.layout import Layout, crossed, is_constant_in
from bai_core.logs.doubts.spare import Spare
from bai_core.logs.reading.names import is_count
from bai_core.logs.reading.squares import could_be_squares, last_digit
from bai_core.logs.rows import ratio, sums

_FEW_OUTCOMES = 20  # that a table of frequencies lists
_FEWEST_TRIALS = 20  # behind a rate that is worth reporting
_SUMMED = 3  # a typical outcome below this is more like one person's than a batch's
_AGAINST = -3  # a log likelihood ratio
# How much of the outcome's variance a count must explain to be suspected for that alone. A
# person's own measures seldom explain as much, in proportion.
_OF_SUCCESSES, _OF_TOTALS = 0.5, 0.8
_ALIKE = 4  # the most by which the ratio of two counts of the same traffic varies
_PLAINLY = 3  # standard errors


@dataclass(frozen=True, eq=False)
class Counts:
    layout: Layout
    columns: Sequence[Spare]

    @cached_property
    def candidates(self) -> list[Spare]:
        """Whole numbers that do not merely number the rows, likeliest first."""
        found = [column for column in self.columns if column.is_whole and _could_count(column)]
        return sorted(found, key=self._likelihood, reverse=True)

    def suspects(self, is_uneven: Callable[[Spare], bool], level: float) -> list[Spare]:
        """An exposure, such as person-years, is no whole number, and misleads all the same."""
        exposures = [c for c in self.columns if c.is_number and not c.is_whole and _could_count(c)]
        return [
            column
            for column in self.candidates
            if self._varies_in_a_table(column)
            or self._makes_whole_successes(column, level)
            or self._makes_totals(column, level)
            or (self._would_mislead(column) and is_uneven(column))
        ] + [column for column in exposures if self._would_mislead(column) and is_uneven(column)]

    def rivals(self) -> list[Spare]:
        """Beside a count of trials: others of about its size, by which another arm plainly leads.

        Sessions and customers may differ so, if one arm brings people back.
        """
        rows = self.layout.rows
        successes = rows.means * rows.counts

        def rates(trials: Floats) -> tuple[Floats, Floats]:
            sizes = rows.sum_by_arm(trials)
            means = rows.sum_by_arm(successes) / sizes
            return rows.sign * means, means * (1 - means) / sizes

        leader = rates(rows.counts)[0].argmax()

        def reverses(trials: Floats) -> bool:
            each = trials / rows.counts
            if not ((successes <= trials + 1e-6).all() and each.max() < _ALIKE * each.min()):
                return False
            scores, noise = rates(trials)
            return bool((scores - scores[leader] > _PLAINLY * np.sqrt(noise + noise[leader])).any())

        return [
            column
            for column in self.columns
            if column.is_whole and reverses(column.numbers)
            if self._follows_the_count(column)
        ]

    def _follows_the_count(self, column: Spare) -> bool:
        """Whether, within an arm, it keeps closer to the count than to a constant."""
        rows = self.layout.rows

        def spread(values: Floats) -> float:
            means = rows.sum_by_arm(values) / np.bincount(rows.arm_codes)
            return float((values - means[rows.arm_codes]).std())

        return spread(np.log(column.numbers / rows.counts)) < spread(np.log(column.numbers))

    @cached_property
    def _outcomes(self) -> Floats:
        return self.layout.rows.means

    @cached_property
    def _are_whole(self) -> bool:
        return bool(((self._outcomes >= 0) & (self._outcomes % 1 == 0)).all())

    @cached_property
    def _blocks(self) -> Ints | None:
        """Of a table that has a row for each arm; or for each arm and outcome."""
        blocks = self.layout.blocks(self.columns)
        kinds, codes = np.unique(self._outcomes, return_inverse=True)
        if blocks is None and len(kinds) <= _FEW_OUTCOMES:
            return self.layout.blocks(self.columns, crossed([self.layout.strata, codes]))
        return blocks

    @cached_property
    def _has_equal_cells(self) -> bool:
        sizes = np.bincount(self.layout.cells)
        return len(sizes) >= 4 and sizes.min() == sizes.max()

    def _bounds(self, column: Spare) -> bool:
        return self._are_whole and not (self._outcomes > column.numbers).any()

    def _varies_in_a_table(self, column: Spare) -> bool:
        """What a block's arms share is the block's own, unless it could be their trials."""
        if self._blocks is None or is_constant_in(self.layout.rows.arm_codes, column.codes):
            return self._blocks is not None and self._could_be_trials(column)
        return not is_constant_in(self._blocks, column.codes) or (
            self._could_be_trials(column) and self._fit(column)[0] > _AGAINST
        )

    def _could_be_trials(self, column: Spare) -> bool:
        outcomes = self._outcomes
        rates = not self._are_whole and outcomes.min() >= 0 and outcomes.max() <= 1
        return (self._bounds(column) and float(np.median(outcomes)) >= _SUMMED) or (
            rates and float(np.nanmin(column.numbers)) > _FEWEST_TRIALS
        )

    def _makes_whole_successes(self, column: Spare, level: float) -> bool:
        """Whether each rate, to the digits that it has, is a whole number out of the count."""
        rates, counts = self._outcomes[column.filled], column.numbers[column.filled]
        if self._are_whole or rates.min() < 0 or rates.max() > 100:
            return False
        step = self._last_digit / (100 if rates.max() > 1 else 1)
        rates = rates / (100 if rates.max() > 1 else 1)
        room = 0.501 * step * counts
        if (np.abs(rates * counts - (rates * counts).round()) > room).any():
            return False
        _, once = np.unique(counts + rates / 2, return_index=True)
        chances = np.where(rates % 1 > 0, np.maximum(2 * room, 1 / np.maximum(counts, 1)), 1)
        return bool(np.log(chances[once].clip(1e-300, 1)).sum() < math.log(level))

    @cached_property
    def _last_digit(self) -> float:
        return last_digit(self._outcomes)

    def _makes_totals(self, column: Spare, level: float) -> bool:
        """Whether the outcome plainly grows in proportion, as successes and totals do."""
        if not self._could_be_totals:
            return False
        evidence, explained = self._fit(column)
        if evidence <= -math.log(level):
            return evidence > _AGAINST and self._has_equal_cells and self._could_be_trials(column)
        span = float(np.nanmax(column.numbers) / max(np.nanmin(column.numbers), 1))
        if self._bounds(column):
            return explained > _OF_SUCCESSES or span >= 10 or self._has_equal_cells
        return explained > _OF_TOTALS and span >= 3

    def _would_mislead(self, column: Spare) -> bool:
        """Whether it is believable enough to ask about, should the arms differ in it."""
        rows = self.layout.rows
        if not self._could_be_totals:
            return self._could_be_trials(column)
        if not is_constant_in(rows.arm_codes, column.codes):
            return self._fit(column)[0] > _AGAINST
        # It may be the arm's code, or its dose. A count would bring the arms closer together.
        totals, counts = rows.sum_by_arm(rows.means), rows.sum_by_arm(column.numbers)
        if not ((totals > 0) & (counts > _FEWEST_TRIALS * rows.arm_sizes)).all():
            return self._could_be_trials(column)
        gain = np.ptp(np.log(totals / rows.arm_sizes)) - np.ptp(np.log(totals / counts))
        return self._could_be_trials(column) or bool(gain > math.log(1.2))

    @cached_property
    def _could_be_totals(self) -> bool:
        """A batch's profit is a loss now and then."""
        return bool((self._outcomes >= 0).mean() > 0.8 and self._outcomes.max() > 1)

    def _fit(self, column: Spare) -> tuple[float, float]:
        """For an outcome in proportion to the column, against one that ignores it, within cells:
        the log likelihood ratio, and the share of the variance that it explains."""
        cells, outcomes = self.layout.cells, self._outcomes
        counts = np.nan_to_num(column.numbers, nan=float(np.nanmean(column.numbers)))
        fitted = counts * ratio(sums(cells, outcomes), sums(cells, counts))[cells]
        ignoring = float(self.layout.residuals @ self.layout.residuals)
        if not ignoring > 0:
            return 0.0, 0.0
        left = max(float(((outcomes - fitted) ** 2).sum()) / ignoring, 1e-12)
        return -(len(cells) - cells.max() - 1) / 2 * math.log(left), 1 - left

    def _likelihood(self, column: Spare) -> tuple[bool, bool, bool, float]:
        squares = could_be_squares(self._outcomes, np.inf, column.numbers)
        return not squares, is_count(column.name), self._bounds(column), self._fit(column)[0]


def _could_count(column: Spare) -> bool:
    if column.filled.mean() < 0.5:
        return False
    values = np.asarray(column.values)[1:]
    serial = len(values) == len(column.codes) > 2 and np.ptp(values) < 1.1 * len(values)
    return bool(values[0] >= 0 and values[-1] > 1 and not serial)
