"""The stage's words: short sentences in the story's terms, with at most two numbers each.

A caption tells what a round did, which holds at any α. A remark is about the α that is shown.
"""

import numpy as np

from bai_core.algorithms.estimates import deficits
from bai_core.algorithms.interface import Round
from bai_core.arrays import Ints
from bai_core.story import flags, narration
from bai_core.story.replay import Frame
from bai_core.studies.subject import Setting, Subject
from bai_core.words import amount, listing, percent

_STAYS = "{arm} is in the red here, but stays:"
_REMARKS = {
    "saved": _STAYS + " it is close enough at ◆, where α implies {place}.",
    "savedOnce": _STAYS + " it is close enough at ◆, an α ruled out only now ({place}).",
    "savedNear": _STAYS + " it may be close enough near ◆, where α implies {place}.",
    "kept": "{arm} is in the red here, but {title} keeps it.",
    "ahead": "{arm} has the best bar at this α, but {title} does not go by this picture alone.",
    "nearest": "{title} gave no estimate for this α, so the bars are for the nearest it tried.",
    "ruledOut": "Your α is ruled out, so {title} ignores these bars. Reset α to follow the run.",
}


def remarks(subject: Subject) -> dict[str, str]:
    """Templates, with an {arm}, the algorithm's {title}, and the {place} that an α implies."""
    worded = dict(_REMARKS)
    if subject.algorithm.told_alpha:
        told = "{title} goes by the true α, and not yours. Reset α to follow the run."
        worded["ruledOut"] = subject.setting.basis.tell(told)
    if any(snapshot.evidence is not None for snapshot in subject.result.rounds):
        worded["ahead"] = "{arm} has the best bar, but {title} goes by its evidence instead."
    return worded


def flagged(setting: Setting) -> int | None:
    """The fact whose flag stands among the contexts, if any can."""
    # Groups in no order have no axis on which a mean could stand.
    kinds = ("shares", "mean", "spread") if (np.diff(setting.x) > 0).all() else ("shares",)
    own = [fact.kind for fact in setting.facts]
    return next((own.index(kind) for kind in kinds if kind in own), None)


def overshoot(subject: Subject) -> list[str]:
    """Why an estimate can be impossible, in ever fewer words."""
    cause = "noise" if subject.algorithm.ignores_alpha else "heavy weights"
    return [
        f"cut to what is possible: with few samples, {cause} can make an estimate overshoot",
        f"cut: with few samples, {cause} can overshoot",
        f"cut: {cause} overshot",
    ]


def idleness(subject: Subject) -> str:
    """Why α changes nothing, when no estimate belongs to any."""
    algorithm, rounds = subject.algorithm, subject.result.rounds
    plain = algorithm.ignores_alpha or all(snapshot.estimator for snapshot in rounds)
    return f"{algorithm.title} {'never looks at α' if plain else 'does not say which α it used'}"


def opening(subject: Subject, idle: bool) -> str:
    if not subject.result.rounds:
        return "The budget is too small for even one round of samples."
    if idle:
        return f"The first samples are in. {idleness(subject)}. Press Play."
    return "The first samples are in. Slide α to reweight them, or press Play."


def caption(subject: Subject, before: Frame, frame: Frame) -> str:
    """What happened in the round that led from `before` to `frame`."""
    setting, snapshot = subject.setting, frame.snapshot
    assert snapshot is not None
    samples, last = amount(snapshot.samples), snapshot is subject.result.rounds[-1]
    if snapshot.status == "no_fit":
        return f"No α matches {flags.known(subject)}, so the run cannot go on."
    if snapshot.status == "budget" and _leads_at_best_fit(snapshot):
        return f"The budget is spent, and {setting.names[snapshot.guess]} leads at the best α."
    went = np.flatnonzero(before.arms_alive & ~frame.arms_alive)
    back = np.flatnonzero(~before.arms_alive & frame.arms_alive)
    if len(went):
        return f"{_names(setting, went)} out: {_why_out(subject, snapshot, went)}."
    if len(back):
        return f"{_names(setting, back)} back in: the new samples do not rule that out."
    if frame.region.share < before.region.share - 1e-9:
        # Bets on the arms can also rule a guess out.
        fact = "the data" if snapshot.evidence is not None else flags.known(subject)
        return (
            f"After {samples} samples, guesses α that miss {fact} are ruled out: "
            f"{percent(frame.region.share)} are left."
        )
    if not last:
        return f"After {samples} samples it is still too close to call, so sampling goes on."
    if subject.result.status == "budget":
        return f"After {samples} samples it is still too close to call, and the budget runs out."
    return f"After {samples} samples {subject.algorithm.title} has seen enough, and stops."


