"""Whether a column could hold the sums of squares that go with some totals."""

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
