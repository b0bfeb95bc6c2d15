"""The complexity H_ν, with the reason when it is not finite."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Literal

import pandas as pd

from bai_core.arrays import as_number
from bai_core.model.problem import Problem, check_problem
from bai_core.theory.bounds import (
    classic_complexity,
    effective_fraction,
    lower_bound,
    oracle_bound,
    theorem_2_shape,
)
from bai_core.theory.crossing import Crossing, find_crossing
from bai_core.theory.forecast import forecast
from bai_core.theory.lower_bound.world import World, nearest_world
from bai_core.theory.refinement import refine
from bai_core.words import amount, card, percent

Obstacle = Literal["tie", "moments", "family", "promise", "width"]
REASONS: dict[Obstacle, str] = {
    "tie": "The best arms tie under the target, and no number of samples separates them. "
    "The cure is a slack.",
    "moments": "Another α matches the known moments just as well and has a different best arm. "
    "The cure is another moment.",
    "family": "No α in the family gives the target, so H_ν is undefined.",
    "promise": "The target's true moments are not what the learner is told, so H_ν is undefined. "
    "The cure is a width that reaches the truth.",
    "width": "The known moments are so inexact that another α fits them and has a different best "
    "arm. The cure is a larger survey.",
}


@dataclass(frozen=True, eq=False, repr=False)
class Complexity:
    H: float  # math.inf, or NaN if undefined, when there is an `obstacle`
    H_slack: float  # with gaps floored at the slack; H when there is none
    obstacle: Obstacle | None
    crossing: Crossing | None  # the one that gives H_slack
    stable: bool  # False if refining a continuum reached its cap first
    classic: float
    effective_fraction: float
    oracle_bound: float | None  # None with a slack, which it does not cover
    theorem_2: float  # the bound's shape, with constants of 1
    arms_share: float | None  # the part of H_slack that would remain if α* were known
    heaviest_weight: float  # max g*
    _find_lower_bound: Callable[[], float] | None = field(default=None, repr=False)
    _find_forecast: Callable[[], float] | None = field(default=None, repr=False)
    _find_nearest: Callable[[], World | None] | None = field(default=None, repr=False)

    def __repr__(self) -> str:
        lines = {
            "H": amount(self.H),
            "H_slack": amount(self.H_slack)
            if math.isfinite(self.H_slack) and self.H_slack != self.H
            else None,
            "reason": self.reason,
            "bottleneck": self.bottleneck,
            "classic": amount(self.classic),
            "effective_fraction": percent(self.effective_fraction),
            "lower_bound": None if self.lower_bound is None else amount(self.lower_bound),
        }
        return card("Complexity", **{name: text for name, text in lines.items() if text})

    def table(self) -> pd.DataFrame:
        """One row, so that those of many problems can be concatenated."""
        names = (
            "H H_slack obstacle bottleneck arms_share classic effective_fraction lower_bound "
            "oracle_bound theorem_2 heaviest_weight forecast"
        )
        return pd.DataFrame([{name: getattr(self, name) for name in names.split()}])

    @cached_property
    def lower_bound(self) -> float | None:
        """The least mean τ of a δ-correct learner not told α*, worked out when first asked for.

        None with a slack, if no α gives the target, or if the moments told are false.
        """
        return None if self._find_lower_bound is None else self._find_lower_bound()

    @cached_property
    def forecast(self) -> float:
        """Guaranteed TACTIC's τ if every estimate were exact, worked out when first asked for.

        It is infinite, or NaN, wherever H_slack is.
        """
        if self._find_forecast is None or math.isinf(self.H_slack):
            return self.H_slack
        return self._find_forecast()

    @cached_property
    def nearest(self) -> World | None:
        """The hardest world to rule out in which another arm wins, if the lower bound is finite."""
        return None if self._find_nearest is None else self._find_nearest()

    @property
    def reason(self) -> str | None:
        return None if self.obstacle is None else REASONS[self.obstacle]

    @property
    def bottleneck(self) -> Literal["arms", "alpha"] | None:
        """The arms, unless not knowing α* more than doubles the difficulty."""
        if self.arms_share is None:
            return None
        return "arms" if self.arms_share >= 0.5 else "alpha"


def complexity(problem: Problem, slack: float = 0.0, delta: float = 0.05) -> Complexity:
    """H_ν = inf {1/ε² : S(ε) ≤ 1/ε²}, as docs/model.md defines it, and its yardsticks.

    >>> from bai_core import PRESETS
    >>> round(complexity(PRESETS["five bumps"].scenario.problem()).H, 3)
    1171.408
    """
    check_problem(problem)
    slack = as_number("slack", slack, 0)
    classic, fraction = classic_complexity(problem), effective_fraction(problem)
    bound = oracle_bound(problem, delta)
    shown_bound = None if slack else bound
    heaviest = float(problem.true_weights.max())
    if problem.true_index is None or not problem.promise_holds:
        nan = math.nan
        broken: Obstacle = "family" if problem.true_index is None else "promise"
        return Complexity(
            nan, nan, broken, None, True, classic, fraction, shown_bound, nan, None, heaviest
        )

    plain, stable = _crossing(problem, 0.0)
    crossing, stable = _crossing(problem, slack) if slack else (plain, stable)
    obstacle: Obstacle | None = None
    if math.isinf(plain.H):
        obstacle = "tie" if math.isinf(classic) else "moments"
        if obstacle == "moments" and problem.has_width:
            exact, _ = _crossing(problem.with_exact_moments(), 0.0)
            obstacle = "moments" if math.isinf(exact.H) else "width"
    told = problem.weights[[problem.true_index]]
    arms_alone = find_crossing(problem.misfit(told), problem.means(told), problem.best_arm, slack).H
    return Complexity(
        H=plain.H,
        H_slack=crossing.H,
        obstacle=obstacle,
        crossing=crossing,
        stable=stable,
        classic=classic,
        effective_fraction=fraction,
        oracle_bound=shown_bound,
        theorem_2=theorem_2_shape(crossing.H, crossing.gaps, delta, problem.dimension),
        arms_share=min(arms_alone / crossing.H, 1.0) if 0 < crossing.H < math.inf else None,
        heaviest_weight=heaviest,
        _find_lower_bound=None if slack else partial(lower_bound, problem, delta),
        _find_forecast=partial(forecast, problem, delta, slack),
        _find_nearest=None if slack else partial(nearest_world, problem),
    )


def _crossing(problem: Problem, slack: float) -> tuple[Crossing, bool]:
    if problem.continuous and problem.family is not None:
        return refine(problem, problem.family, slack)
    misfit, means = problem.misfit(problem.weights), problem.means(problem.weights)
    return find_crossing(misfit, means, problem.best_arm, slack, problem.alphas), True
