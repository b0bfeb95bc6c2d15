"""A seeded walk through the class's routes, on a network that loses, doubles and delays.

Two presenter's tabs and four phones each act on the last view that reached them. A ledger, which
knows only what was delivered and when, says what the tallies must be. The same walk with real
pages is tests/browser/test_class_walk.py.
"""

import asyncio
import json
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import count

import pytest

from bai_core.studies import game
from bai_ui.classroom import directory, questions, routes
from bai_ui.classroom.room import Room

PHONES = ("ana", "ben", "cy", "di")
QUESTIONS = [
    {"id": name, "text": name, "options": ["a", "b", "c"], "right": ["b"], "explanation": "secret"}
    for name in ("first", "second")
]


class Walk:
    def __init__(self, seed):
        self.rng, self.room, self.stamps = random.Random(seed), routes.CLASSES.start(), count(1)
        self.views, self.in_flight, self.delivered = {}, [], []
        self.votes, self.purchases = {}, {}  # by poll and phone
        self.closed, self.revealed = set(), set()  # the polls that a delivered command named

    async def request(self, who, message):
        phone = who in PHONES
        secret = {"code": self.room.code, "who": who} if phone else {"key": self.room.key}
        try:
            reply = await (routes._student if phone else routes._presenter)(secret | message)
        except ValueError:
            return None
        return json.loads(reply.body)

    async def look(self, who):
        return await self.request(who, {"do": "watch", "seen": -1})

    def tap(self, who):
        if poll := self.views[who]["poll"]:
            do = self.rng.choice(["vote", "buy", "buy"]) if "game" in poll else "vote"
            choice = {"option" if do == "vote" else "item": self.rng.randrange(3)}
            return {"do": do, "poll": poll["number"], "stamp": next(self.stamps)} | choice
        return None

    def press(self, tab):
        view = self.views[tab]
        offers = [{"do": "ask", "question": q} for q in (*QUESTIONS, {"game": True})]
        offers += [
            {"do": "lobby"},
            *({"do": "turn", "poll": q["number"]} for q in view["questions"][-2:]),
        ]
        if poll := view["poll"]:
            steps = {"open": ["tally"], "tally": ["answer", "again"], "answer": ["again"]}
            offers += [{"do": do, "poll": poll["number"]} for do in steps[poll["phase"]]] * 3
        return self.rng.choice(offers) | {"at": view["steered"]}

    async def deliver(self, who, message):
        do, number, ballot = message["do"], message.get("poll"), (message.get("poll"), who)
        if do == "vote" and number not in self.closed:
            self.votes[ballot] = max(
                self.votes.get(ballot, (0, 0)), (message["stamp"], message["option"])
            )
        if do == "buy" and number not in self.closed:
            bought = self.purchases.setdefault(ballot, {})
            if len(bought) < game.BUDGET // game.PURCHASE:
                bought[message["stamp"]] = message["item"]
        self.closed |= {number} if do == "tally" else set()
        self.revealed |= {number} if do == "answer" else set()
        before = self.room.changed
        reply = await self.request(who, message)
        if any(message is earlier for earlier in self.delivered):
            assert self.room.changed == before, f"a repeat changed the class: {message}"
        self.delivered.append(message)
        if reply and self.rng.random() < 0.7:
            self.views[who] = reply

    async def step(self):
        rng = self.rng
        who = rng.choice([*PHONES * 3, "tab", "other tab"])
        if rng.random() < 0.5:
            self.views[who] = await self.look(who)
        if message := self.tap(who) if who in PHONES else self.press(who):
            self.in_flight += [(who, message)] * rng.choice([0, 1, 1, 1, 2, 3])
        while self.in_flight and rng.random() < 0.6:
            late = rng.random() < 0.3
            await self.deliver(
                *self.in_flight.pop(rng.randrange(len(self.in_flight)) if late else -1)
            )
            await self.check()

    async def check(self):
        for poll in self.room.polls:
            cast = Counter(o for (n, _), (_, o) in self.votes.items() if n == poll.number)
            assert poll.tally() == [cast[option] for option in range(3)], "a vote is miscounted"
        for (number, who), bought in self.purchases.items():
            paid = self.room.polls[number - 1].ballots[who].purchases
            assert list(paid) == list(bought.values()), "a purchase is miscounted"
        listed = (await self.look("tab"))["questions"]
        for shown in filter(None, [*listed, (await self.look("ana"))["poll"]]):
            assert ("tally" in shown) == (shown["number"] in self.closed), "a tally is early"
            told = "right" in shown or "explanation" in shown
            assert not told or shown["number"] in self.revealed & self.closed, "an answer is early"
        in_sight = sum(q["answered"] + sum(map(sum, q.get("earlier", []))) for q in listed)
        if not any(q["phase"] == "open" and q["round"] > 1 for q in listed):
            assert in_sight == len(self.votes), "a vote is out of reach"

    async def take(self, steps):
        self.room.publish_at("http://lab/join")
        for who in PHONES:
            self.views[who] = await self.request(who, {"do": "join"})
        self.views["tab"] = self.views["other tab"] = await self.look("tab")
        for _ in range(steps):
            await self.step()
        return self


def walk(seed, steps=400):
    with ThreadPoolExecutor(1) as thread:  # the browser tests leave a loop running in this one
        return thread.submit(asyncio.run, Walk(seed).take(steps)).result()


@pytest.fixture(autouse=True)
def cheap_classes(monkeypatch):
    """Each game is a question of its own, on one problem that is made only once."""
    first, games = questions.game_question(), count()
    monkeypatch.setattr(routes, "CLASSES", directory.Directory())
    for module in (questions, routes):
        monkeypatch.setattr(module, "game_question", lambda: first._replace(text=f"{next(games)}"))


def test_no_vote_is_lost_or_doubled_and_no_answer_is_early(long):
    walks = [walk(seed, 1500 if long else 400) for seed in range(30 if long else 3)]
    assert all(each.votes and each.revealed for each in walks)
    assert any(each.purchases for each in walks)


def _unstamped(method):
    return lambda room, *arguments: method(room, *arguments[:-1])


def _refund(room, poll, question, at=None):
    poll.ballots = {who: replace(b, option=None) for who, b in poll.ballots.items()}


def _reveal_what_is_showing(room, poll, at=None):
    (room.poll or poll).phase = "answer"


@pytest.mark.parametrize(
    ("method", "fault", "complaint"),
    [
        ("vote", _unstamped(Room.vote), "repeat|vote is miscounted"),
        ("buy", _unstamped(Room.buy), "repeat|purchase is miscounted"),
        ("_stale", lambda room, at: False, "repeat"),
        ("ask_again", _refund, "vote is miscounted"),
        ("reveal", _reveal_what_is_showing, "early"),
    ],
)
def test_the_walk_finds_a_planted_fault(monkeypatch, method, fault, complaint):
    monkeypatch.setattr(Room, method, fault)
    with pytest.raises(AssertionError, match=complaint):
        list(map(walk, range(3)))
