"""Γ for a target that is known only by its moments."""

import math

import numpy as np
import pandas as pd
import pytest

from bai_core import Curve, LogWarning, Scenario, Target, read_log
from bai_ui.data import words


def table(*curves):
    """Three values of x, equally common, with no doubt about any mean."""
    cells = [(arm, x, y) for arm, ys in zip("AB", curves, strict=True) for x, y in enumerate(ys)]
    return pd.DataFrame(cells, columns=["arm", "x", "mean"]).assign(n=10**6, sd=1)


def read(frame, **options):
    with pytest.warns(LogWarning):
        return read_log(frame, "arm", "x", "mean", **options)


@pytest.mark.parametrize("sign", [1, -1])
def test_gamma_by_hand(sign):
    """A pays only in the middle, whose share must fall from 1/3 to B's pay."""
    log = read(table([0, sign, 0], [0.2 * sign] * 3), lower_is_better=sign < 0)
    with pytest.warns(LogWarning, match="“B” could win.*Γ = 1.66, an estimate on 3 bins.*under 2"):
        assert log.answer(mean=1).gamma == pytest.approx(5 / 3)


@pytest.mark.filterwarnings("error")
def test_a_sturdy_winner_gets_its_gamma_and_no_warning():
    log = read(table([0, 1, 0], [0.1] * 3))
    answer = log.answer(mean=1)
    assert answer.gamma == pytest.approx(10 / 3)
    assert "Γ = 3.33, an estimate" in repr(answer)
    assert "Γ = 3.33, an estimate" in words.verdict(log, answer, answer.target)
    assert "Γ" not in words.verdict(log, answer, answer.logged)
    assert log.answer(Target(means={"x": 1}, sds={"x": 0.7})).gamma == math.inf
    assert log.answer({0: 1, 1: 1, 2: 1}).gamma is None
    assert read(table([0, 1, 2], [1, 1, 1])).answer(mean=1.2).gamma == math.inf


def test_five_bumps_with_the_right_mean_and_the_wrong_shape():
    problem = Scenario(target=Curve("mixture", (0.3, 0.9, 0.06, 0.6))).problem()
    random, x = np.random.default_rng(0), np.linspace(0, 1, len(problem.source))
    at, arm = random.choice(len(x), 40_000, p=problem.source), random.integers(5, size=40_000)
    frame = pd.DataFrame(
        {"arm": arm, "x": x[at], "y": random.normal(problem.rewards[arm, at], 0.1)}
    )
    log = read_log(frame, "arm", "x", "y")
    with pytest.warns(LogWarning, match="rests on the shape.*an estimate on 10 bins"):
        answer = log.answer(mean=problem.target @ x)
    assert answer.target.winner != answer.shape.rival == str(problem.best_arm)
    assert answer.gamma == pytest.approx(1.57, abs=0.12)
    assert words.headline(answer).endswith("if it has the fitted shape.")
