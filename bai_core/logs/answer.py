"""Who wins under the log's mix and under the target, how surely, and where the winner flips."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from bai_core.arrays import ZERO, Floats
from bai_core.logs.cells import Cells
from bai_core.logs.intervals import margins


@dataclass(frozen=True, eq=False)
class Standing:
    """The arms under one mix. Arrays follow the log's `arms`, and `shares` its `groups`."""

    shares: Floats
    means: Floats
    low: Floats
    high: Floats
    winner: str
    runner_up: str
    lead: float  # how much better the winner is; 0 in a tie
    lead_interval: tuple[float, float]  # holds for every pair of arms at once
    rivals: tuple[str, ...]  # the other arms that may be as good as the winner, best first
    effective_size: float
    smallest_cell: int  # among the groups that have a share

    @property
    def clear(self) -> bool:
        """Whether the data tell the winner apart from every other arm."""
        return not self.rivals


@dataclass(frozen=True)
class Flip:
    at: float  # the fraction of the way from the log's mix to the target
    before: str
    after: str
    mean: float  # of both arms, there


@dataclass(frozen=True, eq=False)
class Answer:
    arms: tuple[str, ...]
    logged: Standing
    target: Standing
    flips: tuple[Flip, ...]
    level: float

    def shares_at(self, fraction: float) -> Floats:
        return (1 - fraction) * self.logged.shares + fraction * self.target.shares

    def table(self) -> pd.DataFrame:
        columns = {
            f"{mix} {name}": values
            for mix, standing in (("logged", self.logged), ("target", self.target))
            for name, values in (
                ("mean", standing.means),
                ("low", standing.low),
                ("high", standing.high),
            )
        }
        return pd.DataFrame(columns, pd.Index(self.arms, name="arm"))


def answer(cells: Cells, target: Floats, level: float) -> Answer:
    start, end = standing(cells, cells.mix, level), standing(cells, target, level)
    return Answer(cells.arms, start, end, _flips(cells, start, end), level)


def standing(cells: Cells, shares: Floats, level: float) -> Standing:
    means = cells.weighted(shares)
    below, above = margins(cells, shares, (1 - level) / 2)
    scores, rounding = cells.sign * means, _rounding(means)
    best = int((scores >= scores.max() - rounding).argmax())
    others = [int(arm) for arm in np.argsort(-scores, kind="stable") if arm != best]
    leads = np.where(scores[best] - scores > rounding, scores[best] - scores, 0.0)
    # The data picked the leaders, so the error is shared among all the pairs it could have picked.
    ordered_pairs = len(means) * (len(means) - 1)
    worse, better = margins(cells, shares, (1 - level) / ordered_pairs)[:: cells.sign]
    least, most = leads - np.hypot(worse[best], better), leads + np.hypot(better[best], worse)
    return Standing(
        shares=shares,
        means=means,
        low=means - below,
        high=means + above,
        winner=cells.arms[best],
        runner_up=cells.arms[others[0]],
        lead=float(leads[others[0]]),
        lead_interval=(float(least[others[0]]), float(most[others[0]])),
        rivals=tuple(cells.arms[arm] for arm in others if least[arm] <= 0),
        effective_size=float(1 / (shares**2 / cells.counts.sum(axis=0)).sum()),
        smallest_cell=int(cells.counts[:, shares > 0].min()),
    )


def _rounding(means: Floats) -> float:
    return ZERO * float(np.abs(means).max())


def _flips(cells: Cells, start: Standing, end: Standing) -> tuple[Flip, ...]:
    """Means move in straight lines between the mixes: follow the best line from start to end."""
    first, last = cells.sign * start.means, cells.sign * end.means
    slopes, leader, flips = last - first, cells.arms.index(start.winner), []
    while (overtakers := np.flatnonzero(last > last[leader] + _rounding(last))).size:
        gains = np.maximum(slopes[overtakers] - slopes[leader], np.finfo(float).tiny)
        crossings = np.maximum(first[leader] - first[overtakers], 0) / gains
        soonest = overtakers[crossings <= crossings.min() + ZERO]
        follower, at = int(soonest[last[soonest].argmax()]), float(crossings.min())
        mean = cells.sign * float(first[leader] + at * slopes[leader])
        flips.append(Flip(at, cells.arms[leader], cells.arms[follower], mean))
        leader = follower
    return tuple(flips)
