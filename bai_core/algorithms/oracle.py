"""Guaranteed TACTIC, told α*. Its distance from TACTIC is the price of not knowing α*."""

from collections.abc import Iterator
from itertools import count

import numpy as np

from bai_core.algorithms.estimates import arm_means, conclude, deficits
from bai_core.algorithms.interface import Algorithm, Estimator, Options, Round, Sampler, View
from bai_core.algorithms.schedule import plan_round
from bai_core.model.noise import NOISES


def play(view: View, sampler: Sampler, options: Options) -> Iterator[Round]:
    arms, told = np.ones(view.arm_count, dtype=bool), view.plausible
    for t in count(1):
        plan = plan_round(view, options, t, arms.sum(), view.peaks[told].max())
        batch = sampler.draw(arms * plan.pulls)  # no phase 2: there is no α to find
        means = arm_means(batch, view.weights[told], plan.centre)
        gaps = deficits(means)[:, 0]
        arms = arms & (gaps < plan.arm_tolerance)
        status, guess = conclude(arms, gaps, plan.arm_tolerance, options.slack, int(gaps.argmin()))
        yield Round(
            t,
            batch.spent,
            arms,
            guess,
            means,
            status,
            alphas=view.alphas[told],
            kept=np.ones(1, dtype=bool),
            alphas_alive=told,
            gaps=gaps,
            arm_tolerance=plan.arm_tolerance,
            estimator=Estimator(plan.centre),
        )


ALGORITHM = Algorithm(
    "oracle",
    "Oracle",
    "TACTIC when it is told the true weights, so that only the arms are left to learn.",
    play,
    proof="proofs/tactic.md",
    noises=NOISES,
    edge="it is told α*, so it spends nothing on finding it",
    told_alpha=True,
    ignores_moments=True,
)
