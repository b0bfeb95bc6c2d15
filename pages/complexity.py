"""Difficulty against sampling time."""

from bai_ui.controls import tabs
from bai_ui.experiments import complexity
from bai_ui.playground.controls import sidebar
from bai_ui.playground.notes import open_problem
from bai_ui.shell import open_page

scenario = open_page("Complexity")
sidebar(scenario)
if open_problem(scenario, "Does the difficulty H_ν predict how long a run takes?"):
    tabs(
        "complexity-view",
        {
            "Turn one knob": lambda: complexity.sweep(scenario),
            "Random problems": lambda: complexity.scatter(scenario),
            "Map of bottlenecks": lambda: complexity.bottleneck_map(scenario),
        },
    )
