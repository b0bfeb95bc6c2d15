"""What a lecturer hands out: the course as one file, and homework."""

from bai_ui.course.builder import builder
from bai_ui.elements.text import say
from bai_ui.frame import open_page
from bai_ui.homework.tab import homework_tab
from bai_ui.session.controls import tabs

open_page("Your course")
say("What your students take home", "headline")
tabs("handout", {"The course file": builder, "Homework": homework_tab})
