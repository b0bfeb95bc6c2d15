"""Many TACTIC runs in step, for `simulate`. One run here draws exactly what `run` draws."""

from itertools import count

import numpy as np

from bai_core.algorithms.interface import BulkSampler, Options, View
from bai_core.algorithms.schedule import plan_round
from bai_core.arrays import Ints
from bai_core.model.widths import beyond


def play_many(view: View, sampler: BulkSampler, options: Options, runs: int) -> Ints:
    """A row per run: arm, samples, rounds, an index into STATUSES, and each arm's pulls."""
    outcome = np.zeros((runs, 4 + view.arm_count), dtype=np.int64)
    guess, samples, rounds, status = outcome.T[:4]
    arms = np.ones((runs, view.arm_count), dtype=bool)
    alphas = np.ones((runs, len(view.weights)), dtype=bool)
    for t in count(1):
        going = np.flatnonzero((status == 0) & (rounds == t - 1))
        live_arms = arms[going].sum(axis=1)
        plan = plan_round(view, options, t, live_arms, (alphas[going] * view.peaks).max(axis=1))
        fits = plan.pulls * live_arms + plan.contexts <= sampler.budget - samples[going]
        going = going[fits]
        if not len(going):
            break
        pulls, contexts = plan.pulls[fits].astype(np.int64), plan.contexts[fits].astype(np.int64)
        samples[going] += pulls * live_arms[fits] + contexts
        rounds[going] = t
        outcome[going, 4:] += pulls[:, None] * arms[going]

        columns = np.flatnonzero(alphas[going].any(axis=0))
        weights = view.weights[columns].T
        examined = alphas[np.ix_(going, columns)]
        run_of, arm_of = np.nonzero(arms[going])
        counts, sums = sampler.pull(arm_of, pulls[run_of])
        means = np.full((len(going), view.arm_count, len(columns)), -np.inf)
        means[run_of, arm_of] = (sums - plan.centre * counts) @ weights / pulls[run_of, None]
        shares = sampler.contexts(contexts) / contexts[:, None]
        misfit, off_centre = np.where(examined, 0.0, np.inf), np.zeros(examined.shape)
        facts = zip(view.moments, view.target_moments, view.within, strict=True)
        for function, known, within in facts:
            errors = np.abs((shares * function) @ weights - known)
            if within:
                off_centre += np.minimum(errors, within)
                errors = beyond(errors, within)
            misfit += errors / len(view.moments)

        each, closest = np.arange(len(going)), misfit.argmin(axis=1)
        if view.has_width:  # as in `View.closest`
            closest = np.where(misfit == misfit[each, closest, None], off_centre, np.inf).argmin(1)
        kept = misfit < plan.moment_tolerance[fits, None]
        kept[each, closest] |= options.constants == "printed"
        alphas[np.ix_(going, columns)] = kept
        guess[going] = means[each, :, closest].argmax(axis=1)

        behind = np.subtract(means.max(axis=1, keepdims=True), means, out=means)
        arms[going] &= ((behind < plan.arm_tolerance) & examined[:, None]).any(axis=2)
        no_fit, identified = ~kept.any(axis=1), arms[going].sum(axis=1) == 1
        near = np.zeros(len(going), dtype=bool)
        if plan.arm_tolerance <= options.slack:
            worst = np.where(arms[going], np.where(kept[:, None], behind, 0).max(axis=2), np.inf)
            near = (worst.min(axis=1) + plan.arm_tolerance <= options.slack) & ~no_fit
            guess[going[near]] = worst[near].argmin(axis=1)
        status[going] = np.select([no_fit, identified, near], [3, 1, 2], 0)
        if not ((status == 0) & (rounds == t)).any():
            break
    return outcome
