"""The live class's rules, through the routes that phones and the presenter use."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.applications import Starlette

from bai_core import PRESETS, Scenario
from bai_core.studies import game
from bai_core.studies.study import Study
from bai_ui.classroom import directory, games, routes
from bai_ui.classroom import room as rules
from bai_ui.classroom.questions import Question, samples_question, winner_question
from bai_ui.payloads.game_data import evidence_data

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


def steer(room, do, **more):
    return json.loads(post("presenter", key=room.key, do=do, **more)[1])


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
    room.close(room.poll)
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
        {"do": "vote", "poll": 2, "option": 0},
        {"do": "vote", "poll": 1, "option": 0, "stamp": 2**60},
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
    assert post("presenter", key=room.key, do="results", poll=2)[0] == 400
    post("presenter", key=room.key, do="answer")
    results = games.players_table(room, room.poll)
    assert results.to_numpy().tolist() == [["Student 1", game.BUDGET, True, False]]


def test_a_second_vote_stands_beside_the_first_and_any_question_can_be_taken_up(room):
    room.vote("ana", 1, 0)
    steer(room, "tally", poll=1)
    assert "earlier" not in steer(room, "again", poll=1)["poll"]
    assert steer(room, "answer", poll=1)["poll"]["phase"] == "open"
    room.vote("ana", 2, 1)
    steer(room, "tally", poll=2)
    assert steer(room, "lobby")["poll"] is None
    poll = steer(room, "turn", poll=1)["poll"]
    assert (poll["earlier"], poll["tally"], poll["phase"]) == ([[1, 0]], [0, 1], "tally")


@pytest.mark.parametrize("from_the_list", [False, True])
@pytest.mark.parametrize("own_phone", [False, True])
def test_a_rehearsed_question_opens_afresh(classes, own_phone, from_the_list):
    room = classes.start()
    room.ask(COLOUR)
    if own_phone:
        room.join("mine")
        room.vote("mine", 1, 0)
    steer(room, "answer")
    for who in ("ana", "ben", "cy"):
        assert "sky" not in student(room, who, "join")[1]
    assert steer(room, "watch", seen=-1)["poll"] is None
    if from_the_list:
        steer(room, "turn", poll=1)
    else:
        room.ask(COLOUR)
    assert "sky" not in student(room, "ana", "join")[1]
    assert (room.poll.phase, room.polls[0].tally()) == ("open", [own_phone, 0])


def test_starting_twice_gives_one_class(classes):
    keys = [post("presenter", do="start", address="http://lab/join", origin=o)[1] for o in "aab"]
    assert keys[0] == keys[1] != keys[2]


def test_each_game_is_a_problem_of_its_own_that_no_reply_names(room):
    replies = [steer(room, "ask", question={"game": True})]
    replies += [student(room, "ana", "buy", poll=2, item=0), steer(room, "tally", poll=2)]
    replies += [steer(room, "again", poll=2), student(room, "ana", "join")]
    first, second = (poll.question.game for poll in room.polls[1:])
    assert first != second
    assert min(first, second) >= 10**6
    assert str(first) not in str(replies)
    assert "true means" not in str(replies)
    assert room.polls[1].ballots["ana"].samples == game.PURCHASE


def test_a_phone_gets_the_evidence_that_the_game_defines(room):
    room.ask(GAME)
    for item in (0, 3, 0):
        reply = student(room, "ana", "buy", poll=2, item=item)[1]
    shown = json.loads(reply)["poll"]["game"]
    defined = evidence_data(Study(game.hidden_scenario(0)), [0, 3, 0], 1)
    assert {name: shown[name] for name in defined} == json.loads(json.dumps(defined))


@pytest.mark.parametrize(
    "change", [{"right": ["c"]}, {"right": []}, {"options": "ab"}, {"text": 1}, {"id": None}]
)
def test_a_garbled_question_is_refused(room, change):
    question = {"id": "q", "text": "?", "options": ["a", "b"], "right": ["a"], "explanation": ""}
    assert "refusal" in steer(room, "ask", question=question | change)
    assert steer(room, "ask", question=question)["poll"]["number"] == 2


def test_the_limits_hold(room, classes):
    for number in range(rules.MAX_MEMBERS - 1):
        room.join(str(number))
    assert "full" in student(room, "late", "join")[1]
    assert student(room, "ana", "join")[0] == 200
    for _ in range(rules.MAX_POLLS - 1):
        room.close(room.poll)
        room.ask_again(room.poll, COLOUR)
    room.close(room.poll)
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
    assert "True" not in post("presenter", key=room.key, do="download")[1]
    room.close(room.poll)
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
