"""`pooled`: keep every sample, and bet against each hypothesis "α* is α and arm a is best"."""

import math
from collections.abc import Iterator
from itertools import count

import numpy as np

from bai_core.algorithms.arm_bets import Candidates, batch_sums, duel_gains, forecast
from bai_core.algorithms.control_variates import fit_baselines
from bai_core.algorithms.interface import Algorithm, Options, Round, Sampler, Status, View
from bai_core.algorithms.moment_bets import centred_moments, moment_gains
from bai_core.algorithms.tally import Tally
from bai_core.arrays import Bools, Floats

MOMENT_SHARE = 0.1
FIRST_PULLS = 16
FAST, SLOW = 0.4, 0.1
LEAD = 1.0


def play(view: View, sampler: Sampler, options: Options) -> Iterator[Round]:
    arm_count = view.arm_count
    moment_bar, arm_bar, slack_bar = log_thresholds(options, arm_count)
    slack = min(options.slack, 4 * view.half_range)
    moments = centred_moments(view)
    alive = np.flatnonzero(view.plausible)
    candidates = Candidates.of(view.weights[alive])
    arms = np.ones(arm_count, dtype=bool)
    moment_wealth = np.zeros(len(alive))
    arm_wealth = np.zeros((arm_count, len(alive)))
    slack_wealth: dict[int, Floats] = {}
    evidence = np.zeros_like(arm_wealth)
    size, guess = float(FIRST_PULLS * arm_count), None
    past = None

    for t in count(1):
        batch = sampler.draw(share_out(min(size, sampler.remaining), arms, guess))
        fresh = Tally.of(view, batch)
        if past is not None:
            moment_wealth += moment_gains(candidates.weights, moments, past, fresh)
            sums = batch_sums(candidates, baselines, fresh.only(arms))
            pulls = fresh.pulls[arms]
            arm_wealth[arms] += duel_gains(view, known, sums, pulls, known.means.argmax(axis=0))
            if slack > 0:
                champion = np.full(len(alive), arms[:guess].sum())
                wealth = slack_wealth.setdefault(guess, np.zeros_like(arm_wealth))
                wealth[arms] += duel_gains(
                    view, known, sums, pulls, champion, slack / candidates.peaks
                )
        past = fresh if past is None else past + fresh

        alpha_evidence = np.maximum(moment_wealth / moment_bar, 0)
        now = np.maximum(arm_wealth / arm_bar, alpha_evidence)
        evidence = np.where(evidence >= 1, np.maximum(evidence, now), now)
        live = evidence < 1
        kept = live.any(axis=0)
        estimates = np.full(live.shape, np.nan)
        estimates[arms] = past.only(arms).means(view, candidates.weights)
        misfit = past.misfit(view, candidates.weights)
        examined, alive = alive, alive[kept]
        status: Status | None = None
        progress = 0.0
        if not kept.any():
            status, guess = "no_fit", int(np.nanargmax(estimates[:, misfit.argmin()]))
        else:
            arms = live.any(axis=1)
            if not kept.all():
                candidates = candidates.only(kept)
                moment_wealth, arm_wealth = moment_wealth[kept], arm_wealth[:, kept]
                slack_wealth = {b: wealth[:, kept] for b, wealth in slack_wealth.items()}
            closest = misfit[kept].argmin()
            history = past.only(arms)
            baselines = fit_baselines(view, moments, candidates.powers[0, closest], history)
            known = forecast(view, candidates, baselines, history)
            guess = int(np.flatnonzero(arms)[known.means[:, closest].argmax()])
            if arms.sum() == 1:
                status = "identified"
            else:
                progress = np.delete(evidence, guess, axis=0).min()
                for b, wealth in slack_wealth.items():
                    cleared = np.maximum(evidence[:, kept], wealth / slack_bar)
                    least = np.delete(cleared, b, axis=0).min()
                    progress = max(progress, least)
                    if least >= 1 and arms[b]:
                        status, guess = "within_slack", b
        alphas_alive = np.zeros(len(view.weights), dtype=bool)
        alphas_alive[alive] = True
        yield Round(
            t,
            batch.spent,
            arms,
            guess,
            estimates,
            status,
            alphas=view.alphas[examined],
            kept=kept,
            alphas_alive=alphas_alive,
            misfit=misfit,
            evidence=evidence,
            alpha_evidence=alpha_evidence,
        )
        evidence = evidence[:, kept]
        size = past.size * max(FAST * (1 - progress), SLOW, t / 200)


def log_thresholds(options: Options, arm_count: int) -> tuple[float, float, float]:
    """log(1/level) for the moment, arm and slack tests. The levels add up to δ."""
    whole = -math.log(options.delta)
    arm_share = (1 - MOMENT_SHARE) / (2 if options.slack > 0 else 1)
    arm_bar = whole - math.log(arm_share)
    return whole - math.log(MOMENT_SHARE), arm_bar, arm_bar + math.log(arm_count - 1)


def share_out(size: float, arms: Bools, leader: int | None) -> Floats:
    """Pulls for each live arm. The leader is in every duel, so it gets √(rivals) shares."""
    shares = arms.astype(float)
    if leader is not None:
        shares[leader] = LEAD * math.sqrt(arms.sum() - 1)
    return np.maximum(np.floor(size * shares / shares.sum()), arms)


ALGORITHM = Algorithm(
    "pooled",
    "Pooled",
    "Beyond the paper: keeps every sample, and bets against each pair of an arm and an α.",
    play,
    proof="proofs/pooled.md",
)
