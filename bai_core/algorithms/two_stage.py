"""The paper's Algorithm 3: half the budget on the arms, half on α, then one guess."""

from collections.abc import Iterator

import numpy as np

from bai_core.algorithms.estimates import arm_means, best_guess, moment_means
from bai_core.algorithms.interface import Algorithm, Estimator, Options, Round, Sampler, View


def play(view: View, sampler: Sampler, options: Options) -> Iterator[Round]:
    pulls = max(sampler.remaining // (2 * view.arm_count), 1)
    batch = sampler.draw(np.full(view.arm_count, pulls), max(sampler.remaining // 2, 1))
    means = arm_means(batch, view.weights, centre=0.0)
    moments = moment_means(view, batch, view.weights)
    guess = best_guess(view, means, moments)
    chosen = np.arange(len(moments)) == view.closest(moments)
    yield Round(
        1,
        batch.spent,
        np.arange(view.arm_count) == guess,
        guess,
        means,
        "budget",
        alphas=view.alphas,
        kept=chosen,
        alphas_alive=chosen,
        misfit=view.misfit(moments),
        estimator=Estimator(),
    )


ALGORITHM = Algorithm(
    "two-stage",
    "Two-stage",
    "Spends half of a fixed budget on α and half on the arms, then guesses.",
    play,
    fixed_budget=True,
)
