"""Values worked out apart from this code, on problems built here from their definitions."""

import numpy as np
import pytest

from bai_core import PRESETS, Problem, complexity, simulate
from bai_core.model.paper import paper_problem

X = (np.arange(200) + 0.5) / 200
BUMPS = [0.15 + 0.75 * np.exp(-((X - c) ** 2) / (2 * 0.18**2)) for c in (0.1, 0.3, 0.5, 0.7, 0.9)]
STEPS = [np.where(X < 0.5, 0.8, 0.2), np.where(X < 0.5, 0.2, 0.8)]


def normal(mean, sd):
    density = np.exp(-((X - mean) ** 2) / (2 * sd**2))
    return density / density.sum()


def on_path(source, target, rewards):
    weights = (target / source) ** np.linspace(-0.5, 1.5, 241)[:, None]
    weights /= (weights @ source)[:, None]
    return Problem.from_arrays(source, weights, 180, [2 * X - 1], rewards, noise=0.5)


PROBLEMS = {
    "five bumps": on_path(normal(0.3, 0.3), normal(0.7, 0.3), BUMPS),
    "two steps": on_path(normal(0.3, 0.3), normal(0.7, 0.3), STEPS),
    "strong shift": on_path(normal(0.25, 0.2), normal(0.75, 0.2), BUMPS),
    "paper": paper_problem((0.15, 0.85), 0),
}


@pytest.mark.parametrize(
    ("name", "hardness", "fraction", "bound", "tactic", "oracle"),
    [
        ("five bumps", 1171.408, 0.3805, 4418, 1.8e6, 3.9e5),
        ("two steps", 92.2614, 0.3805, 223.2, 1.8e5, 7.6e3),
        ("strong shift", 390.541, 0.01634, 3.015e4, 3.6e7, 5.4e6),
        ("paper", 639450.0, 0.9895, 6.568e6, 1.3e9, 4.3e8),
    ],
)
def test_reference_row(name, hardness, fraction, bound, tactic, oracle):
    found = complexity(PROBLEMS[name])
    assert pytest.approx(hardness, rel=1e-6) == found.H
    assert found.effective_fraction == pytest.approx(fraction, rel=5e-4)
    assert found.oracle_bound == pytest.approx(bound, rel=5e-4)
    for algorithm, median in (("tactic", tactic), ("oracle", oracle)):
        # One round more or less doubles τ.
        assert 0.45 < simulate(PROBLEMS[name], algorithm, runs=30).samples.median() / median < 2.2


def test_target_means():
    bumps = [0.25165, 0.39034, 0.54328, 0.60200, 0.48070]
    assert PROBLEMS["five bumps"].target_means == pytest.approx(bumps, abs=1e-5)
    assert PROBLEMS["five bumps"].source_means == pytest.approx(bumps[::-1], abs=1e-5)
    assert PROBLEMS["two steps"].target_means == pytest.approx([0.3751, 0.6249], abs=1e-4)


@pytest.mark.parametrize("name", ["five bumps", "two steps", "strong shift"])
def test_presets_are_the_reference_problems(name):
    preset = PRESETS[name].scenario.problem()
    assert preset.true_index == 180
    for part in ("source", "weights", "moments", "rewards", "noise"):
        np.testing.assert_allclose(getattr(preset, part), getattr(PROBLEMS[name], part), rtol=1e-9)
