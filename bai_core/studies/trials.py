"""Many runs of TACTIC, each with the two errors at α* that its proof must keep in bounds."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from bai_core.algorithms.interface import Round
from bai_core.algorithms.schedule import plan_round
from bai_core.arrays import Floats
from bai_core.engine.recording import Drawn, record
from bai_core.engine.running import Setup
from bai_core.model.widths import beyond


class Errors(NamedTuple):
    """One round's, as docs/proofs/tactic.md defines them."""

    lead: float  # the largest D_b; NaN once the best arm is out
    lead_tolerance: float
    moment: float  # η̂ less the true moment, for the one that is furthest off
    moment_tolerance: float

    @property
    def lead_escapes(self) -> bool:
        return self.lead >= self.lead_tolerance

    @property
    def moment_escapes(self) -> bool:
        return abs(self.moment) >= self.moment_tolerance


@dataclass(frozen=True)
class Trial:
    rounds: tuple[Errors, ...]
    decided: bool  # it stopped by itself, on an arm
    wrong: bool  # and that arm is not within the slack of the best

    @property
    def first_escape(self) -> int | None:
        """The first round that is not good."""
        bad = (each.lead_escapes or each.moment_escapes for each in self.rounds)
        return next((t for t, escapes in enumerate(bad, 1) if escapes), None)


def trial(setup: Setup, seed: int) -> Trial:
    """The run that `run` gives for this seed."""
    result, drawn = record(setup, seed)
    decided = result.status in ("identified", "within_slack")
    rounds = tuple(_errors(setup, *pair) for pair in zip(result.rounds, drawn, strict=True))
    return Trial(rounds, decided, decided and not result.correct)


def risk_shares(delta: float, rounds: int) -> Floats:
    """The part of δ that each round may spend: 2δ_t. Over all rounds they add up to δ."""
    t = np.arange(1, rounds + 1)
    return delta / (t * (t + 1))


def _errors(setup: Setup, snapshot: Round, drawn: Drawn) -> Errors:
    problem, pulls = setup.problem, snapshot.spent.pulls
    live, weights = pulls > 0, problem.true_weights
    plan = plan_round(setup.view, setup.options, snapshot.t, live.sum(), 1.0)
    estimates = (drawn.sums - plan.centre * drawn.counts) @ weights / np.maximum(pulls, 1)
    luck = np.where(live, estimates - problem.target_means, np.nan)  # less the centre, for all
    leads = np.delete(luck - luck[problem.best_arm], problem.best_arm)
    seen = drawn.contexts / snapshot.spent.contexts
    misses = problem.moments @ (weights * seen) - problem.target_moments
    # The run cannot tell luck from a flag that misses the truth.
    misses += beyond(problem.target_moments - problem.known_moments, problem.within)
    return Errors(
        float(np.fmax.reduce(leads)),
        plan.arm_tolerance,
        float(misses[np.abs(misses).argmax()]),
        float(plan.moment_tolerance),
    )
