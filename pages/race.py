"""Algorithms side by side on the current scenario."""

from bai_ui.experiments.race import choose_field, run_race
from bai_ui.frame import open_page
from bai_ui.playground.controls import sidebar
from bai_ui.playground.notes import open_problem

scenario = open_page("Race")
sidebar(scenario, for_one_run=False)
headline = "How long each algorithm takes on the same problem"
if study := open_problem(scenario, headline):
    run_race(study, *choose_field())
