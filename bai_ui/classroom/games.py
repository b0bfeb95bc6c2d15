"""Be the learner with a class: each student's evidence, and everyone's result at the end."""

from functools import lru_cache
from typing import Any

import pandas as pd

from bai_core import ALGORITHMS, simulate
from bai_core.engine import guarantees
from bai_core.scenarios.storage import to_token
from bai_core.studies import game
from bai_core.studies.study import Study
from bai_core.words import amount, percent
from bai_ui.classroom.room import MAX_MEMBERS, Ballot, Poll, Room
from bai_ui.look import theme
from bai_ui.payloads.game_data import curve_data, evidence_data

RIVALS = ("tactic", "pooled")
_RUNS = 12


@lru_cache(maxsize=64)
def _board(number: int) -> tuple[Study, dict[str, Any]]:
    """A problem, and what every phone is told of it."""
    study = Study(game.hidden_scenario(number))
    rules = {"budget": game.BUDGET, "purchase": game.PURCHASE}
    confidence = percent(1 - study.scenario.delta)
    return study, {**evidence_data(study, ()), **rules, "confidence": confidence}


@lru_cache(maxsize=2 * MAX_MEMBERS * (game.ARMS + 1))
def _curve(number: int, player: int, item: int, bought: int) -> list[list[float]] | None:
    """A tap changes one of a student's curves, and the others are found here."""
    return curve_data(_board(number)[0], item, bought, player)


def evidence(number: int, player: int, ballot: Ballot) -> dict[str, Any]:
    bought = map(ballot.purchases.count, range(game.ARMS + 1))
    return _board(number)[1] | {
        "curves": [_curve(number, player, item, count) for item, count in enumerate(bought)],
        "spent": ballot.samples,
        "receipts": ballot.receipts,
    }


def players_table(room: Room, poll: Poll) -> pd.DataFrame:
    """A row for each student who named an arm in a game whose answer has been shown."""
    if poll.question.game is None or poll.phase != "answer":
        raise ValueError("A game has results once its answer has been shown.")
    rows = [
        (room.members[who].name, ballot.samples, ballot.sure, poll.is_right(ballot.option))
        for who, ballot in poll.cast().items()
    ]
    return pd.DataFrame(rows, columns=["student", "samples", "sure", "right"])


def results(room: Room, poll: Poll) -> dict[str, Any]:
    players = players_table(room, poll).to_dict("records")
    return {"players": players} | _yardsticks(poll.question.game)


@lru_cache(maxsize=32)
def _yardsticks(number: int) -> dict[str, Any]:
    """What the class is measured against: the algorithms' runs, and the lower bound."""
    study = _board(number)[0]
    scenario, bound = study.scenario, study.hardness.lower_bound
    assert bound is not None  # a hidden problem has an α* and no slack
    rivals = []
    for name in RIVALS:
        runs = simulate(study.problem, name, _RUNS, scenario.seed, scenario.delta)
        rivals.append(
            {
                "title": ALGORITHMS[name].title,
                "colour": theme.algorithm_colour(name),
                "helped": bool(guarantees.helped(ALGORITHMS[name], study.problem)),
                "samples": runs.samples.tolist(),
                "right": runs.correct.tolist(),
            }
        )
    return {
        "rivals": rivals,
        "bound": bound,
        "boundText": amount(bound),
        "delta": percent(scenario.delta),
        "budget": game.BUDGET,
        "purchase": game.PURCHASE,
        "token": to_token(scenario),
    }
