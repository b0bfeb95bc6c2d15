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
    if column.distinct == column.filled.sum() or (column.is_number and not column.is_whole):
        return None
    loyalty = _loyalty(layout, (draws > 0) & column.filled, column, level / 2)
    if loyalty >= (_LOYAL_DAYS if column.is_date else _LOYAL):
        return Repeats(loyalty, column.distinct, column)
    rows = layout.rows
    if rows.units is None and not column.is_date and (rows.counts == 1).all():
        return Repeats(0, column.distinct, column) if _agree(layout, column, level / 2) else None
    return None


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
    residuals, same = layout.residuals[order], np.diff(column.codes[order]) == 0
    residuals = residuals - residuals.mean()
    products = residuals[1:] * residuals[:-1]
    within, across = products[same], products[~same]
    if not within.any():
        return False
    score = within.sum() / np.sqrt(within @ within)
    if column.is_number:
        noise = max((across**2).mean(), residuals.var() ** 2) / len(across)
        noise += max((within**2).mean(), residuals.var() ** 2) / len(within)
        score = min(score, (within.mean() - across.mean()) / np.sqrt(noise))
    return bool(ndtr(-score) < level)
