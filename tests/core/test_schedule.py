"""The sample sizes against exact moment generating functions, not against their own bounds."""

import math

import numpy as np
import pytest

from bai_core import Problem
from bai_core.algorithms.schedule import arm_rate, bennett, plan_round
from bai_core.engine.running import prepare


def two_cells(peak, noise):
    """All the weight on one rare cell and rewards at the ends of their range: the worst case."""
    source = [1 - 1 / peak, 1 / peak]
    return Problem.from_arrays(source, [[0, peak]], 0, [[1, -1]], [[0, 1], [0, 0], [1, 1]], noise)


@pytest.mark.parametrize("t", [1, 4, 9])
@pytest.mark.parametrize(("peak", "noise"), [(1.5, 0), (2, 1), (100, 0.5), (100, 0)])
def test_a_round_fails_less_often_than_its_share_of_delta(peak, noise, t):
    problem = two_cells(peak, noise)
    setup = prepare(problem, delta=0.05)
    plan = plan_round(setup.view, setup.options, t, 3, peak)
    tilt = np.geomspace(1e-3, 3, 400)[:, None] / peak

    def log_mgf(values, sd):
        terms = tilt * (values - values @ problem.source) + (tilt * sd) ** 2 / 2
        return np.log(np.exp(terms) @ problem.source)

    g, allowed = problem.weights[0], math.log(0.05 / (2 * t * (t + 1)) / 2)
    centred = g * (problem.rewards - 0.5)
    for rival in (1, 2):
        both = log_mgf(centred[rival], g * noise) + log_mgf(-centred[0], g * noise)
        assert plan.pulls * (both - tilt[:, 0] * plan.arm_tolerance).min() <= allowed
    for sign in (1, -1):
        one = log_mgf(sign * g * problem.moments[0], 0)
        assert plan.contexts * (one - tilt[:, 0] * plan.moment_tolerance).min() <= allowed


@pytest.mark.parametrize("noise", [0, 1, 10])
@pytest.mark.parametrize("eps", [0.7, 0.01])
def test_arm_rate_is_the_supremum(eps, noise):
    u = np.geomspace(1e-7, 1, 200_000)
    rates = 2 * eps * u - 2 * (np.expm1(u + (u * noise) ** 2 / 2) - u)
    assert arm_rate(eps, noise) == pytest.approx(rates.max(), rel=1e-6)


def test_tiny_tolerances_reach_their_gaussian_limits():
    assert arm_rate(1e-9, 2.0) == pytest.approx(1e-18 / 5, rel=1e-6, abs=0)
    assert bennett(np.array(1e-9)) == pytest.approx(5e-19, rel=1e-6, abs=0)


def test_printed_sizes_are_the_papers():
    setup = prepare(two_cells(2, 1), delta=0.01, constants="printed")
    plan = plan_round(setup.view, setup.options, 4, 3, 2.0)
    assert plan.pulls == math.ceil(16 * math.log(4 * 4 / 0.01)) == 119
    assert (plan.contexts, plan.arm_tolerance) == (3 * 119, 0.25)
    assert plan.moment_tolerance == pytest.approx(0.25 / math.sqrt(3))
