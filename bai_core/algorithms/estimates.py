"""The paper's estimators, and the stopping rule that the elimination algorithms share."""

import numpy as np

from bai_core.algorithms.interface import Batch, Status, View
from bai_core.arrays import Bools, Floats


def reward_rows(batch: Batch, centre: float) -> Floats:
    """Rows f_a with Σ_x g(x)·f_a(x) the mean of g(X)·(Y − centre) over arm a's pulls."""
    return (batch.sums - centre * batch.counts) / np.maximum(batch.spent.pulls, 1)[:, None]


def arm_means(batch: Batch, weights: Floats, centre: float) -> Floats:
    """μ̂_{a,α} for each row of `weights`: (K, P), NaN for an arm that was not pulled."""
    means = centre + reward_rows(batch, centre) @ weights.T
    means[batch.spent.pulls == 0] = np.nan
    return means


def moment_rows(view: View, batch: Batch) -> Floats:
    """Rows f_l with Σ_x g(x)·f_l(x) = η̂_l."""
    return view.moments * (batch.contexts / batch.spent.contexts)


def moment_means(view: View, batch: Batch, weights: Floats) -> Floats:
    """η̂_{α,l} for each row of `weights`: (P, L)."""
    return weights @ moment_rows(view, batch).T


def moment_misfit(view: View, batch: Batch, weights: Floats) -> Floats:
    """∇̂_α = mean_l max(|η̂_{α,l} − M_l| − r_l, 0) for each row of `weights`."""
    return view.misfit(moment_means(view, batch, weights))


def deficits(means: Floats) -> Floats:
    """How far each arm trails the leader at each α. Infinite for an arm with no estimate."""
    return np.where(np.isnan(means), np.inf, np.fmax.reduce(means, axis=0) - means)


def leader(means: Floats, misfit: Floats) -> int:
    """The arm ahead at the α that fits the moments best."""
    return int(np.nanargmax(means[:, misfit.argmin()]))


def best_guess(view: View, means: Floats, moments: Floats) -> int:
    """The same from η̂, which under a width also tells the interval's middle from its edge."""
    return int(np.nanargmax(means[:, view.closest(moments)]))


def conclude(
    arms_alive: Bools, worst_deficits: Floats, tolerance: float, slack: float, guess: int
) -> tuple[Status | None, int]:
    """Whether the run may stop, and on which arm."""
    if arms_alive.sum() == 1:
        return "identified", int(arms_alive.argmax())
    worst = np.where(arms_alive, worst_deficits, np.inf)
    if worst.min() + tolerance <= slack:
        return "within_slack", int(worst.argmin())
    return None, guess
