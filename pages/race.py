"""Algorithms side by side on the current scenario."""

from bai_ui.experiments.race import choose_field, run_race
from bai_ui.frame import open_page
from bai_ui.playground.controls import sidebar
from bai_ui.playground.notes import open_problem

scenario = open_page("Race")
sidebar(scenario, for_one_run=False)
question = "How much of the wait is the problem, and how much is the algorithm?"
if study := open_problem(scenario, question):
    run_race(study, *choose_field())
