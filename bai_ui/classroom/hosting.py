"""The Class button. Its panel talks to routes.py, and the visit knows nothing of the class."""

import streamlit as st

from bai_core.scenarios.cures import why_not
from bai_ui.classroom.directory import CLASSES
from bai_ui.classroom.questions import ABOUT_A_SCENARIO, digest, scenario_question
from bai_ui.classroom.room import EndedError
from bai_ui.elements.components import mount
from bai_ui.payloads.studies import study_of
from bai_ui.session import state
from bai_ui.web import web_file


def class_button() -> None:
    """The button in the navigation row, and the panel that it opens."""
    data = {
        "questions": list(ABOUT_A_SCENARIO),
        "scenario": digest(state.scenario()),
        "inLessons": state.visit().page == "Lessons",
    }
    with st.container(key="class-button", width="content"):
        mount("presenter", data, ask=_ask_about_scenario)


def curtain() -> str:
    """Styles that hide this page during a vote. The stage alone can keep an answer back."""
    on_stage = state.visit().page == "Playground" and state.place().get("view") != "panels"
    return "" if on_stage else web_file("classroom/curtain.css")


def _ask_about_scenario(request: object) -> None:
    """This one command comes through Streamlit, since only the visit knows the scenario."""
    if not isinstance(request, dict) or request.get("name") not in list(ABOUT_A_SCENARIO):
        return
    try:
        question = scenario_question(request["name"], study_of(state.scenario()))
    except ValueError as error:
        why = why_not(state.scenario(), error)
        state.refuse(f"The class cannot be asked about this scenario: {why}.")
        return
    try:
        CLASSES.by_key(str(request.get("key"))).ask(question, request.get("at"))
    except EndedError:
        return
    except ValueError as error:
        state.visit().refusal = str(error)
    # The panels show the answer, and the stage keeps it back.
    state.visit().places.get("Playground", {}).pop("view", None)
