"""Intervals for weighted means of cells, built to keep their coverage when cells are small.

For normal outcomes, an estimate's error over its standard error is Z/√(Σ λ_j·χ²_j/ν_j), where λ_j
is cell j's share of the true variance. The shares are unknown, so we take the widest quantile
over those that the data show and those in which some cells are much noisier than the rest.
"""

import numpy as np
from scipy.optimize import brentq
from scipy.special import ndtri, stdtrit

from bai_core.arrays import ZERO, Floats
from bai_core.logs.estimates.cells import Cells
from bai_core.logs.estimates.intervals import Uncertainty, rate_margins

# How many times another's a cell's sd may be without the data showing it: for one interval, and
# for the intervals of all pairs at once, whose far tail two rows say next to nothing about.
NOISIEST = 10
NOISIEST_AMONG_PAIRS = 5
_NODES, _NODE_WEIGHTS = np.polynomial.legendre.leggauss(48)


class CellUncertainty(Uncertainty):
    def __init__(self, cells: Cells, shares: Floats) -> None:
        needed = shares > 0
        counts, self.means, self.is_rate = (
            cells.counts[:, needed],
            cells.weighted(shares),
            cells.is_rate,
        )
        design = shares[needed] ** 2 / counts
        parts, single = design * _cell_variances(cells)[:, needed], counts == 1
        self.errors = np.sqrt(parts.sum(axis=1))
        self.steps = (shares[needed] / counts).max(axis=1)  # the most that one observation weighs
        self.skew = cells.cell_extremes.max() + cells.cell_extremes.min()
        # An arm's cells of one row share one borrowed variance, so they count as one last cell.
        self.design, self.parts = (
            np.column_stack([table * ~single, (table * single).sum(axis=1)])
            for table in (design, parts)
        )
        self.degrees = np.column_stack([counts, cells.counts.sum(axis=1)]) - 1

    def margins(self, tail: float) -> tuple[Floats, Floats]:
        if self.is_rate:
            return rate_margins(self.means, self.errors**2, self.steps, tail)
        half = np.array([self._half([arm], tail, NOISIEST) for arm in range(len(self.means))])
        below, above = self._long_tail()
        return half + below, half + above

    def lead_margins(self, leader: int, tail: float, pairs: int) -> tuple[Floats, Floats]:
        if self.is_rate:
            return super().lead_margins(leader, tail, pairs)
        cases = (tail, NOISIEST), (tail / pairs, NOISIEST_AMONG_PAIRS)
        half = np.array(
            [
                max(self._half([leader, arm], *case) for case in cases)
                for arm in range(len(self.means))
            ]
        )
        below, above = self._long_tail()
        return half + np.hypot(below[leader], above), half + np.hypot(above[leader], below)

    def _long_tail(self) -> tuple[Floats, Floats]:
        """A small cell usually misses a long tail, so allow for one more observation out there."""
        return self.steps * max(-self.skew, 0), self.steps * max(self.skew, 0)

    def _half(self, arms: list[int], tail: float, noisiest: float) -> float:
        used = self.design[arms] > 0
        design, parts, degrees = (t[arms][used] for t in (self.design, self.parts, self.degrees))
        if degrees.min() < 1:
            return np.inf
        if not parts.any():
            return 0.0
        # The noisy cells do most harm where they weigh most for their degrees of freedom.
        cases = [parts]
        for harm in (design / degrees, -degrees):
            ranks = np.lexsort((-design, -harm)).argsort()
            counts = 2 ** np.arange(len(design).bit_length())
            cases += [design * np.where(ranks < count, noisiest**2, 1) for count in counts]
        return float(np.sqrt(parts.sum()) * widest_quantile(np.array(cases), degrees, tail))


def widest_quantile(variances: Floats, degrees: Floats, tail: float) -> float:
    """The least c with P(Z > c·√(Σ λ_j·χ²_j/ν_j)) ≤ `tail`, for λ ∝ each row of `variances`.

    By Craig's form of the normal tail, that chance is ∫ Π (1 + c²·λ_j/(ν_j·sin²φ))^(−ν_j/2) dφ/π
    over (0, π/2).

    >>> round(widest_quantile(np.ones((1, 3)), np.full(3, 2.0), 0.025), 3)  # Student's, with 6
    2.447
    """
    scaled = variances / variances.sum(axis=1, keepdims=True) / degrees
    terms = scaled / np.sin(np.pi / 4 * (_NODES + 1))[:, None, None] ** 2

    def excess(c: float) -> float:
        chances = _NODE_WEIGHTS @ np.exp(-np.log1p(c**2 * terms) @ degrees / 2) / 4
        return float(np.log(max(chances.max(), 1e-300) / tail))

    return brentq(excess, -0.9 * ndtri(tail), -1.1 * stdtrit(degrees.min(), tail), rtol=1e-10)


def _cell_variances(cells: Cells) -> Floats:
    """A cell whose few observations agree, or that has only one, shows no spread by chance.

    It borrows one observation's worth from its whole arm.
    """
    counts, totals = cells.counts, cells.counts.sum(axis=1, keepdims=True)
    offsets = cells.cell_means - (counts * cells.cell_means).sum(axis=1, keepdims=True) / totals
    squares = (cells.cell_squares + counts * offsets**2).sum(axis=1, keepdims=True)
    borrowed = np.maximum(squares / np.maximum(totals - 1, 1), offsets**2) / np.maximum(counts, 1)
    own = cells.cell_squares / np.maximum(counts - 1, 1)
    return np.where(own <= (ZERO * cells.cell_means) ** 2, borrowed, own)
