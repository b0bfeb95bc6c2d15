"""The terms of `pooled`'s bets that the champion beats an arm. Step 4 of docs/proofs/pooled.md."""

from dataclasses import dataclass

import numpy as np

from bai_core.algorithms.interface import View
from bai_core.algorithms.pooled.candidates import Candidates
from bai_core.algorithms.pooled.moment_bets import ROUNDING, scaled_widths
from bai_core.algorithms.pooled.reward_model import RewardModel
from bai_core.algorithms.tally import Tally
from bai_core.arrays import Bools, Floats

MAX_RISK = 0.9  # the proof needs it below 1
# How far rounding may move a difference of two mean rewards, as a share of the largest |reward|.
REWARD_ROUNDING = 1e-15


@dataclass(frozen=True, eq=False)
class Duels:
    """A duel between champion b and each live arm a, at each candidate, fixed before the batch.

    A pull of b scores Y − c + `champion_offsets`, a pull of a scores c − Y + `rival_offsets`,
    and a pull of any other arm scores `edges`. With λ for `stakes` and π for `shares`, they carry
    bets of λ/π_b, λ/π_a and λ on f(X) times the score.
    """

    candidates: Candidates
    half_range: float
    noise: float
    champion: int  # a row among the live arms
    shares: Floats  # (K, 1): π, each live arm's part of the batch
    champion_offsets: Floats  # (K, n)
    rival_offsets: Floats  # (K, n)
    edges: Floats  # (K, n): e = detail_b − detail_a + slack − |β_b − β_a|·ρ
    heard: Bools  # (K, n): elsewhere, a pull of b or a counts as one of another arm
    reaches: Floats  # (3, K, P): f·(mean score) ≥ −reach in every cell, for those three groups
    stakes: Floats  # (rungs, K, P)
    allowances: Floats  # (K, P): taken off every pull, as a lead this small may be rounding

    @classmethod
    def plan(
        cls,
        view: View,
        candidates: Candidates,
        model: RewardModel,
        champion: int,
        shares: Floats,
        effects: Floats,
        slack: float = 0.0,
    ) -> "Duels":
        """Bets that are fair at α* against any arm that beats the champion by `slack` or more.

        `effects`, (rungs, 1, 1), are the gaps to stake on, in standard deviations of one pull.
        """
        b, shares = champion, shares[:, None]
        predictions = model.trends + model.details
        margins = slack - model.trend_costs(b, scaled_widths(view))
        edges = model.details[b] - model.details + margins[:, None]
        champion_offsets = edges * shares[b] - predictions[b]
        rival_offsets = edges * shares + predictions

        falls = [view.half_range - champion_offsets, view.half_range - rival_offsets, -edges]
        reaches = candidates.ceiling(np.concatenate(falls)).reshape(3, len(shares), -1)
        exposure = np.sqrt(reaches[:2] ** 2 + (2 * view.sigma**2 + 1e-4 * view.half_range**2))
        risks = np.maximum(np.maximum(exposure[0] / shares[b], exposure[1] / shares), reaches[2])

        # Kelly's stake for each effect, bent so as never to pass MAX_RISK/risk.
        own = model.variances / shares
        variances = candidates.most(2, (own + own[b] + edges**2) * model.contexts)
        kelly = variances * (1 / shares + 1 / shares[b]) / effects**2  # its inverse square
        stakes = 1 / np.sqrt(kelly + (risks / MAX_RISK) ** 2)
        stakes[:, b] = 0

        allowances = ROUNDING * np.abs(model.slopes[b] - model.slopes).sum(axis=1, keepdims=True)
        allowances += REWARD_ROUNDING * (abs(view.midpoint) + view.half_range)
        return cls(
            candidates=candidates,
            half_range=view.half_range,
            noise=view.sigma,
            champion=champion,
            shares=shares,
            champion_offsets=champion_offsets,
            rival_offsets=rival_offsets,
            edges=edges,
            heard=model.heard,
            reaches=reaches,
            stakes=stakes,
            allowances=allowances / candidates.peaks,
        )

    def linear_gains(self, fresh: Tally) -> Floats:
        """At most the sum of bet × f(X) × score over a batch, less the allowance: (rungs, K, P).

        A box pays for its width once, on the three groups together, so that trends cancel.
        """
        b, contexts = self.champion, fresh.contexts
        counts, sums = fresh.counts * self.heard, fresh.sums * self.heard
        rows = (self.champion_offsets * counts[b] + sums[b]) / self.shares[b]
        rows += (self.rival_offsets * counts - sums) / self.shares
        rows += self.edges * (contexts - counts[b] - counts)
        return self.stakes * (self.candidates.least_sum(rows) - fresh.size * self.allowances)
