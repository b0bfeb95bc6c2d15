"""The sidebar's controls for each known moment: what the learner is told, and to within what."""

import math

import streamlit as st

from bai_core import Scenario
from bai_core.model.widths import MAX_SURVEY, SURVEY_RISK
from bai_core.scenarios.dragging import with_flag_at, with_true_flags
from bai_core.story import flags
from bai_core.story.flags import Dial
from bai_core.studies.study import Study
from bai_core.words import capital, percent
from bai_ui.elements.text import markdown_text, say
from bai_ui.payloads.studies import study_of
from bai_ui.playground.widgets import bound
from bai_ui.session import state
from bai_ui.session.controls import choice

_WIDTH_HELP = "The learner is promised that the real figure is this close to what it is told."
_SURVEY_HELP = (
    "Sets every width by Hoeffding's bound, which such a survey misses at most "
    f"δ′ = {percent(SURVEY_RISK)} of the time. The risk is then δ + δ′. With 0 there is no survey."
)


def flag_controls(scenario: Scenario) -> None:
    study = study_of(scenario)
    try:
        _ = study.problem
    except ValueError:  # the scenario cannot run, which is said elsewhere
        return
    for index in range(len(scenario.moments)):
        _moment_controls(study, index)
    bound(
        st.number_input,
        "Or give the size of a survey",
        "survey",
        scenario.survey,
        lambda now, people: now.changed(survey=people or 0),
        min_value=0,
        max_value=MAX_SURVEY,
        step=10,
        help=_SURVEY_HELP,
    )
    if scenario.survey:
        st.button(
            "Carry out that survey",
            on_click=state.attempt,
            args=(_surveyed,),
            help="Asks that many people at random, and moves each flag to their average.",
            width="stretch",
        )
    if scenario.flags or scenario.survey:
        label = "Make the flag exact" if len(scenario.moments) == 1 else "Make the flags exact"
        st.button(
            label, on_click=state.attempt, args=(Scenario.with_exact_moments,), width="stretch"
        )


def _surveyed(scenario: Scenario) -> Scenario:
    """Each press asks other people."""
    surveys = st.session_state["surveys"] = st.session_state.get("surveys", 0) + 1
    return scenario.with_survey(scenario.survey, seed=surveys)


def _moment_controls(study: Study, index: int) -> None:
    scenario, told = study.scenario, study.told[index]
    moment, row = scenario.moments[index], 0
    dial, name = Dial(moment, scenario.story), scenario.moment_name(moment)
    if moment == "shares":
        row = _choose_group(study)
        name = "share"
    low, high = (dial.read(ends[row]) for ends in (told.low, told.high))
    decimals = max(1 - round(math.log10(dial.step)), 0)
    known = float(told.known[row])
    place, truth = dial.read(known), round(dial.read(told.truth[row]), decimals)
    look = {"step": dial.step, "format": f"%.{decimals}f"}

    def move(now: Scenario, reading: float | None) -> Scenario:
        if reading is None or round(reading, decimals) == truth:
            return with_true_flags(now, moment)
        return with_flag_at(now, moment, dial.value(min(max(reading, low), high)), row)

    def widen(now: Scenario, width: float | None) -> Scenario:
        within = dial.value(place + min(width, high - low)) - known if width else 0
        return now.with_width(moment, max(within, 0))

    left, right = st.columns(2, gap="xsmall", wrap=False, vertical_alignment="bottom")
    with left:
        label = markdown_text(f"Told {name}" + " (%)" * dial.in_percent)
        bound(st.number_input, label, f"told-{moment}", round(place, decimals), move, **look)
    with right:
        width = round(dial.read(known + told.within[row]) - place, decimals)
        options = {"min_value": 0.0, "help": _WIDTH_HELP, **look}
        bound(st.number_input, "Give or take", f"within-{moment}", width, widen, **options)
    really = capital(study.setting.tell("the true figure is"))
    say(f"{really} {dial.say(told.truth[row])}. {flags.tipping(study, index, row)}", "note")


def _choose_group(study: Study) -> int:
    groups = study.scenario.groups
    return choice(
        st.selectbox,
        "The flag of",
        "flag",
        flags.shifting_row(study.setting),
        options=range(len(groups)),
        format_func=groups.__getitem__,
    )
