"""Classic successive elimination on plain averages. It finds the source's best arm."""

import math
from collections.abc import Iterator
from itertools import count

import numpy as np

from bai_core.algorithms.estimates import conclude, deficits
from bai_core.algorithms.interface import Algorithm, Estimator, Options, Round, Sampler, View


def play(view: View, sampler: Sampler, options: Options) -> Iterator[Round]:
    arms = np.ones(view.arm_count, dtype=bool)
    totals, pulls = np.zeros(view.arm_count), 0
    variance = view.half_range**2 + view.sigma**2  # sub-Gaussian, by Hoeffding's lemma
    for t in count(1):
        extra = max(pulls // 2, 32)
        batch = sampler.draw(arms * extra)
        totals, pulls = totals + batch.sums.sum(axis=1), pulls + extra
        means = np.where(arms, totals / pulls, np.nan)[:, None]
        logs = math.log((view.arm_count - 1) * t * (t + 1)) - math.log(options.delta)
        tolerance = math.sqrt(4 * variance * logs / pulls)
        gaps = deficits(means)[:, 0]
        arms = arms & (gaps < tolerance)
        status, guess = conclude(arms, gaps, tolerance, options.slack, int(gaps.argmin()))
        yield Round(
            t,
            batch.spent,
            arms,
            guess,
            means,
            status,
            alphas_alive=view.plausible,
            gaps=gaps,
            arm_tolerance=tolerance,
            estimator=Estimator(pooled=True),
        )


ALGORITHM = Algorithm(
    "blind",
    "Blind",
    "Ignores the shift, so it is confidently wrong whenever the best arm flips.",
    play,
    ignores_alpha=True,
)
