"""`pooled`: keep every sample, and bet against each hypothesis "α* is α and arm a is best".

A hypothesis goes once a bet against it has multiplied its stake by about 1/δ. The run stops when
those left agree on the arm. The proof is docs/proofs/pooled.md.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

import numpy as np

from bai_core.algorithms.estimates import deficits, leader
from bai_core.algorithms.interface import Algorithm, Options, Round, Sampler, Spent, View
from bai_core.algorithms.pooled.arm_bets import Duels
from bai_core.algorithms.pooled.hypotheses import Hypotheses
from bai_core.algorithms.pooled.moment_bets import centred_moments, moment_gains
from bai_core.algorithms.pooled.reward_model import fit_rewards
from bai_core.algorithms.pooled.wealth import choose_reserve
from bai_core.algorithms.tally import Tally
from bai_core.arrays import Bools, Floats

FIRST_PULLS = 16


def play(view: View, sampler: Sampler, options: Options) -> Iterator[Round]:
    slack = min(options.slack, 4 * view.half_range)  # no gap is wider, and more could overflow
    moments, grid = centred_moments(view), Hypotheses(view, options)
    arms = np.ones(view.arm_count, dtype=bool)
    batch = sampler.draw(share_out(min(FIRST_PULLS * len(arms), sampler.remaining), arms))
    past, champion = Tally.of(view, batch), 0

    for t in count(1):
        misfit, kept = past.misfit(view, grid.candidates.weights), grid.live_candidates
        snapshot = describe(view, grid, past, arms, misfit, t, batch.spent)
        arms = snapshot.arms_alive
        if not arms.any():
            yield replace(snapshot, status="no_fit")
            return
        if arms.sum() == 1:
            yield replace(snapshot, guess=int(arms.argmax()), status="identified")
            return
        progress = grid.case_for(champion)
        if progress >= 1 and arms[champion]:
            yield replace(snapshot, guess=champion, status="within_slack")
            return
        grid.keep(kept)

        # Everything about the next bets is settled here, before the batch is drawn.
        candidates, history = grid.candidates, past.only(arms)
        closest = int(misfit[kept].argmin())
        model = fit_rewards(view, moments, candidates.powers[0, closest], history)
        means = model.means(candidates.powers[0], history)
        row = choose_champion(means * candidates.peaks, closest, slack)
        champion = int(np.flatnonzero(arms)[row])
        yield replace(snapshot, guess=champion)
        size = min(past.size * growth(t, progress, means.size), sampler.remaining)
        pulls = share_out(size, arms, champion)
        duels = Duels.plan(view, candidates, model, means, row, pulls[arms], past.shares)
        reserve = choose_reserve(past.size, candidates.peaks)

        batch = sampler.draw(pulls)
        fresh = Tally.of(view, batch)
        outcome = duels.observe(fresh.only(arms))
        misses = moment_gains(candidates, moments, past, fresh)
        grid.settle(misses, arms, duels.gains(outcome), reserve)
        if slack > 0:
            grid.settle_slack(champion, arms, duels.gains(outcome, slack), reserve)
        past += fresh


def choose_champion(means: Floats, closest: int, slack: float) -> int:
    """An arm that looks within the slack at every α, or else the leader at the closest α."""
    worst_deficits = deficits(means).max(axis=1)
    if worst_deficits.min() < slack:
        return int(worst_deficits.argmin())
    return int(means[:, closest].argmax())


def growth(t: int, progress: float, hypotheses: int) -> float:
    """The next batch as a share of all samples so far.

    Steps shorten as the end nears, so as not to overshoot it. They are longer while the grid is
    large and each round slow to compute, and late in a run, so that a tie reaches the budget.
    """
    stride = min(0.5 + hypotheses / 10_000, 4)
    return max(stride * (1 - progress), 0.1, t / 200)


def share_out(size: float, arms: Bools, champion: int | None = None) -> Floats:
    """At least one pull for each live arm. The champion is in every duel, so it gets more."""
    shares = arms.astype(float)
    if champion is not None:
        shares[champion] = math.sqrt(arms.sum() - 1)
    return np.maximum(np.floor(size * shares / shares.sum()), arms)


def describe(
    view: View, grid: Hypotheses, past: Tally, pulled: Bools, misfit: Floats, t: int, spent: Spent
) -> Round:
    """The snapshot, with the paper's plain estimates from all samples so far."""
    kept, weights = grid.live_candidates, grid.candidates.weights
    estimates = np.where(pulled[:, None], past.means(view, weights), np.nan)
    alphas_alive = np.zeros(len(view.weights), dtype=bool)
    alphas_alive[grid.columns] = kept
    return Round(
        t,
        spent,
        grid.live_arms,
        leader(estimates, misfit),
        estimates,
        alphas=view.alphas[grid.columns],
        kept=kept,
        alphas_alive=alphas_alive,
        misfit=misfit,
        evidence=grid.evidence,
        alpha_evidence=grid.alpha_evidence,
    )


ALGORITHM = Algorithm(
    "pooled",
    "Pooled",
    "Beyond the paper: keeps every sample, and bets against each pair of an arm and an α.",
    play,
    proof="proofs/pooled.md",
    edge="it keeps every sample, and pays for the spread it sees, not for the worst case",
)
