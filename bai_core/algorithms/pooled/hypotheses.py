"""`pooled`'s hypotheses "α* is this candidate and arm a is best", and the evidence against each."""

import math

import numpy as np

from bai_core.algorithms.interface import Options, Status, View
from bai_core.algorithms.pooled.bets import Bets
from bai_core.algorithms.pooled.regions import whole_region
from bai_core.algorithms.pooled.wealth import Ladder, Wealth, top_rung
from bai_core.algorithms.splitting import contested
from bai_core.algorithms.tally import Tally
from bai_core.arrays import Bools, Floats

MOMENT_SHARE = 0.1  # of δ


def log_thresholds(options: Options, arm_count: int) -> tuple[float, float, float]:
    """log(1/level) for the moment test, the arm test, and each of the K − 1 slack tests."""
    whole = -math.log(options.delta)
    arm_share = (1 - MOMENT_SHARE) / (2 if options.slack > 0 else 1)
    arm_bar = whole - math.log(arm_share)
    return whole - math.log(MOMENT_SHARE), arm_bar, arm_bar + math.log(arm_count - 1)


class Hypotheses:
    """Rows are all K arms, and columns the P candidates still in play.

    Evidence is log(wealth)/log(threshold), so that 1 rejects.
    """

    def __init__(self, view: View, options: Options) -> None:
        self._view, self.region = view, whole_region(view)
        self.evidence = np.zeros((view.arm_count, len(self.region.candidates.weights)))
        self._moment_bar, self._arm_bar, self._slack_bar = log_thresholds(options, view.arm_count)
        self.moment_wealth = Wealth.start(self.evidence.shape[1])
        self.arm_wealth = Ladder.start(*self.evidence.shape)
        self.slack_wealth: dict[int, Ladder] = {}  # by champion

    @property
    def live_arms(self) -> Bools:
        return self.evidence.min(axis=1) < 1

    @property
    def live_candidates(self) -> Bools:
        return self.evidence.min(axis=0) < 1

    @property
    def alpha_evidence(self) -> Floats:
        return np.maximum(self.moment_wealth.log / self._moment_bar, 0)

    @property
    def effects(self) -> Floats:
        """The gaps that the next duels are to stake on."""
        return self.arm_wealth.effects

    def settle(self, bets: Bets, fresh: Tally) -> None:
        """Pay out one batch's bets. What was rejected stays rejected."""
        misses = bets.on_moments.gains(fresh.contexts)
        self.moment_wealth = self.moment_wealth.after(misses, bets.reserve)
        self.arm_wealth = self.arm_wealth.after(bets.gains(bets.duels, fresh), bets.arms)
        if bets.slack_duels is not None:
            wealth = self.slack_wealth.get(bets.champion) or Ladder.start(*self.evidence.shape)
            gains = bets.gains(bets.slack_duels, fresh)
            wealth = wealth.lowered(self.arm_wealth.top)
            self.slack_wealth[bets.champion] = wealth.after(gains, bets.arms)
        now = np.maximum(self.arm_wealth.log / self._arm_bar, self.alpha_evidence)
        self.evidence = np.where(self.evidence < 1, now, np.maximum(self.evidence, now))

    def case_for(self, arm: int) -> float:
        """The weakest evidence against any reason not to return `arm`. At 1, none is left."""
        evidence = self.evidence
        if arm in self.slack_wealth:
            evidence = np.maximum(evidence, self.slack_wealth[arm].log / self._slack_bar)
        weakest = evidence.min(axis=1)
        weakest[arm] = np.inf
        return float(weakest.min())

    def verdict(self, champion: int) -> tuple[Status | None, int]:
        """Whether to stop after a round of `champion`'s duels, and on which arm."""
        arms = self.live_arms
        if not arms.any():
            return "no_fit", champion
        if arms.sum() == 1:
            return "identified", int(arms.argmax())
        done = arms[champion] and self.case_for(champion) >= 1
        return "within_slack" if done else None, champion

    def narrow(self, past: Tally) -> None:
        """Forget the rejected candidates. The halves of a box inherit its wealth and verdicts."""
        kept = self.live_candidates
        self.region, parents = self.region.narrowed(kept, past.size, self._pressing(past))
        self.evidence = self.evidence[:, parents]
        self.moment_wealth = self.moment_wealth.inherited(parents)
        self.arm_wealth = self.arm_wealth.inherited(parents).lowered(top_rung(past.pulls.max()))
        self.slack_wealth = {b: each.inherited(parents) for b, each in self.slack_wealth.items()}

    def _pressing(self, past: Tally) -> Bools:
        """The candidates with first call on the room for more boxes."""
        view, candidates, arms = self._view, self.region.candidates, self.live_arms
        if not view.has_width or candidates.expansion is None:
            return np.ones(len(candidates.weights), dtype=bool)
        rows = (past.sums / np.maximum(past.pulls, 1)[:, None])[arms]
        closest = candidates.weights[view.closest(past.moments(view, candidates.weights))]
        leader = int((rows @ closest).argmax())
        rivalled = (np.delete(self.evidence[arms], leader, axis=0) < 1).any(axis=0)
        return rivalled & contested(candidates.expansion, rows, leader)
