"""What is drawn for an algorithm is its own estimate, whether or not it says how that was made."""

import json
import re
from dataclasses import replace

import numpy as np
import pytest

from bai_core import ALGORITHMS, PRESETS, AlgorithmError, Curve, Estimator, Scenario
from bai_core.engine.recording import Drawn
from bai_core.story.reweighting import Reweighted, estimates_of, rows_of
from bai_core.story.staging import Staging
from bai_core.studies.study import Study
from benchmarks.server import ROOT
from tests.older_algorithms import OLDER, variant

DRUGS = PRESETS["drugs"].scenario
RUNS = [DRUGS.changed(algorithm=name, budget=10**7) for name in ALGORITHMS.built_in]
RUNS += [DRUGS.changed(algorithm=name, constants="printed") for name in ("tactic", "tactic+")]
RUNS += [Scenario(target=Curve("uniform", (0.5, 1)))]
RUNS += [PRESETS[name].scenario for name in ("wheat", "shop", "square")]


@pytest.mark.parametrize("scenario", RUNS)
def test_a_built_in_says_truly_how_every_estimate_was_made(scenario):
    study = Study(scenario)
    found = estimates_of(study)
    for t, snapshot in enumerate(study.result.rounds):
        made, weights = snapshot.estimator, np.ones((1, scenario.cells))
        used = study.drawn[0 if made.pooled else t : t + 1]
        rows = rows_of(Drawn(*map(sum, zip(*used, strict=True))), made)
        if snapshot.alphas is not None:
            weights = study.weights_at(snapshot.alphas)
            assert isinstance(found[t].own, Reweighted)
        known = ~np.isnan(snapshot.estimates)
        means = made.centre + rows @ weights.T
        assert means[known] == pytest.approx(snapshot.estimates[known], abs=1e-9)
        if snapshot.misfit is not None:
            moments = weights @ (study.problem.moments * found[t].shares).T
            errors = np.abs(moments - study.problem.target_moments)
            assert errors.mean(axis=1) == pytest.approx(snapshot.misfit, abs=1e-9)


def written_in_the_docs():
    page = (ROOT / "docs/add-an-algorithm.md").read_text(encoding="utf-8")
    cells = json.loads((ROOT / "examples/tour.ipynb").read_text(encoding="utf-8"))["cells"]
    cell = next(text for cell in cells if "def play" in (text := "".join(cell["source"])))
    code, streak, earlier, notebook = re.search(r"```python\n(.*?)```", page, re.S)[1], {}, {}, {}
    exec(code, streak)
    exec(re.sub("estimator=.*", "", code), earlier)
    exec("import numpy as np\nfrom bai_core import *\n" + cell.rpartition("show(")[0], notebook)
    return {
        "the docs'": streak["ALGORITHM"],
        "the docs' earlier": earlier["ALGORITHM"],
        "the notebook's": notebook["one_look"],
    }


EVERY = OLDER | written_in_the_docs()


@pytest.mark.parametrize("name", EVERY)
@pytest.mark.parametrize("preset", ["drugs", "shop"])
def test_any_algorithm_is_drawn_with_its_own_estimates(name, preset):
    study = Study(PRESETS[preset].scenario, EVERY[name])
    staging = Staging(study)
    assert study.result.rounds
    for t, snapshot in enumerate(study.result.rounds, 1):
        alphas = [None] if snapshot.alphas is None else snapshot.alphas
        for column in range(0, len(alphas), 23):
            own, still = snapshot.estimates[:, column], staging.still(t, alphas[column])
            assert still.means[~np.isnan(own)] == pytest.approx(own[~np.isnan(own)])
    verdict = staging.still(len(staging.steps) - 1)
    assert np.nanargmax(verdict.means) == study.result.arm


def test_the_docs_example_names_its_estimator_truly():
    found = estimates_of(Study(DRUGS, EVERY["the docs'"]))
    assert {type(each.own) for each in found} == {Reweighted}


def test_an_alpha_that_was_not_tried_is_not_passed_off_as_tried():
    staging = Staging(Study(DRUGS, OLDER["drops α, and does not say"]))
    assert "gave no estimate for this α" in staging.still(5, staging.start).remark
    declared = Staging(Study(DRUGS))
    assert "ruled out" in declared.still(5, declared.start).remark


def test_estimates_of_no_stated_alpha_are_not_called_unweighted():
    staging = Staging(Study(DRUGS, OLDER["one column"]))
    assert "does not say which α it used" in staging.steps[0].caption
    assert not any("no reweighting" in step.caption for step in staging.steps)


@pytest.mark.parametrize("wrong", ["pooled", lambda: Estimator("half"), lambda: Estimator(np.nan)])
def test_an_estimator_that_is_none_names_the_cause(wrong):
    def change(snapshot):
        return replace(snapshot, estimator=wrong() if callable(wrong) else wrong)

    with pytest.raises(AlgorithmError, match=r"must be an Estimator|centre"):
        _ = Study(DRUGS, variant("tactic", change)).result
