"""The paper's own problems, in the paper's units."""

from collections.abc import Sequence

import numpy as np

from bai_core.arrays import Floats, as_number
from bai_core.model.curves import cell_centres
from bai_core.model.families import Tilt
from bai_core.model.problem import Problem

# The candidates of the experiment's two scenarios. Each sits on a bin edge, so two arms tie.
SCENARIO_ALPHAS = {1: (0.1, 0.9), 2: (0.1, 0.3, 0.5, 0.7, 0.9)}
# The same, moved to bin centres.
UNTIED_ALPHAS = {1: (0.15, 0.85), 2: (0.15, 0.35, 0.55, 0.75, 0.85)}
TOY_WINDOW = 4.0
TOY_MEANS = 2.0


def truncated_normal_family() -> Tilt:
    """g(α, ·) is the N(α, 1) density cut to [0, 1], over a uniform source."""
    x = cell_centres()
    return Tilt(np.full(len(x), 1 / len(x)), x[None], np.array([[0.0, 1.0]]), ("α",), -(x**2) / 2)


def paper_problem(alphas: Sequence[float], true_index: int) -> Problem:
    """The experiment: arm a of 10 pays 5 on the a-th tenth and 1 elsewhere, with m(x) = x."""
    x = cell_centres()
    weights = truncated_normal_family().weights(np.array(alphas, dtype=float)[:, None])
    rewards = np.where(np.floor(10 * x) == np.arange(10)[:, None], 5.0, 1.0)
    source = np.full(len(x), 1 / len(x))
    return Problem.from_arrays(source, weights, true_index, [x], rewards, 1.0, (1, 5))


def toy_contexts() -> Floats:
    return TOY_WINDOW * (2 * cell_centres() - 1)


def gaussian_toy(source_mean: float, target_mean: float) -> Problem:
    """Figure 1: unit Gaussians on the window [−4, 4], and two step rewards that swap at 0.

    The family is g ∝ exp(((α − x)² − (μ_T − x)²)/2) for a source mean α in [−2, 2], and the
    known moment is the mean, m(x) = x/4.
    """
    source_mean = as_number("source_mean", source_mean, -TOY_MEANS, TOY_MEANS)
    target_mean = as_number("target_mean", target_mean, -TOY_MEANS, TOY_MEANS)
    x = toy_contexts()
    source, target = (np.exp(-((x - mean) ** 2) / 2) for mean in (source_mean, target_mean))
    source, target = source / source.sum(), target / target.sum()
    means = np.array([[-TOY_MEANS, TOY_MEANS]])
    family = Tilt(source, -x[None], means, ("source mean",), target_mean * x)
    rewards = np.where([x < 0, x >= 0], 0.8, 0.2)
    alpha = family.alpha(np.array([source_mean]))
    return Problem.from_family(source, target, family, alpha, [x / TOY_WINDOW], rewards)
