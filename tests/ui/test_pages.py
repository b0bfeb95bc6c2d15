import re

import pytest

from bai_core import PRESETS, Curve, Scenario
from bai_core.scenarios import ipass
from bai_ui.experiments import race, sweeps
from tests.ui.widgets import named

AWKWARD = {
    "tie": PRESETS["tie"].scenario.changed(budget=10**7),
    "wrong family": PRESETS["wrong family"].scenario,
    "no noise, with slack": Scenario(noise=0, slack=0.1, algorithm="two-stage"),
    "tiny budget": Scenario(budget=1),
    "groups": ipass.scenario(),
    "yes/no, helped": Scenario(noise="bernoulli", family="tilt"),
    "a coin's risk": Scenario(delta=0.6),
    "uncovered": Scenario(source=Curve("uniform", (0, 0.5))),
}


@pytest.mark.parametrize("name", AWKWARD)
def test_experiments_cope_with_awkward_scenarios(open_app, words, monkeypatch, name):
    monkeypatch.setattr(race, "RUN_COUNTS", (4, 8))
    monkeypatch.setattr(sweeps, "SWEEP_RUNS", 2)
    sweep = open_app("pages/complexity.py", AWKWARD[name], knob="gap")
    texts = [words(sweep), words(open_app("pages/race.py", AWKWARD[name]))]
    sweep.session_state["visit"].places["Complexity"]["complexity-view"] = "Map of bottlenecks"
    assert not sweep.run().exception
    for text in [*texts, words(sweep)]:
        assert not re.search(r"\b(nan|inf)\b|Measuring", text)
        assert ("cannot run" in text) == (name == "uncovered")


def test_a_helped_sweep_offers_an_algorithm_that_needs_no_help(open_app, words, monkeypatch):
    monkeypatch.setattr(sweeps, "SWEEP_RUNS", 2)
    app = open_app("pages/complexity.py", Scenario(family="tilt"), knob="gap")
    assert "TACTIC is helped" in words(app)
    next(each for each in app.button if each.label == r"Use TACTIC\+").click().run()
    assert "moves TACTIC+" in words(app)
    assert "helped" not in words(app)


def test_a_race_takes_any_field_or_none(open_app, words, monkeypatch):
    monkeypatch.setattr(race, "RUN_COUNTS", (4, 8))
    app = open_app("pages/race.py")
    assert "Pooled wins" in words(app)
    for field, outcome in (
        (named(app, "field").options, "Pooled wins"),
        (["Two-stage"], "Nobody wins"),
        (["LUCB"], "LUCB wins"),
        ([], "Pick at least one"),
    ):
        assert outcome in words(named(app, "field").set_value(field).run())
        assert not app.exception
