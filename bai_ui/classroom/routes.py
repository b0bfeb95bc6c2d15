"""The phones' page, and the requests by which phones and the presenter follow and act.

They bypass Streamlit, so a phone loads a few kilobytes and a vote reruns no script. Each request
is a POST of JSON that carries its own secret: `who` for a student, `key` for the presenter.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar
from urllib.parse import urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from bai_ui.classroom import views
from bai_ui.classroom.directory import CLASSES
from bai_ui.classroom.room import EndedError, Room
from bai_ui.elements.tables import csv_bytes
from bai_ui.server.endpoints import GARBLED, Message, read_message, served_at
from bai_ui.web import web_file

T = TypeVar("T")

_MAX_BYTES = 2048
_MAX_TEXT = 200
# Stopping the server waits for held requests, so they are not held for long.
_HOLD_SECONDS = 5
_LOOK_SECONDS = 0.15


def class_routes() -> list[Route]:
    join = served_at("join")
    return [
        Route(join, _page),
        Route(f"{join}/student", _endpoint(_student), methods=["POST"]),
        Route(f"{join}/presenter", _endpoint(_presenter), methods=["POST"]),
    ]


async def _page(_: Request) -> Response:
    page = web_file("phone.html").replace("/*SCRIPT*/", web_file("built/phone.js"))
    return HTMLResponse(page, headers={"Cache-Control": "no-cache"})


def _endpoint(
    handle: Callable[[Message], Awaitable[Response]],
) -> Callable[[Request], Awaitable[Response]]:
    async def respond(request: Request) -> Response:
        try:
            return await handle(await read_message(request, _MAX_BYTES))
        except (EndedError, ClientDisconnect):
            return Response(status_code=410)
        except ValueError as error:
            return JSONResponse({"refusal": str(error)}, 400)

    return respond


def _field(message: Message, name: str, kind: type[T]) -> T:
    value = message.get(name)
    if isinstance(value, str):
        # Half an emoji is valid JSON, and cannot be written out again.
        value = value[:_MAX_TEXT].encode(errors="ignore").decode()
    if type(value) is not kind:
        raise ValueError(GARBLED)
    return value


async def _changes(room: Room, version: Callable[[], int], seen: int) -> bool:
    """Wait a while for `version` to move on from `seen`."""
    deadline = time.monotonic() + _HOLD_SECONDS
    while version() == seen and time.monotonic() < deadline:
        await asyncio.sleep(_LOOK_SECONDS)
        if not CLASSES.holds(room):
            raise EndedError
    return version() != seen


async def _student(message: Message) -> Response:
    def number(name: str) -> int:
        return _field(message, name, int)

    room, who = CLASSES.by_code(_field(message, "code", str)), _field(message, "who", str)
    match message.get("do"):
        case "join":
            room.join(who)
        case "watch":
            if not await _changes(room, lambda: views.phone_version(room, who), number("seen")):
                return Response(status_code=204)
        case "rename":
            room.rename(who, _field(message, "nickname", str))
        case "vote":
            room.vote(who, number("poll"), number("option"), message.get("sure") is True)
        case "buy":
            room.buy(who, number("poll"), number("item"))
        case _:
            raise ValueError(GARBLED)
    return JSONResponse(await run_in_threadpool(views.phone_view, room, who))


async def _presenter(message: Message) -> Response:
    if message.get("do") == "start":
        address = _address(message)
        room = CLASSES.start()
        room.publish_at(address)
        return JSONResponse({"key": room.key})
    room = CLASSES.by_key(_field(message, "key", str))
    poll = room.poll
    match message.get("do"):
        case "watch":
            if not await _changes(room, lambda: room.changed, _field(message, "seen", int)):
                return Response(status_code=204)
        case "tally" | "answer" as phase:
            room.turn_to(poll, phase)
        case "again" if poll:
            room.ask(poll.question, afresh=True)
        case "lobby":
            room.turn_to(None)
        case "publish":
            room.publish_at(_address(message))
        case "download":
            return Response(csv_bytes(views.tallies_table(room)), media_type="text/csv")
        case "end":
            CLASSES.end(room)
            raise EndedError
        case _:
            raise ValueError(GARBLED)
    return JSONResponse(views.presenter_view(room))


def _address(message: Message) -> str:
    address = _field(message, "address", str)
    parts = urlsplit(address)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("The address must look like http://192.168.1.20:8501.")
    return address
