"""The phones' page, and the requests by which phones and the presenter follow and act.

They bypass Streamlit, so a phone loads a few kilobytes and a vote reruns no script. Each request
is a POST of JSON that carries its own secret: `who` for a student, `key` for the presenter.
"""

import math
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar
from urllib.parse import urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from bai_ui.classroom import games, views
from bai_ui.classroom.directory import CLASSES
from bai_ui.classroom.network import own_addresses
from bai_ui.classroom.questions import Question, game_question, repeated
from bai_ui.classroom.room import EndedError, Room
from bai_ui.exports.spreadsheet import csv_bytes
from bai_ui.server.endpoints import GARBLED, Message, read_message, served_at
from bai_ui.web import web_file

T = TypeVar("T")

_PHONE_BYTES = 2048
_PRESENTER_BYTES = 16384
_MAX_TEXT = 200
_MAX_QUESTION_TEXT = 2000
_MAX_STAMP = 2**53  # a browser counts exactly up to here
# Stopping the server waits for held requests, so they are not held for long.
_HOLD_SECONDS = 5
_LOOK_SECONDS = 0.15


def class_routes() -> list[Route]:
    join = served_at("join")
    return [
        Route(join, _page),
        Route(f"{join}/student", _endpoint(_student, _PHONE_BYTES), methods=["POST"]),
        Route(f"{join}/presenter", _endpoint(_presenter, _PRESENTER_BYTES), methods=["POST"]),
    ]


async def _page(_: Request) -> Response:
    page = web_file("phone.html").replace("/*SCRIPT*/", web_file("built/phone.js"))
    return HTMLResponse(page, headers={"Cache-Control": "no-cache"})


def _endpoint(
    handle: Callable[[Message], Awaitable[Response]], max_bytes: int
) -> Callable[[Request], Awaitable[Response]]:
    async def respond(request: Request) -> Response:
        try:
            return await handle(await read_message(request, max_bytes))
        except (EndedError, ClientDisconnect):
            return Response(status_code=410)
        except ValueError as error:
            return JSONResponse({"refusal": str(error)}, 400)

    return respond


def _field(message: Message, name: str, kind: type[T], longest: int = _MAX_TEXT) -> T:
    value = message.get(name)
    if isinstance(value, str):
        # Half an emoji is valid JSON, and cannot be written out again.
        value = value[:longest].encode(errors="ignore").decode()
    if type(value) is not kind:
        raise ValueError(GARBLED)
    return value


def _optional(message: Message, name: str, kind: type[T]) -> T | None:
    return None if message.get(name) is None else _field(message, name, kind)


async def _changes(room: Room, version: Callable[[], int], seen: int, look: float) -> bool:
    """Wait a while for `version` to move on. The bell wakes it, and so does each `look`."""
    for _ in range(math.ceil(_HOLD_SECONDS / look)):
        heard = room.steered
        if version() != seen:
            break
        await room.bell.wait(heard, look)
        if not CLASSES.holds(room):
            raise EndedError
    return version() != seen


async def _student(message: Message) -> Response:
    def number(name: str) -> int:
        return _field(message, name, int)

    room, who = CLASSES.by_code(_field(message, "code", str)), _field(message, "who", str)
    stamp = _optional(message, "stamp", int)
    if stamp is not None and not 0 < stamp < _MAX_STAMP:
        raise ValueError(GARBLED)
    match message.get("do"):
        case "join":
            room.join(who)
        case "watch":
            # A tap is answered by its own reply, so it does not wake this request as well.
            version = partial(views.phone_version, room, who)
            if not await _changes(room, version, number("seen"), _HOLD_SECONDS):
                return Response(status_code=204)
        case "rename":
            room.rename(who, _field(message, "nickname", str), stamp)
        case "vote":
            room.vote(who, number("poll"), number("option"), message.get("sure") is True, stamp)
        case "buy":
            room.buy(who, number("poll"), number("item"), stamp)
        case _:
            raise ValueError(GARBLED)
    return JSONResponse(views.phone_view(room, who))


async def _presenter(message: Message) -> Response:
    if message.get("do") == "start":
        address = _address(message)
        room = CLASSES.start(_optional(message, "origin", str) or "")
        room.publish_at(address, at=0)
        return JSONResponse({"key": room.key})
    room = CLASSES.by_key(_field(message, "key", str))
    match message.get("do"):
        case "watch":
            seen = _field(message, "seen", int)
            if not await _changes(room, lambda: room.changed, seen, _LOOK_SECONDS):
                return Response(status_code=204)
        case "hosts":
            return JSONResponse(await run_in_threadpool(own_addresses, room.address))
        case "download":
            return Response(csv_bytes(views.tallies_table(room)), media_type="text/csv")
        case "players":
            table = games.players_table(room, room.numbered(_field(message, "poll", int)))
            return Response(csv_bytes(table), media_type="text/csv")
        case "results":
            poll = room.numbered(_field(message, "poll", int))
            return JSONResponse(await run_in_threadpool(games.results, room, poll))
        case "end":
            CLASSES.end(room)
            raise EndedError
        case _:
            await run_in_threadpool(_steer, room, message)  # a new game takes a moment to make
    return JSONResponse(views.presenter_view(room))


def _steer(room: Room, message: Message) -> None:
    """A command that names no vote applies to the one on the phones."""
    at, number = _optional(message, "at", int), _optional(message, "poll", int)
    poll = room.poll if number is None else room.numbered(number)
    match message.get("do"):
        case "ask":
            room.ask(_question(_field(message, "question", dict)), at)
        case "lobby":
            room.take_up(None, at)
        case "publish":
            room.publish_at(_address(message), at)
        case "tally" | "answer" | "turn" if poll is None:
            pass
        case "tally" if poll:
            room.close(poll)
        case "answer" if poll:
            if number is None:
                room.close(poll)
            room.reveal(poll, at)
        case "turn" if poll and not room.rehearsed(poll.question):
            room.take_up(poll, at)
        case "again" | "turn" if poll:
            room.ask_again(poll, repeated(poll.question), at)
        case _:
            raise ValueError(GARBLED)


def _question(message: Message) -> Question:
    """A lesson's question, as its player sends it."""
    if message.get("game") is True:
        return game_question()

    def words(value: object) -> str:
        return _field({"": value}, "", str, _MAX_QUESTION_TEXT)

    options, right = (tuple(map(words, _field(message, n, list))) for n in ("options", "right"))
    if not right or not set(right) <= set(options):
        raise ValueError("A question's right answer must be one of its options.")
    text, explanation, name = (words(message.get(n)) for n in ("text", "explanation", "id"))
    return Question(text, options, right, explanation, name=name)


def _address(message: Message) -> str:
    address = _field(message, "address", str)
    parts = urlsplit(address)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("The address must look like http://192.168.1.20:8501.")
    return address
