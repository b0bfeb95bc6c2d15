"""The data behind the player: every frame of a run, thinned to what a screen can show."""

from typing import NotRequired, TypedDict

import numpy as np

from bai_core.algorithms.interface import Round
from bai_core.arrays import ZERO, Ints
from bai_core.model.boxes import regular_grid
from bai_core.model.inputs import GRID_POINTS
from bai_core.story import captions, narration
from bai_core.story.gauges import Misfit, meaning_of, misfit_units
from bai_core.story.replay import Frame, Region, replay, standings
from bai_core.studies.subject import Subject
from bai_core.words import amount, percent
from bai_ui.payloads.packing import Numbers, numbers, table
from bai_ui.payloads.scene import Scene, Tone, outline, scene, verdict_tone

_CURVE_POINTS = 32
_MISFIT_POINTS = 241
_GRID_COLUMNS = 81
_AXIS_POINTS = 121
_TERRITORY_POINTS = 56


class Axes(TypedDict):
    readings: Numbers  # what evenly spaced α, from 0 to 1, are labelled. They only rise or fall
    label: str
    second: NotRequired[str]
    whole: NotRequired[bool]  # they number a list, so nothing lies between them


class MisfitAxis(TypedDict):
    scale: float
    unit: str


class TruthData(TypedDict):
    alpha: Numbers | None
    targetMeans: Numbers
    territory: NotRequired[list[list[int]]]  # in two dimensions; in one, the rest
    x: NotRequired[Numbers]
    means: NotRequired[list[Numbers]]
    misfitX: NotRequired[Numbers]
    misfit: NotRequired[Numbers]


class RegionData(TypedDict):
    boxes: list[Numbers]
    band: list[Numbers]
    title: str


class RoundData(TypedDict, total=False):
    """Each is there if the round has it and a panel draws it. Levels are cut to [0, 1]."""

    spent: tuple[float, float]  # pulls and bare contexts
    tolerance: float | None
    toleranceLabel: str | None
    standings: list[Numbers]
    x: Numbers
    estimates: list[Numbers]
    floor: Numbers  # the leader less the tolerance
    overshoot: list[str]  # why some estimates had to be cut
    misfitX: Numbers
    misfit: Numbers
    threshold: float | None
    thresholdLabel: str | None
    evidence: list[str]


class FrameData(RoundData):
    t: int
    sentence: str
    alive: list[bool]
    region: int
    fallen: list[Numbers]
    totals: tuple[str, str]


class VerdictData(TypedDict):
    text: str
    tone: Tone


class PlayerData(Scene):
    algorithm: str
    panels: list[str]
    idle: str | None  # why α changes nothing, if so
    axes: Axes
    misfitAxis: MisfitAxis
    truth: TruthData
    regions: list[RegionData]
    frames: list[FrameData]
    rounds: int
    verdict: VerdictData
    promise: str


def player_data(subject: Subject) -> PlayerData:
    frames = replay(subject)
    # Late rounds change nothing, so each region is sent once and frames point at it.
    regions = list(dict.fromkeys(frame.region for frame in frames))
    panels, misfit = _panels(subject), misfit_units(subject) or Misfit(1, "", "a score")
    unit = ", ".join(filter(None, [misfit.heading, "past the width" * subject.problem.has_width]))
    return {
        **scene(subject.setting),
        "algorithm": subject.algorithm.title,
        "panels": panels,
        "idle": captions.idleness(subject) if _ignores_alpha(subject) else None,
        "axes": _axes(subject),
        "misfitAxis": {"scale": misfit.scale, "unit": unit},
        "truth": _truth(subject),
        "regions": [_region(subject, region) for region in regions],
        "frames": [
            _frame(subject, frame, panels, misfit, regions.index(frame.region)) for frame in frames
        ],
        "rounds": len(subject.result.rounds),
        "verdict": {"text": narration.verdict(subject), "tone": verdict_tone(subject)},
        "promise": narration.promise(subject),
    }


def _panels(subject: Subject) -> list[str]:
    rounds = subject.result.rounds
    weighs_evidence = bool(rounds) and rounds[0].evidence is not None
    if subject.problem.dimension == 2:
        return ["square", "grid" if weighs_evidence else "bars", "band"]
    one_alpha = subject.algorithm.told_alpha or _ignores_alpha(subject)
    return ["bars" if one_alpha else "lines", "grid" if weighs_evidence else "alpha", "band"]


def _ignores_alpha(subject: Subject) -> bool:
    return any(snapshot.alphas is None for snapshot in subject.result.rounds[:1])


def _axes(subject: Subject) -> Axes:
    """α is drawn on [0, 1], and labelled by its author's own units or else by what it implies."""
    family, ends = subject.family, numbers([0, 1])
    if label := narration.own_axis(subject):
        text = "α" if label == "α" else f"α, as {label}"
        listed = subject.problem.family is None
        return {"readings": family.theta_range[0].tolist(), "label": text, "whole": listed}
    if family.dimension == 1:
        gauge = meaning_of(subject).gauges[0]
        readings = gauge.read(subject, subject.weights_at(regular_grid(_AXIS_POINTS, 1)))
        rises = np.diff(readings) * np.sign(readings[-1] - readings[0])
        if np.ptp(readings) < 10.0**-gauge.decimals:
            return {"readings": ends, "label": "α: with no shift, all are alike"}
        if rises.min() < 0:
            return {"readings": ends, "label": "α, from one extreme to the other"}
        name = f"% {gauge.name}" if gauge.kind == "share" else gauge.name
        return {"readings": numbers(readings, gauge.decimals + 4), "label": f"α, as {name}"}
    if family.labels != ("centre", "spread"):
        first, second = (f"{label}, scaled from 0 to 1" for label in family.labels)
        return {"readings": ends, "label": first, "second": second}
    return {"readings": ends, "label": "α₁: shift left or right", "second": "α₂: narrower or wider"}


