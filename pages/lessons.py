"""The guided lessons."""

from bai_ui.frame import open_page
from bai_ui.teaching.page import show_lessons

open_page("Lessons")
show_lessons()
