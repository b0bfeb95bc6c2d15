"""When `pooled` insures against heavy weights in cells that it hardly ever sees.

A stake must survive the heaviest cell, however rare. A side bet of η on g − 1 wins just there, and
so lets the stake rise. Step 7 of docs/proofs/pooled.md shows that any η in [0, 1) is fair.
"""

import math

import numpy as np

from bai_core.algorithms.pooled.allocation import Forecast
from bai_core.arrays import Floats

MAX_HEDGE = 0.5


def choose_hedges(forecast: Forecast) -> Floats:
    """η for each candidate, or 0 where it would not add half to the hardest duel's gain.

    The stake on g·score can be about λ = (η + 1/G)/exposure. It gains λ·lead − λ²·variance/2 a
    pull, and the side bet gains η·E[g − 1] − η²·E[(g − 1)²]/2.
    """
    view, model, g = forecast.view, forecast.model, forecast.candidates.weights
    exposure = 3 * math.hypot(1.5 * view.half_range, 1.4 * view.sigma)
    leads = np.delete(forecast.leads, forecast.row, axis=0).min(axis=0).clip(0) / exposure
    noise = 4 * model.variances.mean(axis=0) / exposure**2
    variances, squares = np.array([noise * model.contexts, model.contexts]) @ (g * g).T
    means, room = g @ model.contexts, 1 / forecast.candidates.peaks

    slope = leads - variances * room - np.maximum(1 - means, 0)
    bend = variances + np.maximum(squares - 2 * means + 1, 0) + 1e-100
    hedges = np.clip(slope / bend, 0, MAX_HEDGE)
    unhedged = room * (leads - variances * room / 2)
    return np.where(hedges * slope > np.abs(unhedged), hedges, 0)