def _truth(subject: Subject) -> TruthData:
    problem = subject.problem
    truth: TruthData = {
        "alpha": None if problem.true_alpha is None else numbers(problem.true_alpha),
        "targetMeans": numbers(problem.target_means, 7),
    }
    if problem.dimension == 2:
        return {**truth, "territory": subject.territory(_TERRITORY_POINTS).tolist()}
    some = _thin(len(problem.alphas), 2 * _CURVE_POINTS)
    return {
        **truth,
        "x": numbers(problem.alphas[some, 0]),
        "means": table(subject.true_means[:, some].clip(0, 1), 6),
        "misfitX": numbers(problem.alphas[:, 0]),
        "misfit": numbers(problem.misfit(problem.weights), 6),
    }


def _region(subject: Subject, region: Region) -> RegionData:
    status = "α* inside" if region.holds_truth else "α* lost"
    if subject.problem.true_index is None:
        status = subject.setting.tell("none of them true")
    elif subject.problem.dimension == 2 and region.holds_truth:
        count = int(region.contenders.sum())
        status = "in one territory" if count == 1 else f"in {count} territories"
    return {
        "boxes": outline(region.boxes),
        "band": table(region.band * subject.setting.cells, 2),
        "title": f"{percent(region.share)} of α left, {status}",
    }


def _frame(
    subject: Subject, frame: Frame, panels: list[str], misfit: Misfit, region: int
) -> FrameData:
    snapshot = frame.snapshot
    data: FrameData = {
        "t": snapshot.t if snapshot else 0,
        "sentence": frame.sentence,
        "alive": frame.arms_alive.tolist(),
        "region": region,
        "fallen": [] if frame.fallen is None else outline(frame.fallen),
        "totals": (amount(frame.total_pulls), amount(frame.total_contexts)),
    }
    if snapshot is None:
        return data
    tolerance = snapshot.arm_tolerance
    data["spent"] = float(snapshot.spent.pulls.sum()), float(snapshot.spent.contexts)
    data["tolerance"] = tolerance
    data["toleranceLabel"] = subject.setting.units.say_gap(tolerance) if tolerance else None
    levels = np.zeros(0)
    if "bars" in panels:
        ranked = standings(snapshot)
        levels = ranked[:, :3]
        # A line under the range is left there, or it would touch a dot that was cut to its edge.
        data["standings"] = table(np.column_stack([levels.clip(0, 1), ranked[:, 3].clip(max=1)]), 5)
    if snapshot.alphas is not None:
        order = np.argsort(snapshot.alphas[:, 0])
        if "lines" in panels:
            some = order[_thin(len(order), _CURVE_POINTS)]
            levels = snapshot.estimates[:, some]
            data["x"] = numbers(snapshot.alphas[some, 0], 6)
            data["estimates"] = table(levels.clip(0, 1), 6)
            if tolerance:
                data["floor"] = numbers((np.fmax.reduce(levels) - tolerance).clip(0, 1), 6)
        if "alpha" in panels and snapshot.misfit is not None:
            some, threshold = order[_thin(len(order), _MISFIT_POINTS)], snapshot.moment_tolerance
            data["misfitX"] = numbers(snapshot.alphas[some, 0], 6)
            data["misfit"] = numbers(snapshot.misfit[some], 6)
            data["threshold"] = threshold
            data["thresholdLabel"] = misfit.say(threshold) if threshold else None
        if "grid" in panels:
            data["evidence"] = _evidence_rows(snapshot, subject.spacing)
    if (np.abs(levels - 0.5) > 0.5 + ZERO).any():
        data["overshoot"] = captions.overshoot(subject)
    return data


def _thin(count: int, most: int) -> Ints:
    return np.linspace(0, count - 1, min(count, most)).round().astype(np.int64)


def _evidence_rows(snapshot: Round, spacing: float) -> list[str]:
    """A digit per arm and column of α: 0 to 8 as evidence builds, 9 once all are rejected."""
    assert snapshot.evidence is not None
    assert snapshot.alphas is not None
    count = GRID_POINTS[2] if snapshot.alphas.shape[1] == 2 else _GRID_COLUMNS
    spans = snapshot.alphas[:, [0, 0]] + np.array([-0.49, 0.49]) * spacing
    if snapshot.boxes is not None and snapshot.kept is not None:
        spans[snapshot.kept] = snapshot.boxes[:, :, 0]
        if snapshot.boxes_dropped is not None:
            spans[~snapshot.kept] = snapshot.boxes_dropped[:, :, 0]
    first, last = (spans * (count - 1)).round().T
    weakest = np.array(
        [
            snapshot.evidence[:, (first <= column) & (column <= last)].min(axis=1, initial=1)
            for column in range(count)
        ]
    )
    return ["".join(map(str, row)) for row in (9 * weakest.T).astype(int).clip(0, 9).tolist()]
