"""The small computations that the lessons show."""

from typing import NamedTuple

import numpy as np

from bai_core.arrays import ZERO, Floats
from bai_core.model.curves import Curve, cell_centres
from bai_core.model.problem import Problem
from bai_core.scenarios.scenario import Scenario
from bai_core.studies.study import Study
from bai_core.theory.bounds import effective_fraction


class Pulls(NamedTuple):
    """Single pulls of one arm, and what they average with and without weights."""

    x: Floats
    rewards: Floats
    weights: Floats
    plain_mean: float
    weighted_mean: float


def single_pulls(problem: Problem, arm: int, count: int, seed: int) -> Pulls:
    rng = np.random.default_rng(seed)
    cells = rng.choice(len(problem.source), count, p=problem.source)
    rewards = problem.rewards[arm, cells] + problem.sigma * rng.standard_normal(count)
    weights = problem.true_weights[cells]
    x = cell_centres(len(problem.source))[cells]
    return Pulls(
        x, rewards, weights, float(rewards.mean()), float(np.average(rewards, weights=weights))
    )


def drawn_apart(distance: float) -> Scenario:
    """Five bumps between two narrow populations whose centres are `distance` apart."""
    source, target = (
        Curve("normal", (round(0.5 + side * distance / 2, 3), 0.2)) for side in (-1, 1)
    )
    return Scenario(source=source, target=target)


def worth_of_samples(distance: float, samples: int) -> float:
    """How many target samples `samples` source samples are worth in `drawn_apart(distance)`."""
    return samples * effective_fraction(drawn_apart(distance).problem())


def guessed_population(study: Study, s: float) -> tuple[Floats, float]:
    """The target that the guess s implies, and its mean context."""
    weights = study.family.weights(study.family.alpha(np.array([[s]])))[0]
    shares = weights * study.problem.source
    return shares, float(shares @ study.scenario.x)


def matching_guesses(study: Study) -> list[tuple[float, int]]:
    """Each s that matches the moments exactly, with the arm that is best there."""
    problem = study.problem
    matches = np.flatnonzero(problem.misfit(problem.weights) < ZERO)
    values = study.family.theta(problem.alphas[matches])[:, 0].round(6) + 0.0
    return list(
        zip(values.tolist(), study.true_means[:, matches].argmax(axis=0).tolist(), strict=True)
    )


def costs_at(study: Study, epsilon: float) -> tuple[float, float]:
    """The cost 1/ε² of finding α to within ε, and the cost S(ε) of then telling the arms apart."""
    crossing = study.hardness.crossing
    assert crossing is not None
    return epsilon**-2, float(crossing.sum_at(epsilon))


def leaving_rounds(study: Study) -> dict[int, int]:
    """The round in which each dropped arm went."""
    rounds: dict[int, int] = {}
    for snapshot in study.result.rounds:
        for arm in np.flatnonzero(~snapshot.arms_alive).tolist():
            rounds.setdefault(arm, snapshot.t)
    return rounds
