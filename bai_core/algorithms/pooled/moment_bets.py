"""`pooled`'s bets that a candidate α misses the moments. Step 3 of docs/proofs/pooled.md."""

from dataclasses import dataclass

import numpy as np

from bai_core.algorithms.interface import View
from bai_core.algorithms.pooled.candidates import Candidates
from bai_core.algorithms.tally import Tally
from bai_core.arrays import Floats
from bai_core.model.widths import beyond

# How far rounding may move E_S[g*·φ_l] from 0, or E_S[g*] from 1.
ROUNDING = 1e-10
# The share of a bet that one context may lose. The proof needs it below 1.
MAX_LOSS = 0.75
_SWEEPS = 3


@dataclass(frozen=True, eq=False)
class ContextBets:
    """For each candidate, a bet that pays 1 + g(X)·tilt(X) − price on every context X."""

    candidates: Candidates
    tilts: Floats  # (P, n), or (P, 1) if the same in every cell
    prices: Floats  # (P,)
    allowances: Floats  # (P,): how far rounding may lift the mean payoff above 1 at α*

    def gains(self, seen: Floats) -> Floats:
        """At most the log of the payoff, less the allowance, on `seen` contexts by cell: (P,)."""
        candidates = self.candidates
        logs = np.log1p(candidates.low * self.tilts - self.prices[:, None])
        costs = self.allowances * seen.sum()
        if candidates.expansion is not None:
            # In a box the logarithm is at least its chord, which is linear in g.
            chords = np.log1p(candidates.high * self.tilts - self.prices[:, None]) - logs
            chords /= np.maximum(candidates.high - candidates.low, 1e-300)
            logs += chords * (candidates.weights - candidates.low)
            costs += candidates.expansion.own_reach(chords * seen)
        return logs @ seen - costs


def centred_moments(view: View) -> Floats:
    """φ_l = (m_l − M_l)/scale_l in [−1, 1], whose target mean is within ρ_l of 0: (L, n)."""
    return (view.moments - view.target_moments[:, None]) / _scales(view)[:, None]


def scaled_widths(view: View) -> Floats:
    """ρ_l = r_l/scale_l, or 1 if that is less, since no mean of φ_l is further from 0: (L,)."""
    scales = _scales(view)
    return np.minimum(view.within, scales) / scales


def _scales(view: View) -> Floats:
    centred = view.moments - view.target_moments[:, None]
    # The floor keeps a moment that is constant but for rounding from being blown up.
    scale = np.maximum(np.abs(centred).max(axis=1), 1e-3 * np.abs(view.moments).max(axis=1))
    return np.where(scale > 0, scale, 1.0)


def plan_moment_bets(
    candidates: Candidates,
    moments: Floats,
    past: Tally,
    normalised: bool = True,
    widths: Floats | float = 0.0,
) -> ContextBets:
    """Stake on v = g·(γ·φ − |γ|·ρ) + γ₀·(g − 1), whose mean is at most 0 at α*.

    ρ is `widths`, and γ₀ needs `normalised` weights.
    """
    widths = np.zeros(len(moments)) + widths
    choose = _choose_directions if normalised else _choose_slopes_alone
    slopes, levels = choose(candidates, moments, widths, past)
    tilts = np.dot(slopes, moments)
    tilts += (levels - width_costs(slopes, widths))[:, None]
    allowances = ROUNDING * (np.abs(slopes).sum(axis=1) + np.abs(levels))

    payoffs = candidates.weights * tilts - levels[:, None]
    mean, worst = payoffs @ past.shares - allowances, -payoffs.min(axis=1)
    spread = payoffs**2 @ past.shares
    if candidates.expansion is not None:
        mean -= candidates.expansion.own_reach(tilts * past.shares)
        worst = levels - np.minimum(candidates.low * tilts, candidates.high * tilts).min(axis=1)
        if widths.any():  # with exact moments, seeded runs stay as they were released
            # Next to g = 1, γ₀ is huge, and v can be calm at a box's centre and wild at its ends.
            sway = (candidates.high - candidates.weights) * (candidates.weights - candidates.low)
            spread = np.maximum(spread, 2 * (sway * tilts**2) @ past.shares)
    # Kelly's stake to second order, cut so that no context can lose more than MAX_LOSS.
    mean = np.maximum(mean, 0)
    stakes = mean / (np.maximum(spread, mean * worst / MAX_LOSS) + 1e-100)
    tilts *= stakes[:, None]
    return ContextBets(candidates, tilts, stakes * levels, stakes * allowances)


