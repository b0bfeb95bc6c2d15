"""How wrong the family's shape may be before the winner changes. See docs/wrong-shape.md."""

import math
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pandas as pd
from scipy.optimize import least_squares

from bai_core.arrays import ZERO, Bools, Floats
from bai_core.model.problem import Problem, check_problem
from bai_core.model.widths import beyond
from bai_core.theory.envelope import Envelope
from bai_core.theory.refinement import impostors
from bai_core.words import card, significant

_FITS = 1e-9  # a misfit, as a share of the moments' size, that a search leaves behind
_STARTS = 6
_NONE_FITS = "No member of the family has the known moments, so there is no fit to be wrong."
_DISAGREE = "Members of the family that have the known moments already disagree on the winner."
_NEVER = "Every population with the known moments, on the contexts of the fit, has the same winner."


@dataclass(frozen=True, eq=False, repr=False)
class Sensitivity:
    gamma: float  # math.inf if no population can change the winner, and NaN if no member fits
    winner: int | None = None  # under `fitted`
    fitted: Floats | None = None  # (n,): the member of the family that has the known moments
    rival: int | None = None  # where Γ is finite: the arm that draws level there
    population: Floats | None = None  # (n,): the one in which it does
    reason: str | None = None  # where no search for Γ was needed
    envelope: Envelope | None = field(default=None, repr=False)

    def __repr__(self) -> str:
        lines = {
            "gamma": "undefined" if math.isnan(self.gamma) else significant(self.gamma),
            "winner": self.winner,
            "rival": self.rival,
            "reason": self.reason,
        }
        return card("Sensitivity", **{k: str(v) for k, v in lines.items() if v is not None})

    def table(self) -> pd.DataFrame:
        """One row, so that those of many problems can be concatenated."""
        return pd.DataFrame([{name: getattr(self, name) for name in ("gamma", "winner", "rival")}])

    @property
    def disagree(self) -> bool:
        """Whether the family itself holds two winners."""
        return self.reason == _DISAGREE


def sensitivity(problem: Problem) -> Sensitivity:
    """The least factor Γ by which the real target must differ from the fitted one, with the same
    moments, for the winner to change.

    >>> from bai_core import PRESETS
    >>> round(sensitivity(PRESETS["five bumps"].scenario.problem()).gamma, 4)
    1.4086
    """
    check_problem(problem)
    fitted = fitted_member(problem)
    if fitted is None:
        return Sensitivity(math.nan, reason=_NONE_FITS)
    winner = int((problem.rewards @ fitted).argmax())
    envelope = Envelope(fitted, problem.moments, problem.known_moments, problem.within)
    if (other := dissenter(problem, fitted)) is not None:
        rival = int((problem.rewards @ other).argmax())
        return Sensitivity(1.0, winner, fitted, rival, other, _DISAGREE, envelope)
    gamma, overtaker, population = envelope.breakdown(problem.rewards)
    reason = _NEVER if math.isinf(gamma) else None
    return Sensitivity(gamma, winner, fitted, overtaker, population, reason, envelope)


def fitted_member(problem: Problem) -> Floats | None:
    """The target, if it is a member that has the known moments. Else the member nearest to them."""
    if problem.true_index is not None and _fits(problem, problem.true_weights[None])[0]:
        return problem.target
    weights = problem.weights
    if (family := problem.family) is not None:
        starts = problem.alphas[_misses(problem, weights).argsort()[:_STARTS]]
        roots = [_root(problem, start, 0 * problem.within) for start in starts]
        if problem.has_width:  # the nearest to the middle may miss a narrow flag for a wide one
            roots = [_root(problem, root, problem.within) for root in roots]
        weights = np.concatenate([weights, family.weights(np.array(roots))])
    weights = weights[_fits(problem, weights)]
    if not len(weights):
        return None
    shares = weights[_misses(problem, weights).argmin()] * problem.source
    return shares / shares.sum()


def dissenter(problem: Problem, fitted: Floats) -> Floats | None:
    """A member that has the known moments too, and under which another arm is ahead."""
    weights, winner = problem.weights, (problem.rewards @ fitted).argmax()
    searched = problem.continuous or fitted is not problem.target
    if searched and (family := problem.family) is not None:
        as_fitted = replace(problem, target=fitted).with_moments(
            problem.known_moments, problem.within
        )
        weights = np.concatenate([weights, family.weights(impostors(as_fitted, family, 0.0))])
    means = problem.means(weights)
    behind = (means.max(axis=0) - means[winner]) * _fits(problem, weights)
    return weights[behind.argmax()] * problem.source if behind.max() > ZERO else None


def _fits(problem: Problem, weights: Floats) -> Bools:
    return problem.misfit(weights) <= _FITS * np.abs(problem.moments).max()


def _misses(problem: Problem, weights: Floats) -> Floats:
    """From the middle of what is known, whatever its width."""
    return np.abs(problem.moment_errors(weights)).mean(axis=1)


def _root(problem: Problem, start: Floats, within: Floats) -> Floats:
    family = problem.family
    assert family is not None
    sizes = np.abs(problem.moments).max(axis=1)  # so that no moment's units drown another's

    def errors(alpha: Floats) -> Floats:
        misses = problem.moment_errors(family.weights(alpha[None]))[0]
        return beyond(misses, within) / np.where(sizes > 0, sizes, 1.0)

    exact: dict[str, Any] = {"xtol": 1e-15, "ftol": 1e-15, "gtol": 1e-15}
    return least_squares(errors, start, bounds=(0, 1), method="dogbox", max_nfev=25, **exact).x
