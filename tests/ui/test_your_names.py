"""Long, near-identical and non-Latin labels in an uploaded log."""

import html
import io
import re
from xml.etree import ElementTree

import pytest

from bai_core import Target, read_log
from bai_core.scenarios.showable import check_showable
from bai_ui.data import words
from bai_ui.data.balance_figures import balance_figure, worth_figure
from bai_ui.data.figure import journey_figure
from bai_ui.data.planning import Request
from bai_ui.data.report import report_html
from tests.awkward import DROP_OUT, drop_out_log

pytestmark = pytest.mark.filterwarnings("ignore::bai_core.LogWarning")

BACKGROUND = {"student background": dict(zip(DROP_OUT.groups, DROP_OUT.target.values, strict=True))}
TARGET = Target(BACKGROUND)


def read(text, contexts=("student background",)):
    columns = ("way of teaching", list(contexts), "dropped out")
    return read_log(io.StringIO(text), *columns, lower_is_better=True)


@pytest.fixture(scope="module")
def log():
    return read(drop_out_log(20_000))


def test_the_headline_sees_a_flip_between_names_that_are_nearly_alike(log):
    first, second = DROP_OUT.arm_names[:2]
    headline = words.headline(log.quiet_answer(TARGET))
    assert headline == f"{first} wins in the log, but {second} wins in the target."


def test_the_charts_show_every_name_whole(log):
    answer = log.quiet_answer(TARGET)
    ends = [trace.text[-1] for trace in journey_figure(log, answer).data if "text" in trace.mode]
    for labels, names in (
        (ends, DROP_OUT.arm_names),
        (worth_figure(log, answer).layout.yaxis.ticktext, DROP_OUT.arm_names),
        (balance_figure(answer).layout.yaxis.ticktext, DROP_OUT.groups),
    ):
        shown = re.sub(r"<[^>]*>|\s", "", "|".join(labels))
        assert [name for name in names if name.replace(" ", "") not in shown] == []


def test_the_report_holds_every_name_and_no_control_character():
    log = read(drop_out_log().replace("Flipped", "Fli\x07pp\x9bed\uffff"))
    report = report_html("a\x1b.csv", log, TARGET, log.quiet_answer(TARGET), Request("", "", 0.05))
    ElementTree.fromstring(re.search("<svg.*</svg>", report)[0])
    assert not re.search("[\x00-\x08\x0e-\x1f\x7f-\x9f\uffff…]", report)
    assert all(name in html.unescape(report) for name in DROP_OUT.arm_names + DROP_OUT.groups)
    check_showable(log.scenario(TARGET))


def test_crossed_groups_name_a_column_only_where_the_label_needs_it():
    log = read(drop_out_log(), ["sex", "student background"])
    groups = log.scenario(Target({"sex": {"F": 70, "M": 30}, **BACKGROUND})).groups
    assert set(groups) == {f"sex: {sex}, {group}" for sex in "FM" for group in DROP_OUT.groups}


def test_groups_too_many_to_cross_are_named_by_who_is_in_them():
    log = read(drop_out_log(400), ["sex", "age", "student background"])
    scenario = log.scenario(Target({"sex": {"F": 70, "M": 30}, **BACKGROUND}, {"age": 45}))
    ages = [float(re.match(r"age about ([\d.]+), ", name)[1]) for name in scenario.groups]
    assert len(ages) > 2
    assert ages[0] < 39 < ages[-1]
