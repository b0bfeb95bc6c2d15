import re

import numpy as np
import pytest

from bai_core import ALGORITHMS, PRESETS, Curve, Problem, Scenario, Units, run
from bai_core.engine.sampler import AggregateSampler
from bai_core.story.comparison import comparison
from bai_core.story.dots import dots, pick
from bai_core.story.staging import Staging
from bai_core.studies.study import Study

DRUGS = PRESETS["drugs"].scenario
RUNS = [DRUGS.changed(algorithm=name, budget=10**7) for name in ALGORITHMS]
RUNS += [DRUGS.changed(constants="printed"), Scenario(target=Curve("uniform", (0.5, 1)))]
RUNS += [PRESETS[name].scenario for name in ("wheat", "shop", "square")]


@pytest.mark.parametrize("scenario", RUNS)
def test_dots_are_among_the_runs_samples_and_leave_it_alone(scenario):
    study = Study(scenario)
    for arm, (rounds, cells, outcomes) in enumerate(dots(study)):
        assert len(rounds)
        for t, drawn in enumerate(study.drawn, 1):
            shown = np.bincount(cells[rounds == t], minlength=scenario.cells)
            assert (shown <= drawn.counts[arm]).all()
            if scenario.bernoulli:
                yeses = np.bincount(cells[rounds == t], outcomes[rounds == t], scenario.cells)
                assert (yeses <= drawn.sums[arm]).all()
                assert (shown - yeses <= drawn.counts[arm] - drawn.sums[arm]).all()
    plain = run(study.problem, scenario.algorithm, seed=scenario.seed, **scenario.options)
    assert (study.result.arm, study.result.samples) == (plain.arm, plain.samples)
    assert sum(each.counts.sum() + each.contexts.sum() for each in study.drawn) == plain.samples


def test_gaussian_dots_add_up_to_their_cells_sum_and_have_the_models_law():
    problem = Problem.from_arrays([0.5, 0.5], [[1, 1]], 0, [[0, 1]], [[0.2, 0.9], [0, 0]], 0.5)
    rng, errors = np.random.default_rng(0), []
    for _ in range(1500):
        batch = AggregateSampler(problem, rng, 99).draw(np.array([6, 0]))
        _, cells, outcomes = pick(problem, batch.counts[:1], batch.sums[:1], [6], rng)
        assert np.bincount(cells, outcomes, 2) == pytest.approx(batch.sums[0])
        _, cells, outcomes = pick(problem, batch.counts[:1], batch.sums[:1], [2], rng)
        errors.append(outcomes - problem.rewards[0, cells])
    assert np.cov(np.array(errors).T) == pytest.approx(0.25 * np.eye(2), abs=0.03)


@pytest.mark.parametrize("scenario", [*RUNS, PRESETS["tie"].scenario, Scenario(budget=1)])
def test_a_caption_is_short_and_has_at_most_two_numbers(scenario):
    for text in [step.caption for step in Staging(Study(scenario)).steps]:
        assert len(re.findall(r"\d[\d,.]*", re.sub(r"Arm \d+", "", text))) <= 2, text
        assert len(text) < 135, text


def test_a_comparison_names_the_change_and_its_true_cost():
    pinned, careful = Study(DRUGS), Study(DRUGS.changed(delta=0.005))
    extra = round(100 * (careful.result.samples / pinned.result.samples - 1))
    assert comparison(pinned, careful) == f"δ ten times smaller cost {extra}% more samples."
    blind = comparison(pinned, Study(DRUGS.changed(algorithm="blind")))
    assert re.fullmatch("Blind in place of TACTIC took .* fewer samples, and chose Drug A.", blind)
    assert "ran out of budget" in comparison(pinned, Study(DRUGS.changed(budget=10**4)))


def test_rare_rates_get_the_digits_that_tell_them_apart():
    units = Units("clicked", 0, 100, "%")
    decimals = units.decimals([0.00255, 0.00295])
    assert f"{units.level(0.00295):.{decimals}f}" != f"{units.level(0.00255):.{decimals}f}"
