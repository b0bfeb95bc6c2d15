"""The learner shares out its pulls, and an adversary answers with the hardest alternatives."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy.optimize import linprog

from bai_core.arrays import ZERO, Floats, Ints
from bai_core.model.problem import Problem
from bai_core.theory.lower_bound.alternatives import Alternatives, Original
from bai_core.theory.lower_bound.candidates import (
    Candidates,
    batches,
    between_grid_points,
    fit,
    joined,
)
from bai_core.theory.lower_bound.nearest import Pushed, nearest_rewards, nearest_sources
from bai_core.theory.refinement import impostors

_MAX_TURNS = 25
_QUICK_TURNS = 5
_SETTLED = 1.005
# An alternative that one sample all but rules out adds nothing to the bound.
_MAX_COST = 20.0


Adversary = Callable[[Floats], Iterator[Alternatives]]  # given the learner's shares of pulls


class Game(NamedTuple):
    """A game as it was played."""

    time: float  # at most T*
    adversary: Adversary = lambda shares: iter(())
    tried: tuple[Floats, ...] = ()  # the shares that it answered
    shares: Floats | None = None  # the best of them


@np.errstate(all="ignore")  # a suggestion that overflows fails its check
def untold_game(problem: Problem) -> Game:
    """For a learner that knows neither α* nor the source."""
    original = Original.of(problem)
    alphas, weights = known_candidates(problem)
    weights = weights[:, original.cells]
    if twin_weights(original, weights) is not None:
        return Game(math.inf)
    if problem.correct_arms().sum() > 1:
        return Game(0.0)  # a tie with no noise, which the proof does not cover
    shares = _first_shares(original)
    ceiling = _rows(original, _change_rewards(original, shares)).max(axis=1).min(initial=_MAX_COST)
    found = fit(original, alphas, weights, ceiling)
    if not len(found.alphas):  # weights so wild that rounding lost even α*
        return told_game(problem)
    if problem.continuous and problem.family is not None:
        alphas = between_grid_points(original, problem.family, found, shares)
        weights = problem.family.weights(alphas)[:, original.cells]
        found = joined([found, fit(original, alphas, weights, ceiling)])
    return _play(original, partial(_change_everything, original, found, ceiling), shares)


@np.errstate(all="ignore")
def told_game(problem: Problem) -> Game:
    """For a learner that is told α* and the source."""
    original = Original.of(problem)
    return _play(original, partial(_change_rewards, original), _first_shares(original))


def known_candidates(problem: Problem) -> tuple[Floats, Floats]:
    family = problem.family
    if family is None:
        return problem.alphas, problem.weights
    if problem.continuous:
        extra = impostors(problem.with_exact_moments(), family, 0.0)
        weights = np.concatenate([problem.weights, family.weights(extra)])
        return np.concatenate([problem.alphas, extra]), weights
    # Where the path jumps, a learner on the table and one on the continuum know different rows.
    shared = (family.weights(problem.alphas) > 0).sum(axis=1) == (problem.weights > 0).sum(axis=1)
    return problem.alphas[shared], problem.weights[shared]


def twin_weights(original: Original, weights: Floats) -> Floats | None:
    """Those of an alternative whose samples have the very same law, with the clearest rival."""
    source, rewards = original.source, original.rewards
    leads = weights @ ((rewards[original.rivals] - rewards[original.best]) * source).T
    # With any noise, as slight a change of rewards as one likes turns a tie into a lead.
    rivalled = np.flatnonzero(leads.max(axis=1) > (ZERO if original.sigma == 0 else -ZERO))
    ranked = weights[rivalled[np.argsort(-leads[rivalled].max(axis=1), kind="stable")]]
    for part in batches(len(ranked), len(original.required) * len(source)):
        if (admitted := original.admits(ranked[part], source[None])).any():
            return ranked[part][admitted.argmax()]
    return None


def _first_shares(original: Original) -> Floats:
    shares = np.maximum(original.gaps, ZERO) ** -2.0
    shares[original.best] = np.linalg.norm(shares[original.rivals])
    return shares / shares.sum()


def _rows(original: Original, answers: Iterator[Alternatives]) -> Floats:
    return np.concatenate([original.divergences(found) for found in answers])


def _play(original: Original, adversary: Adversary, shares: Floats) -> Game:
    """Its time is at most 1/max_w min_j rows[j]·w, the rows being the adversary's answers."""
    rows, tried, rate = np.empty((0, len(shares))), [], math.inf
    for turn in range(_MAX_TURNS):
        fresh = _rows(original, adversary(shares))
        if not len(fresh):
            break
        rows = np.concatenate([rows, fresh])
        tried.append(shares)
        quick = turn < _QUICK_TURNS
        mixture, shares = _balance(fresh, shares) if quick else _cut(rows, shares)
        # Any mixture of the rows caps every allocation's rate, however well it was chosen.
        rate = np.fmin(rate, (mixture @ (fresh if quick else rows)).max() / mixture.sum())
        if rate <= (tried @ rows.T).min(axis=1).max() * _SETTLED:
            break
    best = max(tried, key=lambda each: (rows @ each).min(), default=None)
    return Game(float(1 / np.float64(rate)), adversary, tuple(tried), best)


