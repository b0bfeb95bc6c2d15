"""The count and sd columns of a summary table, where one row stands for many observations."""

import numpy as np

from bai_core.arrays import Floats
from bai_core.logs.column import Column
from bai_core.logs.messages import quoted

_MAX_COUNT = 1e12


def summary_counts(column: Column, numbers: Floats) -> Floats:
    wrong = ~((numbers >= 0) & (numbers <= _MAX_COUNT) & (numbers == numbers.round()))
    if wrong.any():
        raise ValueError(
            f"the count {quoted(column.name)} must hold whole numbers from 0 to {_MAX_COUNT:g}, "
            f"but holds {column.examples(wrong)}"
        )
    return numbers[column.codes]


def summary_squares(
    outcome: Column, means: Floats, counts: Floats, sd: Column | None, numbers: Floats | None
) -> Floats:
    """Each row's sum of squares about its mean. With no sd the means are rates, which fix it."""
    if sd is None or numbers is None:
        outside = (means < 0) | (means > 1)
        if outside.any():
            raise ValueError(
                f"with no sd column, {quoted(outcome.name)} must hold rates from 0 to 1, but row "
                f"{outcome.rows[outside.argmax()]:,} has {means[outside][0]:g}. Add an sd column, "
                "or write rates as 0.25 or 25%"
            )
        return counts * means * (1 - means)
    sd.check_size(numbers)
    spreads = np.where(counts > 1, numbers[sd.codes], 0.0)
    wrong = ~(spreads >= 0)
    if wrong.any():
        raise ValueError(
            f"the sd {quoted(sd.name)} must hold numbers of 0 or more, but row "
            f"{sd.rows[wrong.argmax()]:,} has {quoted(sd.texts[sd.codes[wrong.argmax()]])}"
        )
    return (counts - 1) * spreads**2
