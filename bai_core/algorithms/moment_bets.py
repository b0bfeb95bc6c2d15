"""`pooled`'s bets against a candidate α. Proof: docs/proofs/pooled.md, "Betting on moments"."""

import numpy as np

from bai_core.algorithms.interface import View
from bai_core.algorithms.tally import Tally
from bai_core.arrays import Floats

# How far rounding may move E_S[g*·φ_l] from 0, or E_S[g*] from 1.
ROUNDING = 1e-10
MAX_LOSS = 0.75  # the share of its wealth that a bet may lose on one context
DOUBT = 1.5


def centred_moments(view: View) -> Floats:
    """φ_l = (m_l − M_l)/scale_l in [−1, 1], whose target mean is 0: (L, n)."""
    centred = view.moments - view.target_moments[:, None]
    # The floor keeps a moment that is constant but for rounding from being blown up.
    scale = np.maximum(np.abs(centred).max(axis=1), 1e-3 * np.abs(view.moments).max(axis=1))
    return centred / np.where(scale > 0, scale, 1.0)[:, None]


def moment_gains(weights: Floats, moments: Floats, past: Tally, fresh: Tally) -> Floats:
    """The log of what each candidate's bet, chosen from `past`, pays on `fresh`: (P,)."""
    slopes, level = _choose_direction(weights, moments, past)
    betting = np.flatnonzero(slopes.any(axis=1) | (level != 0))
    payoffs = _payoffs(weights[betting], moments, slopes[betting], level[betting])
    payoffs *= _choose_stakes(payoffs, past)[:, None]
    gains = np.zeros(len(weights))
    gains[betting] = np.log1p(payoffs, out=payoffs) @ fresh.contexts
    return gains


def _payoffs(weights: Floats, moments: Floats, slopes: Floats, level: Floats) -> Floats:
    """v = g·(γ·φ) + γ₀·(g − 1), less the rounding allowance. At α* its mean is at most 0."""
    allowance = ROUNDING * (np.abs(slopes).sum(axis=1) + np.abs(level))
    payoffs = np.dot(slopes, moments)
    payoffs += level[:, None]
    payoffs *= weights
    payoffs -= (level + allowance)[:, None]
    return payoffs


def _choose_direction(weights: Floats, moments: Floats, past: Tally) -> tuple[Floats, Floats]:
    """γ (P, L) and γ₀ (P,): each statistic's mean over its mean square, or 0 if all is noise."""
    rows = np.vstack([np.ones(moments.shape[1]), moments])
    shares = rows * (past.contexts / past.size)
    first = weights @ shares.T
    second = weights**2 @ np.vstack([shares, shares[1:] * moments]).T
    count = len(rows)
    excess = first[:, :1] - 1  # the mean of g − 1
    excess_square = np.maximum(second[:, :1] - 2 * first[:, :1] + 1, excess**2) + 1e-12
    # Take out of each g·φ_l the part that g − 1 explains.
    overlap = (second[:, 1:count] - first[:, 1:]) / excess_square
    means = first[:, 1:] - overlap * excess
    squares = second[:, count:]
    squares = np.maximum(squares - overlap * (overlap * excess_square), 1e-3 * squares) + 1e-18
    slopes, level = means / squares, (excess / excess_square)[:, 0]
    chi_square = past.size * ((slopes * means).sum(axis=1) + level * excess[:, 0])
    telling = chi_square > count + DOUBT * np.sqrt(count)
    return slopes * telling[:, None], (level - (slopes * overlap).sum(axis=1)) * telling


def _choose_stakes(payoffs: Floats, past: Tally) -> Floats:
    """Kelly's stake to second order, cut so that stake·v ≥ −MAX_LOSS in every cell."""
    shares = past.contexts / past.size
    mean = np.maximum(payoffs @ shares, 0)
    worst = -payoffs.min(axis=1)
    return mean / (np.maximum(payoffs**2 @ shares, mean * worst / MAX_LOSS) + 1e-100)
