"""A run as one HTML file."""

import json
import re

from bai_core import Scenario
from bai_ui.player.cards_data import ALL_CARDS, cards_data
from bai_ui.player.player_data import player_data
from bai_ui.player.studies import study_of
from bai_ui.web import web_file


def standalone_html(scenario: Scenario) -> str:
    """The problem and its run as a page that needs no server and no network."""
    study = study_of(scenario)
    cards = cards_data(study, ALL_CARDS, study.result.samples)
    # With "<" escaped, no label can close the script element.
    data = json.dumps({"cards": cards, "player": player_data(study)}).replace("<", "\\u003c")
    parts = {"SCRIPT": web_file("built/export.js"), "DATA": data}
    return re.sub(r"/\*(SCRIPT|DATA)\*/", lambda m: parts[m[1]], web_file("export.html"))
