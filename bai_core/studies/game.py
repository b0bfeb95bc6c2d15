"""Be the learner: a hidden problem, a budget, and estimates from what has been bought."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bai_core.algorithms.estimates import reward_rows
from bai_core.arrays import Floats
from bai_core.engine.sampler import AggregateSampler
from bai_core.model.curves import Curve
from bai_core.model.problem import Problem
from bai_core.scenarios.scenario import Scenario
from bai_core.scenarios.wording import Story, Units
from bai_core.theory.bounds import rival_gaps

ARMS = 3
BUDGET = 3000
PURCHASE = 250
_MIDPOINT = 0.5
_Z = 1.96
_STORY = Story(
    "Which new drug should the clinic give?",
    source="the trial",
    target="the clinic",
    context="age",
    low=20,
    high=90,
)


class Estimate(NamedTuple):
    """A curve over the candidates, and the half-width of its pointwise 95% normal interval."""

    value: Floats
    margin: Floats


@lru_cache(maxsize=64)
def hidden_scenario(game: int) -> Scenario:
    """Three bumps under a random shift, redrawn until the winner flips by a narrow gap."""
    rng = np.random.default_rng([game, 6])
    # Each arm wins once in every three games, so that no answer can be learnt by heart.
    winner = np.random.default_rng([game // ARMS, 7]).permutation(ARMS)[game % ARMS]
    while True:
        centres = rng.permutation([0.15, 0.5, 0.85]).tolist()
        source, target = rng.permutation([rng.uniform(0.2, 0.4), rng.uniform(0.6, 0.85)]).round(2)
        scenario = Scenario(
            source=Curve("normal", (source, 0.3)),
            target=Curve("normal", (target, 0.3)),
            arms=tuple(
                Curve("bump", (c, 0.2, 0.1, round(rng.uniform(0.7, 1), 2))) for c in centres
            ),
            seed=game,
            arm_names=("Drug X", "Drug Y", "Drug Z"),
            units=Units("improvement", 0, 100, "points"),
            story=_STORY,
        )
        problem = scenario.problem()
        if (
            0.05 < rival_gaps(problem).min() < 0.1
            and problem.source_means.argmax() != problem.best_arm == winner
        ):
            return scenario


def game_axis(scenario: Scenario, s: Floats) -> Floats:
    """Where guesses s are drawn on [0, 1]. The truth is always s = 1, which this disguises."""
    start = np.random.default_rng(scenario.seed).uniform(-0.25, 0.1)
    return (s - start) / 1.4


def evidence(
    scenario: Scenario, purchases: Sequence[int], player: int = 0
) -> list[Estimate | None]:
    """Each arm's mean, then the moment's error, at every α. A purchase of ARMS buys contexts.

    Each `player` has samples of their own.
    """
    problem = scenario.problem()
    return [
        estimate(problem, scenario.seed, item, purchases.count(item), player)
        for item in range(ARMS + 1)
    ]


def estimate(problem: Problem, seed: int, item: int, bought: int, player: int) -> Estimate | None:
    """What `bought` purchases of one item show."""
    if not bought:
        return None
    weights, count = problem.weights, bought * PURCHASE
    # A stream per item, so that buying one thing leaves what the others showed unchanged.
    sampler = AggregateSampler(problem, np.random.default_rng([seed, item, player]), BUDGET)
    pulls = PURCHASE * (np.arange(ARMS) == item)
    batches = [sampler.draw(pulls, PURCHASE * (item == ARMS)) for _ in range(bought)]
    if item < ARMS:
        centred = weights @ np.mean([reward_rows(b, _MIDPOINT)[item] for b in batches], axis=0)
        shares = sum(batch.counts[item] for batch in batches) / count
        # The sampler keeps no squares, so bound (Y − c)² by its largest mean, B² + σ².
        square = (weights**2 @ shares) * (_MIDPOINT**2 + problem.sigma**2)
        return Estimate(_MIDPOINT + centred, _Z * np.sqrt(square / count))
    terms = weights * problem.moments[0]
    shares = sum(batch.contexts for batch in batches) / count
    mean = terms @ shares
    margin = _Z * np.sqrt((terms**2 @ shares - mean**2) / count)
    return Estimate(mean - problem.target_moments[0], margin)
