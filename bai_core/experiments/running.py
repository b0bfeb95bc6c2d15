"""One run of one algorithm: the place where the truth is split from the learner's view."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bai_core.algorithms import ALGORITHMS
from bai_core.algorithms.interface import CONSTANTS, Algorithm, Options, Round, Status, View
from bai_core.arrays import as_number, as_whole, check_choice
from bai_core.experiments.sampler import AggregateSampler, BudgetSpentError
from bai_core.model.problem import Problem

DEFAULT_BUDGET = 10**15
MAX_BUDGET = 10**18
MAX_SEED = 2**128 - 1


@dataclass(frozen=True, eq=False)
class Result:
    """`arm` is always a best guess. `status` says how much to trust it."""

    arm: int
    samples: int
    status: Status
    correct: bool  # within the slack of the best target mean
    guaranteed: bool  # whether docs/proofs covers this algorithm, constants and problem
    rounds: tuple[Round, ...]


@dataclass(frozen=True, eq=False)
class Setup:
    """A run's checked arguments, and all else that does not depend on the seed."""

    problem: Problem
    algorithm: Algorithm
    options: Options
    budget: int

    @cached_property
    def view(self) -> View:
        problem = self.problem
        plausible = np.ones(len(problem.weights), dtype=bool)
        if self.algorithm.told_alpha:
            plausible = np.arange(len(plausible)) == problem.true_index
        low, high = problem.reward_range
        return View(
            arm_count=problem.arm_count,
            weights=problem.weights,
            alphas=problem.alphas,
            plausible=plausible,
            family=problem.family,
            moments=problem.moments,
            target_moments=problem.target_moments,
            noise=problem.noise,
            midpoint=(low + high) / 2,
            half_range=(high - low) / 2,
        )

    def rounds(self, rng: np.random.Generator) -> Iterator[Round]:
        sampler = AggregateSampler(self.problem, rng, self.budget)
        try:
            for snapshot in self.algorithm.play(self.view, sampler, self.options):
                yield snapshot
                if snapshot.status is not None:
                    return
        except BudgetSpentError:
            return

    def result(self, rng: np.random.Generator) -> Result:
        rounds = tuple(self.rounds(rng))
        # With no sample to go on, a fixed guess would flatter whichever arm comes first.
        arm = rounds[-1].guess if rounds else int(rng.integers(self.problem.arm_count))
        return Result(
            arm=arm,
            samples=rounds[-1].samples if rounds else 0,
            status=(rounds[-1].status if rounds else None) or "budget",
            correct=bool(self.problem.correct_arms(self.options.slack)[arm]),
            guaranteed=self.algorithm.guaranteed(self.options.constants)
            and self.problem.noise_kind in self.algorithm.noises
            and self.problem.true_index is not None,
            rounds=rounds,
        )


def prepare(
    problem: Problem,
    algorithm: str = "tactic",
    *,
    delta: float = 0.05,
    slack: float = 0.0,
    constants: str = "guaranteed",
    budget: float | None = None,
    beta: float = 1.0,
) -> Setup:
    """Check `run`'s arguments once, for any number of runs."""
    if not isinstance(problem, Problem):
        raise ValueError(f"problem must be a Problem, got {type(problem).__name__}")
    check_choice("algorithm", algorithm, ALGORITHMS)
    check_choice("constants", constants, CONSTANTS)
    chosen = ALGORITHMS[algorithm]
    if chosen.needs_continuum and problem.family is None:
        raise ValueError(
            f"{algorithm} needs a continuous family of weights: build the problem with "
            "from_tilt or from_path, or use tactic on this finite set"
        )
    if chosen.told_alpha and problem.true_index is None:
        raise ValueError(f"{algorithm} must be told α*, but no α in this family gives the target")
    options = Options(
        delta=as_number("delta", delta, 0, 1, strict=True),
        slack=as_number("slack", slack, 0),
        constants=constants if chosen.has_printed_form else "guaranteed",
        beta=as_number("beta", beta, 0.01, 100),
    )
    limit = DEFAULT_BUDGET if budget is None else as_whole("budget", budget, 1, MAX_BUDGET)
    return Setup(problem, chosen, options, limit)


def run(
    problem: Problem,
    algorithm: str = "tactic",
    delta: float = 0.05,
    seed: int = 0,
    slack: float = 0.0,
    constants: str = "guaranteed",
    budget: float | None = None,
    beta: float = 1.0,
) -> Result:
    """Play `algorithm` on `problem` until it stops or the next round would pass `budget`.

    >>> from bai_core import PRESETS
    >>> result = run(PRESETS["two steps"].scenario.problem(), "tactic", delta=0.05, seed=0)
    >>> result.arm, result.status
    (1, 'identified')
    """
    setup = prepare(
        problem, algorithm, delta=delta, slack=slack, constants=constants, budget=budget, beta=beta
    )
    return setup.result(np.random.default_rng(as_whole("seed", seed, 0, MAX_SEED)))
