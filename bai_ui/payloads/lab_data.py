"""The stage and the panels of one run together."""

from typing import TypedDict

from bai_core.studies.subject import Subject
from bai_ui.payloads.cards_data import ALL_CARDS, CardsData, cards_data, lower_bound_text
from bai_ui.payloads.player_data import PlayerData, player_data
from bai_ui.payloads.stage_data import StageData, stage_data


class LabData(TypedDict):
    """All that web/lab.js needs to show the stage and the panels with no server."""

    stage: StageData
    cards: CardsData
    player: PlayerData
    bound: str


def lab_data(subject: Subject) -> LabData:
    return {
        "stage": stage_data(subject),
        "cards": cards_data(subject, ALL_CARDS, subject.result.samples),
        "player": player_data(subject),
        "bound": lower_bound_text(subject),
    }
