import numpy as np
import pytest

from bai_core import Problem, complexity, run

X = np.linspace(-1, 1, 15)
SOURCE = np.linspace(2, 1, 15) / 22.5
REST = {"moments": [X], "rewards": [0.55 - 0.4 * X, 0.45 + 0.4 * X], "noise": 0.3}


def own(weight=lambda a, x: np.exp(a * x), alpha_range=(-2, 3), true_alpha=1.7, **more):
    return Problem.from_function(SOURCE, X, weight, alpha_range, true_alpha, **REST | more)


def wavy(alpha, x):
    """Its log has second derivatives of at most 1, and 0.5 across."""
    return np.exp(np.sin(alpha[0] * x) + np.cos(alpha[1] + x) + 0.5 * alpha[0] * alpha[1] * x)


@pytest.mark.parametrize("curvature", [None, 0])
def test_a_tilt_written_as_a_function_is_the_same_problem(curvature):
    ours, theirs = (
        Problem.from_tilt(SOURCE, [X], [(-2, 3)], [0.74], **REST),
        own(curvature=curvature),
    )
    np.testing.assert_allclose(theirs.weights, ours.weights)
    np.testing.assert_allclose(theirs.target, ours.target)
    expected, found = complexity(ours), complexity(theirs)
    assert (found.H, found.lower_bound) == pytest.approx((expected.H, expected.lower_bound), 0.02)


def test_searching_between_values_of_alpha_needs_a_curvature():
    with pytest.raises(ValueError, match=r"tactic\+ must bound .* curvature"):
        run(own(), "tactic+")
    assert [run(own(), name).helped for name in ("pooled", "tactic")] == [True, True]
    assert run(own(), "oracle").guaranteed
    result = run(own(curvature=0), "tactic+")
    assert (result.arm, result.guaranteed) == (1, True)


@pytest.mark.parametrize("width", [1e-3, 0.03, 0.3, 1])
def test_the_expansion_holds_throughout_a_box(width):
    family = own(wavy, [(-2, 2), (0, 3)], (1, 1), curvature=[[1, 0.5], [0.5, 1]]).family
    rng = np.random.default_rng(0)
    corners = rng.random((50, 2)) * (1 - width)
    boxes = np.stack([corners, corners + width], axis=1)
    expansion, closest = family.expand(boxes), 0
    for v in [*rng.uniform(-1, 1, (20, 2)), *np.sign(rng.normal(size=(12, 2)))]:
        truth = family.weights(boxes.mean(axis=1) + v * width / 2)
        error = np.abs(truth - expansion.centre - v @ expansion.slopes)
        closest = max(closest, (error / expansion.remainder).max())
    assert 0.05 * (width < 0.1) < closest <= 1


def test_a_weight_may_reach_zero_when_no_curvature_is_claimed():
    problem = own(lambda a, x: np.maximum(1 + a * x, 0))
    assert problem.target[0] == 0
    assert np.isfinite(complexity(problem).H)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"weight": lambda a, x: a * x}, "α = -2 is negative"),
        ({"weight": lambda a, x: x[:3] ** 2}, r"shape \(15,\)"),
        ({"weight": lambda a, x: x * np.nan}, "NaN"),
        ({"weight": lambda a, x: 0 * x}, "0 in every context"),
        ({"weight": lambda a, x: a[1]}, "raised TypeError"),
        ({"weight": lambda a, x: 1.0 * (x > 0), "curvature": 1}, "0 in some context"),
        ({"weight": lambda a, x: np.exp(a * a * x), "curvature": 1.9}, "at least 2"),
        ({"curvature": -1}, "curvature"),
        ({"true_alpha": 4}, "true_alpha must lie in alpha_range"),
        ({"true_alpha": (1, 1, 1)}, "one number or two"),
        ({"alpha_range": (3, -2)}, "low < high"),
    ],
)
def test_a_faulty_family_is_refused_with_the_cause(changes, cause):
    with pytest.raises(ValueError, match=cause):
        own(**changes)
