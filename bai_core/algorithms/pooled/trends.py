"""How much of each trend `pooled` keeps when the moments have widths. Any choice would be fair.

A duel pays |β_b − β_a|·ρ for its trend, as if the gap fell in a straight line to the interval's
edge. Where the gap bends, that can be more than the whole lead, and the duel would never end.
"""

import numpy as np

from bai_core.algorithms.pooled.candidates import Candidates
from bai_core.algorithms.pooled.reward_model import RewardModel
from bai_core.algorithms.tally import Tally
from bai_core.arrays import Bools, Floats
from bai_core.model.widths import beyond

# Limits on what any one moment may cost a duel, as shares of what the dearest would.
_LIMITS = np.array([1, 0.6, 0.3, 0.1, 0])
_FORGONE = 0.2  # the share of its lead that a duel will give up for a trend's lower variance


def may_fit(candidates: Candidates, errors: Floats, widths: Floats, past: Tally) -> Bools:
    """The candidates whose estimated `errors` (P, L) are within noise of the best fit."""
    misses = np.abs(beyond(errors, widths)).max(axis=1)
    noise = np.sqrt(candidates.weights**2 @ past.shares / past.size)
    return misses <= misses.min() + noise


def shrunk(
    model: RewardModel,
    moments: Floats,
    widths: Floats,
    champion: int,
    candidates: Candidates,
    fitting: Bools,
    slack: float,
) -> tuple[RewardModel, Floats]:
    """Each rival's β drawn towards the champion's, and the least lead then left in its duel.

    Each keeps as much trend as it can while that lead, over the `fitting` candidates, is near
    the best to be had. The last limit pays nothing, so a real lead is never lost.
    """
    apart = model.slopes - model.slopes[champion]
    costs = np.abs(apart) * widths
    limits = _LIMITS[:, None, None] * costs.max(axis=1, keepdims=True)
    kept = np.divide(limits, costs, out=np.ones((len(limits), *costs.shape)), where=costs > limits)
    options = model.slopes - (1 - kept) * apart

    def least_leads(slopes: Floats) -> Floats:
        other = model.with_slopes(slopes, moments)
        leads = candidates.least_sum(other.rows[champion] - other.rows) * candidates.peaks
        return leads[:, fitting].min(axis=1) + slack - other.trend_costs(champion, widths)

    leads = np.array([least_leads(slopes) for slopes in options])
    best = leads.max(axis=0)
    chosen, arms = (leads >= best - _FORGONE * np.abs(best)).argmax(axis=0), np.arange(len(apart))
    return model.with_slopes(options[chosen, arms], moments), leads[chosen, arms]
