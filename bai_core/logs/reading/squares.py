"""Whether a column could hold the sums of squares that go with some totals."""

from itertools import product

import numpy as np

from bai_core.arrays import Floats
from bai_core.logs.reading.names import names_squares

ROUNDING = 1e-4  # of a sum of squares, as exported


def could_be_squares(
    totals: Floats, counts: Floats | float, squares: Floats, name: str = ""
) -> bool:
    """They are at least total²/count. Those of whole numbers are odd where their total is.

    >>> [could_be_squares(np.array([5.0, 4.0]), 9, np.array(q)) for q in ([11, 6], [11, 7], [1, 2])]
    [True, False, False]
    """
    known = ~np.isnan(squares) & (counts > np.zeros(len(totals)))
    if known.mean() < 0.9:
        return False
    totals, squares, counts = totals[known], squares[known], (counts + 0 * known)[known]
    if (squares * (1 + ROUNDING) < totals**2 / counts).any() or (squares == totals).all():
        return False
    if names_squares(name):
        return True
    if totals.min() >= 0 and (squares > totals**2).any():
        return False
    if (totals % 1).any() or (squares % 1).any():
        return bool((totals % 1).any())
    return bool((squares >= np.abs(totals)).all() and not ((squares - totals) % 2).any())


def spread_form(totals: Floats, counts: Floats, values: Floats, level: float) -> str | None:
    """Whether these are the "sd" or "variance" of whole numbers with such totals, not all 0 or 1.

    Σy(y − 1)/2 is then whole in every row, which other numbers manage with a chance under `level`.
    """
    ends = values + last_digit(values) / 2 * np.array([[-1], [1]])
    for (form, power), degrees in product({"sd": 2, "variance": 1}.items(), (counts - 1, counts)):
        low, high = (degrees * ends.clip(0) ** power + totals**2 / counts - totals) / 2
        fits = (np.ceil(low) <= high).all() and (low > 0).any() and (low <= totals**2 / 2).all()
        if fits and np.minimum(high - low, 1).prod() < level / 4:
            return form
    return None


def last_digit(values: Floats) -> float:
    """The place to which they were rounded."""
    fits = (np.allclose(values.round(digits), values, 0, 1e-12) for digits in range(9))
    return 10.0 ** -next((digits for digits, fit in enumerate(fits) if fit), 9)
