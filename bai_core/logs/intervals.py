"""Intervals for weighted means of cells, built to keep their coverage when cells are small."""

import numpy as np
from scipy.special import betaincinv, stdtrit

from bai_core.arrays import ZERO, Floats
from bai_core.logs.cells import Cells

# We assume that no cell's sd is over this many times both its estimate and the pooled sd.
NOISIEST = 10


def margins(cells: Cells, shares: Floats, tail: float) -> tuple[Floats, Floats]:
    """How far each arm's interval reaches below and above its mean, missing `tail` a side."""
    needed = shares > 0
    counts, weights = cells.counts[:, needed], shares[needed]
    variances, degrees = (table[:, needed] for table in _cell_variances(cells))
    steps = (weights / counts).max(axis=1)  # the most that one observation weighs
    if cells.is_rate:
        rates = (cells.cell_means @ shares).clip(0, 1)
        variance = (weights**2 * variances / counts).sum(axis=1)
        return _room_above(1 - rates, variance, steps, tail), _room_above(
            rates, variance, steps, tail
        )
    # Banerjee's bound: each cell brings its own t quantile, which is safe for any variances.
    reaches = stdtrit(np.maximum(degrees, 1), 1 - tail) ** 2 * variances
    # Far in the tail, one cell of two rows would swamp any amount of data in the others.
    if pooled_degrees := (cells.counts - 1).clip(0).sum():
        noisiest = NOISIEST**2 * np.maximum(variances, cells.cell_squares.sum() / pooled_degrees)
        reaches = np.minimum(reaches, stdtrit(pooled_degrees, 1 - tail) ** 2 * noisiest)
    half = np.sqrt((weights**2 * reaches / counts).sum(axis=1))
    half[(degrees < 1).any(axis=1)] = np.inf
    # A small cell usually misses a long tail, so allow for one more observation out there.
    skew = cells.cell_extremes.max() + cells.cell_extremes.min()
    return half + steps * max(-skew, 0), half + steps * max(skew, 0)


def _cell_variances(cells: Cells) -> tuple[Floats, Floats]:
    """Each cell's variance and its degrees of freedom.

    A cell whose few observations agree, or that has only one, shows no spread by chance. It
    borrows one observation's worth from its whole arm.
    """
    counts, totals = cells.counts, cells.counts.sum(axis=1, keepdims=True)
    offsets = cells.cell_means - (counts * cells.cell_means).sum(axis=1, keepdims=True) / totals
    squares = (cells.cell_squares + counts * offsets**2).sum(axis=1, keepdims=True)
    borrowed = np.maximum(squares / np.maximum(totals - 1, 1), offsets**2) / np.maximum(counts, 1)
    own = cells.cell_squares / np.maximum(counts - 1, 1)
    constant = own <= (ZERO * cells.cell_means) ** 2
    return np.where(constant, borrowed, own), np.where(counts > 1, counts, totals) - 1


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
