"""How far a target that is known only by moments may be from its fitted shape."""

import math
from dataclasses import dataclass

import numpy as np

from bai_core.arrays import Ints
from bai_core.logs.estimates.weighting import Weighting
from bai_core.logs.rows import Context, sums
from bai_core.logs.targets.margins import Mean, Shares, Spread
from bai_core.messages import quoted
from bai_core.theory.envelope import Envelope
from bai_core.words import significant

MOST_BINS = 10  # with more, the noise in each bin's mean would pass for a shape
FRAGILE = 2
_SAMPLE = 50_000  # rows from which the bins' edges are taken


@dataclass(frozen=True)
class Shape:
    context: str
    has_sd: bool
    bins: int
    gamma: float  # infinite if no shape changes the winner; NaN if the rows are too few to say
    rival: str | None = None

    @property
    def fragile(self) -> bool:
        return not self.gamma >= FRAGILE

    @property
    def known(self) -> str:
        return f"the mean{' and sd' * self.has_sd} of {quoted(self.context)}"

    def __str__(self) -> str:
        rests = f"The lead rests on the shape that was fitted to {self.known}"
        estimate = f"an estimate on {self.bins} bins"
        if math.isnan(self.gamma):
            return f"{rests}, and the arms share too few bins to estimate Γ, the room for error."
        if self.rival is None:
            return f"No shape with {self.known} changes the leader: Γ is infinite, {estimate}."
        gamma = significant(math.floor(100 * self.gamma + 1e-6) / 100)  # 1.999 is not 2
        return (
            f"{rests}. {quoted(self.rival)} could win if the real shares differ from it by a "
            f"factor of Γ = {gamma}, {estimate}."
        ) + f" That is under {FRAGILE}: give shares by range if you can." * self.fragile


def shape_of(weighting: Weighting) -> Shape | None:
    """For the context, of those known only by moments, whose shape matters most."""
    by_shares = {m.context.name for m in weighting.margins if isinstance(m, Shares)}
    shapes = (
        _shape(weighting, margin)
        for margin in weighting.margins
        if type(margin) is Mean and margin.context.name not in by_shares
    )
    return min(shapes, key=lambda shape: np.nan_to_num(shape.gamma), default=None)


def _shape(weighting: Weighting, mean: Mean) -> Shape:
    rows, name = weighting.rows, mean.context.name
    for most in range(MOST_BINS, 0, -1):
        codes = _bins(weighting, mean, most)
        bins = Context(name, ("",) * (codes.max() + 1), codes)
        held = rows.sum_by_cell(bins, weighting.masses)
        used = held.any(axis=0)
        if held[:, used].all():
            break
    rewards = rows.sum_by_cell(bins, weighting.masses * rows.means)[:, used] / held[:, used]
    fitted = sums(codes, weighting.pooled)[used]
    rewards += (weighting.means - rewards @ fitted)[:, None]  # so that Γ = 1 is the answer itself
    has_sd = any(isinstance(m, Spread) and m.context.name == name for m in weighting.margins)
    x = np.nan_to_num(mean.values - mean.wanted[0]) / mean.scale
    moments = [sums(codes, weighting.pooled * x**k)[used] / fitted for k in (1, 2)[: 1 + has_sd]]
    if len(fitted) <= len(moments) + 1 and most < MOST_BINS:  # the moments fix so few shares
        return Shape(name, has_sd, len(fitted), math.nan)
    found = Envelope(fitted, np.array(moments)).breakdown(rows.sign * rewards)
    rival = None if found.rival is None else rows.arms[found.rival]
    return Shape(name, has_sd, len(fitted), found.gamma, rival)


def _bins(weighting: Weighting, mean: Mean, most: int) -> Ints:
    """A bin for each value if they are few, or else bins of about equal weight in the target."""
    kept = np.flatnonzero(weighting.pooled > 0)
    kept = kept[:: len(kept) // _SAMPLE | 1]
    values, places = np.unique(mean.values[kept], return_inverse=True)
    if len(values) > most:
        below = sums(places, weighting.pooled[kept]).cumsum()
        values = np.unique(values[np.searchsorted(below, below[-1] * np.arange(1, most) / most)])
    return np.searchsorted(values, mean.values)
