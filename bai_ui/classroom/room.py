"""One class: who is in it, what it has been asked, and each member's one ballot per vote.

Nothing here removes a ballot, and a vote only moves on: open, then tally, then answer. Every
request is safe twice, late or out of order. A phone's carries a `stamp`, which rises with each
tap. The presenter's names its vote, or as `at` the state of the class that it was meant for.
"""

import secrets
import threading
import time
from dataclasses import dataclass, field, replace
from typing import Literal

from bai_core.studies import game
from bai_ui.classroom.bell import Bell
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
    stamp: int = 0  # of the tap that chose the option
    purchases: tuple[int, ...] = ()
    receipts: tuple[int, ...] = ()  # the stamp of each purchase

    @property
    def samples(self) -> int:
        return game.PURCHASE * len(self.purchases)


@dataclass
class Member:
    number: int  # from 1, in order of arrival. It also picks their stream of samples
    nickname: str = ""
    named: int = 0  # the stamp of that nickname
    stamp: int = 0  # the highest so far
    version: int = 0  # counts their own actions

    @property
    def name(self) -> str:
        return self.nickname or f"Student {self.number}"


@dataclass
class Poll:
    """One vote on a question."""

    number: int
    question: Question
    phase: Phase = "open"
    audience: int = 0  # how many had joined when it closed
    ballots: dict[str, Ballot] = field(default_factory=dict)

    def cast(self) -> dict[str, Ballot]:
        """The ballots that name an option, as they stand now."""
        return {who: b for who, b in self.ballots.copy().items() if b.option is not None}

    def tally(self) -> list[int]:
        chosen = [ballot.option for ballot in self.cast().values()]
        return [chosen.count(option) for option in range(len(self.question.options))]

    def is_right(self, option: int | None) -> bool:
        return option is not None and self.question.options[option] in self.question.right

    def outgrown(self, members: int) -> bool:
        """Whether it closed before most of a class of this size had come."""
        return self.phase != "open" and members > 2 * self.audience


