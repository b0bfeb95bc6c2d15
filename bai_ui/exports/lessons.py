"""Lessons as one HTML file, which needs no server and no network."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from bai_ui.exports.run_page import html_page
from bai_ui.lessons.course import LESSONS
from bai_ui.lessons.model import Lesson
from bai_ui.lessons.packing import Played, Store, course_data, played

MAX_MEGABYTES = 8
GAMES = 6  # hidden problems for Be the learner
DEFAULT_TITLE = "Best arm identification with biased contexts"


def lessons_html(
    chosen: Sequence[Lesson],
    extra: Sequence[Lesson] = (),
    title: str = DEFAULT_TITLE,
    *,
    most_megabytes: float = MAX_MEGABYTES,
) -> str:
    """The `chosen` lessons and then the `extra` ones. An `own_lesson` may stand in either."""
    lessons = _named_apart([*chosen, *extra])
    if not lessons:
        raise ValueError("the page needs at least one lesson or scenario")
    games: dict[str, list[Played]] = {}
    store: dict[str, str] = {}
    for lesson in lessons:
        games[lesson.name], payloads = (_kept if lesson in LESSONS else _packed)(lesson)
        store |= payloads
    data = {"course": course_data(title, lessons, GAMES), "played": games, "store": store}
    page = html_page(title, "lessons-file", data)
    if (size := len(page.encode()) / 1e6) > most_megabytes:
        raise ValueError(
            f"the page can be {most_megabytes:g} MB at most, and this would be {size:.1f} MB: "
            "leave out a scenario, or its slider"
        )
    return page


def all_lessons_html() -> str:
    return lessons_html(LESSONS)


def _packed(lesson: Lesson) -> tuple[list[Played], dict[str, str]]:
    store = Store(runs=True)
    games = [played(lesson, store, game) for game in range(GAMES if lesson.deal else 1)]
    return games, store.packed


_kept = cache(_packed)  # for the course's own lessons, which go into file after file


def _named_apart(lessons: Sequence[Lesson]) -> list[Lesson]:
    named: dict[str, Lesson] = {}
    for lesson in lessons:
        name, count = lesson.name, 1
        while name in named:
            count += 1
            name = f"{lesson.name}-{count}"
        named[name] = replace(lesson, name=name)
    return list(named.values())