def width_costs(slopes: Floats, widths: Floats) -> Floats:
    """|γ|·ρ for each row γ of `slopes`: the most that the target's mean of γ·φ can be."""
    return np.abs(slopes) @ widths


def _choose_directions(
    candidates: Candidates, moments: Floats, widths: Floats, past: Tally
) -> tuple[Floats, Floats]:
    """γ (P, L) and γ₀ (P,), which are 0 unless the misfit is more than noise gives on average."""
    count, weights = len(moments), candidates.weights
    terms = np.vstack([np.ones_like(past.shares), moments, moments**2])
    rows = terms * past.shares
    first, second = weights @ rows[: count + 1].T, weights**2 @ rows.T
    excess = first[:, :1] - 1  # the mean of g − 1

    # The heaviest cell may not have been seen yet, so every square counts a phantom visit to it.
    peaks, heaviest = weights.max(axis=1, keepdims=True), terms.T[weights.argmax(axis=1)]
    phantom = 0.25 / past.size
    excess_square = np.maximum(second[:, :1] - 2 * first[:, :1] + 1, excess**2) + 1e-12
    excess_square += phantom * (peaks - 1) ** 2
    products = second[:, 1 : count + 1] - first[:, 1:]
    products += phantom * (peaks - 1) * peaks * heaviest[:, 1 : count + 1]
    squares = second[:, count + 1 :]
    floor = 1e-3 * squares
    squares = squares + phantom * peaks**2 * heaviest[:, count + 1 :]

    # Take out of each g·φ_l the part that g − 1 explains.
    overlap = products / excess_square
    means = beyond(first[:, 1:] - overlap * excess, widths)
    squares = np.maximum(squares - overlap * products, floor) + 1e-18
    slopes, levels = means / squares, excess / excess_square
    chi_square = past.size * ((means * slopes).sum(axis=1) + (excess * levels)[:, 0])
    betting = chi_square > count + 1
    # With γ₀ raised by as much, the widths cost each context the same, and so add no variance.
    levels = levels[:, 0] - (slopes * overlap).sum(axis=1) + np.abs(slopes) @ widths
    return slopes * betting[:, None], levels * betting


def _choose_slopes_alone(
    candidates: Candidates, moments: Floats, widths: Floats, past: Tally
) -> tuple[Floats, Floats]:
    """The same with γ₀ = 0: γ is the mean of g·φ divided by its matrix of second moments."""
    count, weights = len(moments), candidates.weights
    means = weights @ (moments * past.shares).T
    # The phantom visit again, spread over the cells.
    visits = past.shares + 1 / (past.size * len(past.shares))
    pairs = (moments[:, None] * moments * visits).reshape(count * count, -1)
    squares = (weights**2 @ pairs.T).reshape(-1, count, count)
    squares += np.eye(count) * (1e-3 * squares + 1e-18)
    excused = np.outer(weights @ past.shares, widths)
    solved = np.linalg.solve(squares, beyond(means, excused)[:, :, None])
    slopes = np.asarray(solved[:, :, 0], dtype=np.float64)
    if widths.any():
        slopes = _worth_their_widths(slopes, means, squares, excused)
    betting = past.size * (means * slopes - excused * np.abs(slopes)).sum(axis=1) > count
    return slopes * betting[:, None], np.zeros(len(weights))


def _worth_their_widths(start: Floats, means: Floats, squares: Floats, excused: Floats) -> Floats:
    """Raise γ·mean − |γ|·ρ − γᵀ·squares·γ/2, one moment at a time.

    Correlated moments get slopes of opposite signs, which can cost more in widths than they win.
    """
    spread = np.einsum("pl,plm,pm->p", start, squares, start)
    gains = (start * means - np.abs(start) * excused).sum(axis=1) - spread / 2
    slopes = start * (gains > 0)[:, None]
    for row in list(range(means.shape[1])) * _SWEEPS:
        slopes[:, row] = 0
        unexplained = means[:, row] - (squares[:, row] * slopes).sum(axis=1)
        slopes[:, row] = beyond(unexplained, excused[:, row]) / squares[:, row, row]
    return slopes
