"""What web/classroom/evidence.js draws of Be the learner, on a phone and in a lesson."""

from collections.abc import Sequence
from typing import TypedDict

import numpy as np

from bai_core.arrays import Floats
from bai_core.studies import game
from bai_core.studies.study import Study
from bai_ui.look import theme
from bai_ui.payloads.scene import UnitsData, labelling

_GUESSES = np.linspace(0, 1, 41)


class EvidenceData(TypedDict):
    guesses: list[float]
    curves: list[list[list[float]] | None]  # each arm's, then the moment's: values and margins
    colours: list[str]
    units: UnitsData


class TruthData(TypedDict):
    alpha: float
    means: list[list[float]]
    misfit: list[float]


def evidence_data(study: Study, purchases: Sequence[int], player: int = 0) -> EvidenceData:
    return {
        "guesses": _GUESSES.round(3).tolist(),
        "curves": [
            curve_data(study, item, purchases.count(item), player) for item in range(game.ARMS + 1)
        ],
        "colours": [*theme.ARMS[: game.ARMS], theme.CONTEXTS],
        "units": labelling(study.setting)["units"],
    }


def curve_data(study: Study, item: int, bought: int, player: int) -> list[list[float]] | None:
    found = game.estimate(study.problem, study.scenario.seed, item, bought, player)
    return found and [_even(study, part) for part in found]


def truth_data(study: Study) -> TruthData:
    alpha = float(game.game_axis(study.scenario, np.ones(1))[0])
    problem = study.problem
    misfit = problem.weights @ (problem.source * problem.moments[0]) - problem.target_moments[0]
    means = [_even(study, each) for each in study.true_means]
    return {"alpha": alpha, "means": means, "misfit": _even(study, misfit)}


def _even(study: Study, curve: Floats) -> list[float]:
    """Redrawn on an even grid, since the problem's own has α* added to it."""
    places = game.game_axis(study.scenario, study.family.theta(study.problem.alphas)[:, 0])
    return np.interp(_GUESSES, places, curve).round(3).tolist()
