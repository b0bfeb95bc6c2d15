"""Lessons for the player, and the whole course as a file. Each is computed once, for everybody."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from functools import lru_cache

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from bai_core.scenarios.scenario import MAX_SEED
from bai_ui.exports.lessons import all_lessons_html
from bai_ui.lessons.shelf import BY_NAME, lesson_json
from bai_ui.server.endpoints import served_at
from bai_ui.server.workers.pool import EXPERIMENTS

GAMES = MAX_SEED + 1


@lru_cache(maxsize=128)
def _started(step: Callable[..., str], *arguments: object) -> Future[str]:
    return EXPERIMENTS.start(step, *arguments)


async def _computed(kind: str, step: Callable[..., str], *arguments: object) -> Response:
    future = await run_in_threadpool(_started, step, *arguments)
    try:
        # Others may be waiting for it too, so one visitor's leaving must not cancel it.
        return Response(await asyncio.shield(asyncio.wrap_future(future)), media_type=kind)
    except BrokenExecutor:
        _started.cache_clear()
        return JSONResponse({"refusal": "the work was cut off, perhaps for want of memory"}, 503)


async def _lesson(request: Request) -> Response:
    lesson, game = BY_NAME.get(request.path_params["name"]), request.query_params.get("game", "0")
    if not (lesson and game.isdecimal() and len(game) <= 10 and int(game) < GAMES):
        return JSONResponse({"refusal": "the server has no such lesson"}, 404)
    number = int(game) if lesson.deal else 0
    return await _computed("application/json", lesson_json, lesson.name, number)


async def _file(_: Request) -> Response:
    return await _computed("text/html", all_lessons_html)


def lesson_routes() -> list[Route]:
    return [Route(served_at("lesson/{name}"), _lesson), Route(served_at("lessons.html"), _file)]
