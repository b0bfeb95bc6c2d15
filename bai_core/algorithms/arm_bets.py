"""`pooled`'s bets that one arm beats another. Proof: docs/proofs/pooled.md, "Betting on arms"."""

from dataclasses import dataclass

import numpy as np

from bai_core.algorithms.interface import View
from bai_core.algorithms.tally import Tally
from bai_core.arrays import Floats, Ints

BLOCKS = 8
MAX_RISK = 0.9
DOUBT = 1.0
DAMP = 1.0
FLOOR = 0.0


@dataclass(frozen=True, eq=False)
class Candidates:
    """The live rows of weights, scaled to f = g/G in [0, 1] so that no power overflows."""

    weights: Floats  # (P, n): g
    peaks: Floats  # (P,): G
    powers: Floats  # (4, P, n): f, f², f³, f⁴
    block_peaks: Floats  # (blocks, P): the largest f in each run of neighbouring cells

    @classmethod
    def of(cls, weights: Floats) -> "Candidates":
        peaks = np.maximum(weights.max(axis=1), 1.0)
        powers = np.empty((4, *weights.shape))
        np.divide(weights, peaks[:, None], out=powers[0])
        for k in range(1, 4):
            np.multiply(powers[k - 1], powers[0], out=powers[k])
        return cls(weights, peaks, powers, _block_maxima(powers[0]))

    def only(self, rows: np.ndarray) -> "Candidates":
        return Candidates(
            self.weights[rows], self.peaks[rows], self.powers[:, rows], self.block_peaks[:, rows]
        )


def _block_maxima(table: Floats) -> Floats:
    cells = table.shape[1]
    return np.maximum.reduceat(table, np.arange(0, cells, -(-cells // BLOCKS)), axis=1).T


@dataclass(frozen=True, eq=False)
class Forecast:
    """What earlier batches say of f·(Y − c − c_a), for each arm and α. All are (K, P)."""

    means: Floats
    squares: Floats
    errors: Floats  # the variance of `means`
    falls: Floats  # at least f·(c + c_a − R_a) in every cell, whatever R_a is
    rises: Floats  # the same for f·(R_a − c − c_a)


def forecast(view: View, candidates: Candidates, baselines: Floats, past: Tally) -> Forecast:
    f, f2 = candidates.powers[:2]
    pulls = past.pulls[:, None]
    sums = past.sums - baselines * past.counts
    spread = (sums**2 / np.maximum(past.counts, 1) - view.noise**2 * (past.counts > 0)) @ f2.T
    squares = view.noise**2 * (f2 @ past.contexts) / past.size + np.maximum(spread, 0) / pulls
    room = _block_maxima(view.half_range + np.vstack([baselines, -baselines]))
    reach = (room[:, :, None] * candidates.block_peaks[:, None]).max(axis=0)
    falls, rises = np.maximum(reach, view.half_range / 4).reshape(2, len(baselines), -1)
    return Forecast(sums @ f.T / pulls, squares, squares / pulls, falls, rises)


def choose_stakes(
    view: View, known: Forecast, pulls: Floats, rivals: Ints, head_start: Floats | float
) -> Floats:
    """Λ ≥ 0 for each (a, α), on `rivals[α]` beating a with a head start: (K, P)."""
    rival = rivals, np.arange(len(rivals))
    pulls = pulls[:, None]
    lead = known.means[rival] - known.means + head_start
    lead[rival] = 0
    error = known.errors[rival] + known.errors
    lead = np.maximum(lead, 1e-100)
    lead = np.maximum(lead - DOUBT * error / lead, FLOOR * np.minimum(lead, np.sqrt(error)))
    variance = known.squares / pulls
    risk = np.maximum(
        ((known.falls + view.noise) / pulls)[rival], (known.rises + view.noise) / pulls
    )
    risk = lead * risk / MAX_RISK
    return lead / (np.hypot(variance[rival] + variance, risk * DAMP) + 1e-300)


def batch_sums(candidates: Candidates, baselines: Floats, fresh: Tally) -> Floats:
    """Σ_x of f·S, f³·S, f²·S²/n, f²·n, f⁴·n and f²·[n > 0]: (6, K, P)."""
    f, f2, f3, f4 = candidates.powers
    n = fresh.counts
    sums = fresh.sums - baselines * n
    terms = (sums, f), (sums, f3), (sums**2 / np.maximum(n, 1), f2), (n, f2), (n, f4)
    return np.array([rows @ power.T for rows, power in (*terms, (np.minimum(n, 1), f2))])


def log_payoff(sums: Floats, bet: Floats, reach: Floats, noise: float) -> Floats:
    """One arm's side of a duel, at `bet` = ℓ per pull. Its exp has mean ≤ exp(ℓ·N·E[f·r])."""
    f_s, f3_s, f2_ss, f2_n, f4_n, f2_seen = sums
    loss, s2 = np.abs(bet) * reach, (bet * noise) ** 2
    kappa = 0.5 + loss / (3 * (1 - loss))
    q = kappa / (1 - 2 * kappa * s2)
    d = 2 * q * s2
    return (
        bet * (f_s + d * f3_s)
        - q * bet**2 * f2_ss
        - s2 / 2 * (f2_n + d * f4_n)
        + np.log1p(d) / 2 * f2_seen
    )


def duel_gains(
    view: View,
    known: Forecast,
    sums: Floats,
    pulls: Floats,
    rivals: Ints,
    head_start: Floats | float = 0.0,
) -> Floats:
    """The log of what the bet against each (a, α) pays on this batch: (K, P)."""
    stakes = choose_stakes(view, known, pulls, rivals, head_start)
    rival = rivals, np.arange(len(rivals))
    backed = log_payoff(
        sums[:, rival[0], rival[1]], stakes / pulls[rivals], known.falls[rival], view.noise
    )
    opposed = log_payoff(sums, -stakes / pulls[:, None], known.rises, view.noise)
    return backed + opposed + stakes * head_start
