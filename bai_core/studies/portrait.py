"""Any `Problem`, put as the pictures expect: with names, an axis and rewards in [0, 1].

The run and H_ν are those of the problem as it was given. Only then are the rewards rescaled, and
the setting's units scale them back wherever a number is shown.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from numbers import Real
from typing import Any

import numpy as np

from bai_core.algorithms.interface import Algorithm, Round
from bai_core.arrays import Floats
from bai_core.engine.recording import Drawn, record
from bai_core.engine.running import Result, Setup
from bai_core.messages import printable
from bai_core.model.curves import cell_centres
from bai_core.model.families import Family, WeightTable
from bai_core.model.moments import moment_functions
from bai_core.model.problem import Problem
from bai_core.scenarios.flags import Told
from bai_core.scenarios.showable import drawable_units, printable_names
from bai_core.scenarios.wording import Story, Units, check_labels
from bai_core.studies.subject import Fact, Setting, Subject
from bai_core.theory.hardness import Complexity, complexity
from bai_core.theory.tipping import Tips, tipping_points

_MOST_BARS = 12  # more numbered contexts than this are drawn as a curve


@dataclass(frozen=True, eq=False)
class Portrait(Subject):
    setup: Setup
    seed: int
    names: Sequence[str] | None = None
    contexts: Sequence[Any] | None = None  # a number or a label for each
    context_name: str = "context"

    @cached_property
    def setting(self) -> Setting:
        problem, options = self.problem, self.setup.options
        low, high = self.setup.problem.reward_range
        numbered = [f"Arm {arm}" for arm in range(problem.arm_count)]
        names = _labels("names", numbered if self.names is None else self.names, problem.arm_count)
        story, groups, x = _axis(self.contexts, self.context_name, len(problem.source))
        return Setting(
            name=story.question,
            names=names,
            units=drawable_units(Units(zero=low, scale=high - low)),
            story=story,
            groups=groups,
            x=x,
            source=problem.source,
            target=problem.target,
            rewards=problem.rewards,
            facts=_facts(problem, story, x),
            blurred=False,
            delta=options.delta,
            slack=options.slack / (high - low),
            budget=self.setup.budget,
            seed=self.seed,
        )

    @cached_property
    def problem(self) -> Problem:
        given = self.setup.problem
        low, high = given.reward_range
        noise = given.noise if given.bernoulli else given.sigma / (high - low)
        return replace(given, rewards=given.chances, noise=noise, reward_range=(0.0, 1.0))

    @cached_property
    def family(self) -> Family:
        return self.problem.family or WeightTable(self.problem.weights)

    @property
    def algorithm(self) -> Algorithm:
        return self.setup.algorithm

    @cached_property
    def hardness(self) -> Complexity:
        options = self.setup.options
        return complexity(self.setup.problem, options.slack, options.delta)

    @cached_property
    def told(self) -> tuple[Told, ...]:
        problem, told = self.problem, []
        for n, fact in enumerate(self.setting.facts):
            truth, known = self._in_flag_units(
                n, problem.target_moments[n], problem.known_moments[n]
            )
            edge = self._in_flag_units(n, problem.known_moments[n] + problem.within[n])[0]
            parts = truth, known, abs(edge - known), fact.row.min(), fact.row.max()
            told.append(Told._make([*np.array(parts)[:, None], slice(n, n + 1)]))
        return tuple(told)

    def tips(self, index: int, row: int = 0) -> Tips:
        tips = [
            tip and tip._replace(value=self._in_flag_units(index, tip.value)[0])
            for tip in tipping_points(self.problem, index)
        ]
        low, high = self._in_flag_units(index, 0, 1)
        return Tips._make(tips if low < high else reversed(tips))

    def _in_flag_units(self, index: int, *values: float) -> list[float]:
        """A mean's flag has units of its own, of which the problem's are a straight line."""
        fact, seen = self.setting.facts[index], self.problem.source > 0
        if fact.kind != "mean":
            return list(map(float, values))
        own, row = self.problem.moments[index, seen], fact.row[seen]
        low, high = own.argmin(), own.argmax()
        slope = (row[high] - row[low]) / (own[high] - own[low])
        return [float(row[low] + slope * (value - own[low])) for value in values]

    @cached_property
    def original(self) -> tuple[Result, list[Drawn]]:
        """The run in the problem's own units."""
        return record(self.setup, self.seed)

    @cached_property
    def recording(self) -> tuple[Result, list[Drawn]]:
        (result, drawn), (low, high) = self.original, self.setup.problem.reward_range
        rounds = tuple(_rescaled(snapshot, low, high - low) for snapshot in result.rounds)
        batches = [d._replace(sums=(d.sums - low * d.counts) / (high - low)) for d in drawn]
        return replace(result, rounds=rounds), batches


def _rescaled(snapshot: Round, low: float, span: float) -> Round:
    zeros = {"estimates": low, "intervals": low, "gaps": 0, "arm_tolerance": 0}
    values = {name: getattr(snapshot, name) for name in zeros}
    scaled = {name: (v - zeros[name]) / span for name, v in values.items() if v is not None}
    if made := snapshot.estimator:
        scaled["estimator"] = replace(made, centre=(made.centre - low) / span)
    return replace(snapshot, **scaled)


def _labels(name: str, values: Sequence[Any], count: int) -> tuple[str, ...]:
    if isinstance(values, str) or np.shape(values) != (count,):
        raise ValueError(f"{name} must be a list of {count:,}, got {values!r:.40}")
    labels = tuple(f"{each:g}" if isinstance(each, float) else str(each) for each in values)
    check_labels(name, labels)
    return printable_names(labels)


def _axis(
    contexts: Sequence[Any] | None, name: str, count: int
) -> tuple[Story, tuple[str, ...], Floats]:
    """Bars with labels or, for many evenly spaced numbers, an axis; and each context's place."""
    values = list(range(count)) if contexts is None else contexts
    groups, evenly = _labels("contexts", values, count), cell_centres(count)
    if count < 2 or not all(isinstance(each, Real) for each in values):
        return Story(context="group", low=-0.5, high=count - 0.5), groups, evenly
    x = np.array(values, dtype=float)
    steps, story = np.diff(x), Story(context=name)
    story = replace(story, context=printable(name))
    if count > _MOST_BARS and steps[0] > 0 and np.allclose(steps, steps[0], rtol=1e-6, atol=0):
        return replace(story, low=x[0] - steps[0] / 2, high=x[-1] + steps[0] / 2), (), evenly
    story = replace(story, low=x.min(), high=x.max())
    return story, groups, (x - x.min()) / story.span


def _facts(problem: Problem, story: Story, x: Floats) -> tuple[Fact, ...]:
    """The first moment that is a straight line in the context is its mean, and gets the flag."""
    facts = [Fact(f"moment {n}", f"moment {n}", row) for n, row in enumerate(problem.moments)]
    seen = problem.source > 0
    for n, values in enumerate(problem.moments[:, seen]):
        if np.ptp(values) > 0 and abs(np.corrcoef(values, x[seen])[0, 1]) > 1 - 1e-12:
            facts[n] = Fact("mean", f"mean {story.context}", moment_functions(["mean"], x)[0])
            break
    return tuple(facts)
