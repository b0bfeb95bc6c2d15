"""What a class can be asked."""

import hashlib
import secrets
from bisect import bisect_right
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from bai_core.scenarios.scenario import MAX_SEED, Scenario
from bai_core.scenarios.storage import to_token
from bai_core.studies import game
from bai_core.studies.study import Study
from bai_core.words import amount, listing

# web/classroom/topics.js has these too.
GAME = "game"
SCENARIO = "scenario"
_FIRST_SECRET_GAME = 10**6  # lessons count their games from 0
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
    name: str = ""  # by which a lesson or the playground knows it

    @property
    def topic(self) -> str:
        return self.name or self.text


def game_question() -> Question:
    """Be the learner, on a new problem whose number never leaves the server while it is open."""
    number = _FIRST_SECRET_GAME + secrets.randbelow(MAX_SEED - _FIRST_SECRET_GAME)
    scenario = game.hidden_scenario(number)
    problem, names = scenario.problem(), scenario.names
    truths = [
        f"{scenario.units.say_level(mean)} for {name}"
        for name, mean in zip(names, problem.target_means, strict=True)
    ]
    return Question(
        f"Which is best for {scenario.story.target}?",
        tuple(names),
        (names[problem.best_arm],),
        f"The true means are {listing(truths)}.",
        number,
        GAME,
    )


def repeated(question: Question) -> Question:
    """What asking again asks. A game played twice would refund its budget."""
    return question if question.game is None else game_question()


def scenario_question(name: str, study: Study) -> Question:
    """One of ABOUT_A_SCENARIO. On another scenario it is another question."""
    topic = f"{SCENARIO}/{name}/{digest(study.scenario)}"
    return ABOUT_A_SCENARIO[name](study)._replace(name=topic)


def digest(scenario: Scenario) -> str:
    return hashlib.sha256(to_token(scenario).encode()).hexdigest()[:12]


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
