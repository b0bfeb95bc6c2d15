"""What a duel pays when each reward lies in the range. Step 6 of docs/proofs/pooled.md."""

import numpy as np

from bai_core.algorithms.pooled.duels import Duels
from bai_core.algorithms.tally import Tally
from bai_core.arrays import Floats


def bounded_gains(duels: Duels, fresh: Tally) -> Floats:
    """The log of each bet's payoff, (rungs, K, P). Each unit's arm was drawn from the shares.

    This is at most Σ log(1 + λ·f(X)·ψ) over the units, each of which is a fair bet by itself.
    So `fresh` may hold any number of units, and the weights need not average 1. A reward inside
    the range counts as the mix of a yes and a no that has its value.
    """
    b, candidates, stakes, half = duels.champion, duels.candidates, duels.stakes, duels.half_range
    n = fresh.counts * duels.heard
    yeses = np.clip((n + fresh.sums / half) / 2, 0, n)
    noes = n - yeses
    outcomes = (
        (yeses[b], (duels.champion_offsets + half) / duels.shares[b]),
        (noes[b], (duels.champion_offsets - half) / duels.shares[b]),
        (yeses, (duels.rival_offsets - half) / duels.shares),
        (noes, (duels.rival_offsets + half) / duels.shares),
        (np.maximum(fresh.contexts - n[b] - n, 0), duels.edges),
    )
    counts, scores = (np.array(np.broadcast_arrays(*each)) for each in zip(*outcomes, strict=True))
    squares, ups, downs = counts * scores**2, np.maximum(scores, 0), np.maximum(-scores, 0)
    wins = candidates.least(3, (squares * ups).sum(axis=0))
    losses = candidates.most(3, (squares * downs).sum(axis=0))
    best, worst = (stakes * candidates.ceiling(side.max(axis=0)) for side in (ups, downs))
    # Near 0 the formula loses its digits. It falls as z rises, so a step outwards is safe.
    cubes = cubic(np.maximum(best, 0.01)) * wins - cubic(-np.maximum(worst, 0.01)) * losses
    spread = candidates.most(2, squares.sum(axis=0))
    return duels.linear_gains(fresh) + stakes**2 * (stakes * cubes - spread / 2)


def cubic(z: Floats) -> Floats:
    """The c with log(1 + z) = z − z²/2 + c·z³."""
    return (np.log1p(z) - z + z * z / 2) / (z * z * z)
