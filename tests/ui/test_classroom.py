"""The live class's rules, through the routes that phones and the presenter use."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.applications import Starlette

from bai_core import PRESETS, Scenario
from bai_core.studies import game
from bai_core.studies.study import Study
from bai_ui.classroom import directory, routes, views
from bai_ui.classroom import room as rules
from bai_ui.classroom.questions import Question, samples_question, winner_question

APP = Starlette(routes=routes.class_routes())
COLOUR = Question("Which colour?", ("red", "=blue"), ("=blue",), "The sky is.")
GAME = Question("Which arm?", ("a", "b", "c"), ("a",), "", game=0)


def post(role, body=None, **message):
    """The status and the body of the reply."""
    sent = []

    async def receive():
        return {"type": "http.request", "body": body or json.dumps(message).encode()}

    async def send(event):
        sent.append(event)

    scope = {"type": "http", "method": "POST", "path": f"/join/{role}", "headers": []}
    with ThreadPoolExecutor(1) as thread:  # the browser tests leave a loop running in this one
        thread.submit(asyncio.run, APP(scope, receive, send)).result()
    return sent[0]["status"], sent[1]["body"].decode("utf-8-sig")


def student(room, who, do, **more):
    return post("student", code=room.code, who=who, do=do, **more)


@pytest.fixture
def classes(monkeypatch):
    monkeypatch.setattr(routes, "CLASSES", directory.Directory())
    return routes.CLASSES


@pytest.fixture
def room(classes):
    room = classes.start()
    room.join("ana")
    room.ask(COLOUR)
    return room


def test_each_browser_counts_once_however_often_it_joins_and_votes(room):
    def fidget(number):
        for option in (0, 1, 0, number % 2):
            student(room, str(number), "join")
            student(room, str(number), "vote", poll=1, option=option)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(fidget, range(21)))
    assert room.poll.tally() == [11, 10]


def test_neither_tally_nor_answer_leaves_the_server_before_its_time(room):
    def told():
        phone = student(room, "ana", "join")[1]
        projector = post("presenter", key=room.key, do="watch", seen=-1)[1]
        assert room.key not in phone + projector
        return [[word in view for word in ('"tally":', "sky")] for view in (phone, projector)]

    assert told() == [[False, False]] * 2
    post("presenter", key=room.key, do="tally")
    assert told() == [[True, False]] * 2
    post("presenter", key=room.key, do="answer")
    assert told() == [[True, True]] * 2


def test_a_late_vote_counts_for_no_question(room):
    room.turn_to(room.poll, "tally")
    assert "closed" in student(room, "ana", "vote", poll=1, option=0)[1]
    post("presenter", key=room.key, do="again")
    assert "closed" in student(room, "ana", "vote", poll=1, option=0)[1]
    assert [poll.tally() for poll in room.polls] == [[0, 0], [0, 0]]


def test_only_its_own_presenter_steers_a_class_and_only_its_members_see_it(room, classes):
    for key in (room.code, "ana", "", "é"):
        assert post("presenter", key=key, code=room.code, do="answer")[0] == 410
    assert student(room, "ana", "answer")[0] == 400
    other = classes.start()
    assert "colour" not in post("presenter", key=other.key, code=room.code, do="answer")[1]
    assert student(other, "ana", "watch", seen=-1)[0] == 410
    assert room.poll.phase == "open"


@pytest.mark.parametrize(
    "message",
    [
        {"do": "vote", "poll": 1, "option": -1},
        {"do": "vote", "poll": 1, "option": 2},
        {"do": "vote", "poll": 1, "option": "0"},
        {"do": "buy", "poll": 1, "item": 0},
        {"do": "rename", "nickname": "x" * 25},
        {"do": "rename", "nickname": "x" * 3000},
        {"do": "join", "body": b"[1"},
    ],
)
def test_bad_input_is_refused_in_words_and_changes_nothing(room, message):
    before = room.changed
    status, reply = student(room, "ana", **message)
    assert (status, room.changed) == (400, before)
    assert json.loads(reply)["refusal"].endswith(".")


def test_a_budget_is_kept_and_samples_are_each_students_own(room):
    room.join("ben")
    room.ask(GAME)
    replies = [student(room, "ana", "buy", poll=2, item=0) for _ in range(13)]
    assert [status for status, _ in replies] == [200] * (game.BUDGET // game.PURCHASE) + [400]
    firsts = replies[0], student(room, "ben", "buy", poll=2, item=0)
    ana, ben = (json.loads(reply)["poll"]["game"]["curves"] for _, reply in firsts)
    assert ana[0] != ben[0]
    assert ana[1:] == [None] * 3
    student(room, "ana", "vote", poll=2, option=1, sure=True)
    results = views.players_table(room, room.poll)
    assert results.to_numpy().tolist() == [["Student 1", game.BUDGET, True, False]]


def test_the_limits_hold(room, classes):
    for number in range(rules.MAX_MEMBERS - 1):
        room.join(str(number))
    assert "full" in student(room, "late", "join")[1]
    assert student(room, "ana", "join")[0] == 200
    for _ in range(rules.MAX_POLLS - 1):
        room.ask(COLOUR, afresh=True)
    assert "at most" in post("presenter", key=room.key, do="again")[1]
    for _ in range(directory.MAX_CLASSES - 1):
        classes.start()
    assert post("presenter", do="start", address="http://lab/join")[0] == 400
    room.attended -= 3600 * directory.MAX_UNATTENDED_HOURS
    assert student(room, "ana", "join")[0] == 410
    newest = classes.start()
    newest.started -= 3600 * directory.MAX_HOURS
    assert post("presenter", key=newest.key, do="lobby")[0] == 410


def test_the_tallies_download_as_text(room):
    room.vote("ana", 1, 1)
    assert post("presenter", key=room.key, do="download")[1].splitlines()[1:] == [
        "1,Which colour?,red,0,False",
        "1,Which colour?,'=blue,1,True",
    ]


def test_questions_about_a_scenario_have_its_answers():
    assert winner_question(Study(Scenario(algorithm="blind"))).right == ("Arm 4",)
    assert samples_question(Study(Scenario())).right == ("1 million to 10 million",)
    tie = Study(PRESETS["tie"].scenario)
    assert len(winner_question(tie).right) == 2
    assert samples_question(tie).right == ("it never makes up its mind",)
