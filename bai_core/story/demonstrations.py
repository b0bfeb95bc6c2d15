"""The small computations that the lessons show."""

import numpy as np

from bai_core.arrays import ZERO, Floats
from bai_core.studies.study import Study


def guessed_population(study: Study, s: float) -> Floats:
    """The target that the guess s implies."""
    return study.family.weights(study.family.alpha(np.array([[s]])))[0] * study.problem.source


def matching_guesses(study: Study) -> list[tuple[float, int]]:
    """Each s that matches the moments exactly, with the arm that is best there."""
    problem = study.problem
    matches = np.flatnonzero(problem.misfit(problem.weights) < ZERO)
    values = study.family.theta(problem.alphas[matches])[:, 0].round(6) + 0.0
    return list(
        zip(values.tolist(), study.true_means[:, matches].argmax(axis=0).tolist(), strict=True)
    )


def leaving_rounds(study: Study) -> dict[int, int]:
    """The round in which each dropped arm went."""
    rounds: dict[int, int] = {}
    for snapshot in study.result.rounds:
        for arm in np.flatnonzero(~snapshot.arms_alive).tolist():
            rounds.setdefault(arm, snapshot.t)
    return rounds


def repeated_estimates(
    rates: Floats, sampled: Floats, weights: Floats, patients: int, repeats: int, seed: int = 0
) -> Floats:
    """Each arm's weighted cure rate, as TACTIC estimates it, in each of many trials: (repeats, K).

    Every arm is given to `patients` drawn from `sampled`.
    """
    rng = np.random.default_rng(seed)
    counts = rng.multinomial(patients, sampled, (repeats, len(rates)))
    cured = rng.binomial(counts, rates)
    return 0.5 + (cured - counts / 2) @ weights / patients


def repeated_means(x: Floats, population: Floats, people: int, repeats: int) -> Floats:
    """The mean context in each of many surveys."""
    return np.random.default_rng(0).multinomial(people, population, repeats) @ x / people
