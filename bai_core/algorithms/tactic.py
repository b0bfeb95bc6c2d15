"""TACTIC: the paper's Algorithm 1, whose line numbers are in the margin."""

from collections.abc import Iterator
from itertools import count

import numpy as np

from bai_core.algorithms.estimates import arm_means, best_guess, conclude, deficits, moment_means
from bai_core.algorithms.interface import Algorithm, Estimator, Options, Round, Sampler, View
from bai_core.algorithms.schedule import plan_round
from bai_core.algorithms.tactic_many import play_many
from bai_core.arrays import Bools
from bai_core.model.noise import NOISES


def play(view: View, sampler: Sampler, options: Options) -> Iterator[Round]:
    arms, alphas = np.ones(view.arm_count, dtype=bool), view.plausible  # 1
    for t in count(1):  # 2 and 7
        snapshot, alphas = play_round(view, sampler, options, t, arms, alphas)
        arms = snapshot.arms_alive
        yield snapshot


def play_round(
    view: View,
    sampler: Sampler,
    options: Options,
    t: int,
    arms: Bools,
    alphas: Bools,
    *,
    alphas_first: bool = False,
) -> tuple[Round, Bools]:
    """Round t on A_t = `arms` and R_t = `alphas`. With `alphas_first`, line 6 runs before 5."""
    plan = plan_round(view, options, t, arms.sum(), view.peaks[alphas].max())
    batch = sampler.draw(arms * plan.pulls, float(plan.contexts))  # 3 and 4
    weights = view.weights[alphas]
    means = arm_means(batch, weights, plan.centre)
    moments = moment_means(view, batch, weights)
    misfit = view.misfit(moments)

    kept = misfit < plan.moment_tolerance  # 6
    nothing_fits = not kept.any()
    kept_closest = nothing_fits and options.constants == "printed"
    kept[misfit.argmin()] |= kept_closest
    survivors = alphas.copy()
    survivors[alphas] = kept

    behind = deficits(means)
    gaps = (behind[:, kept] if alphas_first and kept.any() else behind).min(axis=1)
    status, guess = None, best_guess(view, means, moments)
    if kept.any():
        arms = arms & (gaps < plan.arm_tolerance)  # 5
        worst = behind[:, kept].max(axis=1)
        status, guess = conclude(arms, worst, plan.arm_tolerance, options.slack, guess)  # 9

    return Round(
        t,
        batch.spent,
        arms,
        guess,
        means,
        status if kept.any() else "no_fit",
        alphas=view.alphas[alphas],
        kept=kept,
        alphas_alive=survivors,
        gaps=gaps,
        arm_tolerance=plan.arm_tolerance,
        misfit=misfit,
        moment_tolerance=float(plan.moment_tolerance),
        kept_closest=kept_closest,
        peak=None if plan.peak is None else float(plan.peak),
        estimator=Estimator(plan.centre),
    ), survivors


ALGORITHM = Algorithm(
    "tactic",
    "TACTIC",
    "The paper's algorithm: each round drops arms that trail, and α that miss the moments.",
    play,
    proof="proofs/tactic.md",
    noises=NOISES,
    edge="it stops paying for arms and α as soon as it can rule them out",
    has_printed_form=True,
    play_many=play_many,
    heeds_widths=True,
)
