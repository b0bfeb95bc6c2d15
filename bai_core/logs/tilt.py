"""A target known only by its mean: the log's mix, tilted until it has that mean."""

import numpy as np
from scipy.optimize import brentq

from bai_core.arrays import Floats, as_number
from bai_core.logs.cells import Cells
from bai_core.logs.messages import quoted

_STEEPEST = 1e9


def tilted(cells: Cells, mean: float) -> Floats:
    """Shares ∝ mix·exp(θx) with the given mean: of all such mixes, the nearest in KL divergence."""
    positions = cells.positions
    if positions is None:
        raise ValueError(
            f"a target mean needs a context that is a number in every group and varies, and "
            f"{quoted(cells.context)} is not. Give shares, or leave out its text groups"
        )
    mean = as_number("mean", mean, -np.inf)
    offsets = (positions - mean) / np.ptp(positions)

    def shares(theta: float) -> Floats:
        weights = cells.mix * np.exp(theta * offsets - (theta * offsets).max())
        return weights / weights.sum()

    def excess(theta: float) -> float:
        return float(shares(theta) @ offsets)

    if not excess(-_STEEPEST) < 0 < excess(_STEEPEST):
        raise ValueError(
            f"no mix of these groups has a mean {quoted(cells.context)} of {mean:g}: it must lie "
            f"strictly between {positions.min():g} and {positions.max():g}, the means of the "
            "lowest and highest groups"
        )
    return shares(brentq(excess, -_STEEPEST, _STEEPEST, xtol=1e-14, maxiter=500))
