"""The course as the server hands it out. Its workers call these."""

from bai_ui.lessons.course import LESSONS
from bai_ui.lessons.packing import Store, compact, played

BY_NAME = {lesson.name: lesson for lesson in LESSONS}


def lesson_json(name: str, game: int) -> str:
    store = Store()
    return compact({**played(BY_NAME[name], store, game), "store": store.packed})
