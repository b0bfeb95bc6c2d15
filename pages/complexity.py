"""Difficulty against sampling time."""

from bai_ui.experiments import complexity
from bai_ui.playground.controls import sidebar
from bai_ui.playground.notes import require_problem
from bai_ui.shell import open_page, tabs
from bai_ui.text import say

scenario = open_page("Complexity")
sidebar(scenario)
say("Does the difficulty H_ν predict how long a run takes?", "headline")
require_problem(scenario)
tabs(
    "complexity-view",
    {
        "Turn one knob": lambda: complexity.sweep(scenario),
        "Random problems": lambda: complexity.scatter(scenario),
        "Map of bottlenecks": lambda: complexity.bottleneck_map(scenario),
    },
)
