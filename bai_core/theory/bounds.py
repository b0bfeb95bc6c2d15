"""Yardsticks to set beside H_ν."""

import math

import numpy as np
from scipy.optimize import brentq

from bai_core.arrays import ZERO, Floats, as_number
from bai_core.model.problem import Problem


def effective_fraction(problem: Problem) -> float:
    """1/E_S[g*²]: what one source sample is worth, in target samples."""
    return float(1 / (problem.true_weights @ problem.target))


def rival_gaps(problem: Problem) -> Floats:
    """How far each other arm trails the best under the target."""
    return np.delete(problem.target_means.max() - problem.target_means, problem.best_arm)


def classic_complexity(problem: Problem) -> float:
    """Σ Δ⁻² under the target, the best arm taking the smallest gap."""
    gaps = rival_gaps(problem)
    return math.inf if gaps.min() < ZERO else float((gaps**-2).sum() + gaps.min() ** -2)


def oracle_bound(problem: Problem, delta: float = 0.05) -> float:
    """T*·kl(δ, 1 − δ): Garivier and Kaufmann's bound, at variance σ²·E_S[g*²].

    No δ-correct learner averages fewer samples, even one told α*, unless it exploits the
    range of the rewards. It says nothing once δ ≥ 1/2, nor about runs with a slack.
    """
    delta = as_number("delta", delta, 0, 1, strict=True)
    squares = rival_gaps(problem) ** 2
    smallest = squares.min()
    if delta >= 0.5:
        return 0.0
    if smallest < ZERO**2:
        return math.inf

    def ratios(level: float) -> Floats:
        """Each rival's share of the pulls, relative to the best arm's, at equal evidence."""
        return level / (squares / smallest - level)

    level = brentq(lambda level: (ratios(level) ** 2).sum() - 1, 0, 0.6, xtol=1e-14)
    variance = problem.sigma**2 / effective_fraction(problem)
    characteristic_time = 2 * variance * (1 + ratios(level).sum()) / (level * smallest)
    return float(characteristic_time * (1 - 2 * delta) * math.log((1 - delta) / delta))


def theorem_2_shape(
    hardness: float, gaps: Floats, delta: float, dimension: int = 1, beta: float = 1.0
) -> float:
    """Theorem 2's bound with its unspecified constants c and c′ set to 1.

    `gaps` are the Δ_a at the crossing. Each logarithm is floored at 1, as large c′ would make it.
    """
    if not math.isfinite(hardness):
        return hardness
    log_c_nu = max(math.log(len(gaps)), dimension / (2 * beta) * math.log(hardness), 1.0)
    c_arm = np.maximum(np.maximum(gaps**-2, hardness / len(gaps)) * log_c_nu, math.e)
    return float((gaps**-2 * np.log(c_arm * np.log(c_arm) / delta)).sum() * log_c_nu)
