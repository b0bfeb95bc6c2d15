"""Six steps that add one idea at a time to the stage's picture."""

from typing import NamedTuple

from bai_core.story import captions
from bai_core.story.replay import Frame
from bai_core.studies.study import Study
from bai_core.words import amount


class Stop(NamedTuple):
    idea: str  # the part of the picture that this step adds
    text: str
    frame: int = 0  # one past the last is the verdict
    fitted: bool = True  # whether α moves to the guess that fits best


def tour(study: Study, frames: list[Frame]) -> list[Stop]:
    scenario, algorithm = study.scenario, study.algorithm
    story, known = scenario.story, captions.known(scenario)
    went = next((t for t, frame in enumerate(frames) if not frame.arms_alive.all()), None)
    narrowed = next((t for t, frame in enumerate(frames) if frame.region.share < 0.7), went or 0)
    outcome = "Filled dots mean" if scenario.bernoulli else "Its height is its"
    looks = not (algorithm.told_alpha or algorithm.ignores_alpha)
    return [
        Stop(
            "samples",
            f"Each row is an option to try, called an arm. Each dot is one sample from "
            f"{story.source}, placed by {story.context}. {outcome} “{scenario.units.name}”.",
            fitted=False,
        ),
        Stop(
            "known",
            f"But the choice is for {story.target}, where we cannot take samples. "
            f"All that we know of it is its {known}: the flag.",
            fitted=False,
        ),
        Stop(
            "alpha",
            f"So let some dots count more, until {story.source} looks like {story.target}. "
            "α is a guess at how much more, and we assume that one α is exactly right. "
            "Slide it, and watch the ranking change.",
        ),
        Stop(
            "region",
            f"A match can be luck, since samples are noisy. So the algorithm, {algorithm.title}, "
            "rules out only the α that clearly miss the flag. Each later round narrows them."
            if looks
            else f"Most learners must find α from the flag. {algorithm.title} does not try to.",
            narrowed,
        ),
        Stop(
            "verdict",
            "In this run no arm falls far enough behind to be dropped."
            if went is None
            else _first_to_go(study, frames[went - 1], frames[went]),
            went or len(frames) - 1,
        ),
        Stop(
            "difficulty",
            f"{_ending(study)} The difficulty H_ν scores how hard it is to find α and to tell the "
            f"arms apart: higher tends to take more samples.{_if_told(study)}",
            len(frames),
        ),
    ]


def _first_to_go(study: Study, before: Frame, frame: Frame) -> str:
    caption, snapshot = captions.caption(study, before, frame), frame.snapshot
    if snapshot is None or snapshot.arm_tolerance is None or snapshot.alphas is None:
        return caption
    reason = " to be luck" * study.result.guaranteed
    return (
        f"{caption} A bar that stops in red trails by too much{reason}. "
        "More samples push the red toward the leader."
    )


def _ending(study: Study) -> str:
    if study.result.status != "identified":
        return captions.ending(study)
    return f"That goes on until only {study.scenario.names[study.result.arm]} is left."


def _if_told(study: Study) -> str:
    hardness = study.hardness
    if hardness.arms_share is None:
        return ""
    told = amount(round(hardness.arms_share * hardness.H_slack))
    return f" Here it is {amount(hardness.H_slack)}; were α given, it would be {told}."
