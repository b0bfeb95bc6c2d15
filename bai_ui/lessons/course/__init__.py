"""The lessons, in teaching order."""

from bai_ui.lessons import game
from bai_ui.lessons.model import Lesson

LESSONS: tuple[Lesson, ...] = (game.LESSON,)
