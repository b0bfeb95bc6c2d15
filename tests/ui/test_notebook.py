"""`show`, whose numbers must be those of the problem as it was given."""

import json
import re

import nbclient
import nbformat
import numpy as np
import pytest

from bai_core import ALGORITHMS, Algorithm, Problem, Round, Scenario, complexity, run
from bai_core.words import amount
from bai_ui.notebook import show
from bai_ui.payloads.packing import unpack
from benchmarks.server import ROOT

X = np.linspace(-1, 1, 15)
UNIFORM = np.full(15, 1 / 15)
TABLE = Problem.from_arrays(
    source=[0.7, 0.3, 0],
    weights=[[1, 1, 1], [0.5, 9, 1], [2 / 7, 8 / 3, 1]],
    true_index=2,
    moments=[[3, -1, 0], [0, 0, 5]],
    rewards=[[140, -20, 0], [-20, 140, 0]],
    noise=30,
    reward_range=(-50, 150),
)
SLOPES = [0.5 - 0.4 * X, 0.5 + 0.4 * X]
PROBLEMS = {
    "table": TABLE,
    "one row, one context": Problem.from_arrays([1], [[1]], 0, [[1]], [[0.1], [0.9]], 0.1),
    "thirty arms": Problem.from_path(
        UNIFORM, (1 + X / 2) / 15, [X], np.outer(np.linspace(0, 1, 30) ** 9, np.ones(15)), 0.1
    ),
    "square": Problem.from_tilt(
        UNIFORM, [X, X**2], [(-2, 2)] * 2, [0.8, 0.4], [X, X**2], SLOPES, "bernoulli"
    ),
    "function": Problem.from_function(
        UNIFORM, X, lambda a, x: (2 + x) ** a, (-3, 5), 3, [X**3], SLOPES, "bernoulli", (-1, 1)
    ),
}


def data_of(picture):
    return json.loads(re.search(r'"application/json">(.*?)</script>', picture.html)[1])


@pytest.mark.parametrize("algorithm", ["tactic", "pooled", "lucb"])
@pytest.mark.parametrize("name", PROBLEMS)
def test_it_shows_the_very_run_in_the_problems_own_units(name, algorithm):
    problem = PROBLEMS[name]
    result, picture = run(problem, algorithm, seed=3), show(problem, algorithm, seed=3)
    stage = data_of(picture)["stage"]
    zero, scale = stage["units"]["zero"], stage["units"]["scale"]
    assert picture.result.table().equals(result.table())
    assert stage["frames"][-1]["samples"] == result.samples
    assert amount(complexity(problem).H) in stage["standing"]["difficulty"]
    assert f"Arm {result.arm}" in stage["verdict"]["caption"]
    assert zero + scale * np.array(stage["trueMeans"]) == pytest.approx(
        problem.target_means, abs=1e-6
    )
    assert unpack(stage["source"]) == pytest.approx(problem.source * len(problem.source), abs=1e-4)


@pytest.mark.parametrize(
    ("algorithm", "options"),
    [("tactic", {}), ("tactic", {"constants": "printed"}), ("two-stage", {"budget": 500})],
)
def test_the_bars_are_the_algorithms_own_estimates_at_every_candidate(algorithm, options):
    picture = show(TABLE, algorithm, **options)
    stage = data_of(picture)["stage"]
    estimates, (first, *_) = stage["estimates"], stage["estimates"]["rounds"]
    weights = unpack(estimates["recipe"]["table"])[:, estimates["cells"]]
    bars = first["centre"] + unpack(first["change"])[-2:] @ weights.T
    assert -50 + 200 * bars == pytest.approx(picture.result.rounds[0].estimates, abs=1e-3)


def test_a_tables_candidates_share_the_whole_axis():
    player = data_of(show(TABLE, "pooled"))["player"]
    assert player["regions"][0]["boxes"] == [[0, 1]]
    assert player["axes"] == {"readings": [0, 2], "label": "α, as row", "whole": True}
    assert player["frames"][1]["evidence"] == ["0" * 81] * 2


def test_the_flag_stands_at_the_targets_mean_context_only_if_that_is_known():
    ages, target = 50 + 30 * X, PROBLEMS["square"].target
    stage = data_of(show(PROBLEMS["square"], contexts=ages))["stage"]
    (mean, other), story = stage["facts"], stage["story"]
    flag = story["low"] + (story["high"] - story["low"]) * (mean["known"] + 1) / 2
    assert flag == pytest.approx(ages @ target)
    assert (other["name"], other["known"]) == ("moment 1", pytest.approx(X**2 @ target))
    assert data_of(show(PROBLEMS["function"]))["stage"]["facts"][0]["kind"] == "moment 0"


def test_a_scenario_takes_an_unregistered_algorithm_and_saves(tmp_path):
    mine = Algorithm("mine", "Mine", "", ALGORITHMS["blind"].play)
    picture = show(Scenario(seed=4), mine, delta=0.2, names=[*"ABCD", '"></iframe></script>'])
    assert picture.result.samples == run(Scenario().problem(), mine, 0.2, 4).samples
    assert picture._repr_html_().count("</iframe>") == 1
    picture.save(tmp_path / "run.html")
    assert (tmp_path / "run.html").read_text(encoding="utf-8") == picture.html
    assert data_of(picture)["stage"]["algorithm"] == "Mine"


@pytest.mark.parametrize(
    "fields",
    [
        {"t": np.int64(1), "guess": 1.0},
        {"arm_tolerance": np.float32(0.1), "gaps": [0.1, 0]},
        {"arm_tolerance": np.inf, "gaps": [0.1, 0]},
        {"intervals": [[-np.inf, np.inf], [0, 1]]},
        {"estimates": [np.nan, np.nan], "arms_alive": [0, 0]},
    ],
)
def test_a_round_that_is_loosely_filled_in_can_be_drawn(fields):
    def play(view, sampler, options):
        usual = {"t": 1, "arms_alive": [1, 1], "guess": 1, "estimates": [0, 1]}
        yield Round(spent=sampler.draw([5, 5]).spent, status="identified", **usual | fields)

    stage = data_of(show(TABLE, Algorithm("loose", "Loose", "", play)))["stage"]
    assert "Loose picks Arm 1 after 10 samples" in stage["verdict"]["caption"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"problem": "five bumps"}, "a Problem or a Scenario"),
        ({"problem": TABLE, "names": ["A"]}, "names must be a list of 2"),
        ({"problem": TABLE, "contexts": [1, 2]}, "contexts must be a list of 3"),
        ({"problem": TABLE, "algorithm": "tactic+"}, "continuous family"),
    ],
)
def test_bad_arguments_name_the_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        show(**arguments)


def test_the_example_notebook_runs():
    notebook = nbformat.read(ROOT / "examples/tour.ipynb", as_version=4)
    nbclient.execute(notebook, cwd=ROOT, timeout=300)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert [output for output in outputs if output.output_type == "stream"] == []
    shown = [output.data for output in outputs]
    assert sum(data.get("text/html", "").startswith("<iframe") for data in shown) == 2
    assert any("application/vnd.plotly.v1+json" in data for data in shown)
    assert "One look (pulls=1000)" in shown[-1]["text/html"]
