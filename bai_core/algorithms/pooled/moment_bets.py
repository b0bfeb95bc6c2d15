"""`pooled`'s bets that a candidate α misses the moments. Step 2 of docs/proofs/pooled.md."""

import numpy as np

from bai_core.algorithms.interface import View
from bai_core.algorithms.pooled.candidates import Candidates
from bai_core.algorithms.tally import Tally
from bai_core.arrays import Bools, Floats

# How far rounding may move E_S[g*·φ_l] from 0, or E_S[g*] from 1.
ROUNDING = 1e-10
# The share of a bet that one context may lose. The proof needs it below 1.
MAX_LOSS = 0.75


def centred_moments(view: View) -> Floats:
    """φ_l = (m_l − M_l)/scale_l in [−1, 1], whose target mean is 0: (L, n)."""
    centred = view.moments - view.target_moments[:, None]
    # The floor keeps a moment that is constant but for rounding from being blown up.
    scale = np.maximum(np.abs(centred).max(axis=1), 1e-3 * np.abs(view.moments).max(axis=1))
    return centred / np.where(scale > 0, scale, 1.0)[:, None]


def moment_gains(candidates: Candidates, moments: Floats, past: Tally, fresh: Tally) -> Floats:
    """The log of what each candidate's bet, chosen from `past`, pays on `fresh`: (P,)."""
    slopes, levels, betting = _choose_directions(candidates, moments, past)
    gains = np.zeros(len(betting))
    if betting.any():
        payoffs = _payoffs(candidates.weights[betting], moments, slopes[betting], levels[betting])
        payoffs *= _choose_stakes(payoffs, past)[:, None]
        gains[betting] = np.log1p(payoffs, out=payoffs) @ fresh.contexts
    return gains


def _payoffs(weights: Floats, moments: Floats, slopes: Floats, levels: Floats) -> Floats:
    """v = g·(γ·φ) + γ₀·(g − 1), less the rounding allowance. At α* its mean is at most 0."""
    allowance = ROUNDING * (np.abs(slopes).sum(axis=1) + np.abs(levels))
    payoffs = np.dot(slopes, moments)
    payoffs += levels[:, None]
    payoffs *= weights
    payoffs -= (levels + allowance)[:, None]
    return payoffs


def _choose_stakes(payoffs: Floats, past: Tally) -> Floats:
    """Kelly's stake to second order, cut so that stake·v ≥ −MAX_LOSS in every cell."""
    mean = np.maximum(payoffs @ past.shares, 0)
    worst = -payoffs.min(axis=1)
    return mean / (np.maximum(payoffs**2 @ past.shares, mean * worst / MAX_LOSS) + 1e-100)


def _choose_directions(
    candidates: Candidates, moments: Floats, past: Tally
) -> tuple[Floats, Floats, Bools]:
    """γ (P, L), γ₀ (P,), and whether the misfit stands out enough from noise to bet on."""
    count, peaks = len(moments), candidates.peaks[:, None]
    rows = np.vstack([past.shares, past.shares * moments, past.shares * moments**2])
    first = candidates.weights @ rows[: count + 1].T
    second = candidates.powers[1] @ rows.T * peaks**2
    excess = first[:, :1] - 1  # the mean of g − 1
    excess_square = np.maximum(second[:, :1] - 2 * first[:, :1] + 1, excess**2) + 1e-12

    # Take out of each g·φ_l the part that g − 1 explains.
    overlap = (second[:, 1 : count + 1] - first[:, 1:]) / excess_square
    means, squares = first[:, 1:] - overlap * excess, second[:, count + 1 :]
    squares = np.maximum(squares - overlap * (overlap * excess_square), 1e-3 * squares) + 1e-18
    chi_square = past.size * ((means**2 / squares).sum(axis=1) + (excess**2 / excess_square)[:, 0])

    # Heavy weights in cells not yet seen would let one statistic use up the whole stake.
    slopes = means / np.maximum(squares, np.abs(means) * peaks / 4)
    levels = excess / np.maximum(excess_square, -excess * (peaks - 1) / 4)
    betting = chi_square > count + 1 + np.sqrt(2 * (count + 1))
    return slopes, levels[:, 0] - (slopes * overlap).sum(axis=1), betting
