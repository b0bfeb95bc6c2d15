"""Lessons for the player, and the whole course as a file."""

import asyncio
from concurrent.futures import BrokenExecutor
from functools import cache

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from bai_core.scenarios.scenario import MAX_SEED
from bai_ui.exports.course import Course, course_html
from bai_ui.lessons.shelf import BY_NAME, lesson_json
from bai_ui.server.endpoints import served_at
from bai_ui.server.workers import handouts

GAMES = MAX_SEED + 1
_making_file = asyncio.Lock()  # or a class that asks at once would hold every thread


async def _lesson(request: Request) -> Response:
    lesson, game = BY_NAME.get(request.path_params["name"]), request.query_params.get("game", "0")
    if not (lesson and game.isdecimal() and len(game) <= 10 and int(game) < GAMES):
        return JSONResponse({"refusal": "the server has no such lesson"}, 404)
    number = int(game) if lesson.deal else 0
    future = await run_in_threadpool(handouts.started, lesson_json, lesson.name, number)
    try:
        # Others may be waiting for it too, so one visitor's leaving must not cancel it.
        text = await asyncio.shield(asyncio.wrap_future(future))
    except BrokenExecutor:
        handouts.started.cache_clear()
        return JSONResponse({"refusal": handouts.CUT_OFF}, 503)
    return Response(text, media_type="application/json")


@cache
def _whole_course() -> str:
    return course_html(Course(), handouts.results)


async def _file(_: Request) -> Response:
    try:
        async with _making_file:
            return HTMLResponse(await run_in_threadpool(_whole_course))
    except ValueError as error:
        return JSONResponse({"refusal": str(error)}, 503)


def lesson_routes() -> list[Route]:
    return [Route(served_at("lesson/{name}"), _lesson), Route(served_at("lessons.html"), _file)]
