"""What is unusual about a problem, and which of the paper's assumptions hold."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import ArrayLike

from bai_core.model.problem import Problem, check_problem
from bai_core.theory.hardness import REASONS, Complexity, complexity
from bai_core.words import listing, percent, significant

HEAVY_FRACTION = 0.05
_ONE_BEST = "One arm is best"
_CURED = "No number of samples could single out one best arm here, but the slack ends the wait."


class Wording(Protocol):
    """What a scenario's `Units` offer."""

    @property
    def name(self) -> str: ...
    def say_range(self, rewards: ArrayLike) -> str: ...
    def say_gap(self, difference: float) -> str: ...


class Finding(NamedTuple):
    kind: str  # "tie", "moments", "family", "promise", "width", "heavy weights" or "flip"
    text: str


class Assumption(NamedTuple):
    statement: str
    holds: bool
    detail: str


class Diagnosis(NamedTuple):
    findings: tuple[Finding, ...]
    assumptions: tuple[Assumption, ...]

    def by_need(self, slack: float) -> tuple[tuple[Assumption, ...], tuple[Assumption, ...]]:
        """The assumptions that our proofs need, and those that only the paper makes."""
        needed = [each.statement for each in self.assumptions].index(_ONE_BEST) + (not slack)
        return self.assumptions[:needed], self.assumptions[needed:]


def diagnose(
    problem: Problem,
    names: Sequence[str] = (),
    hardness: Complexity | None = None,
    units: Wording | None = None,
    scope: str = "",  # follows a claim, such as " in the fitted model"
) -> Diagnosis:
    """Findings and assumptions. A target outside the source's support is refused earlier."""
    check_problem(problem)
    names = names or [f"Arm {arm + 1}" for arm in range(problem.arm_count)]
    hardness = hardness or complexity(problem)
    findings = []
    if hardness.obstacle is not None and hardness.reason is not None:
        cured = math.isfinite(hardness.H_slack)
        findings.append(Finding(hardness.obstacle, _CURED if cured else hardness.reason))
    if not problem.promise_holds and hardness.obstacle != "promise":
        findings.append(Finding("promise", REASONS["promise"]))
    fraction = hardness.effective_fraction
    if fraction < HEAVY_FRACTION:
        text = (
            f"The weights are heavy: they reach ×{significant(problem.true_weights.max())}, "
            f"so a sample from the source is worth only {percent(fraction)} of one from "
            "the target. H_ν does not count this."
        )
        findings.append(Finding("heavy weights", text))
    source_best = int(problem.source_means.argmax())
    if not problem.correct_arms()[source_best]:
        winners = listing([names[arm] for arm in np.flatnonzero(problem.correct_arms()).tolist()])
        best = f"Best for the target{scope}: {winners}."
        text = f"Ignoring the shift picks {names[source_best]}. {best}"
        findings.append(Finding("flip", text))
    return Diagnosis(tuple(findings), _assumptions(problem, units))


def _assumptions(problem: Problem, units: Wording | None) -> tuple[Assumption, ...]:
    largest_moment = np.abs(problem.moments).max()
    spread = np.ptp(problem.weights, axis=0).max()
    best = int(problem.correct_arms().sum())
    return (
        Assumption(
            "Some α gives the target",
            problem.true_index is not None,
            f"the true weight reaches ×{significant(problem.true_weights.max())}",
        ),
        *_told_assumption(problem),
        Assumption(_ONE_BEST, best == 1, f"{best} of {problem.arm_count} at the top"),
        _range_assumption(problem, units),
        _noise_assumption(problem, units),
        Assumption(
            "Moment functions stay below 1",
            bool(largest_moment < 1),
            f"they reach {percent(largest_moment)} of that",
        ),
        # Any two α are at most 1 apart, so the smoothness bound is at most 1 whatever β is.
        Assumption(
            "Weights move by at most 1 across α",
            bool(spread <= 1),
            f"they move by up to {significant(spread)}",
        ),
    )


def _told_assumption(problem: Problem) -> tuple[Assumption, ...]:
    """Nothing, for a learner who is simply told the truth."""
    if not problem.has_width:
        statement, detail = "The known moments are the target's", "they are not"
        return () if problem.promise_holds else (Assumption(statement, False, detail),)
    detail = "each lies inside" if problem.promise_holds else "one or more lie outside"
    statement = "The true moments lie within the flag's width"
    return (Assumption(statement, problem.promise_holds, detail),)


def _range_assumption(problem: Problem, units: Wording | None) -> Assumption:
    low, high = problem.rewards.min(), problem.rewards.max()
    holds = bool(low >= 0 and high <= 1)
    if units is None:
        detail = f"they run from {significant(low)} to {significant(high)}"
        return Assumption("Rewards lie in [0, 1]", holds, detail)
    statement = f"The mean of “{units.name}” stays within {units.say_range([0, 1])}"
    return Assumption(statement, holds, f"it runs from {units.say_range([low, high])}")


def _noise_assumption(problem: Problem, units: Wording | None) -> Assumption:
    if problem.bernoulli:
        detail = "a yes or a no scatters more where its chance is nearer a half"
        return Assumption("Noise is the same everywhere", False, detail)
    say = significant if units is None else units.say_gap
    holds = problem.sigma <= 1
    return Assumption(f"Noise σ is at most {say(1)}", holds, f"it is {say(problem.sigma)}")
