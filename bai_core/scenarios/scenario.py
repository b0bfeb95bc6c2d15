"""A scenario: every setting behind one run, as one immutable and hashable value."""

import math
import re
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from bai_core.algorithms import ALGORITHMS
from bai_core.algorithms.interface import CONSTANTS
from bai_core.arrays import Floats, as_number, as_whole, check_choice
from bai_core.messages import quoted
from bai_core.model import families
from bai_core.model.curves import (
    CELLS,
    MAX_HEIGHT,
    POPULATION_SHAPES,
    REWARD_SHAPES,
    Curve,
    cell_centres,
    population,
    spread_arms,
)
from bai_core.model.moments import MOMENTS, moment_functions
from bai_core.model.noise import Noise, Noisy, as_noise
from bai_core.model.problem import Problem, as_populations
from bai_core.scenarios.wording import Story, Units, check_labels
from bai_core.words import significant

MAX_ARMS = 20
MAX_GROUPS = 100
MAX_CANDIDATES = 20
MAX_SEED = 2**31 - 1
MAX_BUDGET = 10**15
# A fixed-budget algorithm spends all that it is given, so it needs less than the default.
FIXED_BUDGET = 10_000
RANGES = {
    "noise": (0.0, 1000.0),
    "delta": (1e-12, 0.999),
    "slack": (0.0, 1.0),
    "strength": (0.01, 1.0),
}
FAMILIES = {
    "path": "Path between the populations",
    "tilt": "Unknown centre",
    "tilt2": "Unknown centre and spread",
    "shares": "Straight line of shares",
    "listed": "A list of candidates",
}


