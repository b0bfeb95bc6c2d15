"""Somebody else's algorithm, on every page that offers one."""

import pytest

from bai_core import ALGORITHMS, PRESETS, Algorithm, Round, register, to_token
from bai_core.algorithms.files import register_file

pytestmark = pytest.mark.usefixtures("registry")
STEPS = PRESETS["two steps"].scenario
BROKEN = """from bai_core import Algorithm
ALGORITHM = Algorithm("broken", "Broken", "", lambda view, sampler, options: 1 / 0)
"""


def barest(view, sampler, options):
    sampler.rng.random()
    for t, status in enumerate((None, "identified"), 1):
        batch = sampler.draw([20] * view.arm_count)
        yield Round(t, batch.spent, [True] * view.arm_count, 0, batch.sums.sum(1) / 20, status)


def faulty(view, sampler, options):
    yield from barest(view, sampler, options) if sampler.rng.random() < 0.7 else [1 / 0]


@pytest.mark.parametrize("page", ["app.py", "pages/complexity.py"])
def test_the_barest_algorithm_is_shown_and_a_broken_one_is_named(open_app, words, page, tmp_path):
    register(Algorithm("barest", "Barest", "", barest))
    (tmp_path / "broken.py").write_text(BROKEN)
    register_file(tmp_path / "broken.py")
    assert "cannot run" not in words(open_app(page, STEPS.changed(algorithm="barest"), knob="gap"))
    text = words(open_app(page, STEPS.changed(algorithm="broken"), knob="gap"))
    assert "“Broken” failed with ZeroDivisionError" in text
    assert "line 2 of broken.py" in text


def test_the_race_goes_on_without_one_that_fails_midway(open_app, words):
    register(Algorithm("mine", "<b>Mine</b>, too", "", barest))
    register(Algorithm("faulty", "Faulty", "", faulty))
    app = open_app("pages/race.py", STEPS, field="Oracle,Faulty,<b>Mine</b>; too,Absent")
    app.session_state.visit.unfolded.add("Regret: what the learning cost")
    text = words(app.run())
    assert "Out of the race: the algorithm “Faulty” failed" in text
    assert "“Absent”, not installed here" in text
    assert "Oracle wins" in text
    assert "&lt;b&gt;Mine&lt;/b&gt;, too both stops soonest" in text
    charts = " ".join(chart.proto.spec for chart in app.get("plotly_chart"))
    assert "Mine" in charts
    assert "Faulty" not in charts


def test_a_link_to_an_algorithm_that_is_not_installed_says_so(open_app, words):
    register(Algorithm("elsewhere", "Elsewhere", "", barest))
    token = to_token(STEPS.changed(algorithm="elsewhere"))
    del ALGORITHMS["elsewhere"]
    assert "is not installed here" in words(open_app(s=token))
