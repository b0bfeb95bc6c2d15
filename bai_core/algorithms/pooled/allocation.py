"""How `pooled` spends its next batch. None of this bears on the guarantee."""

from dataclasses import dataclass

import numpy as np

from bai_core.algorithms.estimates import deficits
from bai_core.algorithms.interface import View
from bai_core.algorithms.pooled.candidates import Candidates
from bai_core.algorithms.pooled.moment_bets import centred_moments, scaled_widths
from bai_core.algorithms.pooled.reward_model import RewardModel, fit_rewards
from bai_core.algorithms.pooled.trends import may_fit, shrunk
from bai_core.algorithms.tally import Tally
from bai_core.arrays import Bools, Floats

# Shares and batch sizes are coarse, so that rounding in the moments cannot change what is drawn.
_PARTS = 32


@dataclass(frozen=True, eq=False)
class Forecast:
    """What the samples so far suggest. The rows of `model` and `leads` are the live arms."""

    view: View
    candidates: Candidates
    past: Tally
    arms: Bools
    slack: float
    model: RewardModel
    closest: int  # the candidate that fits the moments best
    row: int  # the champion, among the live arms
    leads: Floats  # (live arms, P): the champion's, with the slack for a head start
    drops: Floats  # (live arms,): how far below that at `closest` the widths let each lead be

    @classmethod
    def of(
        cls, view: View, candidates: Candidates, past: Tally, arms: Bools, slack: float
    ) -> "Forecast":
        """The champion looks within the slack at every α, or else leads at the closest α."""
        weights = candidates.weights
        moments, widths = centred_moments(view), scaled_widths(view)
        closest = view.closest(past.moments(view, weights))
        model = fit_rewards(view, moments, weights[closest], past.only(arms))
        errors = weights @ (moments * past.shares).T
        # As far as the widths allow, an α's trend may be real.
        means = model.rows @ weights.T + model.slopes @ errors.clip(-widths, widths).T
        worst = deficits(means).max(axis=1)
        row = int(worst.argmin() if worst.min() < slack else means[:, closest].argmax())

        leads, costs, drops = means[row] - means + slack, np.zeros(len(means)), np.zeros(len(means))
        if view.has_width:
            fitting = may_fit(candidates, errors, widths, past)
            model, least = shrunk(model, moments, widths, row, candidates, fitting, slack)
            costs = model.trend_costs(row, widths)
            leads = (model.rows[row] - model.rows) @ weights.T + (slack - costs)[:, None]
            drops = leads[:, closest] - least
        if view.sigma > 0:
            model = model.conceding(view, row, weights[closest], slack - costs - drops)
        return cls(view, candidates, past, arms, slack, model, closest, row, leads, drops)

    @property
    def champion(self) -> int:
        return int(np.flatnonzero(self.arms)[self.row])

    @property
    def workload(self) -> int:
        """How slow a round is to compute, in hypotheses about a single α."""
        return self.leads.size * (1 if self.candidates.expansion is None else 4)

    def shares(self, evidence: Floats) -> Floats:
        """Each arm's part of the batch, (K,), aiming for all duels to end together.

        `evidence` is the weakest against each arm.
        """
        b, peak = self.row, self.candidates.peaks[self.closest]
        f = self.candidates.weights[self.closest] / peak
        variances = (
            self.model.variances @ (f**2 * self.model.contexts) + 1e-9 * self.view.sigma**2 + 1e-100
        )
        errors = variances / np.maximum(self.past.pulls[self.arms], 1)
        leads = np.maximum((self.leads[:, self.closest] - self.drops) / peak, 0)
        leads = np.sqrt(leads**2 + 2 * (errors + errors[b]))
        # A small lead waits for the noise to average out, and a large one for its capped stake.
        needs = (variances / leads + 3 * self.view.half_range) / leads
        needs *= 1 - 0.8 * evidence[self.arms]
        needs[b] = 0
        needs /= needs.max()
        needs[b] = np.sqrt(variances[b] * (needs**2 / variances).sum())  # it is in every duel
        parts = np.zeros(len(self.arms))
        parts[self.arms] = np.maximum(np.round(_PARTS * needs / needs.max()), 2)
        return parts / parts.sum()


def growth(t: int, progress: float, workload: int) -> float:
    """The next batch as a share of all samples so far.

    Steps shorten as the end nears, so as not to overshoot it. They are longer while each round is
    slow to compute, and late in a run, so that a tie reaches the budget.
    """
    stride = min(0.3 + workload / 10_000, 4)
    return round(max(stride * (1 - progress), 0.1) * max(t / 40, 1) ** 2, 2)


def whole_pulls(size: float, shares: Floats) -> Floats:
    """At least one pull for each arm that has a share, and no more than `size` if that allows."""
    live = shares > 0
    return np.floor(max(size - live.sum(), 0) * shares) + live
