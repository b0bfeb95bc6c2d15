"""Intervals for weighted means of cells, built to keep their coverage when cells are small."""

import numpy as np
from scipy.special import betaincinv, stdtrit

from bai_core.arrays import Floats
from bai_core.logs.cells import Cells


def margins(cells: Cells, shares: Floats, tail: float) -> tuple[Floats, Floats]:
    """How far each arm's interval reaches below and above its mean, missing `tail` a side."""
    needed = shares > 0
    counts, weights = cells.counts[:, needed], shares[needed]
    variances, degrees = (table[:, needed] for table in _cell_variances(cells))
    parts = weights**2 * variances / counts
    if cells.is_rate:
        steps = (weights / counts).max(axis=1)
        rates = (cells.cell_means @ shares).clip(0, 1)
        variance = parts.sum(axis=1)
        return _room_above(1 - rates, variance, steps, tail), _room_above(
            rates, variance, steps, tail
        )
    # Banerjee's bound: each cell brings its own t quantile, which is safe for any variances.
    half = np.sqrt((stdtrit(np.maximum(degrees, 1), 1 - tail) ** 2 * parts).sum(axis=1))
    half[(degrees < 1).any(axis=1)] = np.inf
    return half, half


def _cell_variances(cells: Cells) -> tuple[Floats, Floats]:
    """Each cell's variance and its degrees of freedom.

    One observation shows no spread, so it borrows the spread of its whole arm. A few equal
    numbers show none by chance, so they borrow one observation's worth.
    """
    counts, totals = cells.counts, cells.counts.sum(axis=1, keepdims=True)
    offsets = cells.cell_means - (counts * cells.cell_means).sum(axis=1, keepdims=True) / totals
    squares = (cells.cell_squares + counts * offsets**2).sum(axis=1, keepdims=True)
    overall = squares / np.maximum(totals - 1, 1)
    own = cells.cell_squares / np.maximum(counts - 1, 1)
    if not cells.is_rate:
        pooled = cells.cell_squares.sum() / max(np.maximum(counts - 1, 0).sum(), 1)
        own = np.where(own > 1e-20 * pooled, own, pooled / np.maximum(counts, 1))
    alone = counts <= 1
    return (
        np.where(alone, np.maximum(overall, offsets**2), own),
        np.where(alone, totals, counts) - 1,
    )


def _room_above(rates: Floats, variances: Floats, steps: Floats, tail: float) -> Floats:
    """The distance to a beta quantile, after one more success in the cell where it counts most.

    This is Fay and Feuer's device for weighted counts. For one cell, with the plug-in
    variance, the limit is exactly Clopper and Pearson's.
    """
    mean = ((rates + steps) / (1 + steps)).clip(1e-15, 1 - 1e-15)
    variance = (variances + steps**2 * (1 - rates)) / ((1 + steps) ** 2 * (1 + 2 * steps))
    size = (mean * (1 - mean) / np.maximum(variance, 1e-300) - 1).clip(1e-3, 1e14)
    limit = betaincinv(mean * size, (1 - mean) * size, 1 - tail)
    return np.maximum(limit - rates, 0.0)
