"""Error rates of the δ-correct algorithms, at a δ large enough for a fault to show."""

import numpy as np
import pytest

from bai_core import PRESETS, Curve, Problem, Scenario, run, simulate
from bai_core.model.boxes import contain, volume
from bai_core.scenarios.random_scenarios import random_scenario
from bai_core.studies.study import Study

DELTA = 0.1
NEAR_TIE = Scenario(
    arms=tuple(Curve("linear", (level, level)) for level in (0.5, 0.501, 0.499)), noise=1
)
HARD = {
    "near tie": NEAR_TIE,
    "heavy weights": Scenario(
        source=Curve("normal", (0.2, 0.15)), target=Curve("normal", (0.8, 0.15))
    ),
    "no noise": Scenario(noise=0),
    "tie with slack": PRESETS["tie"].scenario.changed(slack=0.02),
    "slack that excludes the runner-up": Scenario(slack=0.055),
} | {f"random {seed}": random_scenario(seed) for seed in range(8)}


@pytest.mark.parametrize(("algorithm", "runs"), [("tactic", 120), ("doubling", 12), ("oracle", 12)])
@pytest.mark.parametrize("name", HARD)
def test_errs_in_at_most_delta_of_runs(name, algorithm, runs):
    scenario = HARD[name]
    table = simulate(scenario.problem(), algorithm, runs, delta=DELTA, slack=scenario.slack)
    assert table.status.isin(["identified", "within_slack"]).all()
    assert (~table.correct).mean() <= DELTA


def test_the_same_check_fails_the_printed_constants():
    table = simulate(NEAR_TIE.problem(), runs=120, delta=DELTA, constants="printed")
    assert (~table.correct).mean() > 3 * DELTA


def random_tilt(seed, d):
    rng = np.random.default_rng(seed)
    x = np.linspace(-1, 1, 24)
    features = np.array([x, 2 * x**2 - 1])[:d]
    rewards = 0.1 + 0.8 * np.exp(-((x - rng.uniform(-1, 1, (3, 1))) ** 2) / 0.3)
    source = rng.dirichlet(np.full(24, 8))
    return Problem.from_tilt(source, features, [(-2, 2)] * d, rng.random(d), features, rewards, 0.3)


@pytest.mark.parametrize("d", [1, 2])
def test_tactic_plus_keeps_an_off_grid_truth_in_a_box(d):
    failures = 0
    for seed in range(30):
        problem = random_tilt(seed, d)
        result = run(problem, "tactic+", delta=DELTA, seed=seed)
        assert result.status != "budget"
        assert result.rounds[-1].boxes.shape[1:] == (2, d)
        kept = all(contain(r.boxes, problem.true_alpha).any() for r in result.rounds)
        failures += not (kept and result.correct)
    assert failures <= DELTA * 30


def test_the_square_stops_inside_one_territory_before_alpha_is_pinned_down():
    study = Study(PRESETS["square"].scenario)
    boxes = study.result.rounds[-1].boxes
    corners = np.vstack([boxes[:, 0], boxes[:, 1]])
    assert set(study.problem.means(study.family.weights(corners)).argmax(axis=0)) == {
        study.result.arm
    }
    assert volume(boxes) > 0.01


def test_one_moment_leaves_a_ridge_that_never_shortens():
    result = Study(PRESETS["ridge"].scenario.changed(budget=10**11)).result
    assert result.status == "budget"
    assert np.ptp(result.rounds[-1].boxes[:, :, 1]) == 1
    assert volume(result.rounds[-1].boxes) < 0.02
