"""One run of one algorithm: the place where the truth is split from the learner's view."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from bai_core.algorithms import ALGORITHMS
from bai_core.algorithms.failures import AlgorithmError
from bai_core.algorithms.interface import CONSTANTS, Algorithm, Options, Round, Status, View
from bai_core.arrays import as_number, as_whole, check_choice
from bai_core.engine import guarantees
from bai_core.engine.account import Account, account_of
from bai_core.engine.sampler import AggregateSampler
from bai_core.engine.sealing import view_of
from bai_core.engine.supervision import supervised
from bai_core.model.boxes import covered, volume
from bai_core.model.problem import Problem, check_problem
from bai_core.words import amount, card

DEFAULT_BUDGET = 10**15
MAX_BUDGET = 10**18
MAX_SEED = 2**128 - 1


@dataclass(frozen=True, eq=False, repr=False)
class Result:
    """`arm` is always a best guess. `status` says how much to trust it."""

    arm: int
    samples: int
    status: Status
    correct: bool  # within the slack of the best target mean
    guaranteed: bool  # whether it stopped by itself, under a proof that covers this problem
    rounds: tuple[Round, ...]
    helped: bool = False  # it searched a grid to which α* was added
    caveat: str | None = None  # why it is not `guaranteed`, as a clause
    regret: float = math.nan  # Σ pulls × the arm's gap under the target
    _setup: "Setup | None" = None

    def __getstate__(self) -> dict[str, object]:
        """A problem or an algorithm may hold a function that cannot be pickled."""
        return vars(self) | {"_setup": None}

    def __repr__(self) -> str:
        return card(
            "Result",
            arm=f"{self.arm} ({'correct' if self.correct else 'wrong'})",
            status=self.status,
            samples=f"{self.samples:,} in {len(self.rounds)} round{'s' * (len(self.rounds) != 1)}",
            regret=amount(self.regret),
            guaranteed="yes" if self.guaranteed else f"no: {self.caveat}",
        )

    def table(self) -> pd.DataFrame:
        """A row per round. `samples` is the total so far, and `alpha_share` how much α is left."""
        columns = "t samples pulls contexts arms_alive alpha_share guess status"
        rows = [
            (
                each.t,
                each.samples,
                int(each.spent.pulls.sum()),
                each.spent.contexts,
                int(each.arms_alive.sum()),
                _alpha_share(each),
                each.guess,
                each.status,
            )
            for each in self.rounds
        ]
        return pd.DataFrame(rows, columns=columns.split())

    def account(self) -> pd.DataFrame:
        """From H_ν to τ, for guaranteed TACTIC and TACTIC+: each factor, and the product so far.

        >>> from bai_core import PRESETS
        >>> steps = run(PRESETS["drugs"].scenario.problem(), "tactic").account()
        >>> steps.step[steps.factor.idxmax()], steps.samples.iloc[[0, -1]].round().tolist()
        ('heaviest weight', [128.0, 397511.0])
        """
        if self._setup is None:
            raise ValueError("a copy of a result has no account: ask the result that `run` gave")
        return self._setup.account(self).table()


def _alpha_share(snapshot: Round) -> float:
    if snapshot.boxes is not None:
        return volume(snapshot.boxes)
    return math.nan if snapshot.alphas_alive is None else float(snapshot.alphas_alive.mean())


@dataclass(frozen=True, eq=False)
class Setup:
    """A run's checked arguments, and all else that does not depend on the seed."""

    problem: Problem
    algorithm: Algorithm
    options: Options
    budget: int

    @cached_property
    def view(self) -> View:
        return view_of(self.problem, self.algorithm)

    @property
    def helped(self) -> bool:
        return guarantees.helped(self.algorithm, self.problem)

    @property
    def caveat(self) -> str | None:
        return guarantees.caveat(self.algorithm, self.problem, self.options.constants)

    def rounds(self, rng: np.random.Generator) -> Iterator[Round]:
        sampler = AggregateSampler(self.problem, rng, self.budget)
        for snapshot in supervised(self.algorithm, self.view, sampler, self.options):
            yield self._with_candidates(snapshot)

    def _with_candidates(self, snapshot: Round) -> Round:
        """Mark which of the problem's candidates, α* among them, the algorithm's boxes hold."""
        if snapshot.boxes is None or not self.algorithm.plays_continuum:
            return snapshot
        return replace(snapshot, alphas_alive=covered(snapshot.boxes, self.problem.alphas))

    def result(self, rng: np.random.Generator) -> Result:
        rounds = tuple(self.rounds(rng))
        # With no sample to go on, a fixed guess would flatter whichever arm comes first.
        arm = int(rounds[-1].guess if rounds else rng.integers(self.problem.arm_count))
        status = (rounds[-1].status if rounds else None) or "budget"
        caveat = self.caveat or guarantees.GUESSES.get(status)
        return Result(
            arm=arm,
            samples=rounds[-1].samples if rounds else 0,
            status=status,
            correct=bool(self.problem.correct_arms(self.options.slack)[arm]),
            guaranteed=caveat is None,
            rounds=rounds,
            helped=self.helped,
            caveat=caveat,
            regret=float(sum(each.spent.pulls @ self.problem.gaps for each in rounds)),
            _setup=self,
        )

    def account(self, result: Result) -> Account:
        return account_of(self.problem, self.algorithm, self.options, result.rounds)


def prepare(
    problem: Problem,
    algorithm: str | Algorithm = "tactic",
    *,
    delta: float = 0.05,
    slack: float = 0.0,
    constants: str = "guaranteed",
    budget: float | None = None,
    beta: float = 1.0,
) -> Setup:
    """Check `run`'s arguments once, for any number of runs."""
    check_problem(problem)
    chosen = ALGORITHMS.find(algorithm)
    check_choice("constants", constants, CONSTANTS)
    if chosen.needs_continuum and problem.family is None:
        raise AlgorithmError(
            f"{chosen.title} needs a continuous family of weights, and this is a list of "
            "candidates: use TACTIC on the list, or choose another family"
        )
    if chosen.needs_continuum and problem.family is not None and not problem.family.bounded:
        raise AlgorithmError(
            f"{chosen.name} must bound the weights between values of α: give from_function a "
            "curvature"
        )
    if chosen.told_alpha and problem.true_index is None:
        raise AlgorithmError(
            f"{chosen.name} must be told α*, but no α in this family gives the target"
        )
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
    algorithm: str | Algorithm = "tactic",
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
