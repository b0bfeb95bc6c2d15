"""`pooled`'s grid of hypotheses "α* is α and arm a is best", and the evidence against each."""

import math

import numpy as np

from bai_core.algorithms.interface import Options, View
from bai_core.algorithms.pooled.candidates import Candidates
from bai_core.algorithms.pooled.wealth import Wealth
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
        self.columns = np.flatnonzero(view.plausible)
        self.candidates = Candidates.of(view.weights[self.columns])
        self.evidence = np.zeros((view.arm_count, len(self.columns)))
        self._moment_bar, self._arm_bar, self._slack_bar = log_thresholds(options, view.arm_count)
        self._moment_wealth = Wealth.start(len(self.columns))
        self._arm_wealth = Wealth.start(*self.evidence.shape)
        self._slack_wealth: dict[int, Wealth] = {}  # by champion

    @property
    def live_arms(self) -> Bools:
        return self.evidence.min(axis=1) < 1

    @property
    def live_candidates(self) -> Bools:
        return self.evidence.min(axis=0) < 1

    @property
    def alpha_evidence(self) -> Floats:
        return np.maximum(self._moment_wealth.log / self._moment_bar, 0)

    def settle(self, moment_gains: Floats, arms: Bools, gains: Floats, reserve: Floats) -> None:
        """Pay out one batch's bets. `gains` has a row for each of `arms`."""
        self._moment_wealth = self._moment_wealth.after(moment_gains, reserve)
        self._arm_wealth = self._arm_wealth.after(gains, reserve, arms)
        now = np.maximum(self._arm_wealth.log / self._arm_bar, self.alpha_evidence)
        self.evidence = np.where(self.evidence < 1, now, np.maximum(self.evidence, now))

    def settle_slack(self, champion: int, arms: Bools, gains: Floats, reserve: Floats) -> None:
        """The same for the bets against "a beats `champion` by the slack or more"."""
        wealth = self._slack_wealth.get(champion) or Wealth.start(*self.evidence.shape)
        self._slack_wealth[champion] = wealth.after(gains, reserve, arms)

    def case_for(self, arm: int) -> float:
        """The weakest evidence against any reason not to return `arm`. At 1, none is left."""
        evidence = self.evidence
        if arm in self._slack_wealth:
            evidence = np.maximum(evidence, self._slack_wealth[arm].log / self._slack_bar)
        weakest = evidence.min(axis=1)
        weakest[arm] = np.inf
        return float(weakest.min())

    def keep(self, kept: Bools) -> None:
        if kept.all():
            return
        self.columns, self.candidates = self.columns[kept], self.candidates.only(kept)
        self.evidence = self.evidence[:, kept]
        self._moment_wealth = self._moment_wealth.only(kept)
        self._arm_wealth = self._arm_wealth.only(kept)
        self._slack_wealth = {arm: wealth.only(kept) for arm, wealth in self._slack_wealth.items()}
