"""What a phone and the presenter are shown. Neither gets a tally or an answer before its time."""

from functools import lru_cache
from typing import Any

import pandas as pd
import segno

from bai_ui.classroom import games
from bai_ui.classroom.questions import Question
from bai_ui.classroom.room import MAX_NICKNAME, Ballot, Poll, Room
from bai_ui.look import theme

Json = dict[str, Any]


def phone_version(room: Room, who: str) -> int:
    return room.steered + room.member(who).version


def phone_view(room: Room, who: str) -> Json:
    with room.lock:
        member = room.member(who)
        poll = room.poll_for(member)
        view: Json = {
            "version": phone_version(room, who),
            "code": room.code,
            "nickname": member.nickname,
            "longestNickname": MAX_NICKNAME,
            "stamp": member.stamp,
            "poll": poll and _question_view(room.votes_on(poll.question)),
        }
        if poll is None:
            return view
        ballot = poll.ballots.get(who, Ballot())
    view["poll"] |= {"mine": ballot.option, "sure": ballot.sure, "stamp": ballot.stamp}
    if poll.question.game is not None:
        view["poll"]["game"] = games.evidence(poll.question.game, member.number, ballot)
    return view


def presenter_view(room: Room) -> Json:
    with room.lock:
        asked: dict[Question, list[Poll]] = {}
        for poll in room.polls:
            asked.setdefault(poll.question, []).append(poll)
        questions = {
            question: _question_view(votes)
            | {"topic": question.topic, "answered": len(votes[-1].cast())}
            for question, votes in asked.items()
        }
        return {
            "version": room.changed,
            "steered": room.steered,
            "code": room.code,
            "address": room.address,
            "qr": _qr_code(f"{room.address}?c={room.code}"),
            "members": len(room.members),
            "nicknames": [member.nickname for member in room.members.values() if member.nickname],
            "asked": len(room.polls),
            "questions": list(questions.values()),
            "poll": room.poll and questions[room.poll.question],
        }


def _question_view(votes: list[Poll]) -> Json:
    """The last vote on a question, with the earlier ones beside it once it has closed."""
    poll, earlier = votes[-1], [vote for vote in votes[:-1] if vote.ballots]
    question = poll.question
    view: Json = {
        "number": poll.number,
        "round": len(earlier) + 1,
        "phase": poll.phase,
        "text": question.text,
        "options": question.options,
    }
    if poll.phase != "open":
        view["tally"] = poll.tally()
        view["earlier"] = [vote.tally() for vote in earlier]
    if poll.phase == "answer":
        view["right"] = [option in question.right for option in question.options]
        view["explanation"] = question.explanation
    return view


@lru_cache(maxsize=64)
def _qr_code(link: str) -> str:
    return segno.make_qr(link).svg_data_uri(light=theme.LIGHT.ground, border=3, omitsize=True)


def tallies_table(room: Room) -> pd.DataFrame:
    """A row for each answer in each vote. `right` is blank while the question is open."""
    with room.lock:
        undecided = {poll.question for poll in room.polls if poll.phase == "open"}
        rows = [
            (
                poll.number,
                poll.question.text,
                option,
                votes,
                None if poll.question in undecided else option in poll.question.right,
            )
            for poll in room.polls
            for option, votes in zip(poll.question.options, poll.tally(), strict=True)
        ]
    return pd.DataFrame(rows, columns=["number", "question", "answer", "votes", "right"])
