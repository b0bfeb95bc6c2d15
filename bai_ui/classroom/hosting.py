"""The presenter's side. Their browser keeps the class's key, and tells each new visit of it."""

import ipaddress
import socket
from typing import Any
from urllib.parse import urlsplit

import psutil
import streamlit as st

from bai_core.scenarios.cures import why_not
from bai_ui.classroom.directory import CLASSES
from bai_ui.classroom.questions import ABOUT_A_SCENARIO, Question, scenario_question
from bai_ui.classroom.room import EndedError, Room
from bai_ui.elements.components import mount
from bai_ui.payloads.studies import study_of
from bai_ui.session import state

_KEY = "class key"


def hosted() -> Room | None:
    """The class that this visitor is presenting to."""
    try:
        return CLASSES.by_key(st.session_state.get(_KEY, ""))
    except EndedError:
        return None


def class_button() -> None:
    """The button in the navigation row, and the panel that it opens."""
    data = _connection() | {"questions": list(ABOUT_A_SCENARIO)}
    if hosted() and urlsplit(st.context.url or "").hostname in ("localhost", "127.0.0.1", "::1"):
        data["hosts"] = _own_addresses()
    with st.container(key="class-button", width="content"):
        mount("presenter", data, hosting=_note_key, ask=_ask_about_scenario)


def show_poll(room: Room, question: Question) -> None:
    """The count and the tally of `question`, in the page itself."""
    mount("poll", question._asdict() | {"id": question.topic, "game": False})


def put(room: Room, question: Question) -> None:
    try:
        room.ask(question)
    except ValueError as error:
        state.visit().refusal = str(error)


def _connection() -> dict[str, object]:
    return {"key": st.session_state.get(_KEY, "")}


def _note_key(key: object) -> None:
    st.session_state[_KEY] = str(key)


def _ask_about_scenario(request: dict[str, Any]) -> None:
    """This one command comes through Streamlit, since only the visit knows the scenario."""
    try:
        question = scenario_question(request["name"], study_of(state.scenario()))
    except ValueError as error:
        why = why_not(state.scenario(), error)
        state.refuse(f"The class cannot be asked about this scenario: {why}.")
        return
    try:
        CLASSES.by_key(request["key"]).ask(question, request.get("at"))
    except EndedError:
        return
    except ValueError as error:
        state.visit().refusal = str(error)
    # The panels show the answer, and the stage keeps it back.
    state.visit().places.get("Playground", {}).pop("view", None)


def _own_addresses() -> list[str]:
    """This machine's addresses on which the server listens, and which a phone might reach."""
    bound = st.get_option("server.address")
    return [
        link.address
        for links in psutil.net_if_addrs().values()
        for link in links
        if link.family == socket.AF_INET
        and not ipaddress.ip_address(link.address).is_loopback
        and bound in (None, "", "0.0.0.0", "::", link.address)
    ]
