"""`pooled`, fed observations in place of a sampler. The proof is docs/proofs/experiment.md."""

from functools import cached_property

import numpy as np

from bai_core.algorithms.interface import Status
from bai_core.algorithms.pooled.allocation import Forecast
from bai_core.algorithms.pooled.bets import Bets
from bai_core.algorithms.pooled.hypotheses import Hypotheses
from bai_core.algorithms.pooled.play import FIRST_PULLS
from bai_core.algorithms.pooled.regions import Boxes
from bai_core.algorithms.tally import Tally
from bai_core.arrays import Floats, Ints
from bai_core.live.design import Design

# A round holds between these shares of all earlier observations. Long rounds bet on stale
# estimates, and each round takes a few milliseconds.
SHORTEST_ROUND = 0.02
LONGEST_ROUND = 0.3


class Learner:
    """`past` has been paid for. `fresh` is the round in progress, all drawn with `chances`."""

    def __init__(self, design: Design) -> None:
        self.design, self._view, self._options = design, design.view(), design.options
        self.hypotheses = Hypotheses(self._view, self._options)
        self.past = self.fresh = self._nothing()
        self.chances = np.full(len(design.arms), 1 / len(design.arms))
        self.status: Status | None = None
        self.arm = 0

    @property
    def region(self) -> Boxes:
        assert isinstance(self.hypotheses.region, Boxes)
        return self.hypotheses.region

    def place(self, boxes: Floats) -> None:
        """Take `boxes` as the candidates, with weights scaled by the past alone."""
        self.hypotheses.region = Boxes(self.design.family(self.past.contexts), boxes)
        vars(self).pop("_forecast", None)

    @cached_property
    def _forecast(self) -> Forecast:
        live, slack = self.hypotheses.live_arms, self._options.slack
        return Forecast.of(self._view, self.region.candidates, self.past, live, slack)

    def revise_chances(self) -> None:
        """Only for when every arm that was given out has been observed or written off."""
        if self.past.size and not self.fresh.size and self.status is None:
            self.chances = self._forecast.shares(self.hypotheses.evidence.min(axis=1))

    def observe(self, arms: Ints, contexts: Ints, rewards: Floats) -> None:
        """Observations in an order that says nothing about them, with rewards in [0, 1]."""
        start, least = 0, FIRST_PULLS * len(self.chances)
        while start < len(arms) and self.status is None:
            room = max(int(LONGEST_ROUND * self.past.size), least) - int(self.fresh.size)
            rows = slice(start, start + room)
            self.fresh += self._tally(arms[rows], contexts[rows], rewards[rows])
            # After one round has ended, end the last too, so that the chances are free to change.
            if start or self.fresh.size >= max(SHORTEST_ROUND * self.past.size, least):
                self._end_round()
            start += room

    def _end_round(self) -> None:
        hypotheses = self.hypotheses
        if self.past.size:
            # The bets are a function of the past and the chances, so they could not see `fresh`.
            chances = self.chances / self.chances[hypotheses.live_arms].sum()
            bets = Bets.plan(
                self._view, self._forecast, chances, hypotheses.effects, normalised=False
            )
            hypotheses.settle(bets, self.fresh)
            self.status, self.arm = hypotheses.verdict(bets.champion)
        self.past, self.fresh = self.past + self.fresh, self._nothing()
        if self.status is None:
            hypotheses.narrow(self.past)
            self.place(self.region.boxes)
            self.arm = self._forecast.champion

    def _tally(self, arms: Ints, contexts: Ints, rewards: Floats) -> Tally:
        shape = self.design.shape
        cells, size = np.ravel_multi_index((arms, contexts), shape), shape[0] * shape[1]
        counts = np.bincount(cells, minlength=size).astype(np.float64)
        sums = np.bincount(cells, rewards - 0.5, minlength=size).astype(np.float64)
        return Tally(counts.reshape(shape), sums.reshape(shape))

    def _nothing(self) -> Tally:
        return Tally(np.zeros(self.design.shape), np.zeros(self.design.shape))
