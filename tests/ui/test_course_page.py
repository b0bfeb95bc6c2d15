import base64
import gzip
import json
import re

import pytest

from bai_core import PRESETS, Scenario, run, to_json, to_token
from bai_core.studies.knobs import KNOBS
from bai_ui.commands.course import main
from bai_ui.exports import course

STEPS = PRESETS["two steps"].scenario


def chapters_in(path):
    return json.loads(re.search(r'application/json">(.*?)</script>', path.read_text("utf-8"))[1])


def samples_at(stop):
    data = json.loads(gzip.decompress(base64.b64decode(stop["packed"])))
    return data["stage"]["frames"][-1]["samples"]


def test_each_stop_is_the_run_at_that_setting(tmp_path):
    mine = STEPS.changed(delta=0.03, arm_names=("</script>", "b"))
    (tmp_path / "mine.json").write_text(to_json(mine), encoding="utf-8")
    link = f"http://localhost:8501/?s={to_token(STEPS)}"
    main([str(tmp_path / "mine.json"), f"{link}:noise", "-o", str(tmp_path / "course.html")])
    first, second = chapters_in(tmp_path / "course.html")
    deltas = sorted([*KNOBS["delta"].values, 0.03])
    assert list(map(samples_at, first["stops"])) == [
        run(mine.problem(), seed=mine.seed, delta=delta).samples for delta in deltas
    ]
    assert [stop["label"] for stop in first["stops"] if stop["own"]] == ["3%"]
    assert (second["title"], second["knob"]) == ("Two steps", KNOBS["noise"].axis)


@pytest.mark.parametrize("knob", KNOBS)
def test_a_knob_at_its_reading_leaves_the_problem_as_it_was(knob):
    scenario = Scenario(strength=0.4, delta=0.02, noise=0.3)
    turned = KNOBS[knob].turn(scenario, KNOBS[knob].reading(scenario))
    assert turned.problem().target_means == pytest.approx(scenario.problem().target_means)
    assert (turned.strength, turned.delta, turned.noise) == (0.4, 0.02, 0.3)


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        (["drug"], "not a file, a link or a preset"),
        (["drugs:noise"], "no knob 'noise'"),
        (["drugs"] * 13, "1 to 12 scenarios"),
        (["two steps"], "0.1 MB at most"),
    ],
)
def test_the_command_says_why_it_wrote_nothing(entries, cause, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(course, "MAX_MEGABYTES", 0.1)
    with pytest.raises(SystemExit):
        main([*entries, "-o", str(tmp_path / "course.html")])
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
