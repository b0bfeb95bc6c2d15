"""The Your data page, driven without a browser."""

import html
import json
import re
from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from bai_core import Target, read_log
from bai_core.logs.example import example_csv
from tests.ui.widgets import named

pytestmark = pytest.mark.filterwarnings("ignore::bai_core.LogWarning")

APP = Path(__file__).parents[2] / "app.py"
PAGE = "pages/your_data.py"
YES = "Yes, that is right"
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
    return confirm(offer(app, content, name))


def confirm(app):
    """Where the page asks for no more than that."""
    return press(app, YES) if any(button.label == YES for button in app.button) else app


def offer(app, content, name="trial.csv"):
    data = content.encode() if isinstance(content, str) else content
    return app.file_uploader[0].set_value((name, data, "text/csv")).run()


def markup(app):
    assert not app.exception
    return " ".join(element.proto.body for element in app.get("html"))


def text(app):
    return html.unescape(re.sub("<[^>]*>", "", markup(app)))


def press(app, label):
    return next(button for button in app.button if button.label == label).click().run()


def enter(app, name, value):
    return named(app, f"data {name}").set_value(value).run()


def view(app, title):
    app.session_state.visit.places["Your data"]["view"] = title
    return app.run()


def means(app):
    return app.session_state.desk.results["answer"][1].table()


def test_it_opens_on_a_simulated_example(app):
    assert "Video wins in the log, but Checklist wins in the target." in text(app)
    assert "Simulated example" in text(app)
    assert "assume that arms were assigned at random" in text(app)


def test_an_upload_is_answered_for_the_typed_shares(app):
    assert "A wins in the log. Describe your target" in text(upload(app, SUMMARY))
    enter(app, "target site: share north", "0")
    assert "A wins in the log, but B wins in the target." in text(app)
    assert "B passes A at 17% of the way to the target, when north makes up 66.7%" in text(app)
    assert "1,000 observations are worth 200" in text(view(app, "Balance"))
    table = view(app, "The numbers").dataframe[0].value
    assert table["logged mean"].tolist() == pytest.approx([8.4, 7.6])
    assert table["target mean"].tolist() == [2, 6]
    assert "A wins in the log. Describe" in text(press(app, "As logged"))
    assert "The target is empty" in text(press(app, "Clear"))


def test_shares_as_people_type_them(app):
    enter(upload(app, SUMMARY), "target site: share north", "0,04")
    enter(app, "target site: share south", "0.12")
    assert named(app, "data target site: share north").value == "0,04"
    assert means(app)["target mean"].tolist() == pytest.approx([4, 6.5])
    assert "Type 1200 or 1.2000" in text(enter(app, "target site: share south", "1.200"))
    assert "“lots” is not one" in text(enter(app, "target site: share south", "lots"))


def test_how_the_file_was_read_is_shown_and_can_be_changed(app):
    offer(app, "arm;site;n;y;SE\nŁ;n;100;5,5;1\nB;n;100;7;1".encode("cp1250"))
    shown = {
        name: named(app, f"data {name}").value for name in ("row y", "count y", "kind", "decimal")
    }
    assert shown == {"row y": "mean", "count y": "n", "kind": "se", "decimal": ","}
    assert "<small>se</small>SE" in markup(app)
    assert "cannot tell the arms apart" in text(confirm(app))
    app.session_state.visit.unfolded.add("How the file was read")
    assert "B wins in the log" in text(confirm(enter(app.run(), "kind", "sd")))
    app.session_state.visit.unfolded.add("How the file was read")
    app.run()
    assert "<td>Ł<td>" in markup(enter(app, "encoding", "cp1250"))
    assert "2 observations" in text(enter(app, "row y", "observation"))


def test_a_doubtful_shape_is_asked_before_any_verdict(app):
    upload(app, "arm,site,liczba,y\nA,n,900,0.1\nA,s,100,0.2\nB,n,900,0.3\nB,s,100,0.4")
    assert "does “liczba” say how many?" in text(app)
    assert "in the log" not in text(app)
    assert "2,000 observations" in text(press(app, "“liczba” says how many"))


