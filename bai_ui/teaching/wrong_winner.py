"""Lesson 1: a real trial in which the better drug depends on who is treated."""

import streamlit as st

from bai_core.scenarios import ipass
from bai_ui.classroom.questions import Question
from bai_ui.elements.charts import fill_screen
from bai_ui.elements.pictures import show_cards
from bai_ui.elements.text import say
from bai_ui.figures import lessons as figures
from bai_ui.payloads.studies import study_of
from bai_ui.session.controls import choice
from bai_ui.teaching.engine import Lesson, Stage, Step

_ABOUT = ("The IPASS trial",)


def _small_print() -> None:
    say(
        "An illustration, not medical advice: populations differ in more than this one share. "
        "Rates: the IPASS trial (Mok and others, 2009), as tabulated by Ontario Health Technology "
        "Assessment, 2010. Prevalence: Zhang and others, 2016.",
        "note",
    )


def _scores(share: float) -> str:
    gefitinib, chemotherapy = ipass.response(share)
    return f"{gefitinib:.1%} respond to gefitinib and {chemotherapy:.1%} to chemotherapy"


def _question() -> Question:
    return Question(
        "Which treatment helps more patients in Europe?",
        tuple(ipass.DRUGS),
        (ipass.DRUGS[ipass.response(ipass.EUROPE_SHARE).argmax()],),
        f"In Europe's mix, {_scores(ipass.EUROPE_SHARE)}.",
    )


def _trial(stage: Stage) -> None:
    stage.tell(
        "A lung cancer trial compared two treatments. In its mix of "
        f"patients, {_scores(ipass.TRIAL_SHARE)}.",
        "Call each option an arm, as on a slot machine, and each outcome a reward. Trying arms "
        "until you can name the best is called best arm identification.",
    )
    _small_print()
    with stage.picture:
        fill_screen(figures.trial_figure(), "trial", about=_ABOUT)


def _subgroups(stage: Stage) -> None:
    stage.tell(
        "But patients differ. What we know about each one, here a mutation, is their context. "
        f"In the trial {ipass.TRIAL_SHARE:.0%} carried it. In Europe, {ipass.EUROPE_SHARE:.0%} do."
    )
    stage.ask(_question())
    with stage.picture:
        fill_screen(figures.subgroups_figure(), "subgroups", about=_ABOUT)


def _mix(stage: Stage) -> None:
    stage.reveal(_question())
    limits = {"min_value": 0.0, "max_value": 100.0, "step": 0.1, "format": "%.1f%%"}
    start = round(100 * ipass.EUROPE_SHARE, 1)
    share = choice(st.slider, "Patients with the mutation", "share", start, **limits) / 100
    stage.tell(f"At this share, {_scores(share)}. They break even at {ipass.break_even():.1%}.")
    _small_print()
    with stage.picture:
        fill_screen(figures.mix_figure(share), "mix", about=_ABOUT)


def _names(stage: Stage) -> None:
    stage.tell(
        "The people you can sample are the source, P_S. The people you must decide for are the "
        "target, P_T. Here they are the trial and Europe.",
        "Neither drug changed, only the mix of contexts. More data from the source would just "
        "make you surer of the wrong winner. The next lesson repairs "
        "this, with the weights g* under the bars.",
    )
    stage.scenario = ipass.scenario()
    with stage.picture:
        show_cards(study_of(stage.scenario), ("populations", "flip"), tall=True)


LESSON = Lesson(
    "wrong-winner",
    "The wrong winner",
    (
        Step("A trial picks a winner", _trial),
        Step("The reward depends on the patient", _subgroups),
        Step("The winner depends on the mix", _mix),
        Step("Source and target", _names),
    ),
)
