"""Ask for arms, tell what happened, and read the verdict at any time."""

from collections.abc import Iterable

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from bai_core.algorithms.interface import Status
from bai_core.arrays import Floats, as_whole
from bai_core.live import conditions, saving
from bai_core.live.design import Design, Name
from bai_core.live.learner import Learner
from bai_core.live.observations import MAX_BATCH, Ledger, Observations
from bai_core.words import card, listing

# Keys of two random streams, far from any that a user's own simulator would spawn from the seed.
_ASKING, _SHUFFLING = 2**31, 2**31 + 1


class Experiment:
    """Finds the best arm for a target population from arrivals of another. See docs/experiment.md.

    The target is the source reweighted by exp(θ·features) for some θ in `theta_range`, and under
    it each row of `moments` has its `known` mean, or one `within` so much of that. Both have a
    column for each context.

    >>> x = [0, 1]  # old and young; the target is 80% young
    >>> trial = Experiment(["A", "B"], [x], [(-4, 4)], moments=[x], known=[0.8])
    >>> while trial.status is None:
    ...     arms = trial.ask(100)
    ...     contexts = np.random.default_rng(trial.samples).binomial(1, 0.3, 100)
    ...     trial.tell(arms, contexts, rewards=(np.array(arms) == "B") == contexts)
    >>> trial.status, trial.arm
    ('identified', 'B')
    """

    def __init__(
        self,
        arms: Iterable[Name],
        features: ArrayLike,
        theta_range: ArrayLike,
        moments: ArrayLike,
        known: ArrayLike,
        reward_range: ArrayLike = (0, 1),
        delta: float = 0.05,
        slack: float = 0.0,
        seed: int = 0,
        within: ArrayLike | None = None,
    ) -> None:
        design = Design.checked(
            arms, features, theta_range, moments, known, reward_range, delta, slack, seed, within
        )
        self._learner = Learner(design)
        self._ledger = Ledger(np.zeros(len(design.arms), dtype=np.int64))

    @property
    def arms(self) -> tuple[Name, ...]:
        return self._learner.design.arms

    @property
    def status(self) -> Status | None:
        """None while undecided. Then "identified", "within_slack" or "no_fit", for good."""
        return self._learner.status

    @property
    def arm(self) -> Name:
        """The answer once "identified" or "within_slack". Otherwise it is only a guess."""
        return self.arms[self._learner.arm]

    @property
    def assumes(self) -> str:
        """What a verdict rests on, none of which the data can confirm."""
        return conditions.assumptions(self._learner.design)

    @property
    def hint(self) -> str | None:
        """What to change, if the design itself seems to stand in the way of a verdict."""
        return conditions.hint(self._learner)

    @property
    def samples(self) -> int:
        """Observations told so far."""
        return self._ledger.samples

    @property
    def waiting(self) -> int:
        """Arrivals asked for and not yet told. The arms' chances stay fixed while there are any."""
        return int(self._ledger.waiting.sum())

    def ask(self, count: int) -> list[Name]:
        """The arm for each of the next `count` arrivals, in order. Once decided, the winner."""
        count = as_whole("count", count, 1, MAX_BATCH)
        learner = self._learner
        if not self.waiting:
            learner.revise_chances()
        if self.status in ("identified", "within_slack"):
            arms = np.full(count, learner.arm)
        else:
            edges = learner.chances.cumsum()
            draws = self._uniforms(_ASKING, self._ledger.asks, count)
            arms = np.searchsorted(edges / edges[-1], draws, side="right")
        self._ledger.give_out(arms)
        return np.array(self.arms, dtype=object)[arms].tolist()

    def tell(self, arms: ArrayLike, contexts: ArrayLike, rewards: ArrayLike) -> None:
        """What happened to some or all of the waiting arrivals, in any order.

        Which of them are told, and when, must not depend on their arms, contexts or rewards.
        """
        batch = Observations.checked(self._learner.design, arms, contexts, rewards)
        if not len(batch.arms):
            return
        chances = self._learner.chances if self.status is None else None
        self._ledger.take_back(batch, self.arms, chances)
        # A large batch is bet on in several rounds, which must not inherit the user's sorting.
        draws = self._uniforms(_SHUFFLING, self._ledger.tells, len(batch.arms))
        order = np.argsort(draws, kind="stable")
        self._learner.observe(batch.arms[order], batch.contexts[order], batch.rewards[order])

    def write_off(self) -> None:
        """Give up on the waiting arrivals, which must never be told after this."""
        self._ledger.waiting = np.zeros_like(self._ledger.waiting)

    def _uniforms(self, stream: int, call: int, count: int) -> Floats:
        key = np.random.SeedSequence(self._learner.design.seed, spawn_key=(stream, call))
        return np.random.Generator(np.random.PCG64(key)).random(count)

    def table(self) -> pd.DataFrame:
        """A row per arm, from the observations up to the verdict. At 1, `evidence` rules it out."""
        learner, (low, high) = self._learner, self._learner.design.reward_range
        seen = learner.past + learner.fresh
        means = seen.sums.sum(axis=1) / np.where(seen.pulls > 0, seen.pulls, np.nan)
        columns = {
            "pulls": seen.pulls.astype(np.int64),
            "source_mean": low + (high - low) * (means + 0.5),
            "evidence": learner.hypotheses.evidence.min(axis=1),
            "alive": learner.hypotheses.live_arms,
            "waiting": self._ledger.waiting,
        }
        return pd.DataFrame(columns, index=pd.Index(self.arms, name="arm"))

    def __repr__(self) -> str:
        alive = [str(self.arms[arm]) for arm in np.flatnonzero(self._learner.hypotheses.live_arms)]
        lines = {
            "status": self.status or f"undecided between {listing(alive, most=6)}",
            "arm": str(self.arm) + " (a guess)" * (self.status in (None, "no_fit")),
            "samples": f"{self.samples:,}",
            "waiting": f"{self.waiting:,}",
            "assumes": self.assumes,
        }
        if hint := self.hint:
            lines["hint"] = hint
        return card(f"Experiment with {len(self.arms)} arms", **lines)

    def to_json(self) -> str:
        """All that it needs to carry on. It holds sums by arm and context, and no single row."""
        return saving.to_json(self._learner, self._ledger)

    @classmethod
    def from_json(cls, text: str | bytes) -> "Experiment":
        experiment = cls.__new__(cls)
        experiment._learner, experiment._ledger = saving.from_json(text)
        return experiment
