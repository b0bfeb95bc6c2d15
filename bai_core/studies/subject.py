"""What every picture and sentence is drawn from. A `Study` is one, and so is a `Portrait`."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from bai_core.algorithms.interface import Algorithm
from bai_core.arrays import Floats
from bai_core.engine.recording import Drawn
from bai_core.engine.running import Result
from bai_core.model.families import Family
from bai_core.model.inputs import GRID_POINTS
from bai_core.model.problem import Problem
from bai_core.scenarios.basis import TRUTH, Basis
from bai_core.scenarios.flags import Told
from bai_core.scenarios.wording import Story, Units
from bai_core.theory.hardness import Complexity, complexity
from bai_core.theory.sensitivity import fitted_member
from bai_core.theory.tipping import Tips
from bai_core.words import listing


class Fact(NamedTuple):
    """A known moment."""

    kind: str  # a key of MOMENTS, or a name of its own
    name: str  # in the story's words
    row: Floats  # (n,): its function, at full strength


@dataclass(frozen=True, eq=False)
class Setting:
    """Words, curves and options, which can be drawn even when they make no problem."""

    name: str
    names: tuple[str, ...]
    units: Units
    story: Story
    groups: tuple[str, ...]  # empty for cells along an axis
    x: Floats  # (n,): each context's place in [0, 1]
    source: Floats  # (n,): shares, or zeros if the user has emptied it
    target: Floats
    rewards: Floats  # (K, n), in [0, 1]
    facts: tuple[Fact, ...]
    blurred: bool  # the moments are mixed with static
    delta: float
    slack: float
    budget: int
    seed: int
    basis: Basis = TRUTH
    survey: int = 0  # the people from whom every flag's width comes, if it does

    @property
    def cells(self) -> int:
        return len(self.x)

    def tell(self, sentence: str) -> str:
        """One of the app's own sentences, in the story's words, claiming no more than it may."""
        return self.story.tell(self.basis.tell(sentence))

    @property
    def known(self) -> str:
        """All that the learner knows of the target, such as "mean age"."""
        return listing([fact.name for fact in self.facts], 2)


class Subject(ABC):
    """One seeded run in its setting, with rewards in [0, 1]."""

    @property
    @abstractmethod
    def setting(self) -> Setting: ...

    @property
    @abstractmethod
    def problem(self) -> Problem: ...

    @property
    @abstractmethod
    def algorithm(self) -> Algorithm: ...

    @property
    @abstractmethod
    def hardness(self) -> Complexity: ...

    @property
    @abstractmethod
    def recording(self) -> tuple[Result, list[Drawn]]: ...

    @property
    @abstractmethod
    def family(self) -> Family:
        """The problem's own, or else its table of weights as one."""

    @property
    @abstractmethod
    def told(self) -> tuple[Told, ...]:
        """What the learner is told of each of the setting's facts, in the units of its `row`."""

    @abstractmethod
    def tips(self, index: int, row: int = 0) -> Tips:
        """The tipping points of one of those, in the same units."""

    @cached_property
    def exact_hardness(self) -> Complexity:
        """As it would be if the learner were told the truth."""
        return complexity(self.problem.with_exact_moments(), self.setting.slack, self.setting.delta)

    @cached_property
    def fitted(self) -> Floats | None:
        """The member of the family that has the known moments, if any has."""
        return fitted_member(self.problem)

    @property
    def result(self) -> Result:
        return self.recording[0]

    @property
    def drawn(self) -> list[Drawn]:
        """The samples of each of the result's rounds."""
        return self.recording[1]

    @property
    def spacing(self) -> float:
        """The distance between neighbouring candidates, along an axis of α."""
        if self.problem.family is None:
            return 1 / (len(self.problem.alphas) - 1 or 0.5)
        return 1 / (GRID_POINTS[self.problem.dimension] - 1)

    @cached_property
    def true_means(self) -> Floats:
        """μ_{a,α} at every candidate: (K, A)."""
        return self.problem.means(self.problem.weights)

    def weights_at(self, alphas: Floats) -> Floats:
        """g(α, ·) for each row of `alphas`."""
        weights = self.family.weights(alphas)
        if not self.problem.continuous:  # the path's first candidate may be no limit of the others
            weights[(alphas == 0).all(axis=1)] = self.problem.weights[0]
        return weights

    def territory(self, points: int) -> Floats:
        """The best arm on a `points` × `points` lattice of cell centres over the α square."""
        axis = (np.arange(points) + 0.5) / points
        alphas = np.stack(np.meshgrid(axis, axis, indexing="ij"), axis=-1).reshape(-1, 2)
        means = self.problem.means(self.family.weights(alphas))
        return means.round(12).argmax(axis=0).reshape(points, points)
