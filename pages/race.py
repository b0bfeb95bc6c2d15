"""Algorithms side by side on the current scenario."""

from bai_ui.experiments.race import choose_field, run_race
from bai_ui.playground.controls import sidebar
from bai_ui.playground.notes import require_problem
from bai_ui.shell import open_page
from bai_ui.text import say

scenario = open_page("Race")
sidebar(scenario, for_one_run=False)
say("How much of the wait is the problem, and how much is the algorithm?", "headline")
run_race(require_problem(scenario), *choose_field())
