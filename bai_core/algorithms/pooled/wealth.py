"""The e-processes of `pooled`. Step 1 of docs/proofs/pooled.md. The last axis is the candidate."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bai_core.arrays import Bools, Floats, Ints

RUNGS = 7  # in play at any time
# Rung j expects a gap of _EFFECTS[j] standard deviations of one pull. No budget reaches the last.
_EFFECTS = 0.7 * 0.5 ** np.arange(40)
_PRIOR = 1 / (1 + (np.arange(len(_EFFECTS)) / 5) ** 3)
_PRIOR /= _PRIOR.sum()


@dataclass(frozen=True, eq=False)
class Wealth:
    """One gambler per entry, each starting from 1, who keeps part of it out of each bet."""

    log: Floats
    lowest: Floats  # the smallest `log` so far

    @classmethod
    def start(cls, *shape: int) -> "Wealth":
        return cls(np.zeros(shape), np.zeros(shape))

    def inherited(self, parents: Ints) -> "Wealth":
        return Wealth(self.log[..., parents], self.lowest[..., parents])

    def after(self, gains: Floats, reserve: Floats) -> "Wealth":
        """Hold back `reserve` times the lowest wealth so far, and multiply the rest by e^gains."""
        held = reserve * np.exp(np.maximum(self.lowest - self.log, -50))
        log = self.log + np.logaddexp(np.log(held), np.log1p(-held) + gains)
        return Wealth(log, np.minimum(log, self.lowest))


def choose_reserve(samples: float, peaks: Floats) -> Floats:
    """A share in (0, 1) for each candidate, which rises as a run goes on.

    While a misfit is too small to see, bets chase noise and lose. A long run has had much of that,
    and the reserve keeps it from digging a hole that the real misfit must then fill.
    """
    age = np.log1p(samples / (300 * peaks))
    return np.minimum(age / (1 + age), 0.8)


@dataclass(frozen=True, eq=False)
class Ladder:
    """One gambler per entry, whose wealth of 1 is shared among rungs.

    Each rung stakes as if the gap were half what the rung above expects, so whatever the gap, some
    rung suits it. The rungs below those in play have not yet bet, and hold their first share.
    """

    logs: Floats  # (RUNGS, K, P): the log of each rung's wealth
    top: int = 0  # the j of logs[0]

    @classmethod
    def start(cls, arms: int, candidates: int) -> "Ladder":
        return cls(np.log(_PRIOR[:RUNGS, None, None]) + np.zeros((arms, candidates)))

    @property
    def effects(self) -> Floats:
        """(RUNGS, 1, 1): the gap that each rung expects, in standard deviations."""
        return _EFFECTS[self.top : self.top + RUNGS, None, None]

    @cached_property
    def log(self) -> Floats:
        """(K, P): the log of each gambler's whole wealth."""
        waiting = math.log(_PRIOR[self.top + RUNGS :].sum())
        most = np.maximum(self.logs.max(axis=0), waiting)
        return most + np.log(np.exp(self.logs - most).sum(axis=0) + np.exp(waiting - most))

    def inherited(self, parents: Ints) -> "Ladder":
        return Ladder(self.logs[..., parents], self.top)

    def lowered(self, top: int) -> "Ladder":
        """Bring in lower rungs. For each, the top rung retires and leaves its all to the next."""
        logs = self.logs
        for share in _PRIOR[self.top + RUNGS : top + RUNGS]:
            fresh = np.full_like(logs[:1], math.log(share))
            logs = np.concatenate([np.logaddexp(logs[:1], logs[1:2]), logs[2:], fresh])
        return Ladder(logs, max(top, self.top))

    def after(self, gains: Floats, arms: Bools) -> "Ladder":
        """Multiply each rung by e^gains, which has a row for each of `arms`."""
        logs = self.logs.copy()
        logs[:, arms] += gains
        return Ladder(logs, self.top)


def top_rung(pulls: float) -> int:
    """The rungs in play go down to gaps of a quarter of a standard error, at `pulls` an arm."""
    return max(int((_EFFECTS * math.sqrt(pulls / 2) > 0.25).sum()) - RUNGS, 0)
