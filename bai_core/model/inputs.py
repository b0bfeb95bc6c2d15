"""The arrays that a problem is made of, each checked on the way in."""

import numpy as np
from numpy.typing import ArrayLike

from bai_core.arrays import Bools, Floats, as_array, check_non_negative
from bai_core.words import percent

MAX_CELLS = 20_000
MAX_VALUE = 1e12  # rewards, noise, moments, features
GRID_POINTS = {1: 241, 2: 41}  # along an axis of α, by its dimension
SUM_TOLERANCE = 1e-6


class SupportError(ValueError):
    """The target has mass in `cells`, where the source has none."""

    def __init__(self, cells: Bools, mass: float) -> None:
        super().__init__(
            f"the target has mass where the source has none ({percent(mass)} of it, in "
            f"{cells.sum()} of {len(cells)} contexts), and no weight can reach a context "
            "that is never sampled"
        )
        self.cells = cells


def as_distribution(name: str, value: ArrayLike, cells: int | str = "n") -> Floats:
    shares = as_array(name, value, (cells,))
    if len(shares) > MAX_CELLS:
        raise ValueError(f"{name} has {len(shares):,} cells; the limit is {MAX_CELLS:,}")
    check_non_negative(name, shares)
    if abs(shares.sum() - 1) > SUM_TOLERANCE:
        raise ValueError(f"{name} must sum to 1, got {shares.sum():.7g}")
    return shares / shares.sum()


def as_populations(source: ArrayLike, target: ArrayLike) -> tuple[Floats, Floats]:
    """Two distributions on the same cells, the first covering the second."""
    start = as_distribution("source", source)
    end = as_distribution("target", target, len(start))
    uncovered = (end > 0) & (start == 0)
    if uncovered.any():
        raise SupportError(uncovered, end[uncovered].sum())
    return start, end


def as_tilt(features: ArrayLike, theta_range: ArrayLike, cells: int | str) -> tuple[Floats, Floats]:
    """A tilt's features (d, n), and the range of each θ (d, 2)."""
    statistics = as_bounded("features", features, ("d", cells))
    if len(statistics) not in GRID_POINTS:
        raise ValueError(f"features must have 1 or 2 rows, got {len(statistics)}")
    return statistics, as_ranges("theta_range", theta_range, len(statistics))


def as_reward_range(value: ArrayLike) -> tuple[float, float]:
    low, high = as_bounded("reward_range", value, (2,)).tolist()
    if high - low < 1 / MAX_VALUE:
        raise ValueError(f"reward_range needs low < high, got ({low:g}, {high:g})")
    return low, high


def as_ranges(name: str, value: ArrayLike, count: int) -> Floats:
    ranges = as_bounded(name, value, (count, 2))
    if (ranges[:, 0] >= ranges[:, 1]).any():
        raise ValueError(f"{name} needs low < high in each pair, got {ranges.tolist()}")
    return ranges


def as_bounded(name: str, value: ArrayLike, shape: tuple[int | str, ...]) -> Floats:
    array = as_array(name, value, shape)
    if np.abs(array).max() > MAX_VALUE:
        raise ValueError(f"{name} must not exceed {MAX_VALUE:g} in size; change its units")
    return array
