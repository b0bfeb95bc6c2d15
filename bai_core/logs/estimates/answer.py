"""Who wins under the log's mix and under the target, how surely, and where the winner flips."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from bai_core.arrays import ZERO, Floats
from bai_core.blas import one_blas_thread
from bai_core.logs.doubts.doubt import Doubt
from bai_core.logs.estimates.balance import balance_table, thin_arms
from bai_core.logs.estimates.cell_intervals import CellUncertainty
from bai_core.logs.estimates.intervals import Uncertainty
from bai_core.logs.estimates.sandwich import BatchUncertainty, RowUncertainty
from bai_core.logs.estimates.shape import Shape, shape_of
from bai_core.logs.estimates.weighting import Weighting
from bai_core.logs.rows import LogRows, ratio
from bai_core.words import significant


@dataclass(frozen=True, eq=False)
class Standing:
    """The arms under one mix. Arrays follow the log's `arms`, and `shares` its `groups`."""

    shares: Floats
    means: Floats
    low: Floats
    high: Floats
    standard_errors: Floats
    winner: str
    runner_up: str
    lead: float  # how much better the winner is; 0 in a tie
    lead_interval: tuple[float, float]  # holds for every pair of arms at once
    rivals: tuple[str, ...]  # the other arms that may be as good as the winner, best first
    effective_size: float
    effective_sizes: Floats  # of each arm
    smallest_cell: int  # among the groups that have a share
    in_doubt: bool = False

    @property
    def clear(self) -> bool:
        """Whether the data tell the winner apart from every other arm, and no doubt stands."""
        return not (self.rivals or self.in_doubt)

    def __repr__(self) -> str:
        low, high = map(significant, np.clip(self.lead_interval, -1e99, 1e99))
        lead = f"{self.winner!r} leads {self.runner_up!r} by {significant(self.lead)}"
        span = f" ({low} to {high})" if np.isfinite(self.lead_interval).all() else ""
        state = "in doubt" if self.in_doubt else "too close to call" if self.rivals else "clear"
        return f"{lead}{span}: {state}"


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
    balance: pd.DataFrame  # each margin in the log, after weighting and in the target
    notes: tuple[str, ...]  # on what the target leaves out, which may be its shape
    warnings: tuple[str, ...]  # on arms whose mean a few rows carry
    shape: Shape | None = None  # where a context is known only by its moments
    doubts: tuple[Doubt, ...] = ()

    def doubted(self, *doubts: Doubt) -> "Answer":
        """With more doubts, which concern the target alone."""
        target = replace(self.target, in_doubt=self.target.in_doubt or bool(doubts))
        return replace(self, target=target, doubts=self.doubts + doubts)

    @property
    def gamma(self) -> float | None:
        """An estimate of the least factor by which the target's shape must be off to matter."""
        return None if self.shape is None else self.shape.gamma

    def __repr__(self) -> str:
        lines = f"In the log, {self.logged}", f"In the target, {self.target}"
        sturdy = [str(self.shape)] if self.shape and not self.shape.fragile else []
        return "\n".join((*lines, *map(str, self.doubts), *sturdy, *self.notes, *self.warnings))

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
        columns["target standard error"] = self.target.standard_errors
        columns["target effective size"] = self.target.effective_sizes
        return pd.DataFrame(columns, pd.Index(self.arms, name="arm"))


def answer(logged: Standing, target: Weighting, level: float, doubts: tuple[Doubt, ...]) -> Answer:
    logged, rows = replace(logged, in_doubt=bool(doubts)), target.rows
    end = standing(target, level)
    flips = _flips(rows, logged, end)
    balance, warnings = balance_table(target), tuple(thin_arms(target))
    shape = shape_of(target)
    notes = (str(shape), *target.notes) if shape and shape.fragile else target.notes
    return Answer(rows.arms, logged, end, flips, level, balance, notes, warnings, shape).doubted(
        *doubts
    )


@one_blas_thread()
def standing(weighting: Weighting, level: float) -> Standing:
    rows, means, cells, tail = weighting.rows, weighting.means, weighting.cells, (1 - level) / 2
    uncertainty: Uncertainty
    if cells is None:
        uncertainty, size = RowUncertainty(weighting), weighting.effective_sizes.sum()
    else:
        shares = weighting.margins[0].wanted
        uncertainty = CellUncertainty(cells, shares)
        size = 1 / ratio(shares**2, cells.counts.sum(axis=0)).sum()
    if rows.excess_spread is not None:
        uncertainty = BatchUncertainty(weighting, uncertainty)
    below, above = uncertainty.margins(tail)
    scores, rounding = rows.sign * means, _rounding(means)
    best = int((scores >= scores.max() - rounding).argmax())
    others = [int(arm) for arm in np.argsort(-scores, kind="stable") if arm != best]
    leads = np.where(scores[best] - scores > rounding, scores[best] - scores, 0.0)
    # The data picked the leaders, so the error is shared among all the pairs it could have picked.
    pairs = len(means) * (len(means) - 1) // 2
    worse, better = uncertainty.lead_margins(best, tail, pairs)[:: rows.sign]
    least, most = leads - worse, leads + better
    return Standing(
        shares=weighting.shares(rows.contexts[0]),
        means=means,
        low=means - below,
        high=means + above,
        standard_errors=uncertainty.errors,
        winner=rows.arms[best],
        runner_up=rows.arms[others[0]],
        lead=float(leads[others[0]]),
        lead_interval=(float(least[others[0]]), float(most[others[0]])),
        rivals=tuple(rows.arms[arm] for arm in others if not least[arm] > 0),
        effective_size=float(size),
        effective_sizes=weighting.effective_sizes,
        smallest_cell=weighting.smallest_cell,
    )


def _rounding(means: Floats) -> float:
    return ZERO * float(np.abs(means).max())


def _flips(rows: LogRows, start: Standing, end: Standing) -> tuple[Flip, ...]:
    """Means move in straight lines between the mixes: follow the best line from start to end."""
    first, last = rows.sign * start.means, rows.sign * end.means
    slopes, leader, flips = last - first, rows.arms.index(start.winner), []
    while (overtakers := np.flatnonzero(last > last[leader] + _rounding(last))).size:
        gains = np.maximum(slopes[overtakers] - slopes[leader], np.finfo(float).tiny)
        crossings = np.maximum(first[leader] - first[overtakers], 0) / gains
        soonest = overtakers[crossings <= crossings.min() + ZERO]
        follower, at = int(soonest[last[soonest].argmax()]), float(crossings.min())
        mean = rows.sign * float(first[leader] + at * slopes[leader])
        flips.append(Flip(at, rows.arms[leader], rows.arms[follower], mean))
        leader = follower
    return tuple(flips)
