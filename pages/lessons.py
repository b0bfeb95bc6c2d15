"""Six guided lessons."""

from bai_ui.frame import open_page
from bai_ui.teaching.course import LESSONS
from bai_ui.teaching.engine import choose, teach

open_page("Lessons")
teach(choose(LESSONS), LESSONS)
