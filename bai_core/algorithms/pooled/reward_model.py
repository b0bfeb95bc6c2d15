"""`pooled`'s model of the rewards. It steers the bets: a poor fit costs samples, not errors."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import uniform_filter1d

from bai_core.algorithms.interface import View
from bai_core.algorithms.tally import Tally
from bai_core.arrays import Bools, Floats

# Guesses at the variance of R, in units of B²: about its trend, and then at each finer scale.
_SPREAD = 0.25
_SCALES = ((1 / 3, 0.1), (1 / 12, 0.03), (0, 0.02))  # a window as a share of the cells; variance


@dataclass(frozen=True, eq=False)
class RewardModel:
    """R_a(x) − c is predicted by trend + detail. The first five fields are (K, n)."""

    trends: Floats  # β_a·φ(x), whose target mean is within |β_a|·ρ of 0
    details: Floats
    variances: Floats  # of a fresh reward about the prediction
    heard: Bools  # False where the prediction is a worst case, and rewards are not looked at
    rows: Floats  # Σ_x g·row estimates E_S[g·(R_a − c − trend_a)]
    slopes: Floats  # (K, L): β
    contexts: Floats  # (n,): the estimate of P_S

    def trend_costs(self, champion: int, widths: Floats) -> Floats:
        """|β_b − β_a|·ρ: the most by which taking the trends out can flatter each lead. (K,)"""
        return np.abs(self.slopes[champion] - self.slopes) @ widths

    def with_slopes(self, slopes: Floats, moments: Floats) -> "RewardModel":
        """The same predictions, shared out differently between trend and detail."""
        moved = (self.slopes - slopes) @ moments
        return replace(
            self,
            trends=self.trends - moved,
            details=self.details + moved,
            rows=self.rows + moved * self.contexts,
            slopes=slopes,
        )

    def conceding(
        self, view: View, champion: int, weights: Floats, slack: Floats | float
    ) -> "RewardModel":
        """Assume the worst wherever it seems to be so anyway, and be spared the noise there.

        The worst is the bottom of the range for the champion, and the top for its rivals. An arm
        concedes only cells that it knows well, and only if that costs little of the lead at the
        best guess at g*, `weights`, with `slack` added.
        """
        worst = np.full((len(self.rows), 1), view.half_range)
        worst[champion] *= -1
        doubts = np.sqrt(np.maximum(self.variances - view.sigma**2, 0))
        near = np.abs(self.trends + self.details - worst) < 2.5 * doubts
        near &= doubts < 0.04 * view.half_range
        shortfalls = near * ((worst - self.trends) * self.contexts - self.rows)
        leads = (self.rows[champion] - self.rows) @ weights + slack
        leads[champion] = np.delete(leads, champion).min()
        conceded = near & (np.sign(worst[:, 0]) * (shortfalls @ weights) < 0.2 * leads)[:, None]
        details = np.where(conceded, worst - self.trends, self.details)
        return replace(self, details=details, variances=self.variances * ~conceded, heard=~conceded)


def fit_rewards(view: View, moments: Floats, weights: Floats, past: Tally) -> RewardModel:
    """Regress each arm on the centred moments φ, then fit what is left on finer and finer scales.

    `weights` is the best guess at g*. A wrong α that inflates an arm's mean inflates its trend
    too, so with the trend removed, gaps hardly depend on α near α*.
    """
    noise, unit = _noise_and_unit(view, past)
    # Weighting by g would cancel that dependence best, and by g² would cut the variance most.
    emphasis = (weights / max(weights.max(), 1)) ** 1.5 + 1e-9
    mass = past.counts @ emphasis + 1e-9
    shares = emphasis * past.contexts / mass.sum()
    centres = moments @ shares
    design = moments - centres[:, None]
    levels = past.sums @ emphasis / mass

    gram = (design * shares) @ design.T
    effective_pulls = mass.mean() / (shares @ emphasis)
    gram.flat[:: len(gram) + 1] += 2 * (noise / unit + _SPREAD) / effective_pulls + 1e-6
    residuals = (past.sums - levels[:, None] * past.counts) * emphasis / mass[:, None]
    slopes = np.linalg.solve(gram, design @ residuals.T).T
    trends = np.dot(slopes, moments)

    predictions = trends + (levels - slopes @ centres)[:, None]
    doubt = np.zeros_like(predictions)
    for window, spread in _SCALES:
        prior = (noise / unit + 0.02) / spread  # imaginary pulls that agree with the coarser fit
        support = _nearby(past.counts, window) + prior
        predictions += _nearby(past.sums - predictions * past.counts, window) / support
        doubt += spread * unit * prior / support
    predictions = predictions.clip(-view.half_range, view.half_range)

    details = predictions - trends
    residuals = (past.sums - predictions * past.counts) / np.maximum(past.pulls, 1)[:, None]
    if view.bernoulli:
        variances = 0.9 * (view.half_range**2 - predictions**2) + 0.1 * noise
    else:
        variances = noise + doubt
    rows = residuals + details * past.shares
    return RewardModel(
        trends, details, variances, np.ones(rows.shape, bool), rows, slopes, past.shares
    )


def _noise_and_unit(view: View, past: Tally) -> tuple[float, float]:
    """The variance of a reward about its mean, and the square of the scale on which R varies."""
    if not view.bernoulli:
        return view.sigma**2, view.half_range**2
    # Chances near 0 or 1 have little noise, and less room still to vary.
    noise = view.half_range**2 - (past.sums.sum() / (past.size + 2)) ** 2
    noise = max(noise, 1e-12 * view.half_range**2)
    return noise, (noise / view.half_range) ** 2


def _nearby(table: Floats, window: float) -> Floats:
    """Sums over neighbouring cells, with weights that fall from 1 to 0 across `window`."""
    width = 2 * int(window * table.shape[1] / 2) + 1
    if width == 1:
        return table
    for _ in range(2):
        table = uniform_filter1d(table, width, mode="constant")
    return width * table
