"""Each kind of row as a count of observations, their mean, and their sum of squares about it."""

import numpy as np

from bai_core.arrays import Bools, Floats
from bai_core.logs.reading.squares import ROUNDING
from bai_core.logs.rows import ratio
from bai_core.messages import quoted
from bai_core.tables.column import Column

_MAX_COUNT = 1e12


def read_counts(column: Column, numbers: Floats) -> Floats:
    wrong = ~((numbers >= 0) & (numbers <= _MAX_COUNT) & (numbers == numbers.round()))
    if wrong.any():
        raise ValueError(
            f"the count {quoted(column.name)} must hold whole numbers from 0 to {_MAX_COUNT:g}, "
            f"but holds {column.examples(wrong)}"
        )
    return numbers[column.codes]


def read_sizes(role: str, column: Column, numbers: Floats, needed: Bools | bool = True) -> Floats:
    """Spreads or weights, in the rows that need one."""
    column.check_size(numbers)
    sizes = np.where(needed, numbers[column.codes], 0.0)
    _require(sizes >= 0, column, f"the {role} {quoted(column.name)} must hold numbers of 0 or more")
    return sizes


def rates(row: str, outcome: Column, values: Floats, counts: Floats) -> Floats:
    name = quoted(outcome.name)
    if row == "successes":
        fits = (values >= 0) & (values <= counts) & (values % 1 == 0)
        _require(fits, outcome, f"the successes {name} must be whole and at most their count")
        return values / counts
    if row == "percent" and not outcome.texts.str.contains("%").any():
        values = values / 100
    top = "1" if row == "rate" else "100"
    _require((values >= 0) & (values <= 1), outcome, f"{name} must hold rates from 0 to {top}")
    return values


def about_the_mean(column: Column, squares: Floats, totals: Floats, counts: Floats) -> Floats:
    """From the sums of the squares themselves."""
    least = totals**2 / counts
    rule = f"each sum of squares in {quoted(column.name)} must be at least total²/count"
    _require(squares * (1 + ROUNDING) >= least, column, rule)
    return np.maximum(squares - least, 0) * (counts > 1)


def peaks(squares: Floats, totals: Floats) -> Floats | None:
    """Σy² ≤ max·Σy, unless some outcomes are below 0. So totals do show a long tail."""
    return None if (totals < 0).any() or (squares > totals**2).any() else ratio(squares, totals)


def _require(fits: Bools, column: Column, rule: str) -> None:
    if not fits.all():
        first = fits.argmin()
        text = column.texts[column.codes[first]]
        raise ValueError(f"{rule}, but row {column.rows[first]:,} has {quoted(text)}")
