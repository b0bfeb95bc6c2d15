"""What an algorithm is handed. docs/model.md says what can be worked out from it all the same."""

import numpy as np

from bai_core.algorithms.interface import Algorithm, BulkSampler, Sampler, View
from bai_core.arrays import Floats
from bai_core.engine.guarantees import on_continuum
from bai_core.model.boxes import regular_grid
from bai_core.model.families import Expansion, Family
from bai_core.model.inputs import GRID_POINTS
from bai_core.model.problem import Problem


def view_of(problem: Problem, algorithm: Algorithm) -> View:
    alphas, weights = problem.alphas, problem.weights
    continuous = on_continuum(algorithm, problem) and not algorithm.told_alpha
    if continuous and problem.family is not None:
        # The one row off the regular grid would give α* away.
        alphas = regular_grid(GRID_POINTS[problem.dimension], problem.dimension)
        weights = problem.family.weights(alphas)
        alphas.flags.writeable = weights.flags.writeable = False
    plausible = np.ones(len(weights), dtype=bool)
    if algorithm.told_alpha:
        plausible = np.arange(len(weights)) == problem.true_index
    low, high = problem.reward_range
    return View(
        arm_count=problem.arm_count,
        weights=weights,
        alphas=alphas,
        plausible=plausible,
        family=None if problem.family is None else SealedFamily(problem.family),
        moments=problem.moments,
        target_moments=problem.known_moments,
        noise=problem.noise,
        midpoint=(low + high) / 2,
        half_range=(high - low) / 2,
        continuous=continuous,
        within=problem.within,
    )


class SealedFamily(Family):
    """A family's three methods, without the source and target that it was built from."""

    def __init__(self, family: Family) -> None:
        super().__init__(family.theta_range.copy(), family.labels)
        self.bounded = family.bounded
        self._weights, self._expand, self._stretch = family.weights, family.expand, family.stretch

    def weights(self, alphas: Floats) -> Floats:
        return self._weights(alphas)

    def expand(self, boxes: Floats) -> Expansion:
        return self._expand(boxes)

    def stretch(self, boxes: Floats) -> Floats:
        return self._stretch(boxes)


class SealedSampler:
    """A sampler's counted draws, without its problem and without its uncounted bulk draws."""

    def __init__(self, sampler: Sampler) -> None:
        self.draw, self.draw_randomised = sampler.draw, sampler.draw_randomised
        self._remaining, self._rng = lambda: sampler.remaining, lambda: sampler.rng

    @property
    def remaining(self) -> int:
        return self._remaining()

    @property
    def rng(self) -> np.random.Generator:
        return self._rng()


class SealedBulkSampler:
    """The same for many runs at once."""

    def __init__(self, sampler: BulkSampler) -> None:
        self.budget, self.pull, self.contexts = sampler.budget, sampler.pull, sampler.contexts
