"""A target's file fills the form, and what it leaves open is asked."""

import ast
import re
from inspect import signature

import pytest

from bai_core import Target, read_log
from bai_core.logs.log import Log
from bai_ui.data.planning import Request
from bai_ui.data.report import report_html
from bai_ui.data.words import for_page
from benchmarks.server import ROOT
from tests.ui.test_your_data import SUMMARY, app, enter, means, press, text, upload  # noqa: F401
from tests.ui.widgets import named

pytestmark = pytest.mark.filterwarnings("ignore::bai_core.LogWarning")


@pytest.fixture
def page(app):  # noqa: F811
    app.session_state.visit.unfolded.add("The target as a file")
    return upload(app, SUMMARY)


def give(page, content):
    return page.file_uploader[1].set_value(("t.csv", content.encode(), "text/csv")).run()


def has_verdict(page):
    assert not re.search(r"\w=[^\"]", text(page))
    return "in the target" in text(page)


def test_unplaced_rows_are_matched_or_left_out(page):
    give(page, "area,people\nnorth,10\nSth,30\nabroad,60")
    assert not has_verdict(page)
    enter(page, "match ('area', None)", "site")
    assert named(page, "data target site: share north").value == "10"
    assert named(page, "data match ('area', 'Sth')").label.startswith("Row 3")
    enter(page, "match ('area', 'Sth')", "south")
    assert "No clear winner while a doubt about “t.csv” stands" in text(page)
    assert means(page)["target mean"].tolist() == pytest.approx([4, 6.5])
    assert "Left “abroad” out of the target" in text(
        press(page, "Leave out all that are not matched")
    )
    assert "B wins in the target" in text(page)
    enter(page, "match ('area', 'abroad')", "north")
    assert means(page)["target mean"].tolist() == pytest.approx([7.6, 7.4])
    assert "Describe your target" in text(press(page, "Close this target"))


@pytest.mark.parametrize("south", ["", "south,(X)"])
def test_a_group_that_is_omitted_or_blank_is_a_question(page, south):
    assert not has_verdict(give(page, f"site,share\nnorth,25%\n{south}"))
    assert "gives no share for “south” of “site”" in text(page)
    if south:
        enter(page, "target site: share south", "75")
    else:
        press(page, "The target has none of these")
    assert means(page)["target mean"].tolist() == pytest.approx([4, 6.5] if south else [10, 8])


def test_the_target_has_its_own_decimal_mark_and_column_of_numbers(page):
    page.session_state.desk.choices["decimal"] = ","
    press(page.run(), "Yes, that is right")
    assert not has_verdict(give(page, "site;then;now\nnorth;1,250;0.25\nsouth;900;0.75"))
    assert not has_verdict(enter(page, "target decimal", "."))
    assert has_verdict(enter(page, "target amount", "now"))
    assert means(page)["target mean"].tolist() == pytest.approx([4, 6.5])
    assert "“t.csv” could not be used: the file is empty" in text(give(page, ""))
    assert has_verdict(page)


def test_the_report_records_every_margin():
    rows = [f"{arm},town {n},{y}" for arm in "AB" for n in range(100) for y in (0, n)]
    log = read_log("\n".join(["arm,site,y", *rows]).encode(), "arm", "site", "y")
    target = Target({"site": {f"town {n}": n + 1 for n in range(100)}})
    report = report_html("a.csv", log, target, log.answer(target), Request("", "", 0.05))
    shares = [float(share) for share in re.findall(r"town \d+: ([\d.]+)%[;.]", report)]
    assert shares == pytest.approx([(n + 1) / 50.5 for n in range(100)], rel=1e-4)


def test_no_note_names_a_python_argument_once_it_is_on_the_page():
    """Every text that the core could send there, with its values filled in."""
    names = {*signature(read_log).parameters, *signature(Log.plan).parameters}
    asks = re.compile(rf"\b({'|'.join(names)})=|\b({'|'.join(n for n in names if '_' in n)})\b")
    folders = ("bai_core/logs", "bai_core/tables", "bai_ui/data")
    texts = []
    for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        inner = {n.value for n in nodes if isinstance(n, ast.Expr)}  # docstrings
        inner |= {part for n in nodes if isinstance(n, ast.JoinedStr) for part in n.values}
        for node in set(nodes) - inner:
            parts = node.values if isinstance(node, ast.JoinedStr) else [node]
            if isinstance(node, ast.JoinedStr | ast.Constant):
                texts.append(
                    "".join(str(p.value) if type(p) is ast.Constant else "1" for p in parts)
                )
    hinted = [text for text in texts if " " in text and "<" not in text and asks.search(text)]
    assert hinted
    assert [text for text in map(for_page, hinted) if asks.search(text)] == []


@pytest.mark.parametrize("typed", ["$1,200", "-1,200", "1e305", "1e-9"])
def test_a_typed_number_is_refused_in_the_pages_words(typed):
    with pytest.raises(ValueError, match=r"^the (difference and the )?traffic[^=_]*$"):
        Request("1", typed, 0.05).plan(read_log(SUMMARY.encode()), None)
