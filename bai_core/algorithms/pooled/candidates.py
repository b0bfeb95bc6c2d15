"""The surviving rows of weights, in the form that `pooled`'s bets on arms need."""

from dataclasses import dataclass

import numpy as np

from bai_core.arrays import Bools, Floats

_BLOCKS = 8


@dataclass(frozen=True, eq=False)
class Candidates:
    """Weights are scaled to f = g/G in [0, 1], so that no power of them overflows."""

    weights: Floats  # (P, n): g
    peaks: Floats  # (P,): G = max(1, max_x g)
    powers: Floats  # (3, P, n): f, f² and f³
    block_peaks: Floats  # (blocks, P): the largest f in each run of neighbouring cells

    @classmethod
    def of(cls, weights: Floats) -> "Candidates":
        peaks = np.maximum(weights.max(axis=1), 1.0)
        powers = np.empty((3, *weights.shape))
        f = np.divide(weights, peaks[:, None], out=powers[0])
        np.multiply(f, np.multiply(f, f, out=powers[1]), out=powers[2])
        return cls(weights, peaks, powers, _block_maxima(f))

    def only(self, rows: Bools) -> "Candidates":
        return Candidates(
            self.weights[rows],
            self.peaks[rows],
            self.powers.compress(rows, axis=1),
            self.block_peaks.compress(rows, axis=1),
        )

    def ceiling(self, rows: Floats) -> Floats:
        """At least max(0, max_x f(x)·row(x)), for each row and candidate: (rows, P)."""
        tops = np.maximum(_block_maxima(rows), 0)
        return (tops[:, :, None] * self.block_peaks[:, None]).max(axis=0)


def _block_maxima(table: Floats) -> Floats:
    cells = table.shape[1]
    starts = np.arange(0, cells, -(-cells // _BLOCKS))
    return np.ascontiguousarray(np.maximum.reduceat(table, starts, axis=1).T)