def test_a_target_of_several_margins_from_a_file(app):
    app.session_state.visit.unfolded.add("The target as a file")
    content = b"context,margin,value\nDevice,phone,1\n,desktop,1\n,tablet,0\nage,mean,40\n,sd,12"
    app.run().file_uploader[1].set_value(("census.csv", content, "text/csv")).run()
    assert named(app, "data contexts").value == ["device", "age"]
    assert named(app, "data target age: sd").value == "12"
    log = read_log(example_csv(), "variant", ["device", "age"], "signed up")
    target = Target({"device": {"Phone": 1, "Desktop": 1}}, {"age": 40}, {"age": 12})
    assert means(app)["target mean"].tolist() == pytest.approx(log.means(target).tolist())
    app.file_uploader[1].set_value(("ages.csv", b"age,n\nunder 40,1\n40+,3", "text/csv")).run()
    assert named(app, "data target age: share 40+").value == "3"
    app.file_uploader[1].set_value(("other.csv", b"height,n\n1,1\n2,3", "text/csv")).run()
    assert "“height” is not a context" in named(app, "data match ('height', None)").label


def test_the_plan_is_answered_in_place(app):
    enter(upload(app, SUMMARY), "target site: share north", "0")
    assert "How small a difference" in text(view(app, "Plan the next experiment"))
    enter(enter(app, "slack mean", "0,5"), "traffic", "100")
    plan = read_log(SUMMARY.encode()).plan({"south": 1}, slack=0.5, per_day=100)
    assert f"Plan for {plan.samples:,} samples, or {plan.days} days" in text(app)
    assert "raise “south” from 20% to 100%" in text(app)
    assert "Stopping early could save" in text(app)
    assert "must be above 0" in text(enter(app, "slack mean", "0"))


def test_it_says_when_the_data_cannot_tell(app):
    upload(app, SUMMARY.replace(",2\n", ",200\n"))
    assert "The data cannot tell the arms apart" in text(app)


def test_a_known_mean_with_some_ages_unknown(app):
    ages = SUMMARY.replace("north", "20").replace("south", "60") + "A,unknown,3,1,1\n"
    enter(enter(upload(app, ages), "target site: way", "Mean"), "target site: mean", "50")
    assert means(app)["target mean"].tolist() == pytest.approx([4, 6.5])
    assert "leaves out 3 observations with “unknown”" in text(app)
    assert "strictly between 20 and 60" in text(enter(app, "target site: mean", "70"))


def test_the_file_and_choices_survive_other_pages_and_bad_input(app):
    enter(enter(upload(app, SUMMARY), "better mean", "Lower"), "target site: share north", "4")
    expected = "B wins in the log, but A wins in the target."
    app.switch_page("app.py").run().switch_page(PAGE).run()
    assert expected in text(app)
    assert "cannot be both the arm and the context" in text(enter(app, "contexts", ["arm"]))
    assert "Choose a context" in text(enter(app, "contexts", []))
    enter(app, "contexts", ["site"])
    upload(app, b"", "empty.csv")
    assert "“empty.csv” could not be read: the file is empty" in text(app)
    assert expected in text(app)
    assert named(app, "data target site: share north").value == "4"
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
    confirm(app.radio[0].set_value("right").run())
    assert means(app)["target mean"].tolist() == [0, 0.5]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a,b\n1,2\n3,4", "needs an arm, a context and an outcome"),
        ("arm,site,y\n", "no rows"),
        ("arm,site,y\nA,n,1\nA,n,2", "has only “A”"),
        ("arm,site,y\nA,n,1\nB,n,1", "cannot tell the arms apart"),
        ("arm,site,y\nA,n,5\nB,n,7", "cannot tell the arms apart"),
        ("arm,site,y\nA,n,5\nB,n,5\nA,n,5\nB,n,5", "A ties with B"),
        ("site,A,B\nn,1,2\ns,3,4", "a column for each arm"),
    ],
)
def test_thin_files_get_words_and_no_traceback(app, content, message):
    assert message in text(upload(app, content))
    app.session_state.desk.choices["slack y"] = "0.5"
    for title in ("Balance", "Plan the next experiment", "The numbers"):
        assert not view(app, title).exception


def test_labels_stay_text(app):
    upload(app, SUMMARY.replace("A,", "<i>A,").replace("north", "<u>north"))
    assert "<i>A wins in the log" in text(app)
    assert "<i>A" not in markup(app)
    assert "<u>" not in markup(app)
    chart = json.dumps(json.loads(app.get("plotly_chart")[0].proto.spec))
    assert "&lt;i&gt;A" in chart
    assert "<i>" not in chart


def test_the_fitted_scenario_opens_in_the_playground_and_stays_out_of_the_url(app, follow_jump):
    press(view(upload(app, SUMMARY), "Plan the next experiment"), "Watch it in the playground")
    follow_jump(app)
    assert not app.exception
    scenario = app.session_state.visit.scenario
    assert (scenario.names, scenario.groups) == (("A", "B"), ("north", "south"))
    assert scenario.units.level(scenario.problem().target_means) == pytest.approx([8.4, 7.6])
    assert "s" not in app.query_params
