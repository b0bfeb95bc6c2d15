"""One plain sentence per round, and the verdict."""

import numpy as np

from bai_core.algorithms.estimates import deficits
from bai_core.algorithms.interface import Round
from bai_core.arrays import Bools, Floats
from bai_core.engine.guarantees import on_continuum
from bai_core.model.boxes import volume
from bai_core.model.widths import SURVEY_RISK
from bai_core.story import flags, shapes
from bai_core.story.gauges import meaning_of, misfit_units
from bai_core.studies.subject import Subject
from bai_core.words import amount, listing, percent, significant


def opening(subject: Subject) -> str:
    problem = subject.problem
    arms = f"There are {problem.arm_count} options to try"
    if subject.algorithm.told_alpha:
        right = f"the right way{subject.setting.basis.scope} to reweight their samples"
        return f"{arms}, and this learner is told α*, {right}."
    guesses = (
        "every α is a guess"
        if on_continuum(subject.algorithm, problem)
        else f"the {len(problem.alphas):,} values of α are guesses"
    )
    on_grid = problem.continuous and not on_continuum(subject.algorithm, problem)
    grid = " (a grid, with α* added)" if on_grid and problem.true_index is not None else ""
    return (
        f"{arms}, and {guesses} at how to reweight their samples{grid}. "
        "Press Play to watch the run rule them out."
    )


def sentence(subject: Subject, snapshot: Round, before: Bools) -> str:
    """What went in this round and why, or else what holds an arm alive."""
    if snapshot.status == "no_fit":
        return f"No α left matches {flags.known(subject)}, so the run cannot go on."
    clauses = [arms_clause(subject, snapshot, before), alpha_clause(subject, snapshot)]
    return "; ".join(clause for clause in clauses if clause) + "."


def arms_clause(subject: Subject, snapshot: Round, before: Bools) -> str:
    names, alive = subject.setting.names, snapshot.arms_alive
    dropped = np.flatnonzero(before & ~alive)
    gone = listing([names[arm] for arm in dropped]) if len(dropped) else ""
    goes, it, trails = ("goes", "it", "trails") if len(dropped) == 1 else ("go", "they", "trail")
    if snapshot.evidence is not None:
        if gone:
            return f"{gone} {goes}: the evidence now rules out every α at which {it} could be best"
        return _holding_on_evidence(subject, snapshot, snapshot.evidence)
    if snapshot.intervals is not None:
        return _comparing_intervals(subject, snapshot, snapshot.intervals)
    if snapshot.gaps is None or snapshot.arm_tolerance is None:
        return f"{names[snapshot.guess]} is the best guess{_best_fit(subject, snapshot)}"

    gap = subject.setting.units.say_gap
    tolerance = gap(snapshot.arm_tolerance)
    if gone:
        where = " at every surviving α" if snapshot.estimates.shape[1] > 1 else ""
        # An estimate can overshoot, but no true gap is wider than the whole range.
        least = gap(min(snapshot.gaps[dropped].min(), max(snapshot.arm_tolerance, 1)))
        return (
            f"{gone} {goes}: {it} {trails} by at least {least}{where}, "
            f"past the tolerance of {tolerance}"
        )
    rivals = np.flatnonzero(alive & (np.arange(len(alive)) != snapshot.guess))
    if not len(rivals):
        return f"Only {names[snapshot.guess]} is left"
    arm = int(rivals[snapshot.gaps[rivals].argmax()])
    behind = deficits(snapshot.estimates)[arm]
    where = _place(subject, snapshot, int(behind.argmin()))
    if behind.min() == 0:
        return f"All stay: even {names[arm]} still leads{where}"
    if snapshot.gaps[arm] <= 0 or behind.min() >= snapshot.arm_tolerance:
        return f"All stay: {names[arm]} may be within {tolerance} of the lead inside some box"
    return (
        f"All stay: {names[arm]} trails by only {gap(behind.min())}{where}, "
        f"inside the tolerance of {tolerance}"
    )


def alpha_clause(subject: Subject, snapshot: Round) -> str:
    if snapshot.kept is None or subject.algorithm.told_alpha:
        return ""
    known = flags.known(subject)
    if snapshot.kept_closest:
        return f"every α misses {known}, so the closest is kept"
    left, fell = int(snapshot.kept.sum()), int((~snapshot.kept).sum())
    if snapshot.moment_tolerance is None:
        if snapshot.evidence is None:
            return f"that α fits {known} best of all {left + fell:,}"
        if snapshot.boxes is not None:
            return f"{percent(volume(snapshot.boxes))} of α is left"
        return f"{left:,} {'guess α is' if left == 1 else 'guesses α are'} left"
    units = misfit_units(subject)
    miss = f"{known} by " + (
        f"{units.say(snapshot.moment_tolerance)} or more" if units else "more than is allowed"
    )
    miss += " beyond its width" * subject.problem.has_width
    cap = ", and the cap on boxes stops finer cuts" if snapshot.capped else ""
    if not fell:
        return f"no α is shown to miss {miss}{cap}"
    if snapshot.boxes is not None:
        return f"α that miss {miss} go, leaving {percent(volume(snapshot.boxes))} of them{cap}"
    misses, goes = ("guess α misses", "goes") if fell == 1 else ("guesses α miss", "go")
    return f"{fell:,} {misses} {miss} and {goes}, leaving {left:,}"


