import csv
from html.parser import HTMLParser
from pathlib import Path

import pytest

from bai_core.homework.key import read_key
from bai_ui.commands.homework import main
from tests.hand_ins import hand_in, zipped

SET = ["set", "--questions", "weight", "estimate"]


@pytest.fixture
def paper(tmp_path, monkeypatch, capsys):
    """A homework, set in an empty folder, with one hand-in."""
    monkeypatch.chdir(tmp_path)
    assert main([*SET, "-o", "homework.html", "--key", "key.json"]) == 0
    made = read_key(Path("key.json").read_bytes())
    Path("in").mkdir()
    Path("in/a.txt").write_bytes(hand_in("a", paper=made))
    capsys.readouterr()
    return made


def gradebook():
    with open("marks.csv", encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_files_folders_and_zips_are_marked_and_can_be_marked_again(paper, capsys):
    Path("site.zip").write_bytes(zipped({"b/b.txt": hand_in("b", {"1": "?"}, paper), "c": b"hi"}))
    assert main(["mark", "key.json", "in", "site.zip", "-o", "marks.csv"]) == 0
    assert capsys.readouterr().out.startswith("site.zip/c holds no hand-in.\nMarked 2 students")
    rows = [[row[name] for name in ("student", "total", "out of", "Q1")] for row in gradebook()]
    assert rows == [["a", "2", "2", "1"], ["b", "0", "2", "0"]]

    Path("in/late.txt").write_bytes(hand_in("late", paper=paper))
    assert main(["mark", "key.json", "."]) == 0
    named = [line.split()[0] for line in capsys.readouterr().out.splitlines()[:-2]]
    assert named == ["homework.html", "site.zip/c"]
    assert len(gradebook()) == len(list(Path("marks-solutions").iterdir())) == 3


def test_the_key_gives_the_same_page_again(paper):
    assert main(["page", "key.json", "-o", "site/again.html"]) == 0
    assert Path("site/again.html").read_bytes() == Path("homework.html").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([*SET, "-o", "new.html", "--force"], "key.json is the key of a homework"),
        ([*SET, "--key", "new.json"], "homework.html exists already"),
        ([*SET, "--key", "new.json", "-o", "key.json", "--force"], "is the key"),
        ([*SET, "--key", "same", "-o", "in/../SAME"], "two different files"),
        ([*SET, "--key", "in/a.txt", "-o", "new.html", "--force"], "is a student's hand-in"),
        ([*SET, "--key", "new.json", "-o", "in"], "in is a folder"),
        (["page", "key.json", "-o", "key.json", "--force"], "is the key"),
        (["mark", "key.json", "in", "-o", "key.json", "--force"], "is the key"),
        (["mark", "key.json", "in", "-o", "in/a.txt", "--force"], "one of the files to mark"),
        (["mark", "key.json", "in", "-o", "homework.html"], "exists already"),
        (["mark", "key.json", "in", "--solutions", "key.json"], "key.json: File exists"),
        (["mark", "key.json", "in", "missing"], "no file or folder missing"),
        (["mark", "key.json", "homework.html"], "there is no hand-in"),
        (["mark", "in/a.txt", "key.json"], "in/a.txt: this is no homework's key"),
        (["mark", "lost.json", "in"], "lost.json: No such file"),
    ],
)
def test_a_refusal_says_why_and_changes_no_file(paper, capsys, arguments, message):
    before = everything()
    assert main(arguments) == 1
    assert message in capsys.readouterr().err
    assert everything() == before


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def test_students_text_stays_text_and_each_gets_a_file_of_their_own(paper):
    markup = "</title><img src=x>&amp;"
    students = [
        "=1+1",
        "../../up",
        "a/b",
        "a\\b",
        "a_b",
        "CON",
        "学生一",
        "学生二",
        "\ud83d",
        markup,
    ]
    students += ["é" * 79 + "1", "é" * 79 + "2"]
    for number, student in enumerate(students):
        Path(f"in/{number}.txt").write_bytes(hand_in(student, {"1": markup}, paper))
    before = set(everything())
    assert main(["mark", "key.json", "in"]) == 0
    assert "'=1+1" in [row["student"] for row in gradebook()]
    written = set(everything()) - before - {Path("marks.csv")}
    assert len(written) == len(students) + 1
    assert {path.parent for path in written} == {Path("marks-solutions")}
    pages = [Tags(path.read_text(encoding="utf-8")) for path in written]
    assert not {"img", "script"} & set().union(*(page.tags for page in pages))
    assert sum(f"You typed “{markup}”" in page.text for page in pages) == len(students)
