"""The data behind the four cards that show a problem."""

import math
from collections.abc import Sequence

import numpy as np

from bai_core import Complexity, Scenario
from bai_core.arrays import ZERO
from bai_core.model.curves import KNOTS, cell_centres
from bai_core.studies.study import Study
from bai_core.words import amount, listing, significant
from bai_ui.payloads.scene import Json, drawable_populations, numbers, scene

ALL_CARDS = ("populations", "rewards", "flip", "difficulty")
_BOTTLENECKS = {"arms": "Bottleneck: telling arms apart", "alpha": "Bottleneck: finding α"}
_OBSTACLES = {
    "tie": "The best arms tie",
    "moments": "The moments say too little",
    "family": "No α gives the target",
}


def cards_data(study: Study, cards: Sequence[str], samples: int | None) -> Json:
    """The data for some of ALL_CARDS. `samples` is the τ to show beside H_ν, if any."""
    data = curves_data(study.scenario) | {"cards": cards}
    if "flip" in cards:
        data["flip"] = _flip_card(study)
    if "difficulty" in cards:
        data["difficulty"] = _difficulty_card(study, samples)
    return data


def standing(study: Study) -> Json:
    """H_ν and the true winner, in a few words each."""
    winners = [study.scenario.names[arm] for arm in np.flatnonzero(study.problem.correct_arms())]
    card = _difficulty_card(study, None)
    return {"difficulty": card["value"], "note": card["note"], "winner": listing(winners, 2)}


def preview_data(study: Study) -> Json:
    """What follows a curve while it is being dragged. None of it needs a run."""
    cards = {"flip": _flip_card(study), "difficulty": _difficulty_card(study, None)}
    return cards | {"standing": standing(study)}


def lower_bound_text(study: Study) -> str:
    bound = study.hardness.lower_bound
    return amount(bound) if bound else "none known"


def curves_data(scenario: Scenario) -> Json:
    """Populations and rewards, which can be drawn even when the problem is refused."""
    source, target = drawable_populations(scenario)
    rewards = scenario.rewards()
    x = cell_centres(scenario.cells)
    knots = x if scenario.groups else np.linspace(0, 1, KNOTS)
    with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
        weight = target / source
    shown = weight[np.isfinite(weight)] if source.any() else np.zeros(1)
    return scene(scenario) | {
        "weight": numbers(np.log10(np.maximum(weight, 1e-3)), 3),
        "weightRange": f"×{significant(shown.min(), 2)} to ×{significant(shown.max(), 2)}",
        "uncovered": np.flatnonzero((target > 0) & (source == 0)).tolist(),
        "rewards": numbers(rewards, 5),
        "knots": {
            "x": numbers(knots),
            "source": numbers(np.interp(knots, x, source * scenario.cells)),
            "target": numbers(np.interp(knots, x, target * scenario.cells)),
            "arms": numbers([np.interp(knots, x, row) for row in rewards], 6),
        },
    }


def _flip_card(study: Study) -> Json:
    problem, names = study.problem, study.scenario.names
    source_best = np.flatnonzero(
        np.isclose(problem.source_means, problem.source_means.max(), 0, ZERO)
    )
    target_best = np.flatnonzero(problem.correct_arms())
    before, after = (
        listing([names[arm] for arm in arms], 2) for arms in (source_best, target_best)
    )
    if len(target_best) > 1:
        title = f"{after} tie for {study.scenario.story.target}"
    elif problem.best_arm in source_best:
        title = f"{after} wins under both"
    else:
        title = f"Winner flips: {before} → {after}"
    units = study.scenario.units
    decimals = units.decimals(problem.target_means) + 1
    suffix = "%" * (units.symbol == "%")
    return {
        "title": title,
        "sides": [
            {
                "means": numbers(means, 9),
                "labels": [
                    f"{units.level(mean):,.{decimals}f}{suffix}".replace("-", "−") for mean in means
                ],
                "best": best.tolist(),
            }
            for means, best in (
                (problem.source_means, source_best),
                (problem.target_means, target_best),
            )
        ],
    }


def _difficulty_card(study: Study, samples: int | None) -> Json:
    hardness = study.hardness
    value = ("≈ " if not hardness.stable else "= ") + amount(hardness.H_slack)
    note = _BOTTLENECKS.get(hardness.bottleneck or "") or _OBSTACLES[hardness.obstacle or "moments"]
    yardsticks = []
    if study.scenario.slack and hardness.crossing is not None:
        yardsticks.append(("With no slack", amount(hardness.H), "H_ν if only the best arm will do"))
    if samples is not None:
        yardsticks.append(("This run, τ", amount(samples), "Samples that this run used"))
    return {
        "value": "is undefined" if math.isnan(hardness.H) else value,
        "note": study.scenario.story.tell(note),
        "yardsticks": yardsticks,
        "hasBound": not study.scenario.slack and study.problem.true_index is not None,
        "crossing": _crossing(hardness),
    }


def _crossing(hardness: Complexity) -> Json | None:
    """Both curves in log₁₀, in a window round the point where they meet."""
    crossing = hardness.crossing
    if crossing is None:
        return None
    meets = math.isfinite(crossing.H)
    middle = math.log10(crossing.epsilon) if meets else -1.5
    x = np.linspace(middle - 0.9, middle + 0.7, 161)
    return {
        "x": numbers(x),
        "sums": numbers(np.log10(crossing.sum_at(10**x))),
        "meeting": middle if meets else None,
    }
