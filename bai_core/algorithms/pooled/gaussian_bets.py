"""What a duel pays under Gaussian noise. Step 5 of docs/proofs/pooled.md."""

import numpy as np

from bai_core.algorithms.pooled.candidates import Candidates
from bai_core.algorithms.pooled.duels import Duels
from bai_core.algorithms.tally import Tally
from bai_core.arrays import Floats


def gaussian_gains(duels: Duels, fresh: Tally) -> Floats:
    """The log of each bet's payoff, (rungs, K, P). Each arm's pulls were fixed by its share."""
    b, candidates, stakes, reaches = duels.champion, duels.candidates, duels.stakes, duels.reaches
    n, sums = fresh.counts * duels.heard, fresh.sums * duels.heard
    n_b = n[b]
    champion = n_b, duels.champion_offsets * n_b + sums[b], stakes / duels.shares[b]
    rival = n, duels.rival_offsets * n - sums, stakes / duels.shares
    others = candidates.most(2, np.maximum(fresh.contexts - n_b - n, 0) * duels.edges**2)
    return (
        duels.linear_gains(fresh)
        - spread_cost(candidates, *champion, reaches[0], duels.noise)
        - spread_cost(candidates, *rival, reaches[1], duels.noise)
        - curvature(stakes * reaches[2]) * stakes**2 * others
    )


def curvature(loss: Floats) -> Floats:
    """κ such that log(1 + z) ≥ z − κ·z² for all z ≥ −loss, where 0 ≤ loss < 1."""
    return 0.5 + loss / (3 * (1 - loss))


def spread_cost(
    candidates: Candidates, n: Floats, scores: Floats, bet: Floats, reach: Floats, noise: float
) -> Floats:
    """C such that exp(bet·Σ f·S − C) has mean at most Π (1 + bet·f·r), given the contexts.

    A cell has n pulls, whose scores have an unknown mean r and add up to S. The bet pays for the
    spread of r as observed, S²/n, in place of the worst that the range allows, and is refunded
    the part of S²/n that is due to Gaussian noise.
    """
    kappa, s2 = curvature(bet * reach), (bet * noise) ** 2
    q = kappa / (1 - 2 * kappa * s2)
    d = 2 * q * s2
    cubes = candidates.least(3, np.maximum(scores, 0)) - candidates.most(3, np.maximum(-scores, 0))
    squares = candidates.most(2, scores**2 / np.maximum(n, 1))
    noise_cost = s2 * (candidates.most(2, n) + d * candidates.most(3, n))
    refund = np.log1p(d) * candidates.least(2, np.minimum(n, 1))
    return bet * (q * bet * squares - d * cubes) + (noise_cost - refund) / 2
