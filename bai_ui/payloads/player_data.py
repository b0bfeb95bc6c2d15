"""The data behind the player: every frame of a run, thinned to what a screen can show."""

import numpy as np

from bai_core.algorithms.interface import Round
from bai_core.arrays import Ints
from bai_core.model.problem import GRID_POINTS
from bai_core.story import narration
from bai_core.story.replay import Frame, Region, line_by_line, replay, standings
from bai_core.studies.study import Study
from bai_core.words import amount, percent, significant
from bai_ui.payloads.scene import Json, numbers, outline, scene, verdict_tone

_CURVE_POINTS = 32
_MISFIT_POINTS = 241
_GRID_COLUMNS = 81
_TERRITORY_POINTS = 56
PSEUDOCODE = (
    "Start with every arm and every α",
    "While more than one arm is left:",
    "  Pull each live arm afresh",
    "  Draw bare contexts",
    "  Drop arms that trail at every α",
    "  Drop α that miss the moments",
    "  Tighten the tolerances",
    "End of loop",
    "Return the last arm",
)


def player_data(study: Study, *, by_line: bool = False) -> Json:
    frames = line_by_line(study) if by_line else replay(study)
    # Late rounds change nothing, so each region is sent once and frames point at it.
    regions = list(dict.fromkeys(frame.region for frame in frames))
    panels = _panels(study)
    return scene(study.scenario) | {
        "algorithm": study.algorithm.title,
        "panels": ["code", *panels[:2]] if by_line else panels,
        "ignoresAlpha": _ignores_alpha(study),
        "pseudocode": PSEUDOCODE,
        "axes": _axes(study),
        "truth": _truth(study),
        "regions": [_region(study, region) for region in regions],
        "frames": [
            _frame(study, frame, panels) | {"region": regions.index(frame.region)}
            for frame in frames
        ],
        "rounds": len(study.result.rounds),
        "verdict": {
            "text": narration.verdict(study),
            "tone": verdict_tone(study),
        },
        "promise": narration.promise(study),
    }


def _panels(study: Study) -> list[str]:
    rounds = study.result.rounds
    weighs_evidence = bool(rounds) and rounds[0].evidence is not None
    if study.problem.dimension == 2:
        return ["square", "grid" if weighs_evidence else "bars", "band"]
    one_alpha = study.algorithm.told_alpha or _ignores_alpha(study)
    return ["bars" if one_alpha else "lines", "grid" if weighs_evidence else "alpha", "band"]


def _ignores_alpha(study: Study) -> bool:
    return any(snapshot.alphas is None for snapshot in study.result.rounds[:1])


def _axes(study: Study) -> Json:
    """α is drawn on [0, 1]. A family whose parameter is s is labelled in s, which has a meaning."""
    family = study.family
    if family.labels == ("s",):
        unshifted = np.allclose(study.problem.source, study.problem.target, rtol=1e-9, atol=0)
        meaning = "no shift, so all are true" if unshifted else "0 uncorrected, 1 true"
        return {"range": numbers(family.theta_range[0]), "label": f"α, as s: {meaning}"}
    if label := narration.own_axis(study):
        text = "α" if label == "α" else f"α, as {label}"
        return {"range": family.theta_range[0].tolist(), "label": text}
    if family.dimension == 1:
        return {"range": [0, 1], "label": "α: shift of the centre"}
    if family.labels != ("centre", "spread"):
        first, second = (f"{label}, scaled from 0 to 1" for label in family.labels)
        return {"range": [0, 1], "label": first, "second": second}
    return {"range": [0, 1], "label": "α₁: shift left or right", "second": "α₂: narrower or wider"}


def _truth(study: Study) -> Json:
    problem = study.problem
    truth: Json = {
        "alpha": None if problem.true_alpha is None else numbers(problem.true_alpha),
        "targetMeans": numbers(problem.target_means, 7),
    }
    if problem.dimension == 2:
        return truth | {"territory": study.territory(_TERRITORY_POINTS).tolist()}
    some = _thin(len(problem.alphas), 2 * _CURVE_POINTS)
    return truth | {
        "x": numbers(problem.alphas[some, 0]),
        "means": numbers(study.true_means[:, some], 6),
        "misfitX": numbers(problem.alphas[:, 0]),
        "misfit": numbers(problem.misfit(problem.weights), 6),
    }


def _region(study: Study, region: Region) -> Json:
    status = "α* inside" if region.holds_truth else "α* lost"
    if study.problem.true_index is None:
        status = "none of them true"
    elif study.problem.dimension == 2 and region.holds_truth:
        count = int(region.contenders.sum())
        status = "in one territory" if count == 1 else f"in {count} territories"
    return {
        "boxes": outline(region.boxes),
        "band": numbers(region.band * study.scenario.cells, 2),
        "title": f"{percent(region.share)} of α left, {status}",
    }


def _frame(study: Study, frame: Frame, panels: list[str]) -> Json:
    data: Json = {
        "t": 0,
        "line": frame.line,
        "sentence": frame.sentence,
        "alive": frame.arms_alive.tolist(),
        "fallen": [] if frame.fallen is None else outline(frame.fallen),
        "totals": [amount(frame.total_pulls), amount(frame.total_contexts)],
    }
    snapshot = frame.snapshot
    if snapshot is None:
        return data
    tolerance = snapshot.arm_tolerance
    data |= {
        "t": snapshot.t,
        "spent": [float(snapshot.spent.pulls.sum()), float(snapshot.spent.contexts)],
        "tolerance": tolerance,
        "toleranceLabel": tolerance and study.scenario.units.say_gap(tolerance),
    }
    if "bars" in panels:
        data["standings"] = numbers(standings(snapshot), 5)
    if snapshot.alphas is None:
        return data
    order = np.argsort(snapshot.alphas[:, 0])
    if "lines" in panels:
        some = order[_thin(len(order), _CURVE_POINTS)]
        data["x"] = numbers(snapshot.alphas[some, 0], 6)
        data["estimates"] = numbers(snapshot.estimates[:, some], 6)
    if "alpha" in panels and snapshot.misfit is not None and frame.line != 3:
        some = order[_thin(len(order), _MISFIT_POINTS)]
        data["misfitX"] = numbers(snapshot.alphas[some, 0], 6)
        data["misfit"] = numbers(snapshot.misfit[some], 6)
        data["threshold"] = snapshot.moment_tolerance
        data["thresholdLabel"] = snapshot.moment_tolerance and significant(
            snapshot.moment_tolerance
        )
    if "grid" in panels:
        data["evidence"] = _evidence_rows(snapshot, study.spacing)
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