def _leads_at_best_fit(snapshot: Round) -> bool:
    if snapshot.misfit is None:
        return False
    return bool(deficits(snapshot.estimates)[snapshot.guess, snapshot.misfit.argmin()] == 0)


def _names(setting: Setting, arms: Ints) -> str:
    verb = "is" if len(arms) == 1 else "are"
    return f"{listing([setting.names[arm] for arm in arms.tolist()])} {verb}"


def _trail_everywhere(snapshot: Round, arms: Ints) -> bool:
    """Whether the round's own numbers put `arms` too far behind, at every α that it kept."""
    behind = deficits(snapshot.estimates)[arms]
    if snapshot.kept is not None:
        behind = behind[:, snapshot.kept]
    if not np.isfinite(behind).all():
        return False
    if snapshot.arm_tolerance:
        return bool((behind >= snapshot.arm_tolerance).all())
    return snapshot.intervals is not None and bool((behind > 0).all())


def _why_out(subject: Subject, snapshot: Round, arms: Ints) -> str:
    algorithm = subject.algorithm
    it, is_, them = ("it", "is", "it") if len(arms) == 1 else ("they", "are", "them")
    if snapshot.evidence is not None:
        return f"the samples rule out every guess α at which {it} could be best"
    if not _trail_everywhere(snapshot, arms):
        return f"{algorithm.title} has stopped considering {them}"
    behind = f"{it} {is_} too far behind"
    if algorithm.told_alpha:
        return subject.setting.tell(f"{behind} under the true α, which this learner was told")
    if snapshot.alphas is not None:
        return f"{behind} under every guess α that is still possible"
    if algorithm.ignores_alpha:
        return f"{behind} in {subject.setting.story.source}, with no reweighting"
    return behind


def aside(subject: Subject) -> str:
    """What goes under the verdict, unless there is more to remark on."""
    return narration.cause(subject) or _spending(subject)


def _spending(subject: Subject) -> str:
    """Where the samples went, if some of them are not among the outcomes that the dots show."""
    contexts = sum(snapshot.spent.contexts for snapshot in subject.result.rounds)
    if not contexts:
        return ""
    return (
        f"Of the samples, {amount(subject.result.samples - contexts)} tried an option. The other "
        f"{amount(contexts)} only noted {subject.setting.story.context}, to find α."
    )


def ending(subject: Subject) -> str:
    setting, result, problem = subject.setting, subject.result, subject.problem
    title, arm, target = subject.algorithm.title, setting.names[result.arm], setting.story.target
    cost = f"after {amount(result.samples)} samples"
    outcome = {
        "identified": f"{title} picks {arm} {cost}.",
        "within_slack": f"{title} picks {arm} as good enough {cost}.",
        "no_fit": f"No α fits {cost}, so {title} can only guess {arm}.",
        "budget": f"{title} runs out of budget {cost}, and guesses {arm}.",
    }[result.status]
    best, scope = problem.correct_arms(), setting.basis.scope
    if best[result.arm]:
        is_best = setting.tell("is truly best" if best.sum() == 1 else "ties for best")
        return f"{outcome} It {is_best} for {target}{scope}."
    if result.correct:
        return f"{outcome} It is within the slack of the best for {target}{scope}."
    winner = setting.names[problem.best_arm]
    return f"{outcome} That is wrong{scope}: {winner} is best for {target}."
