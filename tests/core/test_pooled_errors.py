"""On near-ties, each of `pooled`'s guarantees holds, and fails once a bug is planted in it."""

from dataclasses import replace

import numpy as np
import pytest

from bai_core import Problem, run
from bai_core.algorithms.pooled import bets, regions
from bai_core.algorithms.pooled.allocation import Forecast
from bai_core.algorithms.pooled.candidates import Candidates
from bai_core.algorithms.pooled.duels import Duels
from bai_core.algorithms.pooled.reward_model import RewardModel

RUNS = 16
X = np.linspace(-1, 1, 8)
SOURCE = np.linspace(2, 1, 8) / 12
SHAPES = np.array([X, -X, X**2, -(X**2), X**3])


def near_tie(noise, d, gap=1e-4):
    """Five arms that vary with the context. At α*, off any grid, arm 0 leads the rest by `gap`."""
    features, alpha = [X, X**2][:d], [0.7431, 0.4817][:d]
    problem = Problem.from_tilt(SOURCE, features, [(-1, 1)] * d, alpha, features, SHAPES**2, noise)
    rewards = 0.5 + 0.3 * (SHAPES - (SHAPES @ problem.target)[:, None])
    rewards[0] += gap
    return replace(problem, rewards=rewards)


def finite(problem):
    table = [problem.true_weights, np.ones(len(X))]
    return Problem.from_arrays(SOURCE, table, 0, problem.moments, problem.rewards, problem.noise)


def just_outside(slack):
    problem = near_tie("bernoulli", 1, gap=slack + 1e-4)
    return replace(problem, rewards=problem.rewards[:2])


def at_the_edges():
    """Five arms that each pay 1 on a fifth of the contexts and 0 elsewhere, or all but."""
    rewards = np.eye(5) * [1, 0.999, 0.999, 0.999, 0.999]
    return Problem.from_arrays([0.2] * 5, [[1] * 5], 0, [[0] * 5], rewards, 0.05)


def decided_in_a_rare_cell(noise):
    """Arm 0 trails wherever the source goes, and just makes up for it in a cell never seen."""
    rewards = [[0.2, 1.0], [0.3999, 0.2]]
    return Problem.from_arrays([1 - 1e-7, 1e-7], [[0.8, 2e6]], 0, [[0, 0]], rewards, noise)


def no_price_for_spread(patch):
    for name in ("gaussian_gains", "bounded_gains"):
        patch.setattr(bets, name, Duels.linear_gains)


def slack_counted_twice(patch):
    honest = Duels.plan
    patch.setattr(Duels, "plan", lambda *terms: honest(*terms[:6], 2 * sum(terms[6:])))


def boxes_judged_at_their_centres(patch):
    patch.setattr(Candidates, "boxes", lambda expansion: Candidates.points(expansion.centre))


def hedge_never_paid_for(patch):
    honest = bets.Bets.gains
    patch.setattr(bets.Bets, "gains", lambda self, *rest: honest(replace(self, hedge=None), *rest))


def best_case_conceded(patch):
    def conceding(self, view, champion, weights, slack):
        details = self.details.copy()
        details[champion] = view.half_range - self.trends[champion]
        return replace(self, details=details, heard=self.heard & (details == self.details))

    patch.setattr(RewardModel, "conceding", conceding)


# The proof holds for any width, hedge and champion. These choices are harder tests of it.
WIDE_BOXES = regions, "MAX_BOXES", 4
ALWAYS_HEDGE = bets, "choose_hedges", lambda forecast: np.full(1, 0.3)
WRONG_CHAMPION = Forecast, "of", lambda *terms, of=Forecast.of: replace(of(*terms), row=1)

CASES = {
    "line": (near_tie(0.3, 1), 0, None, no_price_for_spread),
    "line, wide boxes": (near_tie(0.3, 1), 0, WIDE_BOXES, boxes_judged_at_their_centres),
    "square, yes/no": (near_tie("bernoulli", 2), 0, WIDE_BOXES, boxes_judged_at_their_centres),
    "yes/no": (finite(near_tie("bernoulli", 1)), 0, None, no_price_for_spread),
    "line, yes/no, slack": (just_outside(0.1), 0.1, WRONG_CHAMPION, slack_counted_twice),
    "hedge": (decided_in_a_rare_cell(0.1), 0, ALWAYS_HEDGE, hedge_never_paid_for),
    "hedge, yes/no": (decided_in_a_rare_cell("bernoulli"), 0, ALWAYS_HEDGE, hedge_never_paid_for),
    "conceded cells": (at_the_edges(), 0, None, best_case_conceded),
}


def error_rate(problem, delta, slack):
    """The share of runs that drop α* or the best arm, or that stop on a wrong arm."""
    errors = 0
    for seed in range(RUNS):
        result = run(problem, "pooled", delta, seed, slack, budget=3000)
        last = result.rounds[-1]
        kept = last.alphas_alive[problem.true_index] and last.arms_alive[problem.best_arm]
        errors += not kept or (result.status != "budget" and not result.correct)
    return errors / RUNS


@pytest.mark.parametrize("delta", [0.2, pytest.param(0.5, marks=pytest.mark.long)])
@pytest.mark.parametrize("name", CASES)
def test_errs_in_at_most_delta_of_near_ties_unless_a_bug_is_planted(name, delta, monkeypatch):
    problem, slack, choice, plant = CASES[name]
    if choice:
        monkeypatch.setattr(*choice)
    assert error_rate(problem, delta, slack) <= delta
    plant(monkeypatch)
    assert error_rate(problem, delta, slack) > delta
