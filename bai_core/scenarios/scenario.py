"""A scenario: every setting behind one run, as one immutable and hashable value."""

import math
import re
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from bai_core.algorithms import ALGORITHMS
from bai_core.algorithms.interface import CONSTANTS
from bai_core.arrays import ZERO, Floats, as_number, as_whole, check_choice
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
from bai_core.model.inputs import as_populations
from bai_core.model.moments import MOMENTS, moment_functions
from bai_core.model.noise import Noise, Noisy, as_noise
from bai_core.model.problem import Problem
from bai_core.model.widths import MAX_SURVEY, survey_width
from bai_core.scenarios.flags import Flag, Told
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
    flags: tuple[Flag, ...] = ()  # a known moment without one is told exactly
    survey: int = 0  # how many people were surveyed, if that is what sets every flag's width

    def __post_init__(self) -> None:
        checked: dict[str, object] = {
            name: as_number(name, getattr(self, name), *RANGES[name])
            for name in ("delta", "slack", "strength")
        }
        checked["noise"] = as_noise(self.noise, RANGES["noise"][1])
        checked["budget"] = as_whole("budget", self.budget, 1, MAX_BUDGET)
        checked["seed"] = as_whole("seed", self.seed, 0, MAX_SEED)
        checked["survey"] = as_whole("survey", self.survey, 0, MAX_SURVEY)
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
        self._check_flags()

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

    def _check_flags(self) -> None:
        for flag in self.flags:
            if not isinstance(flag, Flag):
                raise ValueError(f"each of the flags must be a Flag, got {flag!r:.40}")
            check_choice("a flag's moment", flag.moment, self.moments)
            rows = self.cells if flag.moment == "shares" else 1
            if len(flag.error) not in (0, rows):
                raise ValueError(
                    f"the error of the flag on {flag.moment} must hold {rows} "
                    f"value{'s' * (rows > 1)}, got {len(flag.error)}"
                )
            if flag.within and self.survey:
                raise ValueError("a flag's width comes from the survey or is set by hand, not both")
        if len({flag.moment for flag in self.flags}) < len(self.flags):
            raise ValueError("a moment may have only one flag")
        # One form for one meaning, so that equal scenarios compare equal.
        telling = (flag for flag in self.flags if flag.error or flag.within)
        object.__setattr__(self, "flags", tuple(sorted(telling, key=lambda flag: flag.moment)))

    def changed(self, **settings: Any) -> "Scenario":
        """A copy with these settings, less whatever part of its flags they leave no room for."""
        if "flags" in settings or not self.flags:
            return replace(self, **settings)
        bare = replace(self, flags=(), **settings)
        kept = (
            Flag(flag.moment, self._error_in(bare, flag), 0.0 if bare.survey else flag.within)
            for flag in self.flags
            if flag.moment in bare.moments
        )
        return replace(bare, flags=tuple(kept))

    def _error_in(self, other: "Scenario", flag: Flag) -> tuple[float, ...]:
        """An error in a share goes with its group, and is forgotten if groups come or go."""
        if flag.moment != "shares" or not flag.error:
            return flag.error
        if set(other.groups) == set(self.groups):
            return tuple(flag.error[self.groups.index(group)] for group in other.groups)
        return flag.error if other.cells == self.cells else ()

    def flag(self, moment: str) -> Flag:
        check_choice("moment", moment, self.moments)
        return next((flag for flag in self.flags if flag.moment == moment), Flag(moment))

    def _with_flag(self, flag: Flag) -> "Scenario":
        others = (other for other in self.flags if other.moment != flag.moment)
        return self.changed(flags=(*others, flag))

    def with_known(self, moment: str, value: float, row: int = 0) -> "Scenario":
        """The flag moved to `value`, in its own units. Among shares, the others give way."""
        told = self.told(moment)
        row = as_whole("row", row, 0, len(told.known) - 1)
        value = min(max(as_number("value", value, -math.inf), told.low[row]), told.high[row])
        error = told.known + (value - told.known[row]) * told.direction(row) - told.truth
        error[np.abs(error) < ZERO] = 0.0
        return self._with_flag(replace(self.flag(moment), error=tuple(error.tolist())))

    def with_width(self, moment: str, within: float) -> "Scenario":
        """A width set by hand. Any survey is forgotten, and other flags keep the width it gave."""
        widths = {name: float(self.told(name).within.max()) for name in self.moments}
        widths[self.flag(moment).moment] = within
        flags = tuple(replace(self.flag(name), within=width) for name, width in widths.items())
        return self.changed(flags=flags, survey=0)

    def with_survey(self, people: int, seed: int | None = None) -> "Scenario":
        """Every width from a survey of `people`. With a seed it is drawn, and moves the flags."""
        surveyed = self.changed(survey=as_whole("people", people, 1, MAX_SURVEY))
        if seed is None:
            return surveyed
        target = population("target", self.target, self.cells)
        rng = np.random.default_rng(as_whole("seed", seed, 0, MAX_SEED))
        luck = rng.multinomial(surveyed.survey, target) / surveyed.survey - target
        errors = (moment_functions([name], self.x) @ luck for name in self.moments)
        return surveyed.changed(flags=tuple(map(Flag, self.moments, map(tuple, errors))))

    def with_exact_moments(self) -> "Scenario":
        return self.changed(flags=(), survey=0)

    def told(self, moment: str) -> Told:
        """The truth, the flag and its width. A flag stops at the end of its moment's range."""
        flag, functions = self.flag(moment), moment_functions([moment], self.x)
        truth = functions @ population("target", self.target, self.cells)
        low, high = functions.min(axis=1), functions.max(axis=1)
        if not self.groups:
            low, high = -np.ones(1), np.ones(1)
        earlier = self.moments[: self.moments.index(moment)]
        first = len(moment_functions(earlier, self.x)) if earlier else 0
        rows = slice(first, first + len(truth))
        known = (truth + flag.error).clip(low, high) if flag.error else truth
        within = np.full(len(truth), flag.within)
        if self.survey:
            within = survey_width(self.survey, self.moment_ranges())[rows] / self.strength
        return Told(truth, known, within, low, high, rows)

    def moment_ranges(self) -> Floats:
        """How far apart two people's answers can be, for each of the problem's moments."""
        signal = self.strength * moment_functions(self.moments, self.x)
        if not self.groups:
            # A cell's centre stops short of the end of the range, and a person need not.
            return np.full(len(signal), 2.0)
        # Among a few groups static can cancel the signal, but not a flag's error in it.
        mixed = moment_functions(self.moments, self.x, self.strength)
        return np.maximum(np.ptp(mixed, axis=1), np.ptp(signal, axis=1))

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
        problem = self._exact_problem()
        if not self.flags and not self.survey:
            return problem
        told = [self.told(name) for name in self.moments]
        errors = self.strength * np.concatenate([each.known - each.truth for each in told])
        within = self.strength * np.concatenate([each.within for each in told])
        return problem.with_moments(problem.target_moments + errors, within)

    def _exact_problem(self) -> Problem:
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
