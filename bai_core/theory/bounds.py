"""Yardsticks to set beside H_ν."""

import math

import numpy as np
from scipy.optimize import brentq

from bai_core.arrays import ZERO, Floats, as_number
from bai_core.model.problem import Problem
from bai_core.theory.lower_bound.game import told_game, untold_game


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


def lower_bound(problem: Problem, delta: float = 0.05) -> float:
    """No δ-correct learner that is not told α* averages fewer samples, even using the reward range.

    docs/proofs/lower-bound.md has the proof. It says nothing of runs with a slack.
    """
    evidence = evidence_needed(delta)
    return evidence and evidence * untold_game(problem).time


def evidence_needed(delta: float) -> float:
    """kl(δ, 1 − δ), or 0 once δ ≥ 1/2, when a coin would do for two arms."""
    delta = as_number("delta", delta, 0, 1, strict=True)
    return max(1 - 2 * delta, 0.0) * abs(math.log1p(-delta) - math.log(delta))


def oracle_bound(problem: Problem, delta: float = 0.05) -> float:
    """T*·kl(δ, 1 − δ): Garivier and Kaufmann's bound, for a learner told α* and the source.

    For Gaussian noise it takes the variance σ²·E_S[g*²], and so is no bound on a learner that
    exploits the range of the rewards. It says nothing of runs with a slack.
    """
    evidence = evidence_needed(delta)
    squares = rival_gaps(problem) ** 2
    smallest = squares.min()
    if not evidence:
        return 0.0
    if smallest < ZERO**2:
        return math.inf
    if problem.bernoulli:
        return evidence * told_game(problem).time

    def ratios(level: float) -> Floats:
        """Each rival's share of the pulls, relative to the best arm's, at equal evidence."""
        return level / (squares / smallest - level)

    level = brentq(lambda level: (ratios(level) ** 2).sum() - 1, 0, 0.6, xtol=1e-14)
    variance = problem.sigma**2 / effective_fraction(problem)
    characteristic_time = 2 * variance * (1 + ratios(level).sum()) / (level * smallest)
    return float(evidence * characteristic_time)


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
