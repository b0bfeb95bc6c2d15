"""Answers to a picture's small questions, which web/shared/wire.js asks.

They bypass Streamlit. It sends whatever happens in one instant as one message, and if a fragment
had a part in that, it reruns the fragment alone: the user's edit would be kept and never shown.
"""

import secrets
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakValueDictionary

import streamlit as st
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from bai_core import Scenario
from bai_core.scenarios.edits import with_drawing
from bai_core.studies.study import Study
from bai_ui.payloads.cards_data import lower_bound_text, preview_data
from bai_ui.payloads.studies import study_of
from bai_ui.server.endpoints import GARBLED, Message, read_message, served_at

_MAX_BYTES = 8192  # the longest drawing has a height for each of 100 groups


@dataclass
class _Subject:
    scenario: Scenario
    secret: str = field(default_factory=secrets.token_urlsafe)


# Each is held by its visit alone, and so goes with it, or with its next picture.
_subjects: WeakValueDictionary[str, _Subject] = WeakValueDictionary()


def wire_to(scenario: Scenario) -> str:
    """Where this visit's picture may ask about `scenario`."""
    subject = st.session_state.get("wire")
    if subject is None or subject.scenario != scenario:
        subject = st.session_state["wire"] = _Subject(scenario)
        _subjects[subject.secret] = subject
    return served_at(f"wire/{subject.secret}")


def wire_route() -> Route:
    return Route(served_at("wire/{secret}"), _respond, methods=["POST"])


async def _respond(request: Request) -> Response:
    subject = _subjects.get(request.path_params["secret"])
    try:
        question = await read_message(request, _MAX_BYTES)
        answer = subject and await run_in_threadpool(_answer, subject.scenario, question)
    except (ValueError, TypeError, KeyError, OverflowError, ClientDisconnect):
        return JSONResponse({"refusal": GARBLED}, 400)
    return JSONResponse(answer)


def _answer(scenario: Scenario, question: Message) -> Any:
    if question["about"] == "bound":
        return lower_bound_text(study_of(scenario))
    try:
        return preview_data(Study(with_drawing(scenario, question["curve"], question["heights"])))
    except ValueError as error:
        return {"refusal": f"This could not run: {error}."}
