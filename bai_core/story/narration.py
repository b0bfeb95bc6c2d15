"""One plain sentence per round, and the verdict."""

import numpy as np

from bai_core.algorithms.estimates import deficits
from bai_core.algorithms.interface import Round
from bai_core.arrays import Bools, Floats
from bai_core.engine.guarantees import on_continuum
from bai_core.model.boxes import volume
from bai_core.studies.study import Study
from bai_core.words import amount, listing, percent, significant


def opening(study: Study) -> str:
    problem = study.problem
    arms = f"The {problem.arm_count} arms are the options to try"
    if study.algorithm.told_alpha:
        return f"{arms}, and this learner is told α*, the right way to reweight their samples."
    guesses = (
        "every α is a guess"
        if on_continuum(study.algorithm, problem)
        else f"the {len(problem.alphas):,} values of α are guesses"
    )
    on_grid = problem.continuous and not on_continuum(study.algorithm, problem)
    grid = " (a grid, with α* added)" if on_grid and problem.true_index is not None else ""
    return (
        f"{arms}, and {guesses} at how to reweight their samples{grid}. "
        "Press Play to watch the wrong ones go."
    )


def sentence(study: Study, snapshot: Round, before: Bools) -> str:
    """What went in this round and why, or else what holds an arm alive."""
    if snapshot.status == "no_fit":
        return "No α left matches the known moments, so the run cannot go on."
    clauses = [arms_clause(study, snapshot, before), alpha_clause(study, snapshot)]
    return "; ".join(clause for clause in clauses if clause) + "."


def arms_clause(study: Study, snapshot: Round, before: Bools) -> str:
    names, alive = study.scenario.names, snapshot.arms_alive
    dropped = np.flatnonzero(before & ~alive)
    gone = listing([names[arm] for arm in dropped]) if len(dropped) else ""
    goes, it, trails = ("goes", "it", "trails") if len(dropped) == 1 else ("go", "they", "trail")
    if snapshot.evidence is not None:
        if gone:
            return f"{gone} {goes}: the evidence now rules out every α at which {it} could be best"
        return _holding_on_evidence(study, snapshot, snapshot.evidence)
    if snapshot.intervals is not None:
        return _comparing_intervals(study, snapshot, snapshot.intervals)
    if snapshot.gaps is None or snapshot.arm_tolerance is None:
        where = _place(
            study, snapshot, int(np.argmax(snapshot.kept if snapshot.kept is not None else 0))
        )
        return f"{names[snapshot.guess]} is the best guess{where}"

    gap = study.scenario.units.say_gap
    tolerance = gap(snapshot.arm_tolerance)
    if gone:
        where = " at every surviving α" if snapshot.estimates.shape[1] > 1 else ""
        least = gap(snapshot.gaps[dropped].min())
        return (
            f"{gone} {goes}: {it} {trails} by at least {least}{where}, "
            f"past the tolerance of {tolerance}"
        )
    rivals = np.flatnonzero(alive & (np.arange(len(alive)) != snapshot.guess))
    if not len(rivals):
        return f"{names[snapshot.guess]} is the only arm left"
    arm = int(rivals[snapshot.gaps[rivals].argmax()])
    behind = deficits(snapshot.estimates)[arm]
    where = _place(study, snapshot, int(behind.argmin()))
    if behind.min() == 0:
        return f"No arm goes: even {names[arm]} still leads{where}"
    if snapshot.gaps[arm] <= 0 or behind.min() >= snapshot.arm_tolerance:
        return f"No arm goes: {names[arm]} may be within {tolerance} of the lead inside some box"
    return (
        f"No arm goes: {names[arm]} trails by only {gap(behind.min())}{where}, "
        f"inside the tolerance of {tolerance}"
    )


def alpha_clause(study: Study, snapshot: Round) -> str:
    if snapshot.kept is None or study.algorithm.told_alpha:
        return ""
    if snapshot.kept_closest:
        return "every α fails the moment test, so the closest is kept"
    left, fell = int(snapshot.kept.sum()), int((~snapshot.kept).sum())
    if snapshot.moment_tolerance is None:
        if snapshot.evidence is None:
            return f"that α fits the moments best of all {left + fell:,}"
        if snapshot.boxes is not None:
            return f"{percent(volume(snapshot.boxes))} of α is left"
        return f"{left:,} {'guess α is' if left == 1 else 'guesses α are'} left"
    threshold = significant(snapshot.moment_tolerance)
    cap = ", and the cap on boxes stops finer cuts" if snapshot.capped else ""
    if not fell:
        return f"no α is shown to miss the moments by {threshold}{cap}"
    if snapshot.boxes is not None:
        return (
            f"α that miss the moments by {threshold} go, "
            f"leaving {percent(volume(snapshot.boxes))} of them{cap}"
        )
    misses, goes = ("guess α misses", "goes") if fell == 1 else ("guesses α miss", "go")
    return f"{fell:,} {misses} the moments by {threshold} or more and {goes}, leaving {left:,}"


