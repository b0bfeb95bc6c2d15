"""Lesson 5: H_ν as the balance of two difficulties."""

import streamlit as st

from bai_core import Scenario
from bai_core.scenarios.presets import name_of
from bai_core.story import demonstrations
from bai_core.words import amount, percent
from bai_ui.classroom.questions import Question
from bai_ui.elements.charts import fill_screen
from bai_ui.elements.pictures import show_cards
from bai_ui.figures import lessons as figures
from bai_ui.payloads.studies import study_of
from bai_ui.session.controls import choice
from bai_ui.teaching.engine import Lesson, Stage, Step

_EPSILONS = (0.005, 0.007, 0.01, 0.015, 0.02, 0.025, 0.03, 0.04, 0.05, 0.07, 0.1)
_WEAK = 0.1
_EFFECTS = {
    "it hardly changes": (0, 2),
    "it grows 2 to 50 times": (2, 50),
    "it grows over 50 times": (50, float("inf")),
}
_SIDES = {"arms": "telling the arms apart", "alpha": "finding α"}


def _question() -> Question:
    before, after = (study_of(Scenario(strength=value)).hardness.H for value in (1.0, _WEAK))
    answer = next(name for name, (low, high) in _EFFECTS.items() if low <= after / before < high)
    return Question(
        "What happens to the difficulty?",
        tuple(_EFFECTS),
        (answer,),
        f"H_ν goes from {amount(before)} to {amount(after)}.",
    )


def _two_costs(stage: Stage) -> None:
    study = study_of(Scenario())
    stage.tell(
        "Pinning α down to a misfit of ε costs about 1/ε² samples. "
        "A looser ε is cheaper, but leaves "
        "guesses at which the arms are nearly tied, and so costly to tell apart.",
    )
    epsilon = choice(st.select_slider, "Misfit allowed, ε", "misfit", 0.01, options=_EPSILONS)
    finding, telling = demonstrations.costs_at(study, epsilon)
    stage.tell(
        f"Here α costs {amount(finding)} and the arms {amount(telling)}. You pay the larger.",
        "The best you can do is where the curves cross. That is the "
        f"difficulty, H_ν = {amount(study.hardness.H)}.",
    )
    with stage.picture:
        chart = figures.balance_figure(study, epsilon, (_EPSILONS[0], _EPSILONS[-1]))
        fill_screen(chart, "balance", about=[name_of(study.scenario)])


def _weaken(stage: Stage) -> None:
    hardness = study_of(Scenario()).hardness
    stage.tell(
        f"Even told α*, this problem would have a difficulty of {amount(hardness.classic)}: "
        f"{percent(hardness.arms_share or 0)} of H_ν.",
        "The lower bound is another yardstick: the least that any sound learner could average.",
        "Now suppose the known moment is ten times less sensitive to α. The arms stay as they are.",
    )
    stage.ask(_question())
    with stage.picture:
        show_cards(study_of(Scenario()), ("difficulty",), tall=True)


def _bottleneck(stage: Stage) -> None:
    stage.reveal(_question())
    strength = choice(
        st.select_slider,
        "Strength of the moment",
        "strength",
        _WEAK,
        options=(0.02, 0.05, 0.1, 0.2, 0.5, 1.0),
        format_func=percent,
    )
    stage.scenario = Scenario(strength=strength)
    study = study_of(stage.scenario)
    stage.tell(
        "Now the bottleneck is "
        f"{_SIDES[study.hardness.bottleneck or 'alpha']}: the arms alone account for "
        f"{percent(study.hardness.arms_share or 0)} of H_ν.",
        "α need only be found well enough to fix the winner, never "
        "exactly. H_ν leaves out the noise "
        "and the weights, so real runs take many times more.",
    )
    with stage.picture:
        show_cards(study, ("difficulty",), samples=study.result.samples, tall=True)


LESSON = Lesson(
    "balance",
    "Two difficulties",
    (
        Step("H_ν is where two costs balance", _two_costs),
        Step("What if the moment is weak?", _weaken),
        Step("The bottleneck can move", _bottleneck),
    ),
)
