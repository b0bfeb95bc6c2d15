"""Ready-made scenarios, each of which teaches one thing."""

from typing import NamedTuple

from bai_core.model.curves import Curve, spread_arms
from bai_core.scenarios import ipass, stories
from bai_core.scenarios.basis import basis_of
from bai_core.scenarios.scenario import Scenario


class Preset(NamedTuple):
    title: str
    lesson: str
    scenario: Scenario


def _normal(mean: float, sd: float) -> Curve:
    return Curve("normal", (mean, sd))


_BUMPS = Scenario()
_STEPS = Scenario(arms=spread_arms("step", 2))
_SQUARE = Scenario(
    source=_normal(0.3, 0.33),
    target=_normal(0.58, 0.21),
    arms=(
        Curve("bump", (0.1, 0.25, 0.1, 0.95)),
        Curve("bump", (0.55, 0.17, 0.1, 0.9)),
        Curve("bump", (0.95, 0.2, 0.1, 0.95)),
        Curve("linear", (0.5, 0.5)),
    ),
    family="tilt2",
    moments=("mean", "spread"),
    strength=0.2,  # so that α, and not the arms, is what the run waits for
    algorithm="tactic+",
)

_PROBLEM = ("source", "target", "arms", "family", "moments", "strength")

PRESETS = {
    "drugs": Preset(
        "Story: three drugs", "The drug that wins the trial is not the best.", stories.DRUGS
    ),
    "ipass": Preset(
        "Story: the IPASS trial",
        "A real trial whose winner depends on who is treated.",
        ipass.scenario(),
    ),
    "wheat": Preset(
        "Story: four wheats", "The outcome is a number, and the climate shifts.", stories.WHEAT
    ),
    "shop": Preset(
        "Story: three checkouts",
        "Subgroups, and an outcome for which lower is better.",
        stories.SHOP,
    ),
    "two crowds": Preset(
        "Story: a clinic of two crowds",
        "The mean age is right and the shape is not, so a confident answer is wrong.",
        stories.TWO_CROWDS,
    ),
    "by hand": Preset(
        "By hand",
        "Two groups, two drugs and three candidates: H_ν fits on a blackboard.",
        stories.BY_HAND,
    ),
    "five bumps": Preset("Five bumps", "The shift reverses the ranking of the arms.", _BUMPS),
    "two steps": Preset("Two steps", "The smallest problem whose winner flips.", _STEPS),
    "no shift": Preset(
        "No shift",
        "When source and target agree, every α is right and only the arms are left.",
        _BUMPS.changed(target=_BUMPS.source),
    ),
    "strong shift": Preset(
        "Strong shift",
        "Heavy weights cost samples that the difficulty does not count.",
        _BUMPS.changed(source=_normal(0.25, 0.2), target=_normal(0.75, 0.2)),
    ),
    "hard arms": Preset(
        "α easy, arms hard",
        "The same arm wins at every α, but only by a hair.",
        Scenario(arms=tuple(Curve("linear", (0.3 + up, 0.6 + up)) for up in (-0.06, 0, 0.02))),
    ),
    "hard alpha": Preset(
        "Arms easy, α hard",
        "The arms are far apart, but a weak moment is slow to reveal α.",
        _STEPS.changed(strength=0.1),
    ),
    "tie": Preset(
        "A tie",
        "No number of samples separates two equal arms. A slack ends the wait.",
        _STEPS.changed(target=_normal(0.5, 0.3)),
    ),
    "too little": Preset(
        "Moments that say too little",
        "Source and target have the same spread, so it cannot tell them apart.",
        _BUMPS.changed(moments=("spread",)),
    ),
    "square": Preset(
        "Unknown centre and spread",
        "The run stops soon after every α left is in one arm's territory.",
        _SQUARE,
    ),
    "ridge": Preset(
        "Two unknowns, one moment",
        "One moment cannot fix two unknowns: a ridge of α survives for ever.",
        _SQUARE.changed(moments=("mean",)),
    ),
    "wrong family": Preset(
        "The wrong family",
        "If no candidate is the target, the guarantee is void.",
        Scenario(
            source=Curve.of("uniform"),
            target=Curve("mixture", (0.12, 0.85, 0.08, 0.6)),
            family="tilt",
        ),
    ),
}


def name_of(scenario: Scenario) -> str:
    """What a saved picture calls it: its story's title, or else that of the preset it runs.

    >>> name_of(PRESETS["tie"].scenario.changed(algorithm="pooled", seed=3))
    'A tie'
    """
    same = (
        preset.title
        for preset in PRESETS.values()
        if all(getattr(preset.scenario, name) == getattr(scenario, name) for name in _PROBLEM)
    )
    return basis_of(scenario).stamp(scenario.story.title or next(same, scenario.story.question))