def _balance(rows: Floats, shares: Floats) -> tuple[Floats, Floats]:
    """A mixture and better shares, taking each row as the tangent to a rate of 1/Σ(need/share).

    That is the exact form for Gaussian arms with no range, and near enough to settle most games.
    """
    rates = rows @ shares
    needs = rows * (shares / rates[:, None]) ** 2 * rates.min()
    attention = np.ones(len(rows))
    for _ in range(40):
        better = np.sqrt(attention @ needs) + 1e-30
        attention *= (needs @ (1 / better)) ** 2
        attention /= attention.sum()
    better = np.maximum(better / better.sum(), shares / 4)
    return attention * (rates.min() / rates) ** 2, better / better.sum()


def _cut(rows: Floats, shares: Floats) -> tuple[Floats, Floats]:
    """The best mixture of all rows so far, and shares halfway to the best reply to them."""
    scaled = np.nan_to_num(rows / (rows @ shares).min()).clip(max=1e9)
    game = linprog(np.ones(len(shares)), A_ub=-scaled, b_ub=-np.ones(len(rows)))
    if game.x is None:
        return _balance(rows, shares)
    return np.abs(game.ineqlin.marginals), (shares + game.x.clip(0) / game.x.sum()) / 2


def _change_rewards(original: Original, shares: Floats) -> Iterator[Alternatives]:
    """For each rival, the alternative that keeps α* and the source."""
    for part in batches(len(original.rivals), len(original.required) * len(original.source)):
        rivals = original.rivals[part]
        weights = np.tile(original.true_weights, (len(rivals), 1))
        sources = np.tile(original.source, (len(rivals), 1))
        rewards = _overtake(original, rivals, weights * sources, shares).rewards
        yield Alternatives(rivals, weights, sources, rewards)


def _change_everything(
    original: Original, found: Candidates, ceiling: float, shares: Floats
) -> Iterator[Alternatives]:
    """For each rival, an alternative at its cheapest α, and the one that changes only rewards."""
    choices, gives = found.cheapest(original.best, shares), found.give(original.best, shares)
    yield from _change_rewards(original, shares)
    for part in batches(len(original.rivals), len(original.required) * len(original.source)):
        rivals = original.rivals[part]
        chosen = choices[rivals]
        weights, fitted = found.weights[chosen], found.sources[chosen]
        trailing = found.gaps[chosen, rivals] >= 0
        rewards = original.rewards[original.pairs(rivals)]
        pushed = Pushed(rewards, np.zeros(len(rivals)), gives[chosen, rivals])
        required = np.tile(np.append(original.required, 0.0), (len(rivals), 1))
        # The source and the rewards take turns to close the gap, each allowing for the other.
        for _ in range(2):
            gaps = weights * (pushed.rewards[0] - pushed.rewards[1])
            stacks = np.concatenate([original.constraints(weights), gaps[:, None]], axis=1)
            required[:, -1] = -2 * _margin(original, rivals) - pushed.force * pushed.give
            sources = nearest_sources(original.source, stacks, required, _MAX_COST, pushed.give)
            usable = trailing & original.admits(weights, sources)
            sources = np.where(usable[:, None], sources, fitted)
            pushed = _overtake(original, rivals, weights * sources, shares)
            yield Alternatives(rivals, weights, sources, pushed.rewards)


def _overtake(original: Original, rivals: Ints, targets: Floats, shares: Floats) -> Pushed:
    pairs = original.pairs(rivals)
    pulls = shares[pairs][:, :, None] * original.source
    margin = _margin(original, rivals)
    return nearest_rewards(original.rewards[pairs], original.sigma, targets, pulls, margin)


def _margin(original: Original, rivals: Ints) -> Floats:
    """A lead too small to matter, yet well clear of rounding."""
    return 1e-5 * original.gaps[rivals] + 1e-15
