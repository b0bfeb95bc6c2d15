"""The playground, which opens first."""

import streamlit as st

from bai_ui.player.components import show_cards, show_player
from bai_ui.playground import notes
from bai_ui.playground.controls import sidebar
from bai_ui.shell import open_page
from bai_ui.text import say

scenario = open_page("Playground")
sidebar(scenario)
say("Which arm is best for the target, when every sample comes from the source?", "headline")
study = notes.require_problem(scenario, needs_run=True)
show_cards(study, samples=study.result.samples, drawable=True)
with st.container():
    notes.obstacle_notice(study)
show_player(scenario)
with st.container(key="details"):
    notes.about_this_problem(study)
    notes.formulas()
