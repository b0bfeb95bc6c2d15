"""The stage's words: short sentences in the story's terms, with at most two numbers each."""

import numpy as np

from bai_core.scenarios.scenario import Scenario
from bai_core.story.replay import Frame
from bai_core.studies.study import Study
from bai_core.words import amount, listing, percent


def known(scenario: Scenario) -> str:
    """All that the learner knows of the target, such as "mean age"."""
    return listing(list(map(scenario.moment_name, scenario.moments)), 2)


def caption(study: Study, before: Frame | None, frame: Frame) -> str:
    """What happened in the round that led from `before` to `frame`."""
    scenario, snapshot = study.scenario, frame.snapshot
    if before is None or snapshot is None:
        return "The first samples are in. Slide α to reweight them, or press Play."
    if snapshot.status == "no_fit":
        return f"No α matches the known {known(scenario)}, so the run cannot go on."
    if study.algorithm.fixed_budget:
        return f"The budget is spent, and {scenario.names[snapshot.guess]} leads at the best α."
    went = np.flatnonzero(before.arms_alive & ~frame.arms_alive)
    back = np.flatnonzero(~before.arms_alive & frame.arms_alive)
    if len(went):
        return f"{_names(scenario, went)} out: {_why_out(study, frame, len(went))}."
    if len(back):
        return f"{_names(scenario, back)} back in: the new samples do not rule that out."
    samples = amount(snapshot.samples)
    if frame.region.share < before.region.share - 1e-9:
        # Bets on the arms can also rule a guess out.
        fact = "the data" if snapshot.evidence is not None else f"the known {known(scenario)}"
        return (
            f"After {samples} samples, guesses α that miss {fact} are ruled out: "
            f"{percent(frame.region.share)} are left."
        )
    return f"After {samples} samples it is still too close to call, so sampling goes on."


def _names(scenario: Scenario, arms: np.ndarray) -> str:
    verb = "is" if len(arms) == 1 else "are"
    return f"{listing([scenario.names[arm] for arm in arms.tolist()])} {verb}"


def _why_out(study: Study, frame: Frame, count: int) -> str:
    snapshot = frame.snapshot
    assert snapshot is not None
    it, is_ = ("it", "is") if count == 1 else ("they", "are")
    if snapshot.evidence is not None:
        return f"the samples rule out every guess α at which {it} could be best"
    if snapshot.arm_tolerance is None and snapshot.intervals is None:
        return f"{study.algorithm.title} has stopped considering {'it' if count == 1 else 'them'}"
    behind = f"{it} {is_} too far behind"
    if snapshot.alphas is None:
        return f"{behind} in {study.scenario.story.source}, with no reweighting"
    if study.algorithm.told_alpha:
        return f"{behind} under the true α, which this learner was told"
    return f"{behind} under every guess α that is still possible"


def ending(study: Study) -> str:
    scenario, result, problem = study.scenario, study.result, study.problem
    title, arm, target = study.algorithm.title, scenario.names[result.arm], scenario.story.target
    cost = f"after {amount(result.samples)} samples"
    outcome = {
        "identified": f"{title} picks {arm} {cost}.",
        "within_slack": f"{title} picks {arm} as good enough {cost}.",
        "no_fit": f"No α fits {cost}, so {title} can only guess {arm}.",
        "budget": f"{title} runs out of budget {cost}, and guesses {arm}.",
    }[result.status]
    best = problem.correct_arms()
    if best[result.arm]:
        return f"{outcome} It {'is truly' if best.sum() == 1 else 'ties for'} best for {target}."
    if result.correct:
        return f"{outcome} It is within the slack of the best for {target}."
    return f"{outcome} That is wrong: {scenario.names[problem.best_arm]} is best for {target}."
