"""A run as one HTML file."""

import html
import json
import re

from bai_core import Scenario
from bai_core.studies.study import Study
from bai_ui.payloads.cards_data import ALL_CARDS, cards_data, lower_bound_text
from bai_ui.payloads.player_data import player_data
from bai_ui.payloads.scene import Json
from bai_ui.payloads.stage_data import stage_data
from bai_ui.payloads.studies import study_of
from bai_ui.web import web_file


def lab_data(study: Study) -> Json:
    """All that web/lab.js needs to show the stage and the panels with no server."""
    return {
        "stage": stage_data(study),
        "cards": cards_data(study, ALL_CARDS, study.result.samples),
        "player": player_data(study),
        "bound": lower_bound_text(study),
    }


def standalone_html(scenario: Scenario) -> str:
    """The problem and its run as a page that needs no server and no network."""
    return html_page(scenario.story.question, "export", lab_data(study_of(scenario)))


def html_page(title: str, entry: str, data: object) -> str:
    """A page that runs web/entries/`entry`.js on `data`."""
    parts = {
        "TITLE": html.escape(title),
        "COLOURS": web_file("shared/colours.css"),
        "SCRIPT": web_file(f"built/{entry}.js"),
        # With "<" escaped, no label can close the script element.
        "DATA": json.dumps(data, allow_nan=False).replace("<", "\\u003c"),
    }
    return re.sub(r"/\*([A-Z]+)\*/", lambda m: parts[m[1]], web_file("export.html"))
