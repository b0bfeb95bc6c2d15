"""Each round's estimates as rows that any weights can be applied to, even those ruled out."""

from itertools import accumulate
from typing import NamedTuple

import numpy as np

from bai_core.algorithms.interface import Round
from bai_core.arrays import Floats
from bai_core.engine.recording import Drawn
from bai_core.studies.study import Study


class RoundEstimates(NamedTuple):
    """Under weights g, the arms' means are centre + arms·g and a moment m is (m × shares)·g."""

    centre: float
    arms: Floats  # (K, n). An arm that is no longer pulled keeps its last row
    shares: Floats  # (n,): the estimate of P_S

    def means(self, weights: Floats) -> Floats:
        return self.centre + self.arms @ weights.T


def weights_at(study: Study, alphas: Floats) -> Floats:
    """g(α, ·) for each row of `alphas`."""
    problem = study.problem
    weights = study.family.weights(alphas)
    if not problem.continuous:  # the path's first candidate may be no limit of the others
        weights[(alphas == 0).all(axis=1)] = problem.weights[0]
    return weights


def estimate_rows(study: Study) -> list[RoundEstimates]:
    """Rows for each round, made in whichever usual way gives the algorithm's own estimates.

    It may use each round's samples alone or all so far, and centre the rewards or not.
    """
    drawn, rounds = study.drawn, study.result.rounds
    if not rounds:
        return []
    so_far = list(accumulate(drawn, lambda a, b: Drawn(*map(np.add, a, b))))
    middle = sum(study.problem.reward_range) / 2
    ways = [(samples, centre) for samples in (so_far, drawn) for centre in (middle, study.origin)]
    telling = min(len(rounds), 2)
    samples, centre = min(
        ways, key=lambda way: _miss(study, _rows(way[0][:telling], way[1])[-1], rounds[telling - 1])
    )
    return _rows(samples, centre)


def _rows(samples: list[Drawn], centre: float) -> list[RoundEstimates]:
    arms, found = np.zeros(samples[0].sums.shape), []
    for counts, sums, contexts in samples:
        pulls = counts.sum(axis=1, keepdims=True)
        arms = np.where(pulls > 0, (sums - centre * counts) / np.maximum(pulls, 1), arms)
        seen = contexts if contexts.any() else counts.sum(axis=0)
        found.append(RoundEstimates(centre, arms, seen / max(seen.sum(), 1)))
    return found


def _miss(study: Study, rows: RoundEstimates, snapshot: Round) -> float:
    """How far `rows` are from the snapshot's estimates, at one α."""
    weights = np.ones(rows.shares.shape)
    column = snapshot.estimates.shape[1] // 2
    if snapshot.alphas is not None:
        weights = weights_at(study, snapshot.alphas[[column]])[0]
    return round(float(np.nansum(np.abs(rows.means(weights) - snapshot.estimates[:, column]))), 9)
