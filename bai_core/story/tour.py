"""Six steps that add one idea at a time to the stage's picture."""

from typing import NamedTuple

from bai_core.story import captions, flags
from bai_core.story.staging import Staging
from bai_core.studies.subject import Subject
from bai_core.words import amount


class Stop(NamedTuple):
    idea: str  # the part of the picture that this stop adds
    text: str
    step: int = 0


def tour(staging: Staging) -> list[Stop]:
    subject, frames = staging.subject, staging.frames
    setting, algorithm = subject.setting, subject.algorithm
    story = setting.story
    went = next((t for t, frame in enumerate(frames) if not frame.arms_alive.all()), None)
    narrowed = [t for t, frame in enumerate(frames) if frame.region.share < frames[0].region.share]
    shown = next((t for t in narrowed if frames[t].region.share < 0.7), max(narrowed, default=0))
    outcome = "Filled dots mean" if subject.problem.bernoulli else "Its height is its"
    region = f"A match can be luck, since samples are noisy. So the algorithm, {algorithm.title}, "
    if algorithm.told_alpha or algorithm.ignores_alpha:
        region = f"Most learners must find α from the flag. {algorithm.title} does not try to."
    elif algorithm.fixed_budget or not narrowed:
        kept = "keeps only the α that fits best" if narrowed else "rules out no α"
        region = f"A match can be luck, since samples are noisy. Here {algorithm.title} {kept}."
    else:
        region += "rules out only the α that clearly miss the flag. Each later round narrows them."
    return [
        Stop(
            "samples",
            f"Each row is an option to try. Each dot is one sample from {story.source}, "
            f"placed by {story.context}. {outcome} “{setting.units.name}”.",
        ),
        Stop(
            "known",
            f"But the choice is for {story.target}, where we cannot take samples. "
            f"{_knowledge(subject)}",
        ),
        Stop(
            "alpha",
            f"So let some dots count more, until {story.source} looks like {story.target}. "
            f"α is a guess at how much more, and we assume that one α is exactly right. "
            f"{_invitation(staging)}",
        ),
        Stop("region", region, shown),
        Stop(
            "verdict",
            "In this run no option falls far enough behind to be dropped."
            if went is None
            else _first_to_go(staging, went),
            went or len(frames) - 1,
        ),
        Stop(
            "difficulty",
            f"{_ending(subject)} The difficulty H_ν scores how hard it is to find α and to tell "
            f"the options apart: higher tends to take more samples.{_if_told(subject)}",
            len(frames),
        ),
    ]


def _knowledge(subject: Subject) -> str:
    known = subject.setting.known
    if not subject.problem.promise_holds:
        return f"All that we are told of it is its {known}. {flags.falsehood(subject)}"
    width = ", which is good only to within a width" * subject.problem.has_width
    return f"All that we know of it is its {known}: the flag{width}."


def _invitation(staging: Staging) -> str:
    subject = staging.subject
    if staging.idle:
        return f"But {captions.idleness(subject)}, so here it cannot be moved."
    flag = captions.flagged(subject.setting)
    goal = "the reweighted figure matches the flag's"
    if flag is not None:
        shares = subject.setting.facts[flag].kind == "shares"
        goal = "the blue bars reach the flags" if shares else "▲ reaches the flag"
    return f"Your turn: drag α until {goal}."


def _first_to_go(staging: Staging, step: int) -> str:
    still, frame = staging.still(step), staging.frames[step]
    if still.cutoff is None or not (still.means[~frame.arms_alive] <= still.cutoff).all():
        return still.caption
    result = staging.subject.result
    rule = "An option goes once its bar stops in the red"
    if frame.snapshot and frame.snapshot.estimates.shape[1] > 1:
        rule += " at every α left"
    reason = ": that is too far behind to be luck" * result.guaranteed
    return f"{still.caption} {rule}{reason}."


def _ending(subject: Subject) -> str:
    if subject.result.status != "identified":
        return captions.ending(subject)
    return f"That goes on until only {subject.setting.names[subject.result.arm]} is left."


def _if_told(subject: Subject) -> str:
    hardness = subject.hardness
    if hardness.arms_share is None:
        return ""
    told = amount(round(hardness.arms_share * hardness.H_slack))
    return f" Here it is {amount(hardness.H_slack)}; were α given, it would be {told}."
