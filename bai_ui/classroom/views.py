"""What a phone and the presenter are shown. Neither gets a tally or an answer before its time."""

from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd
import segno

from bai_core.studies import game
from bai_core.words import percent
from bai_ui.classroom.room import MAX_NICKNAME, Ballot, Poll, Room
from bai_ui.look import theme
from bai_ui.payloads.studies import study_of

Json = dict[str, Any]
_GUESSES = np.linspace(0, 1, 41)


def phone_version(room: Room, who: str) -> int:
    return room.steered + room.member(who).version


def phone_view(room: Room, who: str) -> Json:
    with room.lock:
        member, poll = room.member(who), room.poll
        view: Json = {
            "version": phone_version(room, who),
            "code": room.code,
            "nickname": member.nickname,
            "longestNickname": MAX_NICKNAME,
            "poll": poll and _poll_view(poll),
        }
        if poll is None:
            return view
        ballot = poll.ballots.get(who, Ballot())
    view["poll"] |= {"mine": ballot.option, "sure": ballot.sure}
    if poll.question.game is not None:
        view["poll"]["game"] = _game_view(poll.question.game, member.number, ballot)
    return view


def presenter_view(room: Room) -> Json:
    with room.lock:
        poll, link = room.poll, f"{room.address}?c={room.code}"
        return {
            "version": room.changed,
            "code": room.code,
            "address": room.address,
            "qr": _qr_code(link),
            "members": len(room.members),
            "nicknames": [member.nickname for member in room.members.values() if member.nickname],
            "asked": len(room.polls),
            "poll": poll and _poll_view(poll) | {"answered": len(poll.cast())},
        }


def _poll_view(poll: Poll) -> Json:
    question = poll.question
    view: Json = {
        "number": poll.number,
        "phase": poll.phase,
        "text": question.text,
        "options": question.options,
    }
    if poll.phase != "open":
        view["tally"] = poll.tally()
    if poll.phase == "answer":
        view["right"] = [option in question.right for option in question.options]
        view["explanation"] = question.explanation
    return view


def _game_view(number: int, player: int, ballot: Ballot) -> Json:
    study = study_of(game.hidden_scenario(number))
    places = game.game_axis(study.scenario, study.family.theta(study.problem.alphas)[:, 0])
    # Redrawn on an even grid, since the problem's own has α* added to it.
    curves = [
        found and [np.interp(_GUESSES, places, part).round(3).tolist() for part in found]
        for found in game.evidence(study.scenario, ballot.purchases, player)
    ]
    return {
        "guesses": _GUESSES.round(3).tolist(),
        "curves": curves,
        "colours": [*theme.ARMS[: game.ARMS], theme.CONTEXTS],
        "spent": ballot.samples,
        "budget": game.BUDGET,
        "purchase": game.PURCHASE,
        "confidence": percent(1 - study.scenario.delta),
    }


@lru_cache(maxsize=64)
def _qr_code(link: str) -> str:
    return segno.make_qr(link).svg_data_uri(light=theme.LIGHT.ground, border=3, omitsize=True)


def tallies_table(room: Room) -> pd.DataFrame:
    with room.lock:
        rows = [
            (poll.number, poll.question.text, option, votes, option in poll.question.right)
            for poll in room.polls
            for option, votes in zip(poll.question.options, poll.tally(), strict=True)
        ]
    return pd.DataFrame(rows, columns=["number", "question", "answer", "votes", "right"])


def players_table(room: Room, poll: Poll) -> pd.DataFrame:
    """A row for each student who named an arm in a game."""
    rows = [
        (room.members[who].name, ballot.samples, ballot.sure, poll.is_right(ballot.option))
        for who, ballot in poll.cast().items()
    ]
    return pd.DataFrame(rows, columns=["student", "samples", "sure", "right"])
