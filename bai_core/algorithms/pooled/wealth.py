"""The e-processes of `pooled`: a gambler's wealth, part of which sits out each bet."""

from dataclasses import dataclass

import numpy as np

from bai_core.arrays import Bools, Floats

_ALL = slice(None)


@dataclass(frozen=True, eq=False)
class Wealth:
    """One gambler per entry, each starting from 1. The last axis runs over candidates."""

    log: Floats
    lowest: Floats  # the smallest `log` so far

    @classmethod
    def start(cls, *shape: int) -> "Wealth":
        return cls(np.zeros(shape), np.zeros(shape))

    def only(self, candidates: Bools) -> "Wealth":
        return Wealth(self.log[..., candidates], self.lowest[..., candidates])

    def after(self, gains: Floats, reserve: Floats, rows: Bools | slice = _ALL) -> "Wealth":
        """Hold back `reserve` times the lowest wealth so far, and multiply the rest by e^gains.

        `gains` covers `rows`, and the other rows stay as they are.
        """
        log = self.log.copy()
        held = reserve * np.exp(np.maximum(self.lowest[rows] - log[rows], -50))
        top = np.maximum(gains, 0)  # factored out, as e^gains may overflow
        log[rows] += top + np.log(held * np.exp(-top) + (1 - held) * np.exp(gains - top))
        return Wealth(log, np.minimum(log, self.lowest))


def choose_reserve(samples: float, peaks: Floats) -> Floats:
    """A share in (0, 1) for each candidate, which rises as a run goes on.

    While a gap is too small to see, bets chase noise and lose. A long run has had much of that,
    and the reserve keeps it from digging a hole that the real gap must then fill.
    """
    age = np.log1p(samples / (300 * peaks))
    return np.minimum(age / (1 + age), 0.8)
