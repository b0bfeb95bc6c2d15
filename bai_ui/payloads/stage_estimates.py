"""What the stage needs to work out any round's estimates at any α, in few bytes."""

from typing import NotRequired, TypedDict

import numpy as np

from bai_core.arrays import Floats
from bai_core.model.boxes import regular_grid
from bai_core.model.inputs import GRID_POINTS
from bai_core.story.reweighting import Reported, Reweighted, RoundEstimates
from bai_core.story.staging import Staging
from bai_core.studies.subject import Fact
from bai_ui.payloads.packing import Packed, fold, pack, unpack


class RoundData(TypedDict):
    """Rows apply to the weights in `EstimatesData.cells`. Each is sent as its change since the
    last, since that shrinks with the noise and so needs few digits."""

    fresh: list[int]  # the arms that have a new estimate
    change: Packed  # a row for each moment, and then, with a `centre`, for each fresh arm
    centre: NotRequired[float]
    reported: NotRequired[Packed]  # else a row for each fresh arm: its value at each α of
    alphas: NotRequired[int]  # this one of `EstimatesData.alphaSets`, or of one value for all
    shares: NotRequired[Packed]  # of each group, among the samples


class EstimatesData(TypedDict):
    recipe: dict[str, Packed]  # as `Family.recipe`
    first: Packed | None  # the weights at α = 0, where the recipe would miss them
    cells: list[int]
    alphaSets: list[Packed]
    rounds: list[RoundData]


def estimates_data(staging: Staging, facts: list[Fact]) -> EstimatesData:
    subject, steps = staging.subject, staging.steps[1:-1]
    problem, setting = subject.problem, subject.setting
    # Too small to change a digit, or to move a bar across the edge of the red.
    tolerances = [snapshot.arm_tolerance or 1 for snapshot in subject.result.rounds]
    errors = [min(staging.grain / 10, abs(tolerance) / 1000) for tolerance in tolerances]
    finest = min(errors, default=staging.grain)

    # The handle stops at the notches of the grid, and at the α that the run points to.
    marked = [step.alpha for step in staging.steps]
    marked += [rescue.alpha for step in steps for rescue in step.rescues.values()]
    extra = np.unique(marked, axis=0)
    grid = regular_grid(GRID_POINTS[problem.dimension], problem.dimension)
    weights = np.ones((1, setting.cells))
    if not staging.idle:
        finite = problem.family is None
        weights = problem.weights if finite else subject.weights_at(np.vstack([grid, extra]))

    found = [step.estimates for step in steps if step.estimates]
    rows = [_rows(each, facts) for each in found]
    cells, short = fold(np.vstack([np.zeros(setting.cells), *rows]), weights, finest)
    reach = float(np.linalg.norm(weights[:, cells], axis=1).max()) or 1.0
    alpha_sets: dict[bytes, Floats] = {}
    sent = np.zeros((len(facts) + problem.arm_count, len(cells)))
    rounds: list[RoundData] = []
    parts = np.split(short[1:], np.cumsum([len(each) for each in rows]))
    for estimates, part, error in zip(found, parts, errors, strict=False):
        fresh = np.flatnonzero(estimates.fresh)
        places = np.append(np.arange(len(facts)), len(facts) + fresh)[: len(part)]
        data: RoundData = {
            "fresh": fresh.tolist(),
            "change": pack(part - sent[places], error / reach),
        }
        sent[places] += unpack(data["change"])
        own = estimates.own
        if isinstance(own, Reweighted):
            data["centre"] = own.centre
        elif reported := [arm for arm in estimates.fresh_arms if isinstance(arm, Reported)]:
            data["reported"] = pack(np.array([arm.values for arm in reported]), error)
            if (alphas := reported[0].alphas).size:
                alpha_sets.setdefault(alphas.tobytes(), alphas)
                data["alphas"] = list(alpha_sets).index(alphas.tobytes())
        if setting.groups:
            data["shares"] = pack(estimates.shares, 1e-4 / float(weights.max() or 1))
        rounds.append(data)

    recipe = {name: part for name, part in subject.family.recipe().items() if name != "source"}
    if "table" in recipe and problem.family is not None and not staging.idle:
        recipe = {"alphas": np.vstack([grid, extra]), "table": weights}
    first = problem.weights[0]
    missed = not np.allclose(subject.family.weights(grid[:1])[0], first)
    return {
        # An empty cell's log is far below any other, and need not set their precision.
        "recipe": {
            name: pack(np.where(part < -1e200, -np.inf, part), 0 if name == "alphas" else finest)
            for name, part in recipe.items()
        },
        "first": pack(first, finest) if missed and not problem.continuous else None,
        "cells": cells.tolist(),
        "alphaSets": [pack(alphas, 0) for alphas in alpha_sets.values()],
        "rounds": rounds,
    }


def _rows(estimates: RoundEstimates, facts: list[Fact]) -> Floats:
    rows = [fact.row * estimates.shares for fact in facts]
    rows += [arm.row for arm in estimates.fresh_arms if isinstance(arm, Reweighted)]
    return np.array(rows).reshape(len(rows), len(estimates.shares))
