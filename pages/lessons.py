"""Six guided lessons."""

from bai_ui.lessons.course import LESSONS
from bai_ui.lessons.engine import choose, teach
from bai_ui.shell import open_page

open_page("Lessons")
teach(choose(LESSONS), LESSONS)
