"""Six guided lessons."""

from bai_ui.frame import open_page
from bai_ui.lessons.course import LESSONS
from bai_ui.lessons.engine import choose, teach

open_page("Lessons")
teach(choose(LESSONS), LESSONS)
