"""The values of α still in play, as `pooled`'s bets need them. Step 2 of docs/proofs/pooled.md."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bai_core.arrays import Floats
from bai_core.model.families import Expansion

_BLOCKS = 8


@dataclass(frozen=True, eq=False)
class Candidates:
    """P candidates, each a single α or a box of them. Every bound holds throughout a box.

    Sums are taken with f = g/G in [0, 1], so that no power of a weight overflows. They take
    `rows` of shape (R, n) and give (R, P).
    """

    weights: Floats  # (P, n): g, at the centre
    low: Floats  # (P, n): at most g
    high: Floats  # (P, n): at least g
    expansion: Expansion | None  # None for single α, whose three tables are one

    @classmethod
    def points(cls, weights: Floats) -> "Candidates":
        return cls(weights, weights, weights, None)

    @classmethod
    def boxes(cls, expansion: Expansion) -> "Candidates":
        centre, radius = expansion.centre, expansion.radius
        return cls(centre, np.maximum(centre - radius, 0), centre + radius, expansion)

    def damped(self, hedges: Floats) -> "Candidates":
        """The weights g/(1 + η·(g − 1)), which stay under 1/η, for each candidate's η in [0, 1)."""
        eta = hedges[:, None]

        def damp(weights: Floats) -> Floats:
            return weights / (1 - eta + eta * weights)

        centre = damp(self.weights)
        if self.expansion is None:
            return Candidates.points(centre)
        low, high = damp(self.low), damp(self.high)
        slope = (1 - eta) / (1 - eta + eta * self.weights) ** 2
        # The map is concave, so it is furthest from its tangent at one end or the other.
        sag = np.maximum(
            centre + slope * (self.low - self.weights) - low,
            centre + slope * (self.high - self.weights) - high,
        )
        slopes, remainder = self.expansion.slopes, self.expansion.remainder
        expansion = Expansion(centre, slope[:, None] * slopes, slope * remainder + np.abs(sag))
        return Candidates(centre, low, high, expansion)

    @cached_property
    def peaks(self) -> Floats:
        """(P,): G, which is at least 1 and at least every weight."""
        return np.maximum(self.high.max(axis=1), 1.0)

    def least_sum(self, rows: Floats) -> Floats:
        """At most Σ_x f·row."""
        sums = rows @ self.weights.T
        if self.expansion is not None:
            sums -= self.expansion.reach(rows).T
        return sums / self.peaks

    def least(self, power: int, rows: Floats) -> Floats:
        """At most Σ_x f^power·row, for a power of 2 or 3 and rows that are not negative."""
        return rows @ self._low_powers[power].T

    def most(self, power: int, rows: Floats) -> Floats:
        """At least that sum."""
        return rows @ self._high_powers[power].T

    def ceiling(self, rows: Floats) -> Floats:
        """At least max(0, max_x f·row)."""
        tops = np.maximum(_block_maxima(rows), 0)
        return (tops[:, :, None] * self._block_peaks[:, None]).max(axis=0)

    @cached_property
    def _block_peaks(self) -> Floats:
        return _block_maxima(self.high) / self.peaks

    @cached_property
    def _high_powers(self) -> dict[int, Floats]:
        return _powers(self.high / self.peaks[:, None])

    @cached_property
    def _low_powers(self) -> dict[int, Floats]:
        if self.expansion is None:
            return self._high_powers
        return _powers(self.low / self.peaks[:, None])


def _powers(f: Floats) -> dict[int, Floats]:
    square = f * f
    return {2: square, 3: np.multiply(f, square, out=f)}


def _block_maxima(table: Floats) -> Floats:
    """The largest entry in each run of neighbouring cells: (blocks, rows)."""
    cells = table.shape[1]
    starts = np.arange(0, cells, -(-cells // _BLOCKS))
    return np.ascontiguousarray(np.maximum.reduceat(table, starts, axis=1).T)
