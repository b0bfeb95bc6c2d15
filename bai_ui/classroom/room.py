"""One class: who is in it, what it has been asked, and each member's one ballot per question."""

import secrets
import threading
import time
from dataclasses import dataclass, field, replace
from typing import Literal

from bai_core.studies import game
from bai_ui.classroom.questions import Question

MAX_MEMBERS = 300
MAX_POLLS = 200
MAX_NICKNAME = 24

Phase = Literal["open", "tally", "answer"]


class EndedError(LookupError):
    """There is no such class, or the asker is not in it."""


@dataclass(frozen=True)
class Ballot:
    option: int | None = None
    sure: bool = False
    purchases: tuple[int, ...] = ()

    @property
    def samples(self) -> int:
        return game.PURCHASE * len(self.purchases)


@dataclass
class Member:
    number: int  # from 1, in order of arrival. It also picks their stream of samples
    nickname: str = ""
    version: int = 0  # counts their own actions

    @property
    def name(self) -> str:
        return self.nickname or f"Student {self.number}"


@dataclass
class Poll:
    number: int
    question: Question
    phase: Phase = "open"
    ballots: dict[str, Ballot] = field(default_factory=dict)

    def cast(self) -> dict[str, Ballot]:
        """The ballots that name an option, as they stand now."""
        return {who: b for who, b in self.ballots.copy().items() if b.option is not None}

    def tally(self) -> list[int]:
        chosen = [ballot.option for ballot in self.cast().values()]
        return [chosen.count(option) for option in range(len(self.question.options))]

    def is_right(self, option: int | None) -> bool:
        return option is not None and self.question.options[option] in self.question.right


class Room:
    """Safe to call from any thread. A refusal is a ValueError, worded for the user."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.key = secrets.token_urlsafe(24)  # the presenter's, never shown
        self.address = ""  # of the page that phones open
        self.members: dict[str, Member] = {}
        self.polls: list[Poll] = []
        self.poll: Poll | None = None
        self.started = self.attended = time.monotonic()
        # Phones wait on the first alone, so that one vote does not wake a hundred of them.
        self.steered = 0
        self.changed = 0
        self.lock = threading.RLock()

    def member(self, who: str) -> Member:
        if who not in self.members:
            raise EndedError
        return self.members[who]

    def join(self, who: str) -> None:
        """`who` is a secret that a browser made up and keeps, so joining twice changes nothing."""
        with self.lock:
            if who not in self.members:
                if len(self.members) >= MAX_MEMBERS:
                    raise ValueError(f"This class is full: it holds {MAX_MEMBERS} students.")
                self.members[who] = Member(len(self.members) + 1)
                self.changed += 1

    def rename(self, who: str, nickname: str) -> None:
        nickname = " ".join(nickname.split())
        if len(nickname) > MAX_NICKNAME:
            raise ValueError(f"A nickname can have {MAX_NICKNAME} characters at most.")
        with self.lock:
            self.member(who).nickname = nickname
            self._acted(who)

    def vote(self, who: str, number: int, option: int, sure: bool = False) -> None:
        with self.lock:
            poll, ballot = self._open_ballot(who, number)
            if option not in range(len(poll.question.options)):
                raise ValueError("That is not one of the answers.")
            poll.ballots[who] = replace(ballot, option=option, sure=sure)
            self._acted(who)

    def buy(self, who: str, number: int, item: int) -> None:
        with self.lock:
            poll, ballot = self._open_ballot(who, number)
            if poll.question.game is None or item not in range(game.ARMS + 1):
                raise ValueError("There is nothing of that kind to sample.")
            if ballot.samples + game.PURCHASE > game.BUDGET:
                raise ValueError("You have spent your whole budget.")
            poll.ballots[who] = replace(ballot, purchases=(*ballot.purchases, item))
            self._acted(who)

    def _open_ballot(self, who: str, number: int) -> tuple[Poll, Ballot]:
        self.member(who)
        if self.poll is None or self.poll.number != number or self.poll.phase != "open":
            raise ValueError("Too late: that question has closed.")
        return self.poll, self.poll.ballots.get(who, Ballot())

    def _acted(self, who: str) -> None:
        self.members[who].version += 1
        self.changed += 1

    def poll_on(self, question: Question) -> Poll | None:
        """The latest time that `question` was asked."""
        return next((poll for poll in reversed(self.polls) if poll.question == question), None)

    def ask(self, question: Question, *, afresh: bool = False) -> None:
        """Turn to `question`. One asked before is taken up where it was left, unless `afresh`."""
        with self.lock:
            poll = None if afresh else self.poll_on(question)
            if poll is None:
                if len(self.polls) >= MAX_POLLS:
                    raise ValueError(f"A class can be asked {MAX_POLLS} questions at most.")
                self.polls.append(poll := Poll(len(self.polls) + 1, question))
            self.turn_to(poll)

    def turn_to(self, poll: Poll | None, phase: Phase | None = None) -> None:
        """Show phones `poll`, or nothing. A poll never goes back to an earlier phase."""
        with self.lock:
            before = self.poll, self.poll and self.poll.phase
            self.poll = poll
            if poll and phase and poll.phase != "answer":
                poll.phase = phase
            if before != (poll, poll and poll.phase):
                self.steered += 1
                self.changed += 1

    def publish_at(self, address: str) -> None:
        with self.lock:
            self.address = address
            self.changed += 1