@dataclass(frozen=True)
class Scenario(Noisy):
    """The defaults are five bumps. Contexts are 200 cells of [0, 1], or else the `groups`.

    >>> Scenario().changed(noise=1.0).problem().best_arm
    3
    """

    source: Curve = field(default=Curve("normal", (0.3, 0.3)))
    target: Curve = field(default=Curve("normal", (0.7, 0.3)))
    arms: tuple[Curve, ...] = spread_arms("bump", 5)
    family: str = "path"
    moments: tuple[str, ...] = ("mean",)
    strength: float = 1.0
    noise: Noise = 0.5  # σ, or "bernoulli" for yes/no rewards
    algorithm: str = "tactic"
    constants: str = "guaranteed"
    delta: float = 0.05
    slack: float = 0.0
    budget: int = MAX_BUDGET
    seed: int = 0
    arm_names: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()  # with groups, every curve is a table with one value for each
    positions: tuple[float, ...] = ()  # each group's x in [0, 1]; evenly spaced if left out
    units: Units = field(default_factory=Units)
    fitted: bool = False  # estimated from a user's data, so private until they share it
    story: Story = field(default_factory=Story)
    # The family "listed": each candidate's head count or share in every group.
    candidates: tuple[tuple[float, ...], ...] = ()

    def __post_init__(self) -> None:
        checked: dict[str, object] = {
            name: as_number(name, getattr(self, name), *RANGES[name])
            for name in ("delta", "slack", "strength")
        }
        checked["noise"] = as_noise(self.noise, RANGES["noise"][1])
        checked["budget"] = as_whole("budget", self.budget, 1, MAX_BUDGET)
        checked["seed"] = as_whole("seed", self.seed, 0, MAX_SEED)
        checked["positions"] = tuple(as_number("a position", x, 0, 1) for x in self.positions)
        checked["candidates"] = tuple(map(_as_candidate, self.candidates))
        for name in ("arms", "moments", "arm_names", "groups"):
            checked[name] = tuple(getattr(self, name))
        for name, value in checked.items():
            object.__setattr__(self, name, value)
        check_choice("family", self.family, FAMILIES)
        if not isinstance(self.algorithm, str):
            raise ValueError(f"algorithm must be a registered name, got {self.algorithm!r:.40}")
        ALGORITHMS.find(self.algorithm)
        check_choice("constants", self.constants, CONSTANTS)
        if not isinstance(self.fitted, bool):
            raise ValueError(f"fitted must be true or false, got {self.fitted!r:.40}")
        self._check_curves()
        self._check_names()
        self._check_moments()
        self._check_candidates()

    def _check_curves(self) -> None:
        check_choice("the source's shape", self.source.shape, POPULATION_SHAPES)
        check_choice("the target's shape", self.target.shape, POPULATION_SHAPES)
        as_whole("the number of arms", len(self.arms), 2, MAX_ARMS)
        for number, arm in enumerate(self.arms, 1):
            check_choice(f"the shape of arm {number}", arm.shape, REWARD_SHAPES)
            if max(arm.values) > 1:
                raise ValueError(
                    f"rewards must lie in [0, 1]; arm {number} has {max(arm.values):g}"
                )
        for curve in (self.source, self.target, *self.arms) if self.groups else ():
            if curve.shape != "table" or len(curve.values) != len(self.groups):
                raise ValueError("with groups, every curve must be a table of one value per group")

    def _check_names(self) -> None:
        check_labels("arm names", self.arm_names)
        check_labels("groups", self.groups)
        as_whole("the number of groups", len(self.groups), 0, MAX_GROUPS)
        if len(self.arm_names) not in (0, len(self.arms)):
            raise ValueError(f"{len(self.arms)} arms cannot take {len(self.arm_names)} arm names")
        if len(self.positions) not in (0, len(self.groups)):
            raise ValueError("positions must hold one value per group")

    def _check_moments(self) -> None:
        for name in self.moments:
            check_choice("a moment", name, self.available_moments)
        if not self.moments or len(set(self.moments)) < len(self.moments):
            raise ValueError("the learner needs at least one known moment, each listed once")

    def _check_candidates(self) -> None:
        if (self.family == "listed") != bool(self.candidates):
            raise ValueError('candidates go with the family "listed", and with no other')
        if self.candidates:
            as_whole("the number of candidates", len(self.candidates), 2, MAX_CANDIDATES)
        if any(not self.groups or len(each) != len(self.groups) for each in self.candidates):
            raise ValueError("candidates need groups, and each must hold one value per group")

    def changed(self, **settings: Any) -> "Scenario":
        return replace(self, **settings)

    def with_arm(self, index: int, curve: Curve) -> "Scenario":
        return self.changed(arms=(*self.arms[:index], curve, *self.arms[index + 1 :]))

    def with_population(self, side: str, curve: Curve) -> "Scenario":
        """A new "source" or "target". A candidate that was the target goes on being it."""
        true = self.true_candidate
        if side != "target" or true is None:
            return self.changed(**{side: curve})
        listed = (*self.candidates[:true], curve.values, *self.candidates[true + 1 :])
        return self.changed(target=curve, candidates=listed)

    @property
    def true_candidate(self) -> int | None:
        """The listed candidate that has the target's shares, if one has."""
        target = np.array(self.target.values)
        fitting = [
            (shares == self.target.values, index)
            for index, shares in enumerate(self.candidates)
            if np.abs(_shares(np.array(shares)) - _shares(target)).sum() < 1e-10
        ]
        return max(fitting)[1] if fitting else None

    @property
    def available_families(self) -> tuple[str, ...]:
        return tuple(name for name in FAMILIES if self.groups or name != "listed")

    @property
    def available_moments(self) -> tuple[str, ...]:
        return tuple(name for name in MOMENTS if self.groups or name != "shares")

    def moment_name(self, moment: str) -> str:
        """In the story's words and units, such as "mean age" or "share above 55"."""
        story = self.story
        middle = significant(story.low + story.span / 2)
        told = {
            "mean": f"mean {story.context}",
            "upper": "share in the later groups" if self.groups else f"share above {middle}",
            "shares": f"{story.context} mix",
        }
        return told.get(moment, moment)

    @property
    def names(self) -> tuple[str, ...]:
        """What the arms are called in a sentence, where a bare number would read as a result."""
        labels = self.arm_names or [str(n + 1) for n in range(len(self.arms))]
        numbered = all(re.fullmatch(r"-?[\d.]+", label) for label in labels)
        return tuple(f"Arm {label}" if numbered else label for label in labels)

    @property
    def cells(self) -> int:
        return len(self.groups) or CELLS

    @property
    def x(self) -> Floats:
        return np.array(self.positions) if self.positions else cell_centres(self.cells)

    @property
    def options(self) -> dict[str, Any]:
        """Keywords for `run` and `simulate`, less the algorithm and the seed."""
        names = ("delta", "slack", "constants", "budget")
        return {name: getattr(self, name) for name in names}

    def heights(self) -> tuple[Floats, Floats]:
        """The source and the target in each cell, unchecked and not yet normalised."""
        x = cell_centres(self.cells)
        return self.source.at(x), self.target.at(x)

    def moment_row(self, name: str) -> Floats:
        """A moment's function, at the scale that it has at full strength."""
        return moment_functions([name], self.x, self.strength)[0] / self.strength

    def populations(self) -> tuple[Floats, Floats]:
        return (
            population("source", self.source, self.cells),
            population("target", self.target, self.cells),
        )

    def rewards(self) -> Floats:
        return np.array([arm.at(cell_centres(self.cells)) for arm in self.arms]).clip(0, 1)

    def problem(self) -> Problem:
        """Raises SupportError, a ValueError, if the source does not cover the target."""
        source, target = as_populations(*self.populations())
        rest = moment_functions(self.moments, self.x, self.strength), self.rewards(), self.noise
        if self.family == "path":
            return Problem.from_path(source, target, *rest)
        if self.family == "listed":
            listed = self._candidate_shares(source, target)
            return Problem.from_candidates(source, target, listed, self.true_candidate, *rest)
        if self.family == "shares":
            line = families.Shares(source, target)
            return Problem.from_family(source, target, line, line.alpha(np.ones(1)), *rest)
        tilt, alpha = _fit_tilt(source, target, self.x, 1 if self.family == "tilt" else 2)
        return Problem.from_family(source, target, tilt, alpha, *rest)

    def _candidate_shares(self, source: Floats, target: Floats) -> Floats:
        shares = np.array([_shares(np.array(each)) for each in self.candidates])
        for number, row in enumerate(shares, 1):
            if not row.any():
                raise ValueError(f"candidate {number} is empty: give some group a positive share")
            if unseen := np.flatnonzero((row > 0) & (source == 0)).tolist():
                raise ValueError(
                    f"candidate {number} gives a share to {quoted(self.groups[unseen[0]])}, "
                    "which is never sampled"
                )
        if (true := self.true_candidate) is not None:
            shares[true] = target
        return shares


