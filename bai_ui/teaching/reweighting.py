"""Lesson 2: weights repair the average, at a price in samples."""

import math
from functools import cache

import numpy as np
import streamlit as st

from bai_core import Scenario
from bai_core.arrays import Floats
from bai_core.story import demonstrations
from bai_core.words import amount, significant
from bai_ui.classroom.questions import Question
from bai_ui.elements.charts import fill_screen
from bai_ui.elements.pictures import show_cards
from bai_ui.figures import lessons as figures
from bai_ui.payloads.studies import study_of
from bai_ui.session.controls import choice
from bai_ui.teaching.engine import Lesson, Stage, Step

_PULLS = 600
_SAMPLES = 1000
_FAR = 0.5
_GUESSES = {"about 700": 700, "about 200": 200, "about 20": 20}
_DISTANCES = np.linspace(0, 0.6, 31)


@cache
def _worths() -> Floats:
    return np.array([demonstrations.worth_of_samples(d, _SAMPLES) for d in _DISTANCES.tolist()])


def _question() -> Question:
    worth = demonstrations.worth_of_samples(_FAR, _SAMPLES)
    return Question(
        f"{_SAMPLES:,} source samples are as good as how many from the target?",
        tuple(_GUESSES),
        (min(_GUESSES, key=lambda guess: abs(math.log(_GUESSES[guess] / worth))),),
        f"They are worth {amount(round(worth))}.",
    )


def _weights(stage: Stage) -> None:
    problem = study_of(Scenario(noise=0.05)).problem
    pulls = demonstrations.single_pulls(problem, problem.best_arm, _PULLS, seed=0)
    truth = float(problem.target_means.max())
    stage.tell(
        "Each dot is one pull of the same arm. Most contexts fall "
        "on the left, where it pays little, "
        f"so the dots average {pulls.plain_mean:.2f}. The target lives on the "
        f"right, where its true mean is {truth:.2f}.",
        "So let each dot count g* times: its context's share of the "
        "target over its share of the source.",
    )
    weighted = choice(st.toggle, "Weight the dots", "weighted", False)
    if weighted:
        stage.tell(
            f"The weighted average is {pulls.weighted_mean:.2f}. It aims at the "
            "right value, but a few big dots carry it."
        )
    with stage.picture:
        fill_screen(
            figures.pulls_figure(pulls, truth, weighted),
            "pulls",
            about=[f"{_PULLS} simulated pulls of one arm"],
        )


def _far_apart(stage: Stage) -> None:
    stage.tell(
        "Now the two populations barely overlap. Most source samples get almost no weight, and a "
        "rare few get a huge one."
    )
    stage.ask(_question())
    with stage.picture:
        show_cards(study_of(demonstrations.drawn_apart(_FAR)), ("populations",), tall=True)


def _price(stage: Stage) -> None:
    stage.reveal(_question())
    limits = {"min_value": 0.0, "max_value": 0.6, "step": 0.02}
    distance = choice(st.slider, "Distance between the populations", "distance", _FAR, **limits)
    worth = demonstrations.worth_of_samples(distance, _SAMPLES)
    stage.tell(
        "This is the effective sample size: the number of samples over the mean squared weight.",
        f"At this distance, you need {significant(_SAMPLES / worth, 2)} times as "
        "many samples to average out the same noise.",
    )
    stage.scenario = demonstrations.drawn_apart(distance)
    with stage.picture:
        chart = figures.worth_figure(_DISTANCES, _worths(), distance, worth)
        fill_screen(chart, "worth", about=[f"{_SAMPLES:,} samples, as two populations draw apart"])


LESSON = Lesson(
    "reweighting",
    "Reweighting",
    (
        Step("Make the source stand in for the target", _weights),
        Step("What if they are far apart?", _far_apart),
        Step("Weights cost samples", _price),
    ),
)
