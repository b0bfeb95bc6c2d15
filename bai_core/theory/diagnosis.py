"""What is unusual about a problem, and which of the paper's assumptions hold."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bai_core.model.problem import Problem
from bai_core.theory.hardness import Complexity, complexity
from bai_core.words import listing, percent, significant

HEAVY_FRACTION = 0.05
_CURED = "No number of samples could single out one best arm here, but the slack ends the wait."


class Finding(NamedTuple):
    kind: str  # "tie", "moments", "family", "heavy weights" or "flip"
    text: str


class Assumption(NamedTuple):
    statement: str
    holds: bool
    detail: str


class Diagnosis(NamedTuple):
    findings: tuple[Finding, ...]
    assumptions: tuple[Assumption, ...]


def diagnose(
    problem: Problem, names: Sequence[str] = (), hardness: Complexity | None = None
) -> Diagnosis:
    """Findings and assumptions. A target outside the source's support is refused earlier."""
    names = names or [f"Arm {arm + 1}" for arm in range(problem.arm_count)]
    hardness = hardness or complexity(problem)
    findings = []
    if hardness.obstacle is not None and hardness.reason is not None:
        cured = math.isfinite(hardness.H_slack)
        findings.append(Finding(hardness.obstacle, _CURED if cured else hardness.reason))
    fraction = hardness.effective_fraction
    if fraction < HEAVY_FRACTION:
        text = (
            f"The weights are heavy: they reach ×{significant(problem.true_weights.max())}, "
            f"so a source sample is worth only {percent(fraction)} of a target sample. "
            "H_ν does not count this."
        )
        findings.append(Finding("heavy weights", text))
    source_best = int(problem.source_means.argmax())
    if not problem.correct_arms()[source_best]:
        winners = listing([names[arm] for arm in np.flatnonzero(problem.correct_arms()).tolist()])
        text = f"Ignoring the shift would pick {names[source_best]}; the target prefers {winners}."
        findings.append(Finding("flip", text))
    return Diagnosis(tuple(findings), _assumptions(problem))


def _assumptions(problem: Problem) -> tuple[Assumption, ...]:
    largest_moment = np.abs(problem.moments).max()
    spread = np.ptp(problem.weights, axis=0).max()
    low, high = problem.rewards.min(), problem.rewards.max()
    best = int(problem.correct_arms().sum())
    return (
        Assumption(
            "Some α gives the target",
            problem.true_index is not None,
            f"the true weight reaches ×{significant(problem.true_weights.max())}",
        ),
        Assumption("One arm is best", best == 1, f"{best} of {problem.arm_count} at the top"),
        Assumption(
            "Rewards lie in [0, 1]",
            bool(low >= 0 and high <= 1),
            f"they run from {significant(low)} to {significant(high)}",
        ),
        _noise_assumption(problem),
        Assumption(
            "Moment functions stay below 1",
            bool(largest_moment < 1),
            f"they reach {significant(largest_moment, 4)}",
        ),
        # Any two α are at most 1 apart, so the smoothness bound is at most 1 whatever β is.
        Assumption(
            "Weights move by at most 1 across α",
            bool(spread <= 1),
            f"they move by up to {significant(spread)}",
        ),
    )


def _noise_assumption(problem: Problem) -> Assumption:
    if problem.bernoulli:
        detail = "the spread of a yes/no reward depends on its context"
        return Assumption("Noise is the same in every context", False, detail)
    return Assumption(
        "Noise σ is at most 1", problem.sigma <= 1, f"it is {significant(problem.sigma)}"
    )