def _as_candidate(shares: object) -> tuple[float, ...]:
    if not isinstance(shares, list | tuple | np.ndarray):
        raise ValueError(f"each of the candidates must be a list of shares, got {shares!r:.40}")
    return tuple(as_number("a candidate's share", share, 0, MAX_HEIGHT) for share in shares)


def _shares(counts: Floats) -> Floats:
    return counts / (counts.sum() or 1)


def _fit_tilt(
    source: Floats, target: Floats, x: Floats, dimension: int
) -> tuple[families.Tilt, Floats | None]:
    """A tilt in x, and in x² if d = 2, wide enough for the target; and α*, if it holds one."""
    features = np.array([2 * x - 1, (2 * x - 1) ** 2])[:dimension]
    shared = target > 0
    design = np.vstack([features, np.ones_like(x)]).T[shared]
    theta = np.linalg.lstsq(design, np.log(target[shared] / source[shared]))[0][:dimension]
    reach = np.array([min(max(3, math.ceil(1.3 * abs(value))), 300) for value in theta], float)
    labels = ("centre", "spread")[:dimension]
    tilt = families.Tilt(source, features, np.column_stack([-reach, reach]), labels)
    alpha = tilt.alpha(theta).clip(0, 1)
    holds_target = np.abs(tilt.weights(alpha[None])[0] * source - target).sum() < 1e-10
    return tilt, alpha if holds_target else None
