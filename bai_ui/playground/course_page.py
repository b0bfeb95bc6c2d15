"""Adding the scenario that is set to the course file."""

import streamlit as st

from bai_core import Scenario
from bai_ui.elements.components import keep_in_browser
from bai_ui.elements.text import say
from bai_ui.frame import PAGES
from bai_ui.session import address, draft


def course_controls(scenario: Scenario) -> None:
    say("One file for your course site, with no server. Add each scenario it should hold.", "note")
    st.button("Add this scenario", on_click=draft.add, args=(scenario,), width="stretch")
    for number, chapter in enumerate(draft.course().chapters, 1):
        say(f"{number}. {chapter.title}", "note")
    st.page_link(
        PAGES["Your course"],
        label="Arrange and save it →",
        query_params=address.parameters("Your course"),
    )
    keep_in_browser(draft.NAME, draft.text_to_keep(), draft.take_up)
