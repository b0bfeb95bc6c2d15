"""What a class can be asked."""

from bisect import bisect_right
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from bai_core.studies.study import Study
from bai_core.words import amount, listing

_DECADES = [10**power for power in range(3, 9)]
_SPANS = (
    f"under {amount(_DECADES[0])}",
    *(f"{amount(low)} to {amount(high)}" for low, high in pairwise(_DECADES)),
    f"{amount(_DECADES[-1])} or more",
)
_NEVER = "it never makes up its mind"


class Question(NamedTuple):
    text: str
    options: tuple[str, ...]
    right: tuple[str, ...]  # several, if arms tie
    explanation: str
    game: int | None = None  # the hidden problem that each student samples before answering


def winner_question(study: Study) -> Question:
    scenario, problem = study.scenario, study.problem
    names = scenario.names
    right = tuple(names[arm] for arm in np.flatnonzero(problem.correct_arms(scenario.slack)))
    units, target = scenario.units, scenario.story.target + study.setting.basis.scope
    best = units.say_level(problem.target_means.max())
    return Question(
        f"Which arm is best for {target}?",
        tuple(names),
        right,
        (f"{listing(right)} all count as best. " if len(right) > 1 else "")
        + f"For {target}, the best mean of “{units.name}” is {best}. "
        f"In this run, {study.algorithm.title} names {names[study.result.arm]}.",
    )


def samples_question(study: Study) -> Question:
    result = study.result
    stopped = result.status != "budget"
    ending = "stops after" if stopped else "is still undecided after"
    return Question(
        f"How many samples will {study.algorithm.title} take?",
        (*_SPANS, _NEVER),
        (_SPANS[bisect_right(_DECADES, result.samples)] if stopped else _NEVER,),
        f"This run {ending} {amount(result.samples)} samples.",
    )


ABOUT_A_SCENARIO: dict[str, Callable[[Study], Question]] = {
    "Which arm wins?": winner_question,
    "How many samples?": samples_question,
}
