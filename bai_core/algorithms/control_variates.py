"""What `pooled` subtracts from each reward. It changes the variance, and no gap at α*."""

import numpy as np

from bai_core.algorithms.interface import View
from bai_core.algorithms.tally import Tally
from bai_core.arrays import Floats

RIDGE = 2.0
CELL_PRIOR = 8.0
POWER = 1.0


def fit_baselines(view: View, moments: Floats, weights: Floats, past: Tally) -> Floats:
    """c_a(x) = common(x) + β_a·φ(x), a prediction of Y − c: (K, n).

    β_a regresses arm a's reward on the centred moments φ under `weights`, the best guess at g*.
    A wrong α that inflates an arm's mean then inflates β_a·φ too, and the two errors cancel.
    """
    weights = weights**POWER + 1e-9
    mass = past.counts @ weights
    levels = past.sums @ weights / mass
    noise_ratio = (view.noise / view.half_range) ** 2 + 0.25

    shares = weights * past.contexts / mass.sum()
    design = moments - (moments @ shares)[:, None]
    effective_pulls = mass.mean() / (shares @ weights)
    gram = (design * shares) @ design.T
    gram.flat[:: len(gram) + 1] += RIDGE * noise_ratio / effective_pulls + 1e-6
    residuals = (past.sums - levels[:, None] * past.counts) * weights / mass[:, None]
    own = np.linalg.solve(gram, design @ residuals.T).T @ moments

    unexplained = (past.sums - own * past.counts).sum(axis=0)
    overall, prior = unexplained @ weights / mass.sum(), CELL_PRIOR * noise_ratio
    return own + (unexplained + prior * overall) / (past.contexts + prior)
