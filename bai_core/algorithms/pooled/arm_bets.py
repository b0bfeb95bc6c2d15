"""`pooled`'s bets that the champion beats another arm. Step 3 of docs/proofs/pooled.md."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from bai_core.algorithms.interface import View
from bai_core.algorithms.pooled.candidates import Candidates
from bai_core.algorithms.pooled.moment_bets import ROUNDING
from bai_core.algorithms.pooled.reward_model import RewardModel
from bai_core.algorithms.tally import Tally
from bai_core.arrays import Floats

MAX_RISK = 0.9  # the proof needs it below 1
KELLY_FRACTION = 0.75
# How far rounding may move a difference of two mean rewards, as a share of the largest |reward|.
REWARD_ROUNDING = 1e-15


class CellSums(NamedTuple):
    """Sums over cells for one side of a duel. A cell has n pulls, whose scores add up to S."""

    f_s: Floats
    f3_s: Floats
    f2_ss: Floats  # Σ f²·S²/n
    f2_n: Floats
    f3_n: Floats
    f2_seen: Floats  # Σ f² over the cells with n > 0

    @classmethod
    def of(cls, candidates: Candidates, n: Floats, s: Floats) -> "CellSums":
        f, f2, f3 = candidates.powers.transpose(0, 2, 1)
        squares = s**2 / np.maximum(n, 1)
        return cls(s @ f, s @ f3, squares @ f2, n @ f2, n @ f3, np.minimum(n, 1) @ f2)


class Outcome(NamedTuple):
    """What one batch shows of each duel."""

    champion: CellSums
    rival: CellSums
    others_linear: Floats  # Σ f·e over the pulls of all other arms
    others_square: Floats  # Σ f²·e²


@dataclass(frozen=True, eq=False)
class Duels:
    """The terms of a duel between champion b and each live arm a, at each α.

    They are fixed before the batch is drawn. A pull of b scores Y − c + `champion_offsets`, a
    pull of a scores c − Y + `rival_offsets`, and a pull of any other arm scores `edges`.
    """

    candidates: Candidates
    noise: float
    champion: int  # a row among the live arms
    pulls: Floats  # (K, 1)
    champion_offsets: Floats  # (K, n)
    rival_offsets: Floats  # (K, n)
    edges: Floats  # (K, n): e = detail_b − detail_a
    reaches: Floats  # (3, K, P): f·(mean score) ≥ −reach in every cell, for those three groups
    leads: Floats  # (K, P): a forecast of (μ_b − μ_a)/G
    variances: Floats  # (K, P): a forecast of the variance of the batch's estimate of that
    risks: Floats  # (K, P): any stake up to MAX_RISK/risk is safe
    allowances: Floats  # (K, 1): a lead this small may be rounding, and is not bet on

    @classmethod
    def plan(
        cls,
        view: View,
        candidates: Candidates,
        model: RewardModel,
        means: Floats,
        champion: int,
        pulls: Floats,
        shares: Floats,
    ) -> "Duels":
        """`means` are the model's, `pulls` the next batch's, and `shares` estimates P_S."""
        b, size, pulls = champion, pulls.sum(), pulls[:, None]
        predictions = model.trends + model.details
        edges = model.details[b] - model.details
        champion_offsets = edges * (pulls[b] / size) - predictions[b]
        rival_offsets = edges * (pulls / size) + predictions

        falls = [view.half_range - champion_offsets, view.half_range - rival_offsets, -edges]
        reaches = candidates.ceiling(np.concatenate(falls)).reshape(3, len(pulls), -1)
        exposure = np.sqrt(reaches[:2] ** 2 + (2 * view.sigma**2 + 1e-4 * view.half_range**2))
        risks = np.maximum(exposure[0] / pulls[b], exposure[1] / pulls)
        risks = np.maximum(risks, reaches[2] / size)

        own = model.variances / pulls
        variances = ((own + own[b] + edges**2 / size) * shares) @ candidates.powers[1].T
        allowances = ROUNDING * np.abs(model.slopes[b] - model.slopes).sum(axis=1, keepdims=True)
        allowances += REWARD_ROUNDING * (abs(view.midpoint) + view.half_range)
        terms = champion_offsets, rival_offsets, edges, reaches, means[b] - means, variances, risks
        return cls(candidates, view.sigma, champion, pulls, *terms, allowances)

    def stakes(self, head_start: Floats | float) -> Floats:
        """Λ: a fraction of Kelly's stake, bent so as never to pass MAX_RISK/risk."""
        leads = np.maximum(self.leads + head_start, 0)
        leads[self.champion] = 0
        caution = (self.variances / KELLY_FRACTION) ** 2 + (leads * self.risks / MAX_RISK) ** 2
        return leads / np.sqrt(caution + 1e-300)

    def observe(self, fresh: Tally) -> Outcome:
        f, f2, _ = self.candidates.powers
        n, n_b = fresh.counts, fresh.counts[self.champion]
        others = (fresh.contexts - n_b - n) * self.edges
        champion_scores = self.champion_offsets * n_b + fresh.sums[self.champion]
        return Outcome(
            CellSums.of(self.candidates, n_b, champion_scores),
            CellSums.of(self.candidates, n, self.rival_offsets * n - fresh.sums),
            others @ f.T,
            (others * self.edges) @ f2.T,
        )

    def gains(self, outcome: Outcome, slack: float = 0.0) -> Floats:
        """The log of each bet's payoff, (K, P): mean at most 1 at α* if μ_a ≥ μ_b + slack."""
        head_start = (slack - self.allowances) / self.candidates.peaks
        stakes = self.stakes(head_start)
        on_champion, on_rival = stakes / self.pulls[self.champion], stakes / self.pulls
        on_others = stakes / self.pulls.sum()
        penalty = curvature(on_others * self.reaches[2]) * on_others * outcome.others_square
        return (
            log_payoff(outcome.champion, on_champion, self.reaches[0], self.noise)
            + log_payoff(outcome.rival, on_rival, self.reaches[1], self.noise)
            + on_others * (outcome.others_linear - penalty)
            + stakes * head_start
        )


def curvature(loss: Floats) -> Floats:
    """κ such that log(1 + z) ≥ z − κ·z² for all z ≥ −loss, where 0 ≤ loss < 1."""
    return 0.5 + loss / (3 * (1 - loss))


def log_payoff(sums: CellSums, bet: Floats, reach: Floats, noise: float) -> Floats:
    """F with E[e^F | contexts] ≤ Π (1 + bet·f·r) over the pulls, r being a pull's mean score.

    The r are unknown. The bet pays for their spread as observed, S²/n, in place of the worst
    that the range allows, and is refunded the part of S²/n that is due to Gaussian noise.
    """
    kappa, s2 = curvature(bet * reach), (bet * noise) ** 2
    q = kappa / (1 - 2 * kappa * s2)
    d = 2 * q * s2
    return (
        bet * (sums.f_s + d * sums.f3_s - q * bet * sums.f2_ss)
        + (np.log1p(d) * sums.f2_seen - s2 * (sums.f2_n + d * sums.f3_n)) / 2
    )