def own_axis(subject: Subject) -> str | None:
    """The name of the family's one parameter, if it is in units that its author chose."""
    labels = subject.family.labels
    return labels[0] if len(labels) == 1 and labels[0] not in ("centre", "s") else None


def _place(subject: Subject, snapshot: Round, column: int) -> str:
    if snapshot.alphas is None or subject.algorithm.told_alpha:
        return ""
    alpha = snapshot.alphas[column]
    if label := own_axis(subject):
        value = round(float(subject.family.theta(alpha)[0]), 3)
        name = label if label == "candidate" else f"the guess {label} ="
        return f" at {name} {significant(value)}"
    return f" where α implies {meaning_of(subject).say(alpha)}"


def _best_fit(subject: Subject, snapshot: Round) -> str:
    if snapshot.kept is not None and snapshot.kept.sum() == 1:
        return _place(subject, snapshot, int(snapshot.kept.argmax()))
    if snapshot.misfit is None:
        return ""
    return _place(subject, snapshot, int(snapshot.misfit.argmin()))


def _holding_on_evidence(subject: Subject, snapshot: Round, evidence: Floats) -> str:
    names = subject.setting.names
    weakest = np.where(snapshot.arms_alive, evidence.min(axis=1), -np.inf)
    weakest[snapshot.guess] = -np.inf
    arm = int(weakest.argmax())
    if not np.isfinite(weakest[arm]):
        return f"Only {names[snapshot.guess]} is left"
    where = _place(subject, snapshot, int(evidence[arm].argmin()))
    return (
        f"All stay: {names[arm]} could still be best{where}, and the evidence against it "
        f"is {percent(round(float(weakest[arm]), 3))} of what is needed"
    )


def _comparing_intervals(subject: Subject, snapshot: Round, intervals: Floats) -> str:
    names, leader = subject.setting.names, snapshot.guess
    reach = np.where(np.arange(len(intervals)) == leader, -np.inf, intervals[:, 1])
    challenger = int(reach.argmax())
    overlap = float(reach[challenger] - intervals[leader, 0])
    size = subject.setting.units.say_gap(abs(overlap))
    if overlap >= 0:
        return f"{names[leader]} leads, but the interval of {names[challenger]} overlaps by {size}"
    return f"The interval of {names[leader]} clears that of {names[challenger]} by {size}"


def verdict(subject: Subject) -> str:
    """The arm, τ, why the run stopped, and whether it is right."""
    setting, result = subject.setting, subject.result
    title, arm = subject.algorithm.title, setting.names[result.arm]
    cost = f"τ = {amount(result.samples)} samples"
    if not result.rounds:
        budget = amount(setting.budget)
        return (
            f"Round 1 alone needs more than the budget of {budget} samples, so "
            f"{arm} is a blind guess. {_truth(subject)}"
        )
    slack, known = setting.units.say_gap(setting.slack), flags.known(subject)
    outcome = {
        "identified": f"{title} names {arm}, the last one standing, after {cost}.",
        "within_slack": f"{title} names {arm} as within {slack} of the best, after {cost}.",
        "no_fit": f"No α matches {known} after {cost}, so {title} can only guess {arm}.",
        "budget": f"{title} reaches its budget after {cost}, and guesses {arm}.",
    }[result.status]
    return f"{outcome} {_truth(subject)} {cause(subject)}".rstrip()


def cause(subject: Subject) -> str:
    """What the flag, or else the family, had to do with how the run ended, if anything."""
    return flags.outcome(subject) or shapes.outcome(subject)


def _truth(subject: Subject) -> str:
    problem, arm, setting = subject.problem, subject.result.arm, subject.setting
    best, scope = problem.correct_arms(), setting.basis.scope
    if best[arm]:
        is_best = "is truly the best" if best.sum() == 1 else "truly ties for best"
        return f"It {setting.tell(is_best)}{scope}."
    gap, winner = setting.units.say_gap(problem.gaps[arm]), setting.names[problem.best_arm]
    if subject.result.correct:
        trails = setting.tell("truly trails")
        return f"It {trails} {winner} by {gap}{scope}, which is inside the slack."
    return f"That is wrong{scope}: {winner} is better by {gap}."


def promise(subject: Subject) -> str:
    """What is proved about this run, in a few words."""
    return promise_unless(subject, subject.result.caveat)


def promise_unless(subject: Subject, caveat: str | None) -> str:
    """The same with no run, given why it would have no guarantee."""
    setting = subject.setting
    if caveat:
        return setting.tell(f"No guarantee: {caveat}")
    standing = f"Only{setting.basis.scope}" if setting.basis.scope else "Proved"
    risk, terms = setting.delta, ""
    if subject.problem.has_width and flags.uses_flag(subject):
        terms = setting.tell(", while the flag's width holds the truth")
        if setting.survey:
            risk = min(risk + SURVEY_RISK, 1)
            terms = (
                f" (δ = {percent(setting.delta)}, plus the survey's δ′ = {percent(SURVEY_RISK)})"
            )
    return f"{standing}: errs in at most {percent(risk)} of runs{terms}"
