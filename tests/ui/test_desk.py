"""What was said about one file is not applied to the next."""

import pytest

from bai_ui.data.desk import Desk

FIRST = b"arm;site;y\nA;n;1.250\nB;n;2.500"
SECOND = b"arm,site,y\nA,n,1.250\nB,n,2.500"
QUESTION = {"outcome": "y", "better y": "Lower", "target site: share n": "4", "slack y": "1"}
READING = {"decimal": ",", "without site": ["s"], "missing": "0", "row y": "rate", "new kind": 1}


@pytest.fixture
def desk():
    desk = Desk()
    desk.open("first.csv", FIRST)
    desk.choices |= QUESTION | READING
    return desk


def test_closing_a_file_forgets_all_about_it(desk):
    desk.close()
    desk.open("second.csv", SECOND)
    assert desk.choices == {}


def test_a_file_with_the_same_columns_keeps_only_the_question(desk):
    desk.open("first.csv", SECOND)
    assert desk.choices == QUESTION
    desk.open("other.csv", SECOND.replace(b"site", b"town"))
    desk.open("first.csv", FIRST)
    assert desk.choices == {}


def test_another_encoding_or_a_refused_file_keeps_everything(desk):
    desk.reopen("encoding", "cp1250")
    desk.open("empty.csv", b"")
    assert desk.choices == QUESTION | READING
