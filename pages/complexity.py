"""Difficulty against sampling time."""

from bai_ui.experiments import complexity
from bai_ui.frame import open_page
from bai_ui.playground.controls import sidebar
from bai_ui.playground.notes import open_problem
from bai_ui.session.controls import tabs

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
