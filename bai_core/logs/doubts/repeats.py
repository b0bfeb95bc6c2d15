"""Whether a column is an ID that repeats: its rows share an arm, or else an outcome."""

from typing import NamedTuple

import numpy as np
from scipy.special import bdtrc, ndtr

from bai_core.arrays import Bools, Floats
from bai_core.logs.doubts.layout import Layout
from bai_core.logs.doubts.spare import Spare
from bai_core.logs.rows import sums

_FEWEST_IDS = 20  # that repeat, for their outcomes to be compared
# The share of values that keep to one arm, beyond chance. Days do for a while in any late launch.
_LOYAL, _LOYAL_DAYS = 0.5, 0.8


class Repeats(NamedTuple):
    loyalty: float  # 0 if only the outcomes agree
    distinct: int
    column: Spare


def repeats(layout: Layout, draws: Floats, column: Spare, level: float) -> Repeats | None:
    """Each of the two tests has half of `level`."""
    if column.distinct == column.filled.sum():
        return None
    if column.is_number and not column.is_whole and _is_a_quantity(layout, column):
        return None
    loyalty = _loyalty(layout, (draws > 0) & column.filled, column, level / 2)
    if loyalty >= (_LOYAL_DAYS if column.is_date else _LOYAL):
        return Repeats(loyalty, column.distinct, column)
    rows = layout.rows
    if rows.units is None and not column.is_date and (rows.counts == 1).all():
        return Repeats(0, column.distinct, column) if _agree(layout, column, level / 2) else None
    return None


def _is_a_quantity(layout: Layout, column: Spare) -> bool:
    """A cookie may be written as 1234.5678. Prices are few, and close doses share their arm."""
    if column.distinct < _FEWEST_IDS:
        return True
    arms = np.zeros(len(column.sizes), np.int64)
    arms[column.codes] = layout.rows.arm_codes
    arms = arms[1:][column.sizes[1:] > 0]
    by_chance = 1 - ((np.bincount(arms) / len(arms)) ** 2).sum()
    return bool((np.diff(arms) != 0).mean() < 0.7 * by_chance or by_chance < 0.1)


def _loyalty(layout: Layout, kept: Bools, column: Spare, level: float) -> float:
    codes, arms = column.codes[kept], layout.rows.arm_codes[kept]
    sizes = np.bincount(codes)
    repeated = int((sizes > 1).sum())
    # With a value for each arm, it is the arm by another name. A date never is.
    if repeated <= (1 if column.is_date else len(layout.rows.arms)):
        return 0.0
    some = np.zeros(len(sizes), np.int64)
    some[codes] = arms
    loyal = int((sums(codes, some[codes] != arms)[sizes > 1] == 0).sum())
    shares, (lengths, times) = np.bincount(arms) / len(arms), np.unique(sizes, return_counts=True)
    chance = (times * (lengths > 1)) @ (shares ** lengths[:, None]).sum(axis=1) / repeated
    # The binomial's tail is at least that of unequal chances with the same mean (Hoeffding).
    if chance >= 1 or not loyal or bdtrc(loyal - 1, repeated, chance) > level:
        return 0.0
    return float((loyal / repeated - chance) / (1 - chance))


def _agree(layout: Layout, column: Spare, level: float) -> bool:
    """Whether rows with one value agree; and more than with the next number, unlike an age's.

    An ID has many values with few rows each. A kind, such as a region, has it the other way round.
    """
    if (column.sizes[1:] > 1).sum() < _FEWEST_IDS or column.distinct**2 < 3 * column.filled.sum():
        return False
    order = layout.shuffled[column.filled[layout.shuffled]]
    order = order[np.argsort(column.codes[order], kind="stable")]
    residuals, same = layout.rank_residuals[order], np.diff(column.codes[order]) == 0
    residuals = residuals - residuals.mean()
    within = (residuals[1:] * residuals[:-1])[same]
    if not within.any() or ndtr(-within.sum() / np.sqrt(within @ within)) >= level:
        return False
    if not column.is_number:
        return True
    # Steps, unlike products, are free of the noise in each person's own level.
    steps = np.diff(residuals) ** 2 / 2
    lost = steps[~same].mean() - steps[same].mean()
    error = steps.std() * np.sqrt(1 / same.sum() + 1 / (~same).sum())
    return bool(lost > within.mean() / 2 and ndtr(-lost / error) < level)
