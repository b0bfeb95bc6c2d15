"""What a lecturer has chosen for her course file: lessons, and scenarios of her own."""

import json
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bai_core import Scenario, from_json, to_json
from bai_core.arrays import check_choice
from bai_core.scenarios.wording import check_labels
from bai_ui.exports.lessons import DEFAULT_TITLE, MAX_MEGABYTES, lessons_html
from bai_ui.lessons.course import LESSONS
from bai_ui.lessons.model import Stop
from bai_ui.lessons.own import own_lesson, own_title, slider_values

MAX_CHAPTERS = 12
MAX_PARAGRAPH = 2000
MAX_MEGABYTES_OF_SCENARIOS = 20  # in a file with no lessons
DEFAULT_KNOB = "delta"
LESSON_NAMES = tuple(lesson.name for lesson in LESSONS)


@dataclass(frozen=True)
class Chapter:
    scenario: Scenario
    knob: str | None = DEFAULT_KNOB  # what its slider turns, if it has one
    title: str = ""  # or else the scenario's own
    paragraph: str = ""
    key: str = field(default_factory=lambda: secrets.token_hex(4))  # through edits and moves

    def __post_init__(self) -> None:
        if self.knob is not None:
            slider_values(self.scenario, self.knob)
        check_labels("a title", (self.title,))
        if len(self.paragraph) > MAX_PARAGRAPH:
            raise ValueError(
                f"a paragraph can hold {MAX_PARAGRAPH:,} characters, not {len(self.paragraph):,}"
            )


@dataclass(frozen=True)
class Course:
    lessons: tuple[str, ...] = LESSON_NAMES
    chapters: tuple[Chapter, ...] = ()
    title: str = DEFAULT_TITLE

    def __post_init__(self) -> None:
        for name in self.lessons:
            check_choice("a lesson", name, LESSON_NAMES)
        check_labels("the title", (self.title,))
        if len(self.chapters) > MAX_CHAPTERS:
            raise ValueError(
                f"a course page holds 1 to {MAX_CHAPTERS} scenarios, not {len(self.chapters)}"
            )

    def adding(self, chapter: Chapter) -> "Course":
        """One with no title gets a title that no other has."""
        taken, plain = {other.title for other in self.chapters}, own_title(chapter.scenario)[:190]
        spare = (f"{plain} ({n})" if n > 1 else plain for n in range(1, len(taken) + 2))
        title = chapter.title.strip() or next(name for name in spare if name not in taken)
        return replace(self, chapters=(*self.chapters, replace(chapter, title=title)))

    def editing(self, key: str, **changes: Any) -> "Course":
        edited = (replace(each, **changes) if each.key == key else each for each in self.chapters)
        return replace(self, chapters=tuple(edited))

    def without(self, key: str) -> "Course":
        return replace(self, chapters=tuple(each for each in self.chapters if each.key != key))

    def moving(self, key: str, place: int) -> "Course":
        moved = [each for each in self.chapters if each.key == key]
        others = self.without(key).chapters
        return replace(self, chapters=(*others[:place], *moved, *others[place:]))


def course_html(
    course: Course, stops: Callable[[Chapter], Sequence[Stop] | None] = lambda chapter: None
) -> str:
    """`stops` may work out a chapter's slider elsewhere."""
    by_name = {lesson.name: lesson for lesson in LESSONS}
    own = []
    for chapter in course.chapters:
        words = chapter.title, chapter.paragraph
        try:
            own.append(own_lesson(chapter.scenario, *words, chapter.knob, stops(chapter)))
        except ValueError as error:
            raise ValueError(f"“{chapter.title}” cannot run: {error}") from None
    most = MAX_MEGABYTES if course.lessons else MAX_MEGABYTES_OF_SCENARIOS
    chosen = [by_name[name] for name in dict.fromkeys(course.lessons)]
    return lessons_html(chosen, own, course.title.strip() or DEFAULT_TITLE, most_megabytes=most)


def draft_text(course: Course) -> str:
    """For a browser to keep. A scenario fitted to the user's data stays in memory only."""
    chapters = [
        vars(chapter) | {"scenario": to_json(chapter.scenario)}
        for chapter in course.chapters
        if not chapter.scenario.fitted
    ]
    left_out = [name for name in LESSON_NAMES if name not in course.lessons]
    return json.dumps({"title": course.title, "left_out": left_out, "chapters": chapters})


def read_draft(text: str) -> Course:
    try:
        draft: dict[str, Any] = json.loads(text)
        chapters = tuple(
            Chapter(**chapter | {"scenario": from_json(chapter["scenario"])})
            for chapter in draft["chapters"]
        )
        lessons = tuple(name for name in LESSON_NAMES if name not in draft["left_out"])
        return Course(lessons, chapters, draft["title"])
    except (TypeError, KeyError):
        raise ValueError("it is not a list of lessons and scenarios") from None
