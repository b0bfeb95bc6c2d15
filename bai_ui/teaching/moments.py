"""Lesson 3: a known moment picks out the right weights, unless it says too little."""

import streamlit as st

from bai_core import PRESETS, Scenario
from bai_core.scenarios.presets import name_of
from bai_core.story import demonstrations
from bai_core.words import listing, significant
from bai_ui.classroom.questions import Question
from bai_ui.elements.charts import fill_screen
from bai_ui.elements.pictures import show_cards
from bai_ui.figures import lessons as figures
from bai_ui.payloads.studies import study_of
from bai_ui.session.controls import choice
from bai_ui.teaching.engine import Lesson, Stage, Step

_KNOWLEDGE = {"Spread only": ("spread",), "Mean only": ("mean",), "Both": ("mean", "spread")}


def _question() -> Question:
    asked = study_of(PRESETS["too little"].scenario)
    winners = [asked.scenario.names[arm] for _, arm in demonstrations.matching_guesses(asked)]
    return Question(
        "With endless samples, could you still name the best arm?",
        ("yes", "no"),
        ("no" if asked.hardness.obstacle else "yes",),
        f"The spread is matched exactly by {len(winners)} guesses, which crown {listing(winners)}.",
    )


def _guess(stage: Stage) -> None:
    study = study_of(Scenario())
    stage.tell(
        "Weights need the target, which we cannot see. All we have is a moment: an average over "
        "the target, such as a mean age from a census.",
        "So we try guesses α. Slide until your guess has the known mean.",
    )
    limits = {"min_value": -0.5, "max_value": 1.5, "step": 0.05}
    s = choice(
        st.slider, "Your guess α, as a strength of correction s", "correction", 0.25, **limits
    )
    miss = abs(
        demonstrations.guessed_population(study, s)[1]
        - demonstrations.guessed_population(study, 1)[1]
    )
    stage.tell(
        "That matches. You have found α*, and with it the whole target."
        if miss < 1e-9
        else (
            f"This guess misses the mean by {significant(miss, 2)}. "
            "Such a miss is called the misfit, ∇."
        )
    )
    with stage.picture:
        fill_screen(figures.guess_figure(study, s), "guess", about=[name_of(study.scenario)])


def _other_moment(stage: Stage) -> None:
    stage.tell(
        "Here is the target that you found. Suppose the census had given only its spread, how "
        "far contexts lie from the middle, and not its mean."
    )
    stage.ask(_question())
    with stage.picture:
        show_cards(study_of(Scenario()), ("populations",), tall=True)


def _matches(stage: Stage) -> None:
    stage.reveal(_question())
    known = choice(
        st.segmented_control,
        "What is known",
        "known",
        "Spread only",
        options=list(_KNOWLEDGE),
        required=True,
    )
    stage.scenario = Scenario(moments=_KNOWLEDGE[known])
    study = study_of(stage.scenario)
    stage.tell(
        "The source is as spread out as the target, so “no correction” fits too."
        if study.hardness.obstacle
        else "Now the misfit touches zero only once, so enough samples will find the winner.",
        "A moment is enough when every guess that matches it agrees on the best arm.",
    )
    with stage.picture:
        about = name_of(Scenario()), f"Known: {known.lower()}"
        fill_screen(figures.misfit_figure(study), "misfit", about=about)


LESSON = Lesson(
    "moments",
    "What a moment tells",
    (
        Step("One known average can reveal the weights", _guess),
        Step("Will any moment do?", _other_moment),
        Step("Some moments say too little", _matches),
    ),
)
