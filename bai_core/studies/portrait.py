"""Any `Problem`, put as the pictures expect a scenario: with names, an axis and rewards in [0, 1].

The run and H_ν are those of the problem as it was given. Only then are the rewards rescaled, and
the scenario's units scale them back wherever a number is shown.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from numbers import Real
from typing import Any

import numpy as np

from bai_core.algorithms.interface import Round
from bai_core.arrays import Floats
from bai_core.engine.recording import Drawn, record
from bai_core.engine.running import Result, Setup
from bai_core.model.families import Family, WeightTable
from bai_core.model.problem import Problem
from bai_core.scenarios.scenario import Scenario
from bai_core.scenarios.wording import Story, Units, check_labels
from bai_core.studies.study import Study
from bai_core.theory.hardness import Complexity, complexity

_MOST_BARS = 12  # more numbered contexts than this are drawn as a curve


@dataclass(frozen=True, eq=False)
class Portrait(Scenario):
    """It describes `shown`, and not its own curves. It cannot be edited or stored."""

    shown: Problem = field(kw_only=True)

    def __post_init__(self) -> None:
        """None of a scenario's limits applies."""

    @property
    def names(self) -> tuple[str, ...]:
        return self.arm_names

    @property
    def cells(self) -> int:
        return len(self.shown.source)

    def heights(self) -> tuple[Floats, Floats]:
        return self.shown.source, self.shown.target

    def rewards(self) -> Floats:
        return self.shown.rewards

    def moment_row(self, name: str) -> Floats:
        if name == "mean":
            return super().moment_row(name)
        return self.shown.moments[self.moments.index(name)]

    def problem(self) -> Problem:
        return self.shown


@dataclass(frozen=True, eq=False)
class ProblemStudy(Study):
    setup: Setup = field(kw_only=True)

    @classmethod
    def of(
        cls,
        setup: Setup,
        seed: int,
        names: Sequence[str] | None = None,
        contexts: Sequence[Any] | None = None,
        context_name: str = "context",
    ) -> "ProblemStudy":
        problem = setup.problem
        low, high = problem.reward_range
        noise = problem.noise if problem.bernoulli else problem.sigma / (high - low)
        arm_names = [f"Arm {arm}" for arm in range(problem.arm_count)] if names is None else names
        portrait = Portrait(
            shown=replace(problem, rewards=problem.chances, noise=noise, reward_range=(0.0, 1.0)),
            noise=noise,
            delta=setup.options.delta,
            slack=setup.options.slack / (high - low),
            budget=setup.budget,
            seed=seed,
            arm_names=_labels("names", arm_names, problem.arm_count),
            units=Units(zero=low, scale=high - low),
            **_axis(contexts, context_name, len(problem.source)),
        )
        portrait = replace(portrait, moments=_moment_names(problem, portrait.x))
        return cls(portrait, setup.algorithm, setup=setup)

    @cached_property
    def hardness(self) -> Complexity:
        return complexity(self.setup.problem, self.setup.options.slack, self.scenario.delta)

    @cached_property
    def original(self) -> tuple[Result, list[Drawn]]:
        """The run in the problem's own units."""
        return record(self.setup, self.scenario.seed)

    @cached_property
    def _recording(self) -> tuple[Result, list[Drawn]]:
        (result, drawn), units = self.original, self.scenario.units
        rounds = tuple(_rescaled(snapshot, units) for snapshot in result.rounds)
        batches = [d._replace(sums=(d.sums - units.zero * d.counts) / units.scale) for d in drawn]
        return replace(result, rounds=rounds), batches

    @property
    def origin(self) -> float:
        return -self.scenario.units.zero / self.scenario.units.scale

    @cached_property
    def family(self) -> Family:
        return self.problem.family or WeightTable(self.problem.weights)


def _rescaled(snapshot: Round, units: Units) -> Round:
    zeros = {"estimates": units.zero, "intervals": units.zero, "gaps": 0, "arm_tolerance": 0}
    values = {name: getattr(snapshot, name) for name in zeros}
    scaled = {name: (v - zeros[name]) / units.scale for name, v in values.items() if v is not None}
    return replace(snapshot, **scaled)


def _labels(name: str, values: Sequence[Any], count: int) -> tuple[str, ...]:
    if isinstance(values, str) or np.shape(values) != (count,):
        raise ValueError(f"{name} must be a list of {count:,}, got {values!r:.40}")
    labels = tuple(f"{each:g}" if isinstance(each, float) else str(each) for each in values)
    check_labels(name, labels)
    return labels


def _axis(contexts: Sequence[Any] | None, name: str, count: int) -> dict[str, Any]:
    """Bars with labels or, for many evenly spaced numbers, an axis."""
    values = list(range(count)) if contexts is None else contexts
    groups = _labels("contexts", values, count)
    if count < 2 or not all(isinstance(each, Real) for each in values):
        return {"groups": groups, "story": Story(context="group", low=-0.5, high=count - 0.5)}
    x = np.array(values, dtype=float)
    steps = np.diff(x)
    if count > _MOST_BARS and steps[0] > 0 and np.allclose(steps, steps[0], rtol=1e-6, atol=0):
        return {"story": Story(context=name, low=x[0] - steps[0] / 2, high=x[-1] + steps[0] / 2)}
    story = Story(context=name, low=x.min(), high=x.max())
    return {"groups": groups, "story": story, "positions": tuple((x - x.min()) / story.span)}


def _moment_names(problem: Problem, x: Floats) -> tuple[str, ...]:
    """The first moment that is a straight line in the context is its mean, and gets the flag."""
    names = [f"moment {row}" for row in range(len(problem.moments))]
    seen = problem.source > 0
    for row, values in enumerate(problem.moments[:, seen]):
        if np.ptp(values) > 0 and abs(np.corrcoef(values, x[seen])[0, 1]) > 1 - 1e-12:
            names[row] = "mean"
            break
    return tuple(names)
