"""All that an algorithm may see, and all that it reports."""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Literal, Protocol

import numpy as np

from bai_core.arrays import Bools, Floats, Ints, as_number, as_whole
from bai_core.model.families import Family
from bai_core.model.noise import GAUSSIAN, Noise, Noisy
from bai_core.model.widths import best_fit, misfit_of

Status = Literal["identified", "within_slack", "no_fit", "budget"]
STATUSES = ("budget", "identified", "within_slack", "no_fit")
CONSTANTS = ("guaranteed", "printed")
_MASKS = ("arms_alive", "kept", "alphas_alive")


@dataclass(frozen=True, eq=False)
class View(Noisy):
    """What the learner knows before its first sample."""

    arm_count: int
    weights: Floats  # (A, n)
    alphas: Floats  # (A, d)
    plausible: Bools  # (A,): every candidate, or α* alone for an algorithm that is told it
    family: Family | None
    moments: Floats  # (L, n)
    target_moments: Floats  # (L,): M, as the learner is told it
    noise: Noise  # σ, or "bernoulli": each reward is c − B or c + B
    midpoint: float  # c
    half_range: float  # B
    continuous: bool = False  # α* is anywhere in `family`, and `alphas` is a mere grid over it
    # (L,): the true moments are promised to be this close to M. Left out, it is zeros.
    within: Floats = field(default_factory=lambda: np.zeros(0))

    def __post_init__(self) -> None:
        if not len(self.within):
            object.__setattr__(self, "within", np.zeros(len(self.moments)))

    def misfit(self, estimates: Floats) -> Floats:
        """∇̂ = mean_l max(|η̂_l − M_l| − r_l, 0), from estimates η̂ whose last axis is l."""
        return misfit_of(estimates - self.target_moments, self.within)

    def closest(self, estimates: Floats) -> int:
        """The row of `estimates` (P, L) that fits best: inside the widths, the nearest to M."""
        return best_fit(estimates - self.target_moments, self.within)

    @property
    def has_width(self) -> bool:
        return bool(self.within.any())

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

    @property
    def rng(self) -> np.random.Generator:
        """For the algorithm's own random choices. It follows the seed, and apart from the data."""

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


@dataclass(frozen=True)
class Estimator:
    """How estimates were made: μ̂_{a,α} = centre + the mean of g(α, X)·(Y − centre) over a's pulls.

    With it, a picture can work them out at any α. Without, it shows just those reported.
    """

    centre: float = 0.0
    pooled: bool = False  # over all pulls so far, and not over this round's alone

    def __post_init__(self) -> None:
        object.__setattr__(self, "centre", as_number("centre", self.centre, -1e100, 1e100))


@dataclass(frozen=True, eq=False, repr=False)
class Round:
    """A snapshot as a round ends. Fields that an algorithm has no use for stay None.

    P counts the values of α that the round examined: the rows of `alphas`.
    """

    t: int
    spent: Spent  # the runner puts in its own count of all draws since the last round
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
    peak: float | None = None  # G: the bound on the weights by which the round was sized
    estimator: Estimator | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.estimator, Estimator | None):
            raise ValueError(f"Round.estimator must be an Estimator, got {self.estimator!r:.40}")
        self.spent.pulls.flags.writeable = False
        for name, value in vars(self).items():
            frozen = isinstance(value, np.ndarray) and not value.flags.writeable
            if not frozen and isinstance(value, np.ndarray | list | tuple):
                # A copy, so that the algorithm may go on changing its own.
                array = np.array(value, dtype=bool if name in _MASKS else np.float64)
                array.flags.writeable = False
                object.__setattr__(self, name, array)
        if np.ndim(self.estimates) == 1:
            object.__setattr__(self, "estimates", self.estimates[:, None])

    def __repr__(self) -> str:
        alive = f"{self.arms_alive.sum()} of {len(self.arms_alive)} arms alive"
        end = f", {self.status}" if self.status else ""
        return f"<Round {self.t}: {self.samples:,} samples, {alive}, guess {self.guess}{end}>"

    @property
    def samples(self) -> int:
        """Arm pulls and bare contexts so far."""
        return self.spent.total


@dataclass(frozen=True, repr=False)
class Algorithm:
    """What `run` plays, and the registry holds. docs/add-an-algorithm.md explains the fields."""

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
    # A quicker way to many runs: a row each of arm, samples, rounds and index into STATUSES,
    # and then, if regret is to be reported, the pulls of each arm.
    play_many: Callable[[View, BulkSampler, Options, int], Ints] | None = None
    noises: tuple[str, ...] = (GAUSSIAN,)  # the kinds of noise that `proof` covers
    plays_continuum: bool = False  # when there is one; it must then heed `View.continuous`
    ignores_alpha: bool = False
    # Past either, a run is taken to be endless.
    max_rounds: int = 5_000
    max_draws: int = 50_000
    heeds_widths: bool = False  # `proof` covers moments known only to `View.within`
    ignores_moments: bool = False  # so neither a width nor a false moment can mislead it

    def __post_init__(self) -> None:
        for name in ("name", "title", "summary"):
            text = getattr(self, name)
            if not isinstance(text, str) or not (text or name == "summary"):
                raise ValueError(f"an algorithm's {name} must be some text, got {text!r:.40}")
        if not callable(self.play):
            raise ValueError(f"play must be a function that yields rounds, got {self.play!r:.40}")
        for name in ("max_rounds", "max_draws"):
            object.__setattr__(self, name, as_whole(name, getattr(self, name), 1, 10**18))

    def __repr__(self) -> str:
        return f"<Algorithm {self.name!r}: {self.summary or self.title}>"

    @property
    def titles(self) -> dict[str, str]:
        """The constants of each of its forms, by the title under which that form races."""
        printed = {f"{self.title} as printed": "printed"} if self.has_printed_form else {}
        return {self.title: "guaranteed"} | printed

    def with_parameters(self, **parameters: object) -> "Algorithm":
        """A variant that passes these keywords to `play`, and has them in its name and title."""
        try:
            inspect.signature(self.play).bind_partial(None, None, None, **parameters)
        except TypeError as error:
            raise ValueError(f"the play of {self.name!r} {error}") from None
        settings = ", ".join(f"{name}={value}" for name, value in parameters.items())
        return replace(
            self,
            name=f"{self.name}({settings})",
            title=f"{self.title} ({settings})",
            play=partial(self.play, **parameters),
            play_many=self.play_many and partial(self.play_many, **parameters),
        )

    def guaranteed(self, constants: str = "guaranteed") -> bool:
        """Whether it has a proof at all. A run's `guaranteed` also looks at the problem."""
        return self.proof is not None and not (self.has_printed_form and constants == "printed")
