"""Algorithms as they could be written before a `Round` could say how its estimates were made."""

from dataclasses import replace
from itertools import count

import numpy as np

from bai_core import ALGORITHMS, Algorithm, Round
from tests.fixtures.released_algorithm import ALGORITHM as RELEASED


def variant(name, change):
    """A built-in, with each of its rounds changed."""

    def play(view, sampler, options):
        return map(change, ALGORITHMS[name].play(view, sampler, options))

    return Algorithm("variant", "Variant", "", play)


def _own(estimate, *, pooled=False, places=True):
    def play(view, sampler, options):
        counts = sums = 0
        for t in count(1):
            batch = sampler.draw(np.full(view.arm_count, 200 * 2**t))
            counts, sums = batch.counts + pooled * counts, batch.sums + pooled * sums
            moments = view.weights @ (view.moments * counts.sum(axis=0)).T / counts.sum()
            misfit = np.abs(moments - view.target_moments).mean(axis=1)
            means = estimate(counts, sums, view.weights)
            best = means[:, misfit.argmin()]
            alive = (best == best.max()) | (t < 3)
            usual = t, batch.spent, alive, best.argmax()
            status = "identified" if t == 3 else None
            if places:
                yield Round(*usual, means, status, view.alphas, None, None, misfit=misfit)
            else:
                yield Round(*usual, best, status)

    return Algorithm("own", "Own", "", play)


def _uncentred(counts, sums, weights):
    return sums @ weights.T / counts.sum(axis=1, keepdims=True)


def _normalised(counts, sums, weights):
    return sums @ weights.T / (counts @ weights.T)


OLDER = {
    "released": RELEASED,
    "pools, and does not centre": _own(_uncentred, pooled=True),
    "divides by the weights": _own(_normalised),
    "one column": _own(_normalised, places=False),
    "drops α, and does not say": variant("tactic", lambda r: replace(r, estimator=None)),
    "shrinks a built-in's": variant("tactic", lambda r: replace(r, estimates=0.9 * r.estimates)),
}
