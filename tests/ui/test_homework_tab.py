import pytest

from bai_core.homework.key import key_bytes
from tests.hand_ins import hand_in, homework
from tests.ui.widgets import named

PAGE = "Download the students' page"


@pytest.fixture
def visit(open_app):
    return lambda: open_app("pages/course.py", handout="Homework")


def click(app, label):
    next(button for button in app.button if button.label == label).click().run()


def downloads(app):
    """Whether each can be pressed."""
    return {each.proto.label: not each.proto.disabled for each in app.get("download_button")}


def test_a_homework_is_its_makers_alone_and_its_page_waits_for_its_key(visit, words):
    app = visit()
    named(app, "homework-kinds").set_value([]).run()
    click(app, "Make the homework")
    assert "needs at least one question" in words(app)
    named(app, "homework-kinds").set_value(["weight"])
    named(app, "homework-title").set_value("Week <3>")
    click(app, "Make the homework")
    made = app.session_state["homework"].made.homework
    assert (made.title, len(made.variants[0])) == ("Week <3>", 1)
    assert downloads(app) == {"Download the key": True, PAGE: False}
    assert made.code in words(app.run())
    assert made.code not in str(app.query_params)

    student = visit()
    assert downloads(student) == {}
    assert student.session_state["homework"].to_mark is None

    click(app, "Set another homework")
    click(app, "Make the homework")
    assert made.code not in words(app)
    assert not downloads(app)[PAGE]


def test_hand_ins_wait_for_the_key_and_outlive_a_wrong_one(visit, words):
    app = visit()

    def upload(box, name, content):
        file = (name, content, "text/plain")
        app.file_uploader[box].set_value([file] if box else file).run()

    upload(1, "work.txt", hand_in("a"))
    assert "1 file added. Open the key" in words(app)
    upload(0, "key.json", key_bytes(homework()))
    upload(0, "<b>.json", b"{}")
    assert "&lt;b&gt;.json was not opened: this is no homework" in words(app)
    assert app.dataframe[0].value["total"].tolist() == [14]
    upload(1, "work.txt", hand_in("a", {}))
    assert "work.txt is doubled: “a” has other answers in work (2).txt" in words(app)
    assert app.dataframe[0].value["total"].tolist() == [0]
    click(app, "Clear the hand-ins")
    assert not app.dataframe
