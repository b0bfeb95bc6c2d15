from itertools import product

import numpy as np
import pytest
from scipy.stats import norm

from bai_core import PRESETS, Curve, Scenario
from bai_core.algorithms.tactic_plus import deficit_bounds
from bai_core.model.boxes import cut, volume, whole_cube
from bai_core.model.curves import cell_centres
from bai_core.model.paper import gaussian_toy, toy_contexts, truncated_normal_family
from bai_core.scenarios import ipass

WITH_ZEROS = Scenario(target=Curve("uniform", (0.5, 0.9)))
EXTREME = Scenario(source=Curve("normal", (0, 0.05)), target=Curve("normal", (1, 0.05)))
FAMILIES = {
    "path": Scenario().problem().family,
    "path with zeros": WITH_ZEROS.problem().family,
    "extreme path": EXTREME.problem().family,
    "tilt": Scenario(family="tilt").problem().family,
    "tilt2": PRESETS["square"].scenario.problem().family,
    "shares": ipass.scenario().changed(family="shares").problem().family,
    "truncated normal": truncated_normal_family(),
    "gaussian toy": gaussian_toy(-1, 1).family,
}


@pytest.mark.parametrize("name", FAMILIES)
def test_the_bounds_hold_everywhere_inside_a_box(name):
    family, rng = FAMILIES[name], np.random.default_rng(0)
    d = family.dimension
    for _ in range(60):
        width = 10 ** rng.uniform(-4, 0, d)
        low = rng.uniform(0, 1 - width)
        expansion = family.expand(np.array([[low, low + width]]))
        places = np.vstack([rng.random((30, d)), list(product((0, 1), repeat=d))])
        weights = family.weights(low + width * places)
        rounding = 1e-11 * (weights + expansion.centre) + 1e-250
        assert (np.abs(weights - expansion.centre) <= expansion.radius + rounding).all()

        rows = rng.normal(size=(3, weights.shape[1]))
        margin = rounding.max(axis=0) @ np.abs(rows).sum(axis=0)
        assert (
            np.abs((weights - expansion.centre) @ rows.T) <= expansion.reach(rows) + margin
        ).all()
        means = weights @ rows.T
        behind = means.max(axis=1, keepdims=True) - means
        least, most = deficit_bounds(expansion, rows)
        assert (least - margin <= behind).all()
        assert (behind <= most + margin).all()


def test_path_runs_from_no_correction_to_the_truth_even_with_zeros():
    problem = WITH_ZEROS.problem()
    assert problem.family.theta_range.tolist() == [[0, 1.5]]
    np.testing.assert_allclose(problem.weights[0], 1)
    np.testing.assert_allclose(problem.target, WITH_ZEROS.populations()[1], atol=1e-15)
    np.testing.assert_allclose(problem.weights @ problem.source, 1)


def test_the_two_parameter_tilt_holds_any_pair_of_normals_and_the_other_does_not():
    scenario = Scenario(source=Curve("normal", (0.2, 0.4)), target=Curve("normal", (0.9, 0.1)))
    problem = scenario.changed(family="tilt2").problem()
    np.testing.assert_allclose(problem.target, scenario.populations()[1], atol=1e-12)
    assert problem.true_index is not None
    assert scenario.changed(family="tilt").problem().true_index is None


def test_the_papers_families_match_their_formulas():
    exact = norm.pdf(cell_centres() - 0.3) / (norm.cdf(0.7) - norm.cdf(-0.3))
    np.testing.assert_allclose(
        truncated_normal_family().weights(np.array([[0.3]]))[0], exact, rtol=1e-5
    )
    x = toy_contexts()
    ratio = np.exp(((-0.5 - x) ** 2 - (0.25 - x) ** 2) / 2)
    np.testing.assert_allclose(gaussian_toy(-0.5, 0.25).true_weights, ratio, rtol=1e-3)


def test_cutting_keeps_the_volume_and_respects_every_edge():
    edges = np.array([-0.2, 0.0, 0.3, 0.55, 1.0])
    pieces = cut(cut(whole_cube(2), 0, edges), 1, edges)
    assert len(pieces) == 9
    assert volume(pieces) == pytest.approx(1)
    assert set(pieces.ravel()) == {0, 0.3, 0.55, 1}
