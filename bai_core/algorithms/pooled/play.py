"""`pooled`: keep every sample, and bet against each hypothesis "α* is α and arm a is best".

A hypothesis goes once a bet against it has multiplied its stake by about 1/δ. The run stops when
those left agree on the arm. The proof is docs/proofs/pooled.md.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

import numpy as np

from bai_core.algorithms.estimates import best_guess
from bai_core.algorithms.interface import Algorithm, Estimator, Options, Round, Sampler, Spent, View
from bai_core.algorithms.pooled.allocation import Forecast, growth, whole_pulls
from bai_core.algorithms.pooled.bets import Bets
from bai_core.algorithms.pooled.hypotheses import Hypotheses
from bai_core.algorithms.tally import Tally
from bai_core.arrays import Bools
from bai_core.model.noise import NOISES

FIRST_PULLS = 8


def play(view: View, sampler: Sampler, options: Options) -> Iterator[Round]:
    slack = min(options.slack, 4 * view.half_range)  # no gap is wider, and more could overflow
    hypotheses, arms = Hypotheses(view, options), np.ones(view.arm_count, dtype=bool)
    batch = sampler.draw(arms * max(min(FIRST_PULLS, sampler.remaining // len(arms)), 1))
    past, champion = Tally.of(view, batch), 0

    for t in count(1):
        snapshot = describe(view, hypotheses, past, arms, t, batch.spent)
        arms = snapshot.arms_alive
        status, arm = hypotheses.verdict(champion)
        if status is not None:
            yield replace(snapshot, guess=arm if arms.any() else snapshot.guess, status=status)
            return
        progress = hypotheses.case_for(champion)

        # Everything about the next bets is settled here, before the batch is drawn.
        hypotheses.narrow(past)
        forecast = Forecast.of(view, hypotheses.region.candidates, past, arms, slack)
        champion = forecast.champion
        yield replace(snapshot, guess=champion)
        size = min(past.size * growth(t, progress, forecast.workload), sampler.remaining)
        shares = forecast.shares(hypotheses.evidence.min(axis=1))
        if view.bernoulli:
            bets = Bets.plan(view, forecast, shares, hypotheses.effects)
            batch = sampler.draw_randomised(max(size, 1), shares)
        else:
            pulls = whole_pulls(size, shares)
            bets = Bets.plan(view, forecast, pulls / pulls.sum(), hypotheses.effects)
            batch = sampler.draw(pulls)

        fresh = Tally.of(view, batch)
        hypotheses.settle(bets, fresh)
        past += fresh


def describe(
    view: View, hypotheses: Hypotheses, past: Tally, pulled: Bools, t: int, spent: Spent
) -> Round:
    """The snapshot, with the paper's plain estimates from all samples so far."""
    weights = hypotheses.region.candidates.weights
    estimates = np.where(pulled[:, None], past.means(view, weights), np.nan)
    moments = past.moments(view, weights)
    snapshot = Round(
        t,
        spent,
        hypotheses.live_arms,
        best_guess(view, estimates, moments),
        estimates,
        misfit=view.misfit(moments),
        evidence=hypotheses.evidence,
        alpha_evidence=hypotheses.alpha_evidence,
        estimator=Estimator(view.midpoint, pooled=True),
    )
    return hypotheses.region.mark(snapshot, hypotheses.live_candidates)


ALGORITHM = Algorithm(
    "pooled",
    "Pooled",
    "Beyond the paper: keeps every sample, and bets against each pair of an arm and an α.",
    play,
    proof="proofs/pooled.md",
    edge="it keeps every sample, and pays for the spread it sees, not for the worst case",
    noises=NOISES,
    plays_continuum=True,
    heeds_widths=True,
)