def own_axis(study: Study) -> str | None:
    """The name of the family's one parameter, if α is shown in its units and not from 0 to 1."""
    labels = study.family.labels
    return labels[0] if len(labels) == 1 and labels != ("centre",) else None


def _place(study: Study, snapshot: Round, column: int) -> str:
    if snapshot.alphas is None or study.algorithm.told_alpha:
        return ""
    alpha = snapshot.alphas[column]
    if label := own_axis(study):
        return (
            f" at the guess {label} = {significant(round(float(study.family.theta(alpha)[0]), 3))}"
        )
    values = ", ".join(significant(round(value, 3)) for value in alpha.tolist())
    return f" at α = {values if len(alpha) == 1 else f'({values})'}"


def _holding_on_evidence(study: Study, snapshot: Round, evidence: Floats) -> str:
    names = study.scenario.names
    weakest = np.where(snapshot.arms_alive, evidence.min(axis=1), -np.inf)
    weakest[snapshot.guess] = -np.inf
    arm = int(weakest.argmax())
    if not np.isfinite(weakest[arm]):
        return f"{names[snapshot.guess]} is the only arm left"
    where = _place(study, snapshot, int(evidence[arm].argmin()))
    return (
        f"No arm goes: {names[arm]} could still be best{where}, where the evidence against it "
        f"is {percent(round(float(weakest[arm]), 3))} of what is needed"
    )


def _comparing_intervals(study: Study, snapshot: Round, intervals: Floats) -> str:
    names, leader = study.scenario.names, snapshot.guess
    reach = np.where(np.arange(len(intervals)) == leader, -np.inf, intervals[:, 1])
    challenger = int(reach.argmax())
    overlap = float(reach[challenger] - intervals[leader, 0])
    size = study.scenario.units.say_gap(abs(overlap))
    if overlap > 0:
        return f"{names[leader]} leads, but the interval of {names[challenger]} overlaps by {size}"
    return f"The interval of {names[leader]} clears that of {names[challenger]} by {size}"


def verdict(study: Study) -> str:
    """The arm, τ, why the run stopped, and whether it is right."""
    scenario, result = study.scenario, study.result
    title, arm = study.algorithm.title, scenario.names[result.arm]
    cost = f"τ = {amount(result.samples)} samples"
    if not result.rounds:
        budget = amount(scenario.budget)
        return (
            f"Round 1 alone needs more than the budget of {budget} samples, so "
            f"{arm} is a blind guess. {_truth(study)}"
        )
    slack = scenario.units.say_gap(scenario.slack)
    outcome = {
        "identified": f"{title} names {arm}, the last one standing, after {cost}.",
        "within_slack": f"{title} names {arm} as within {slack} of the best, after {cost}.",
        "no_fit": f"No α matches the moments after {cost}, so {title} can only guess {arm}.",
        "budget": f"{title} reaches its budget after {cost}, and guesses {arm}.",
    }[result.status]
    return f"{outcome} {_truth(study)}"


def _truth(study: Study) -> str:
    problem, arm = study.problem, study.result.arm
    best = problem.correct_arms()
    if best[arm]:
        return "It is truly the best arm." if best.sum() == 1 else "It truly ties for best."
    gap = study.scenario.units.say_gap(problem.target_means.max() - problem.target_means[arm])
    winner = study.scenario.names[problem.best_arm]
    if study.result.correct:
        return f"It truly trails {winner} by {gap}, which is inside the slack."
    return f"That is wrong: {winner} is better by {gap}."


def promise(study: Study) -> str:
    """What is proved about this run, in a few words."""
    if not study.result.guaranteed:
        return study.scenario.story.tell(f"No guarantee: {study.result.caveat}")
    return f"Proved: errs in at most {percent(study.scenario.delta)} of runs"
