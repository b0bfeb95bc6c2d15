"""Confirming a reading and settling doubts, on the page."""

import pytest

from bai_core import read_log
from bai_ui.data.planning import Request
from bai_ui.data.report import report_html
from tests.core.test_logs_doubts import RAMP
from tests.ui import test_your_data as page
from tests.ui.test_your_data import SUMMARY, YES, enter, markup, means, offer, press, text, upload

pytestmark = pytest.mark.filterwarnings("ignore::bai_core.LogWarning")

app = page.app
HEADS = "arm,site,heads,y\nA,n,900,45\nA,s,800,40\nB,n,100,10\nB,s,120,12"


def test_no_verdict_until_the_reading_is_confirmed(app):
    assert "4 rows. Each is a group of 100 to 400 people, counted in “n”." in text(
        offer(app, SUMMARY)
    )
    assert "<tr><th>A<td>500<td>8.4</tr>" in markup(app)
    assert "in the log" not in text(app)
    assert "“sd” its standard error" in text(press(app, "No\\:\u2060 “sd” is a standard error"))
    assert "in the log" in text(press(app, YES))
    assert "in the log" in text(enter(app, "better mean", "Lower"))
    assert "Is this your experiment?" in text(offer(app, SUMMARY + "A,north,5,1,1\n"))


def test_a_count_is_one_click_away(app):
    assert "4 rows. Each is one person, whose outcome runs from 10 to 45." in text(
        offer(app, HEADS)
    )
    assert YES not in [button.label for button in app.button]
    assert "<th>B<td>220<td>10%" in markup(press(app, "“heads” says how many"))
    assert "B wins in the log" in text(press(app, YES))
    assert "A wins in the log" in text(press(offer(app, HEADS), "Each row is one observation"))


def test_a_ramp_up_is_settled_by_a_context(app):
    upload(app, RAMP.to_csv(index=False))
    assert "No clear winner while a doubt about “k” stands." in text(app)
    assert "wins" not in text(app)
    assert "new wins in the log" in text(press(app, "Make “k” a context"))
    assert means(app)["target mean"].tolist() == pytest.approx([0.175, 0.15])


def test_doubts_can_be_dismissed_in_turn(app):
    assert "were widened" in text(press(upload(app, RAMP.to_csv(index=False)), "Ignore “k”"))
    press(app, "Accept the wider intervals")
    assert "Doubts about “k” and “orders” were settled by hand." in text(app)


def test_the_report_is_not_clear_while_a_doubt_stands():
    log = read_log(HEADS.encode())
    report = report_html("a.csv", log, None, log.answer(), Request("", "", 0.05))
    assert "does “heads” say how many?" in report
    assert "wins" not in report
    assert "count=" not in report