class Room:
    """Safe to call from any thread. A refusal is a ValueError, worded for the user."""

    def __init__(self, code: str, origin: str = "") -> None:
        self.code = code
        self.key = secrets.token_urlsafe(24)  # the presenter's, never shown
        self.origin = origin  # the secret of the request that started it
        self.address = ""  # of the page that phones open
        self.members: dict[str, Member] = {}
        self.polls: list[Poll] = []
        self.poll: Poll | None = None  # the one on the phones
        self.started = self.attended = time.monotonic()
        self.bell = Bell()  # rung by the presenter alone, so that a vote wakes no other phone
        self.changed = 0
        self.lock = threading.RLock()

    @property
    def steered(self) -> int:
        return self.bell.rings

    def member(self, who: str) -> Member:
        if who not in self.members:
            raise EndedError
        return self.members[who]

    def numbered(self, number: int) -> Poll:
        if not 1 <= number <= len(self.polls):
            raise ValueError("This class has no such question.")
        return self.polls[number - 1]

    def votes_on(self, question: Question) -> list[Poll]:
        return [poll for poll in self.polls if poll.question == question]

    def rehearsed(self, question: Question) -> bool:
        """Whether its last vote closed with no ballot, or before most of the class had come."""
        poll = self.votes_on(question)[-1]
        return poll.outgrown(len(self.members)) or (poll.phase != "open" and not poll.ballots)

    def poll_for(self, member: Member) -> Poll | None:
        """A vote that closed before they came may be a rehearsal, whose answer must wait."""
        poll = self.poll
        return poll if poll and (poll.phase == "open" or member.number <= poll.audience) else None

    def join(self, who: str) -> None:
        """`who` is a secret that a browser made up and keeps, so joining twice changes nothing."""
        with self.lock:
            if who in self.members:
                return
            if len(self.members) >= MAX_MEMBERS:
                raise ValueError(f"This class is full: it holds {MAX_MEMBERS} students.")
            poll, before = self.poll, len(self.members)
            if poll and poll.outgrown(before + 1) and not poll.outgrown(before):
                self._turn_to(None)  # a rehearsal was left on the screen
            self.members[who] = Member(before + 1)
            self.changed += 1

    def rename(self, who: str, nickname: str, stamp: int | None = None) -> None:
        nickname = " ".join(nickname.split())
        if len(nickname) > MAX_NICKNAME:
            raise ValueError(f"A nickname can have {MAX_NICKNAME} characters at most.")
        with self.lock:
            member, stamp = self._stamped(who, stamp)
            if stamp > member.named:
                member.nickname, member.named = nickname, stamp
                self._acted(member, stamp)

    def vote(
        self, who: str, number: int, option: int, sure: bool = False, stamp: int | None = None
    ) -> None:
        with self.lock:
            (member, stamp), poll = self._stamped(who, stamp), self.numbered(number)
            ballot = poll.ballots.get(who, Ballot())
            if stamp <= ballot.stamp:
                return
            if poll.phase != "open":
                raise ValueError("Too late: the question had closed when that answer arrived.")
            if option not in range(len(poll.question.options)):
                raise ValueError("That is not one of the answers.")
            poll.ballots[who] = replace(ballot, option=option, sure=sure, stamp=stamp)
            self._acted(member, stamp)

    def buy(self, who: str, number: int, item: int, stamp: int | None = None) -> None:
        with self.lock:
            (member, stamp), poll = self._stamped(who, stamp), self.numbered(number)
            ballot = poll.ballots.get(who, Ballot())
            if stamp in ballot.receipts:
                return
            if poll.phase != "open":
                raise ValueError("Too late: the game had closed, so that tap cost nothing.")
            if poll.question.game is None or item not in range(game.ARMS + 1):
                raise ValueError("There is nothing of that kind to sample.")
            if ballot.samples + game.PURCHASE > game.BUDGET:
                raise ValueError("You have spent your whole budget.")
            poll.ballots[who] = replace(
                ballot, purchases=(*ballot.purchases, item), receipts=(*ballot.receipts, stamp)
            )
            self._acted(member, stamp)

    def _stamped(self, who: str, stamp: int | None) -> tuple[Member, int]:
        """A request with no stamp is taken as the newest."""
        member = self.member(who)
        return member, member.stamp + 1 if stamp is None else stamp

    def _acted(self, member: Member, stamp: int) -> None:
        member.stamp = max(member.stamp, stamp)
        member.version += 1
        self.changed += 1

    def ask(self, question: Question, at: int | None = None) -> None:
        """Turn to `question`. One on the same topic is taken up, unless it was only rehearsed."""
        with self.lock:
            if self._stale(at):
                return
            asked = [poll for poll in self.polls if poll.question.topic == question.topic]
            afresh = not asked or self.rehearsed(asked[-1].question)
            self._turn_to(self._open(question) if afresh else asked[-1])

    def ask_again(self, poll: Poll, question: Question, at: int | None = None) -> None:
        """Open a vote on `question` after `poll`, if that is closed and is still its last."""
        with self.lock:
            if not self._stale(at) and poll.phase != "open" and self._is_last(poll):
                self._turn_to(self._open(question))

    def take_up(self, poll: Poll | None, at: int | None = None) -> None:
        """Show phones the last vote on `poll`'s question, or nothing."""
        with self.lock:
            if not self._stale(at):
                self._turn_to(poll and self.votes_on(poll.question)[-1])

    def close(self, poll: Poll) -> None:
        with self.lock:
            if poll.phase == "open":
                poll.phase, poll.audience = "tally", len(self.members)
                self._steer()

    def reveal(self, poll: Poll, at: int | None = None) -> None:
        """Show the answer, but never while a vote on the question is open."""
        with self.lock:
            if poll.phase == "open" or not self._is_last(poll):
                return
            self.take_up(poll, at)
            if poll.phase == "tally":
                poll.phase = "answer"
                self._steer()

    def publish_at(self, address: str, at: int | None = None) -> None:
        with self.lock:
            if not self._stale(at):
                self.address = address
                self._steer()

    def _stale(self, at: int | None) -> bool:
        return at is not None and at != self.steered

    def _is_last(self, poll: Poll) -> bool:
        return self.votes_on(poll.question)[-1] is poll

    def _open(self, question: Question) -> Poll:
        if len(self.polls) >= MAX_POLLS:
            raise ValueError(f"A class can be asked {MAX_POLLS} questions at most.")
        self.polls.append(Poll(len(self.polls) + 1, question))
        return self.polls[-1]

    def _turn_to(self, poll: Poll | None) -> None:
        if poll is not self.poll:
            self.poll = poll
            self._steer()

    def _steer(self) -> None:
        self.changed += 1
        self.bell.ring()
