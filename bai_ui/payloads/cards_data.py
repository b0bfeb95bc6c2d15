"""The data behind the four cards that show a problem."""

import math
from collections.abc import Sequence
from typing import NotRequired, TypedDict

import numpy as np

from bai_core import Complexity
from bai_core.arrays import ZERO
from bai_core.model.curves import KNOTS, cell_centres
from bai_core.story import flags
from bai_core.studies.subject import Setting, Subject
from bai_core.words import amount, listing, significant
from bai_ui.payloads.packing import Numbers, numbers, table
from bai_ui.payloads.scene import Scene, scene

ALL_CARDS = ("populations", "rewards", "flip", "difficulty")
_BOTTLENECKS = {"arms": "Bottleneck: telling options apart", "alpha": "Bottleneck: finding α"}


class Knots(TypedDict):
    """The points by which each curve is dragged."""

    x: Numbers
    source: Numbers
    target: Numbers
    arms: list[Numbers]


class FlipSide(TypedDict):
    means: Numbers
    labels: list[str]
    best: list[int]


class FlipCard(TypedDict):
    title: str
    sides: list[FlipSide]  # the source, then the target


class CrossingData(TypedDict):
    """In log₁₀."""

    x: Numbers
    sums: Numbers
    meeting: float | None


class DifficultyCard(TypedDict):
    value: str
    note: str
    yardsticks: list[tuple[str, str, str]]  # a name, its figure and its meaning
    hasBound: bool
    crossing: CrossingData | None


class CardsData(Scene):
    cards: Sequence[str]
    algorithm: NotRequired[str]  # whose run is shown
    weight: Numbers  # log₁₀ g*
    weightRange: str
    uncovered: list[int]
    rewards: list[Numbers]
    knots: Knots
    flip: NotRequired[FlipCard]
    difficulty: NotRequired[DifficultyCard]


class Standing(TypedDict):
    difficulty: str
    note: str
    winner: str


class PreviewData(TypedDict):
    flip: FlipCard
    difficulty: DifficultyCard
    standing: Standing


def cards_data(subject: Subject, cards: Sequence[str], samples: int | None) -> CardsData:
    """The data for some of ALL_CARDS. `samples` is the τ to show beside H_ν, if any.

    Populations and rewards can be drawn even when the problem is refused.
    """
    setting = subject.setting
    source, target = setting.source, setting.target
    with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
        weight = target / source
    shown = weight[np.isfinite(weight)] if source.any() else np.zeros(1)
    data: CardsData = {
        **scene(setting),
        "cards": cards,
        "weight": numbers(np.log10(np.maximum(weight, 1e-3)), 3),
        "weightRange": f"×{significant(shown.min(), 2)} to ×{significant(shown.max(), 2)}",
        "uncovered": np.flatnonzero((target > 0) & (source == 0)).tolist(),
        "rewards": table(setting.rewards, 5),
        "knots": knots(setting),
    }
    if samples is not None:
        data["algorithm"] = subject.algorithm.title
    if "flip" in cards:
        data["flip"] = _flip_card(subject)
    if "difficulty" in cards:
        data["difficulty"] = _difficulty_card(subject, samples)
    return data


def standing(subject: Subject) -> Standing:
    """H_ν and the true winner, in a few words each."""
    names = subject.setting.names
    winners = [names[arm] for arm in np.flatnonzero(subject.problem.correct_arms())]
    return {"difficulty": _value(subject), "note": _note(subject), "winner": listing(winners, 2)}


def preview_data(subject: Subject) -> PreviewData:
    """What follows a curve while it is being dragged. None of it needs a run."""
    return {
        "flip": _flip_card(subject),
        "difficulty": _difficulty_card(subject, None),
        "standing": standing(subject),
    }


def lower_bound_text(subject: Subject) -> str:
    bound = subject.hardness.lower_bound
    return amount(bound) if bound else "none known"


def knots(setting: Setting) -> Knots:
    x = cell_centres(setting.cells)
    places = x if setting.groups else np.linspace(0, 1, KNOTS)
    return {
        "x": numbers(places),
        "source": numbers(np.interp(places, x, setting.source * setting.cells)),
        "target": numbers(np.interp(places, x, setting.target * setting.cells)),
        "arms": table([np.interp(places, x, row) for row in setting.rewards], 6),
    }


def _flip_card(subject: Subject) -> FlipCard:
    problem, names = subject.problem, subject.setting.names
    source_best = np.flatnonzero(
        np.isclose(problem.source_means, problem.source_means.max(), 0, ZERO)
    )
    target_best = np.flatnonzero(problem.correct_arms())
    before, after = (
        listing([names[arm] for arm in arms], 2) for arms in (source_best, target_best)
    )
    if len(target_best) > 1:
        title = f"{after} tie for {subject.setting.story.target}"
    elif problem.best_arm in source_best:
        title = f"{after} wins in both"
    else:
        title = f"Winner flips: {before} → {after}"
    units = subject.setting.units
    decimals = units.decimals(problem.target_means) + 1
    return {
        "title": title + subject.setting.basis.scope,
        "sides": [
            {
                "means": numbers(means, 9),
                "labels": units.say_levels(means, decimals),
                "best": best.tolist(),
            }
            for means, best in (
                (problem.source_means, source_best),
                (problem.target_means, target_best),
            )
        ],
    }


def _value(subject: Subject) -> str:
    hardness = subject.hardness
    if math.isnan(hardness.H):
        return "is undefined"
    return ("= " if hardness.stable else "≈ ") + amount(hardness.H_slack)


def _note(subject: Subject) -> str:
    hardness, setting = subject.hardness, subject.setting
    obstacles = {
        "tie": "The best options tie",
        "moments": f"Knowing the {setting.known} is not enough",
        "family": f"No α gives {setting.story.target}",
        "promise": setting.tell("The flag misses the truth"),
        "width": "The flag is too wide",
    }
    if flags.too_wide(subject):
        return obstacles["width"]
    return _BOTTLENECKS.get(hardness.bottleneck or "") or obstacles[hardness.obstacle or "moments"]


def _difficulty_card(subject: Subject, samples: int | None) -> DifficultyCard:
    hardness = subject.hardness
    yardsticks = []
    if subject.setting.slack and hardness.crossing is not None:
        yardsticks.append(("With no slack", amount(hardness.H), "H_ν if only the best will do"))
    if samples is not None:
        yardsticks.append(("This run, τ", amount(samples), "Samples that this run used"))
    return {
        "value": _value(subject),
        "note": _note(subject),
        "yardsticks": yardsticks,
        "hasBound": not subject.setting.slack and hardness.crossing is not None,
        "crossing": _crossing(hardness),
    }


def _crossing(hardness: Complexity) -> CrossingData | None:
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
