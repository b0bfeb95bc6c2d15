"""The player on its page. It fetches the lessons and writes the address by itself."""

import secrets

from bai_ui.elements.components import mount
from bai_ui.exports.lessons import DEFAULT_TITLE
from bai_ui.lessons.course import LESSONS
from bai_ui.lessons.packing import course_data
from bai_ui.teaching.routes import GAMES


def show_lessons() -> None:
    # Any rerun may have rewritten the address, and only new data makes the player look.
    rerun = {"rerun": secrets.token_hex(4)}
    mount("lessons", course_data(DEFAULT_TITLE, LESSONS, GAMES) | rerun)
