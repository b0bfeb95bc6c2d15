"""A flag in the user's hand: where it takes the other flags, and where it tips the answer.

With three groups or more, a share that moves alone soon matches no α, and the run notices. So a
share that says much about α takes the others with it, along the family, where it fools the run.
"""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import brentq

from bai_core.arrays import Floats, as_number, as_whole
from bai_core.model.families import Family
from bai_core.model.problem import Problem
from bai_core.scenarios.edits import with_drawing
from bai_core.scenarios.flags import Flag
from bai_core.scenarios.scenario import Scenario
from bai_core.scenarios.telling import flag_tips
from bai_core.theory.tipping import Tip, Tips

_MOST_LEVERAGE = 4  # no other flag may move this many times as far as the one in hand


def with_drag(scenario: Scenario, drag: Mapping[str, Any]) -> Scenario:
    """What a picture reports on release: a curve's heights, a flag's place or width, or a reset."""
    if "flag" not in drag:
        return with_drawing(scenario, drag["curve"], drag["heights"])
    if drag["flag"] is None:
        return scenario.with_exact_moments()
    if "within" in drag:
        return scenario.with_width(drag["flag"], drag["within"])
    if drag["known"] is None:
        return with_true_flags(scenario, drag["flag"])
    return with_flag_at(scenario, drag["flag"], drag["known"], drag["row"])


def with_true_flags(scenario: Scenario, only: str | None = None) -> Scenario:
    """Every flag, or `only` that one, back on the truth. Widths stay."""
    return _with_errors(scenario, dict.fromkeys([only] if only else scenario.moments, ()))


def static_in(scenario: Scenario, moment: str) -> float:
    """What a weak moment's static adds to its flag's reading. Shares are drawn without it."""
    if scenario.strength == 1 or moment == "shares":
        return 0.0
    reading = scenario.moment_row(moment) @ scenario.populations()[1]
    return float(reading - scenario.told(moment).truth[0])


def with_flag_at(scenario: Scenario, moment: str, value: float, row: int = 0) -> Scenario:
    """`value` is as the flag reads, static and all."""
    truth = scenario.told(moment).truth
    row, value = as_whole("row", row, 0, len(truth) - 1), as_number("value", value, -math.inf)
    value -= static_in(scenario, moment)
    if (track := _track(scenario, moment, row)) is not None:
        shares = track.member(row, value)
        scenario = _with_errors(scenario, {moment: tuple((shares - truth).round(14).tolist())})
    return scenario.with_known(moment, value, row)  # past the family's end, it goes on alone


def with_errors_of(old: Scenario, new: Scenario) -> Scenario:
    """As groups come or go, those that stay keep the errors in their flags, as far as they can."""
    if "shares" not in old.moments or "shares" not in new.moments or new.cells == old.cells:
        return new
    errors = dict(zip(old.groups, old.flag("shares").error, strict=False))
    kept, heights = [errors.get(group, 0.0) for group in new.groups], new.heights()[1]
    truth = heights / (heights.sum() or 1)
    known = np.maximum(truth + kept, 0)
    if not any(kept) or not known.any():
        return new
    return _with_errors(new, {"shares": tuple((known / known.sum() - truth).tolist())})


def tips_of(scenario: Scenario, problem: Problem, moment: str, row: int = 0) -> Tips:
    """The tipping points as `with_flag_at` drags a flag."""
    truth = scenario.told(moment).truth
    track = _track(scenario, moment, as_whole("row", row, 0, len(truth) - 1), problem)
    if track is None:
        tips, static = flag_tips(scenario, moment, row, problem), static_in(scenario, moment)
        return Tips._make(tip and tip._replace(value=tip.value + static) for tip in tips)
    means, places = track.shares @ problem.rewards.T, track.shares[:, row]
    leads = means[:, problem.best_arm] - np.delete(means, problem.best_arm, axis=1).max(axis=1)
    here = int(np.abs(places - truth[row]).argmin())

    def tip(way: int) -> Tip | None:
        onward = np.arange(here, len(places) if way > 0 else -1, way)
        lost = onward[1:][leads[onward[1:]] < 0]
        if not len(lost):
            return None
        pair = [lost[0], lost[0] - way]
        value = float(np.interp(0, leads[pair], places[pair]))
        return Tip(value, int(means[lost[0]].argmax()), fits=True)

    return Tips(tip(-1), tip(1))


def _with_errors(scenario: Scenario, errors: Mapping[str, tuple[float, ...]]) -> Scenario:
    moved = (Flag(name, error, scenario.flag(name).within) for name, error in errors.items())
    return scenario.changed(flags=(*moved, *(f for f in scenario.flags if f.moment not in errors)))


class _Track(NamedTuple):
    family: Family
    source: Floats
    alphas: Floats  # (P,)
    shares: Floats  # (P, n)

    def member(self, row: int, share: float) -> Floats:
        """The one in which group `row` has that share, or else the nearer end."""

        def at(alpha: float) -> Floats:
            return self.family.weights(np.array([[alpha]]))[0] * self.source

        after = int(np.searchsorted(self.shares[:, row], share).clip(1, len(self.alphas) - 1))
        ends = self.alphas[after - 1], self.alphas[after]
        if not at(ends[0])[row] < share < at(ends[1])[row]:
            return self.shares[np.abs(self.shares[:, row] - share).argmin()]
        # A straight line between two members would itself fit no α.
        return at(brentq(lambda alpha: at(alpha)[row] - share, *ends, xtol=1e-15))


def _track(
    scenario: Scenario, moment: str, row: int, problem: Problem | None = None
) -> _Track | None:
    """The family's populations round the target over which group `row` only rises."""
    if scenario.moments != ("shares",) or moment != "shares" or scenario.cells < 3:
        return None
    problem = problem or scenario.problem()
    if problem.family is None or problem.dimension != 1 or problem.true_index is None:
        return None
    shares, here = problem.weights * problem.source, problem.true_index
    steps = np.diff(shares, axis=0)
    way = np.sign(steps[min(here, len(steps) - 1), row])
    breaks = np.flatnonzero(way * steps[:, row] <= 0)
    first = breaks[breaks < here].max(initial=-1) + 1
    kept = np.arange(first, breaks[breaks >= here].min(initial=len(steps)) + 1)
    travel = np.ptp(shares[kept], axis=0)
    if not travel[row] or travel.max() > _MOST_LEVERAGE * travel[row]:
        return None
    kept = kept if way > 0 else kept[::-1]
    return _Track(problem.family, problem.source, problem.alphas[kept, 0], shares[kept])
