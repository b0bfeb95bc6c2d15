"""The playground, which opens first, and the server of the whole app."""

import streamlit as st

from bai_ui.classroom.routes import class_routes
from bai_ui.elements import pictures
from bai_ui.elements.head_start import later, picture_first
from bai_ui.frame import open_page
from bai_ui.playground import notes
from bai_ui.playground.controls import presenter_controls, sidebar
from bai_ui.server.endpoints import slash_route
from bai_ui.server.lifespan import lifespan
from bai_ui.server.scripts import scripts_route
from bai_ui.server.wire import wire_route
from bai_ui.session import state
from bai_ui.teaching.routes import lesson_routes


@picture_first()
def playground() -> None:
    scenario = open_page("Playground")
    on_stage = state.place().get("view") != "panels"
    sidebar(scenario)
    presenter_controls(scenario)
    if on_stage:
        study = notes.open_problem(scenario, None, pictures.stage_json)
    else:
        study = notes.open_problem(scenario, scenario.story.question, pictures.player_json)
    if study is None:
        return
    if on_stage:
        pictures.show_stage(scenario, notes.runnable_pin())
    else:
        pictures.show_cards(study, samples=study.result.samples, drawable=True)
        pictures.show_player(scenario)
    later(lambda: notes.details(study))


# Streamlit imports this file once to find the server, then runs it as a script for each page view.
if __name__ == "__main__":
    playground()
else:
    routes = [*class_routes(), *lesson_routes(), scripts_route(), wire_route(), slash_route()]
    app = st.App(__file__, routes=routes, lifespan=lifespan)
