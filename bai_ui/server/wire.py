"""Answers to a picture's small questions, which web/shared/wire.js asks.

They bypass Streamlit. It sends whatever happens in one instant as one message, and if a fragment
had a part in that, it reruns the fragment alone: the user's edit would be kept and never shown.
"""

import asyncio
import secrets
import time
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

import streamlit as st
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from bai_core import Scenario
from bai_core.engine.guarantees import caveat
from bai_core.scenarios.dragging import with_drag
from bai_core.story.narration import promise_unless
from bai_core.studies.study import Study
from bai_ui.payloads.cards_data import lower_bound_text, preview_data
from bai_ui.payloads.flag_data import flag_preview, tips_data
from bai_ui.payloads.studies import study_of
from bai_ui.server.endpoints import GARBLED, Message, read_message, served_at
from bai_ui.server.workers.pool import QUESTIONS

_MAX_BYTES = 8192  # the longest drawing has a height for each of 100 groups
_STALE_SECONDS = 1.0  # by then the curve has moved on, and its browser will ask about the new one
_HUNG_SECONDS = 30.0


@dataclass
class _Subject:
    scenario: Scenario
    secret: str = field(default_factory=secrets.token_urlsafe)


# Each is held by its visit alone, and so goes with it, or with its next picture.
_subjects: WeakValueDictionary[str, _Subject] = WeakValueDictionary()


def wire_to(scenario: Scenario) -> str:
    """Where this visit's picture may ask about `scenario`, relative to its page."""
    subject = st.session_state.get("wire")
    if subject is None or subject.scenario != scenario:
        if subject:  # Streamlit holds a replaced value until the rerun after this one
            _subjects.pop(subject.secret, None)
        subject = st.session_state["wire"] = _Subject(scenario)
        _subjects[subject.secret] = subject
    return f"wire/{subject.secret}"


def wire_route() -> Route:
    # Questions wait here and not in the worker's queue, so that unwanted ones can be dropped.
    turn = asyncio.Lock()

    async def respond(request: Request) -> Response:
        try:
            question, asked = await read_message(request, _MAX_BYTES), time.monotonic()
            async with turn:
                subject = _subjects.get(request.path_params["secret"])
                stale = question["about"] != "bound" and time.monotonic() - asked > _STALE_SECONDS
                if subject is None or stale or await request.is_disconnected():
                    return JSONResponse(None)
                return JSONResponse(await _from_worker(subject.scenario, question))
        except (ValueError, TypeError, KeyError, OverflowError, ClientDisconnect):
            return JSONResponse({"refusal": GARBLED}, 400)

    return Route(served_at("wire/{secret}"), respond, methods=["POST"])


async def _from_worker(scenario: Scenario, question: Message) -> object:
    """None if the worker hangs or dies. The next question gets a new one."""
    answer = await run_in_threadpool(QUESTIONS.start, _answer, scenario, question)
    try:
        return await asyncio.wait_for(asyncio.wrap_future(answer), _HUNG_SECONDS)
    except (TimeoutError, BrokenExecutor):
        await run_in_threadpool(QUESTIONS.dismiss)
        return None


def _answer(scenario: Scenario, question: Message) -> object:
    if question["about"] == "bound":
        return lower_bound_text(study_of(scenario))
    index = scenario.moments.index(question["flag"]) if "flag" in question else None
    if question["about"] == "tips" and index is not None:
        row = question["row"]
        return {"row": row, "tips": tips_data(study_of(scenario), index, row)}
    try:
        study = Study(with_drag(scenario, question))
        flag = {} if index is None else {"flag": flag_preview(study, index)}
        why_none = caveat(study.algorithm, study.problem, scenario.constants)
        return {**preview_data(study), "promise": promise_unless(study, why_none), **flag}
    except ValueError as error:
        return {"refusal": f"This could not run: {error}."}
