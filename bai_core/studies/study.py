"""A scenario worked out: its problem, its difficulty and its one seeded run."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bai_core.algorithms import ALGORITHMS
from bai_core.algorithms.interface import Algorithm
from bai_core.arrays import Floats
from bai_core.engine.recording import Drawn, record
from bai_core.engine.running import Result, prepare
from bai_core.model.families import Family, WeightTable
from bai_core.model.problem import GRID_POINTS, Problem
from bai_core.scenarios.scenario import Scenario
from bai_core.theory.hardness import Complexity, complexity


@dataclass(frozen=True, eq=False)
class Study:
    """Each part is computed when first asked for, and raises ValueError if it cannot be."""

    scenario: Scenario
    player: Algorithm | None = None  # in place of the one that the scenario names

    @cached_property
    def problem(self) -> Problem:
        return self.scenario.problem()

    @cached_property
    def hardness(self) -> Complexity:
        return complexity(self.problem, self.scenario.slack, self.scenario.delta)

    @cached_property
    def _recording(self) -> tuple[Result, list[Drawn]]:
        scenario = self.scenario
        return record(prepare(self.problem, self.algorithm, **scenario.options), scenario.seed)

    @property
    def result(self) -> Result:
        return self._recording[0]

    @property
    def runs(self) -> bool:
        try:
            return self.result is not None
        except ValueError:
            return False

    @property
    def drawn(self) -> list[Drawn]:
        """The samples of each of the result's rounds."""
        return self._recording[1]

    @property
    def algorithm(self) -> Algorithm:
        return self.player or ALGORITHMS[self.scenario.algorithm]

    @property
    def origin(self) -> float:
        """The reward that the algorithm sees as 0."""
        return 0.0

    @property
    def spacing(self) -> float:
        """The distance between neighbouring candidates, along an axis of α."""
        if self.problem.family is None:
            return 1 / (len(self.problem.alphas) - 1 or 0.5)
        return 1 / (GRID_POINTS[self.problem.dimension] - 1)

    @property
    def family(self) -> Family:
        return self.problem.family or WeightTable(self.problem.weights)

    @cached_property
    def true_means(self) -> Floats:
        """μ_{a,α} at every candidate: (K, A)."""
        return self.problem.means(self.problem.weights)

    def territory(self, points: int) -> Floats:
        """The best arm on a `points` × `points` lattice of cell centres over the α square."""
        axis = (np.arange(points) + 0.5) / points
        alphas = np.stack(np.meshgrid(axis, axis, indexing="ij"), axis=-1).reshape(-1, 2)
        means = self.problem.means(self.family.weights(alphas))
        return means.round(12).argmax(axis=0).reshape(points, points)
