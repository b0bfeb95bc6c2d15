"""Why a problem costs what it does."""

from functools import partial

from bai_ui.elements import why
from bai_ui.experiments import bottlenecks, law, sweeps
from bai_ui.frame import open_page
from bai_ui.playground.controls import sidebar
from bai_ui.playground.notes import open_problem
from bai_ui.session.controls import tabs

scenario = open_page("Complexity")
sidebar(scenario)
if open_problem(scenario, None):
    tabs(
        why.TAB,
        {title: partial(why.show_why, kind, scenario) for kind, title in why.TITLES.items()}
        | {
            "Turn one knob": lambda: sweeps.sweep(scenario),
            "Random problems": lambda: law.law(scenario),
            "Map of bottlenecks": lambda: bottlenecks.bottleneck_map(scenario),
        },
        once_first="Turn one knob",
    )
