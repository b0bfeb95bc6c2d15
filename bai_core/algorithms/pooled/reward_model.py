"""`pooled`'s model of the rewards. It steers the bets: a poor fit costs samples, not errors."""

from dataclasses import dataclass

import numpy as np

from bai_core.algorithms.interface import View
from bai_core.algorithms.tally import Tally
from bai_core.arrays import Floats

# A guess at the variance of R about its trend, in units of B².
_SPREAD = 0.25


@dataclass(frozen=True, eq=False)
class RewardModel:
    """R_a(x) − c is predicted by trend + detail. The first three fields are (K, n)."""

    trends: Floats  # β_a·φ(x), whose target mean is 0 whatever β_a is
    details: Floats
    variances: Floats  # of a fresh reward about the prediction
    slopes: Floats  # (K, L): β

    def means(self, weights: Floats, past: Tally) -> Floats:
        """Estimates of E_S[w·(R_a − c − trend_a)] for each row w of `weights`: (K, P)."""
        residuals = past.sums - (self.trends + self.details) * past.counts
        return (residuals / past.pulls[:, None] + self.details * past.shares) @ weights.T


def fit_rewards(view: View, moments: Floats, weights: Floats, past: Tally) -> RewardModel:
    """Regress each arm on the centred moments φ, then fit what is left cell by cell.

    `weights` is the best guess at g*, scaled to [0, 1]. A wrong α that inflates an arm's mean
    inflates its trend too, so with the trend removed, gaps hardly depend on α near α*.
    """
    # Weighting by g would cancel that dependence best, and by g² would cut the variance most.
    emphasis = weights**1.5 + 1e-9
    mass = past.counts @ emphasis
    shares = emphasis * past.contexts / mass.sum()
    centres = moments @ shares
    design = moments - centres[:, None]
    levels = past.sums @ emphasis / mass
    noise_ratio = (view.sigma / view.half_range) ** 2

    gram = (design * shares) @ design.T
    effective_pulls = mass.mean() / (shares @ emphasis)
    gram.flat[:: len(gram) + 1] += 2 * (noise_ratio + _SPREAD) / effective_pulls + 1e-6
    residuals = (past.sums - levels[:, None] * past.counts) * emphasis / mass[:, None]
    slopes = np.linalg.solve(gram, design @ residuals.T).T
    trends, levels = np.dot(slopes, moments), levels - slopes @ centres

    # Each cell starts with this many imaginary pulls at the arm's own level.
    prior = noise_ratio / _SPREAD + 0.1
    support = past.counts + prior
    details = (past.sums - trends * past.counts + prior * levels[:, None]) / support
    variances = view.sigma**2 + _SPREAD * view.half_range**2 * prior / support
    return RewardModel(trends, details, variances, slopes)
