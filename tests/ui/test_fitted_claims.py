"""A scenario fitted to a log claims things only of the fitted model, wherever it is shown."""

import io
import re

import pandas as pd
import pytest

from bai_core.story.replay import rounds_table
from bai_core.studies.study import Study
from bai_ui.classroom.questions import winner_question
from bai_ui.exports.run_page import standalone_html
from bai_ui.exports.spreadsheet import csv_bytes
from bai_ui.playground.sharing import python_snippet
from tests.awkward import DROP_OUT, WAITING
from tests.ui.test_own_words import data_in, few_runs, page_texts, sentences_in  # noqa: F401

FITTED = DROP_OUT.changed(fitted=True, family="shares", algorithm="pooled")
HELPED = FITTED.changed(algorithm="tactic")
CLAIM = re.compile(
    r"(?i)\b(?:truly|truth|true|proved|(?<!or )right|wrong|best for|wins in both|errs in)\b"
)
# These define a term, or deny a claim. None says anything of this problem.
GENERAL = (
    "risk of a wrong answer",
    "wrong runs",  # a column, of a table that is checked
    "one α is exactly right",
    "nothing is proved",
    "measured and not proved",
    "to find what is best for",
    "runs that are wrong",  # an axis, under a heading that is checked
    "✕ wrong",
    "The wrong family",
    "A wrong shape",
    "its shape is wrong?",
    "Which arm is best for",
)


def claims(texts):
    """The sentences that speak of the truth, and not of the fitted model."""
    texts = (text for text in dict.fromkeys(texts) if "fitted model" not in text)
    general = "|".join(map(re.escape, GENERAL))
    return [text for text in texts if CLAIM.search(re.sub(f"(?i){general}", "", text))]


def shown(scenario):
    """All the words of a saved run. The list of words to swap is not shown."""
    data = data_in(standalone_html(scenario))
    return [text for text in sentences_in(data) if text not in ("truly ", "in truth")]


def test_the_check_finds_the_claims_of_a_scenario_that_is_not_fitted():
    found = " ".join(claims(shown(FITTED.changed(fitted=False))))
    assert "truly best" in found
    assert "Proved" in found


@pytest.mark.parametrize(
    "scenario",
    [
        FITTED,
        HELPED,
        FITTED.changed(algorithm="blind"),
        FITTED.changed(algorithm="oracle"),
        FITTED.changed(slack=0.2, algorithm="blind"),
        FITTED.changed(family="tilt", budget=10**6),
        WAITING.with_arm(0, WAITING.arms[1]).changed(fitted=True, budget=10**6),
    ],
    ids=["right", "helped", "wrong", "told", "slack", "no α", "tie"],
)
def test_a_saved_run(scenario):
    texts = shown(scenario)
    assert claims(texts) == []
    assert not any("truly" in text or "Proved" in text for text in texts)


@pytest.mark.parametrize(
    ("page", "scenario", "choices"),
    [
        ("app.py", FITTED, {}),
        ("app.py", HELPED, {"view": "panels"}),
        ("pages/race.py", FITTED, {"field": "Pooled,TACTIC,Blind"}),
        ("pages/complexity.py", FITTED, {"complexity-view": "The difficulty"}),
        ("pages/complexity.py", HELPED, {"complexity-view": "Where samples go"}),
        ("pages/complexity.py", FITTED, {"complexity-view": "The lower bound"}),
        ("pages/complexity.py", HELPED, {"complexity-view": "What δ promises"}),
        ("pages/complexity.py", FITTED, {"complexity-view": "A wrong shape"}),
        ("pages/complexity.py", HELPED, {"knob": "delta", "with": "Blind", "heights": "forecast"}),
    ],
)
def test_each_page(open_app, page, scenario, choices):
    app = open_app(page, scenario, **choices)
    texts = [text for text in page_texts(app) if text not in ("truly ", "in truth")]
    assert claims(texts) == []
    for table in app.dataframe:
        assert set(table.value["holds only in"]) == {"the fitted model"}
    for chart in app.get("plotly_chart"):
        assert "Only in the fitted model" in chart.proto.spec  # the line under its saved picture


def test_the_other_files_and_the_class():
    study = Study(FITTED)
    rounds = pd.read_csv(io.BytesIO(csv_bytes(rounds_table(study))))
    assert set(rounds["holds only in"]) == {"the fitted model"}
    assert "only in the fitted model" in python_snippet(FITTED)
    question = winner_question(study)
    assert "in the fitted model" in question.text
    assert "in the fitted model" in question.explanation
