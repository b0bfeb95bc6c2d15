"""All that an algorithm may see, and all that it reports."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Protocol

import numpy as np

from bai_core.arrays import Bools, Floats, Ints
from bai_core.model.families import Family
from bai_core.model.noise import GAUSSIAN, Noise, Noisy

Status = Literal["identified", "within_slack", "no_fit", "budget"]
STATUSES = ("budget", "identified", "within_slack", "no_fit")
CONSTANTS = ("guaranteed", "printed")


@dataclass(frozen=True, eq=False)
class View(Noisy):
    """What the learner knows before its first sample."""

    arm_count: int
    weights: Floats  # (A, n)
    alphas: Floats  # (A, d)
    plausible: Bools  # (A,): every candidate, or α* alone for an algorithm that is told it
    family: Family | None
    moments: Floats  # (L, n)
    target_moments: Floats  # (L,)
    noise: Noise  # σ, or "bernoulli": each reward is c − B or c + B
    midpoint: float  # c
    half_range: float  # B
    continuous: bool = False  # α* is anywhere in `family`, and `alphas` is a mere grid over it

    @cached_property
    def peaks(self) -> Floats:
        """max_x g(α, x) for each candidate."""
        return self.weights.max(axis=1)

    @cached_property
    def moment_bound(self) -> float:
        """m̄. Moments that vanish everywhere are bounded by anything, so take 1."""
        return float(np.abs(self.moments).max()) or 1.0


@dataclass(frozen=True)
class Options:
    delta: float = 0.05
    slack: float = 0.0
    constants: str = "guaranteed"
    beta: float = 1.0  # the paper's smoothness exponent, which only printed constants use


@dataclass(frozen=True, eq=False)
class Spent:
    """The cost of one draw, and of the run up to and including it."""

    pulls: Ints  # (K,)
    contexts: int
    total: int


@dataclass(frozen=True, eq=False)
class Batch:
    """One draw, summed by cell."""

    counts: Ints  # (K, n): pulls of each arm that landed in each cell
    sums: Floats  # (K, n): their rewards
    contexts: Ints  # (n,): contexts drawn with no pull
    spent: Spent


class Sampler(Protocol):
    @property
    def remaining(self) -> int:
        """Samples left in the budget."""

    def draw(self, pulls: Floats | Ints, contexts: float = 0) -> Batch:
        """Pull each arm `pulls[a]` times and draw `contexts` bare contexts.

        A draw that would overshoot the budget ends the run instead, with status `budget`.
        """

    def draw_randomised(self, units: float, chances: Floats) -> Batch:
        """Give each of `units` arrivals an arm, drawn independently from `chances` (K,)."""


class BulkSampler(Protocol):
    """Draws for many runs at once. Each run keeps its own count, and must stay within `budget`."""

    @property
    def budget(self) -> int: ...

    def pull(self, arms: Ints, pulls: Ints) -> tuple[Ints, Floats]:
        """Counts and reward sums by cell, a row for each entry of `arms`."""

    def contexts(self, counts: Ints) -> Ints:
        """Bare contexts by cell, a row for each entry of `counts`."""


@dataclass(frozen=True, eq=False)
class Round:
    """A snapshot as a round ends. Fields that an algorithm has no use for stay None.

    P counts the values of α that the round examined: the rows of `alphas`.
    """

    t: int
    spent: Spent
    arms_alive: Bools  # (K,)
    guess: int
    estimates: Floats  # (K, P): μ̂_{a,α}, NaN for an arm with no estimate
    status: Status | None = None  # set on the round that ends the run
    alphas: Floats | None = None  # (P, d); None if the algorithm ignores α, and then P = 1
    kept: Bools | None = None  # (P,): which of `alphas` survive
    alphas_alive: Bools | None = None  # (A,); filled in from `boxes` for `plays_continuum`
    boxes: Floats | None = None  # (count, 2, d), on a continuum
    boxes_dropped: Floats | None = None
    gaps: Floats | None = None  # (K,): Δ̂, each arm's smallest deficit over α
    arm_tolerance: float | None = None
    misfit: Floats | None = None  # (P,): ∇̂
    moment_tolerance: float | None = None
    intervals: Floats | None = None  # (K, 2): confidence limits on each arm's mean
    # log(e-value)/log(threshold), so 1 or more once rejected, for each (a, α) and for each α.
    evidence: Floats | None = None  # (K, P)
    alpha_evidence: Floats | None = None  # (P,)
    kept_closest: bool = False  # every α failed the test, and the closest was kept
    capped: bool = False  # the cap on boxes stopped a split

    def __post_init__(self) -> None:
        for value in (*vars(self).values(), self.spent.pulls):
            if isinstance(value, np.ndarray):
                value.flags.writeable = False

    @property
    def samples(self) -> int:
        """Arm pulls and bare contexts so far."""
        return self.spent.total


@dataclass(frozen=True)
class Algorithm:
    """One entry of the registry."""

    name: str
    title: str
    summary: str
    play: Callable[[View, Sampler, Options], Iterator[Round]]
    proof: str | None = None  # the page under docs/ that proves it δ-correct
    edge: str = "it stops soonest among those with a guarantee"  # why, when it wins a race
    told_alpha: bool = False
    has_printed_form: bool = False
    needs_continuum: bool = False
    fixed_budget: bool = False
    # A quicker way to many runs: a row each of arm, samples, rounds and index into STATUSES.
    play_many: Callable[[View, BulkSampler, Options, int], Ints] | None = None
    noises: tuple[str, ...] = (GAUSSIAN,)  # the kinds of noise that `proof` covers
    plays_continuum: bool = False  # when there is one; it must then heed `View.continuous`
    ignores_alpha: bool = False

    def guaranteed(self, constants: str = "guaranteed") -> bool:
        """Whether it has a proof at all. A run's `guaranteed` also looks at the problem."""
        return self.proof is not None and not (self.has_printed_form and constants == "printed")
