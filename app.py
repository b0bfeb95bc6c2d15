"""The playground, which opens first."""

import streamlit as st

from bai_ui.pictures import show_cards, show_player
from bai_ui.playground import notes
from bai_ui.playground.controls import sidebar
from bai_ui.shell import open_page

scenario = open_page("Playground")
sidebar(scenario)
question = "Which arm is best for the target, when every sample comes from the source?"
study = notes.open_problem(scenario, question, needs_run=True)
show_cards(study, samples=study.result.samples, drawable=True)
show_player(scenario)
with st.container(key="details"):
    notes.about_this_problem(study)
    notes.formulas()
