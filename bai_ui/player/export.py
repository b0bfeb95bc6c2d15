"""A run as one HTML file."""

import json
import re

from bai_core import Scenario
from bai_core.story.study import Study
from bai_ui.assets import script, web_file
from bai_ui.player.cards_data import curve_cards, difficulty_card, flip_card
from bai_ui.player.player_data import player_data


def standalone_html(scenario: Scenario) -> str:
    """The problem and its run as a page that needs no server and no network."""
    study = Study(scenario)
    cards = curve_cards(scenario) | {
        "cards": ["populations", "rewards", "flip", "difficulty"],
        "flip": flip_card(study),
        "difficulty": difficulty_card(study, study.result.samples),
    }
    # With "<" escaped, no label can close the script element.
    data = json.dumps({"cards": cards, "player": player_data(study)}).replace("<", "\\u003c")
    parts = {
        "STYLE": "".join(map(web_file, ("base.css", "cards.css", "player.css"))),
        "SCRIPT": script("cards.js", "player.js"),
        "DATA": data,
    }
    return re.sub(r"/\*(STYLE|SCRIPT|DATA)\*/", lambda m: parts[m[1]], web_file("export.html"))
