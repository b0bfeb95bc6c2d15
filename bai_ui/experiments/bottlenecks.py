"""The map of bottlenecks, over any two knobs that move H_ν."""

from itertools import product

import pandas as pd
import streamlit as st

from bai_core import Scenario
from bai_core.scenarios.presets import name_of
from bai_core.story.sweep_findings import map_finding, map_headline
from bai_core.studies.bottlenecks import map_row
from bai_core.studies.knobs import KNOBS
from bai_core.studies.measures import Row
from bai_ui.elements.charts import fill_screen
from bai_ui.elements.progress import finding, stream
from bai_ui.elements.tables import show_table
from bai_ui.elements.text import say
from bai_ui.experiments import measuring
from bai_ui.figures.bottlenecks import map_figure
from bai_ui.session.controls import choice


def bottleneck_map(scenario: Scenario) -> None:
    knobs = [name for name, knob in KNOBS.items() if knob.moves_difficulty]
    with st.container(horizontal=True, vertical_alignment="center"):
        across = _choose_knob("Across", knobs)
        up = _choose_knob("Up", [knob for knob in reversed(knobs) if knob != across])
        hold_gaps = measuring.choose_to_hold_gaps([across, up])

    def draw(rows: list[Row], stage: str) -> None:
        table = pd.DataFrame(rows)
        say(map_headline(table) if stage == "final" else "Map of bottlenecks", "headline")
        finding(stage, lambda: map_finding(table))
        fill_screen(
            map_figure(table, scenario, across, up), f"map-{stage}", about=[name_of(scenario)]
        )

    places = product(KNOBS[up].values, KNOBS[across].values)
    rows = stream(map_row, [(scenario, across, x, up, y, hold_gaps) for y, x in places], draw)
    show_table(measuring.as_shown(pd.DataFrame(rows), scenario), "bottlenecks")


def _choose_knob(direction: str, knobs: list[str]) -> str:
    return choice(
        st.selectbox,
        direction,
        direction.lower(),
        knobs[0],
        options=knobs,
        format_func=lambda knob: f"{direction}: {KNOBS[knob].title}",
        label_visibility="collapsed",
    )
