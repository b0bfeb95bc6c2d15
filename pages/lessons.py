from bai_ui.shell import open_page

open_page("Lessons")
