"""The Your data page, driven without a browser."""

import html
import json
import re
from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from tests.ui.widgets import named

APP = Path(__file__).parents[2] / "app.py"
PAGE = "pages/your_data.py"
# 80% of the log is from the north. With a share q of the south, A = 10 − 8q and B = 8 − 2q.
SUMMARY = """arm,site,n,mean,sd
A,north,400,10,2
A,south,100,2,2
B,north,400,8,2
B,south,100,6,2
"""


@pytest.fixture
def app():
    return AppTest.from_file(str(APP), default_timeout=60).switch_page(PAGE).run()


def upload(app, content, name="trial.csv"):
    data = content.encode() if isinstance(content, str) else content
    return app.file_uploader[0].set_value((name, data, "text/csv")).run()


def markup(app):
    assert not app.exception
    return " ".join(element.proto.body for element in app.get("html"))


def text(app):
    return html.unescape(re.sub("<[^>]*>", "", markup(app)))


def press(app, label):
    return next(button for button in app.button if button.label == label).click().run()


def test_it_opens_on_a_simulated_example(app):
    assert "Video wins in the log, but Checklist wins in the target." in text(app)
    assert "Simulated example" in text(app)
    assert "causal only if arms were assigned at random" in text(app)


def test_an_upload_is_answered_for_the_typed_shares(app):
    upload(app, SUMMARY)
    named(app, "data share site north").set_value(0).run()
    assert "A wins in the log, but B wins in the target." in text(app)
    assert "B passes A at 17% of the way to the target, when north makes up 66.7%" in text(app)
    assert "Effective sample size: 200" in text(app)
    means = app.dataframe[0].value
    assert means["logged mean"].tolist() == pytest.approx([8.4, 7.6])
    assert means["target mean"].tolist() == [2, 6]
    assert "The winner holds: A" in text(press(app, "As logged"))
    assert "The target is empty" in text(press(app, "Clear"))


def test_it_says_when_the_data_cannot_tell(app):
    upload(app, SUMMARY.replace(",2\n", ",200\n"))
    assert "The data cannot tell the arms apart" in text(app)


def test_a_known_mean(app):
    upload(app, SUMMARY.replace("north", "20").replace("south", "60"))
    named(app, "data way site").set_value("Known mean").run()
    named(app, "data mean site").set_value(50).run()
    assert app.dataframe[0].value["target mean"].tolist() == pytest.approx([4, 6.5])
    named(app, "data mean site").set_value(70).run()
    assert "strictly between 20 and 60" in text(app)


def test_the_file_and_choices_survive_other_pages_and_bad_input(app):
    upload(app, SUMMARY)
    named(app, "data better mean").set_value("Lower").run()
    named(app, "data share site north").set_value(10).run()
    expected = "B wins in the log, but A wins in the target."
    app.switch_page("app.py").run().switch_page(PAGE).run()
    assert expected in text(app)
    named(app, "data context").set_value("arm").run()
    assert "cannot be both the arm and the context" in text(app)
    named(app, "data context").set_value("site").run()
    upload(app, b"", "empty.csv")
    assert "“empty.csv” could not be read: the file is empty" in text(app)
    assert expected in text(app)
    assert named(app, "data share site north").value == 10
    assert "Simulated example" in text(press(app, "Close this file"))


def test_na_is_shown_before_it_is_left_out(app):
    upload(app, SUMMARY + "A,NA,5,1,1\nB,NA,5,1,1\n")
    assert "“NA” in “site” is kept as a group of its own (10 observations)" in text(app)
    assert "Left out 10 observations of 1,010" in text(press(app, "Treat as missing"))


def test_a_gap_is_named_and_one_click_mends_it(app):
    upload(app, SUMMARY + "A,east,5,1,1\n")
    assert "“B” of “arm” was never seen where “site” is “east”" in text(app)
    assert "A wins in the log" in text(press(app, "Leave out the groups with gaps"))


def test_an_unknown_pair_of_outcomes_is_asked_about(app):
    upload(app, "arm,site,y\nA,n,left\nA,n,left\nB,n,right\nB,n,left")
    assert "Which one should be counted?" in text(app)
    app.radio[0].set_value("right").run()
    assert app.dataframe[0].value["target mean"].tolist() == [0, 0.5]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a,b\n1,2\n3,4", "needs an arm, a context and an outcome"),
        ("arm,site,y\n", "no rows"),
        ("arm,site,y\nA,n,1\nA,n,2", "has only “A”"),
        ("arm,site,y\nA,n,1\nB,n,1", "cannot tell the arms apart"),
        ("arm,site,y\nA,n,5\nB,n,7", "cannot tell the arms apart"),
        ("arm,site,y\nA,n,5\nB,n,5\nA,n,5\nB,n,5", "A ties with B"),
    ],
)
def test_thin_files_get_words_and_no_traceback(app, content, message):
    assert message in text(upload(app, content))


def test_labels_stay_text(app):
    upload(app, SUMMARY.replace("A,", "<i>A,").replace("north", "<u>north"))
    assert "<i>A wins in the log" in text(app)
    assert "<i>A" not in markup(app)
    assert "<u>" not in markup(app)
    chart = json.dumps(json.loads(app.get("plotly_chart")[0].proto.spec))
    assert "&lt;i&gt;A" in chart
    assert "<i>" not in chart


def test_the_fitted_scenario_opens_in_the_playground_and_stays_out_of_the_url(app, follow_jump):
    press(upload(app, SUMMARY), "Plan the next experiment")
    follow_jump(app)
    assert not app.exception
    scenario = app.session_state.visit.scenario
    assert (scenario.names, scenario.groups) == (("A", "B"), ("north", "south"))
    assert scenario.units.level(scenario.problem().target_means) == pytest.approx([6, 7])
    assert "s" not in app.query_params
