"""One alternative to look at: the one that is hardest to tell from the truth."""

from dataclasses import dataclass

import numpy as np

from bai_core.arrays import ZERO, Floats
from bai_core.model.problem import Problem
from bai_core.theory.lower_bound.alternatives import Original
from bai_core.theory.lower_bound.game import known_candidates, twin_weights, untold_game
from bai_core.words import card, significant


@dataclass(frozen=True, eq=False, repr=False)
class World:
    """A problem that fits all that the learner knows, and in which `arm` beats the best arm."""

    arm: int
    source: Floats  # (n,)
    target: Floats  # (n,)
    rewards: Floats  # (K, n)
    evidence: Floats  # (K,): the divergence of the truth from it, in one pull of each arm
    shares: Floats  # (K,): the lower bound's own shares of pulls

    def __repr__(self) -> str:
        rate = significant(self.rate)
        return card("World", arm=str(self.arm), rate=f"{rate} of evidence a sample")

    @property
    def rate(self) -> float:
        return float(self.evidence @ self.shares)


@np.errstate(all="ignore")  # a suggestion that overflows fails its check
def nearest_world(problem: Problem) -> World | None:
    """None unless the lower bound is finite and has an alternative to show."""
    game, original = untold_game(problem), Original.of(problem)
    if game.shares is None:
        return None
    nearest: World | None = None
    # The game is played again, since all its answers together may not fit in memory.
    for found in (found for shares in game.tried for found in game.adversary(shares)):
        rows, true = original.judged(found)
        rates = np.where(true, rows @ game.shares, np.inf)
        if rates[one := int(rates.argmin())] < (nearest.rate if nearest else np.inf):
            rival, (low, high) = int(found.rivals[one]), problem.reward_range
            rewards = problem.rewards.copy()
            for arm, chances in zip((original.best, rival), found.rewards[:, one], strict=True):
                rewards[arm, original.cells] = low + (high - low) * chances
            source = _on_all_cells(original, found.sources[one])
            target = source * _on_all_cells(original, found.weights[one])
            nearest = World(rival, source, target, rewards, rows[one], game.shares)
    return nearest


def twin_world(problem: Problem) -> World | None:
    """One with another target and a clear winner of its own, whose samples are the truth's."""
    original = Original.of(problem)
    weights = twin_weights(original, known_candidates(problem)[1][:, original.cells])
    if weights is None:
        return None
    target = problem.source * _on_all_cells(original, weights)
    means, arms = problem.rewards @ target, problem.arm_count
    if means.max() <= means[problem.best_arm] + ZERO:
        return None
    evenly = np.full(arms, 1 / arms)
    return World(int(means.argmax()), problem.source, target, problem.rewards, 0 * evenly, evenly)


def _on_all_cells(original: Original, values: Floats) -> Floats:
    whole = np.zeros(len(original.cells))
    whole[original.cells] = values
    return whole
