"""The data behind the stage: each step of a run, and enough to show it at any α."""

from typing import NotRequired, TypedDict

import numpy as np

from bai_core.arrays import Floats
from bai_core.story import captions, flags, narration
from bai_core.story.dots import dots
from bai_core.story.staging import BOX_UNITS, Staging, Step
from bai_core.story.tour import tour
from bai_core.studies.subject import Subject
from bai_core.words import amount
from bai_ui.payloads.cards_data import Knots, Standing, knots, standing
from bai_ui.payloads.flag_data import ToldData, told_data
from bai_ui.payloads.packing import Numbers, Packed, Phrases, numbers, pack
from bai_ui.payloads.scene import (
    GaugeData,
    Labelling,
    Tone,
    gauge_data,
    labelling,
    verdict_tone,
)
from bai_ui.payloads.stage_estimates import EstimatesData, estimates_data

_MOST_FACTS = 5  # more would cover the picture
_SYMBOLS = ("H_ν", "moments", "α*", "α", "δ", "τ")  # those that the stage's words use


class FrameData(TypedDict):
    samples: int
    counts: tuple[str, str, str]  # samples, pulls and bare contexts so far
    alive: list[int]  # 1 or 0
    caption: str  # packed by `Phrases`, as is the next
    exact: str
    alpha: list[float]
    region: int
    tolerance: NotRequired[float]
    rescues: NotRequired[list[tuple[int, str, list[float]]]]  # an arm, its remark and its α


class GuessData(TypedDict):
    """The landmarks of α."""

    dimension: int
    labels: tuple[str, ...]
    gauges: list[GaugeData]
    spacing: float
    start: list[float]
    neutral: bool  # whether `start` alone leaves the samples as they are
    truth: list[float] | None
    ends: list[str]  # whom each end favours
    idle: str | None  # why α changes nothing, if so


class FactData(TypedDict):
    kind: str
    name: str
    known: float | None  # at the truth. None for the shares, which are the target's heights
    flagged: bool
    blurred: bool
    told: NotRequired[ToldData]  # unless it is exact


class VerdictData(TypedDict):
    caption: str
    exact: str
    aside: str  # unless there is more to remark on
    tone: Tone
    pick: int


class StopData(TypedDict):
    idea: str
    text: str
    step: int


class StageData(Labelling):
    source: Packed  # densities, which average 1
    target: Packed
    rewards: Packed
    knots: Knots
    frames: list[FrameData]
    wordings: list[tuple[str, ...]]
    remarks: dict[str, str]
    overshoot: list[str]
    grain: float
    estimates: EstimatesData
    regions: list[list[list[int]]]  # boxes, in `boxUnits`
    boxUnits: int
    dots: list[tuple[list[int], list[int], Numbers]]  # each arm's rounds, cells and outcomes
    yesNo: bool
    sigma: float
    guess: GuessData
    facts: list[FactData]
    survey: NotRequired[str]  # how many people gave the flags their width
    known: str
    trueMeans: Numbers
    standing: Standing
    algorithm: str
    promise: str
    verdict: VerdictData
    tour: list[StopData]


def stage_data(subject: Subject) -> StageData:
    staging, phrases = Staging(subject), Phrases()
    problem, setting, labels = subject.problem, subject.setting, labelling(subject.setting)
    # Late rounds change nothing, so each region is sent once and frames point at it.
    regions = {step.boxes.tobytes(): step.boxes for step in staging.steps}
    frames = [
        _frame(subject, step, phrases, list(regions).index(step.boxes.tobytes()))
        for step in staging.steps[:-1]
    ]
    units = BOX_UNITS[problem.dimension]
    flag = captions.flagged(setting)
    shown = [n for n in range(len(setting.facts)) if n < _MOST_FACTS or n == flag]
    facts = [setting.facts[n] for n in shown]
    used = (*_SYMBOLS, "δ′") if setting.survey else _SYMBOLS
    labels["glossary"] = {key: text for key, text in labels["glossary"].items() if key in used}
    source, target = setting.source * setting.cells, setting.target * setting.cells
    data: StageData = {
        **labels,
        "source": pack(source, 0 if problem.weights.max() > 1e30 else 2.0**-24 * source.max()),
        "target": pack(target, 1e-4 * target.max()),
        "rewards": pack(setting.rewards, 1e-4 * np.ptp(labels["rewardRange"])),
        "knots": knots(setting),
        "frames": frames,
        "wordings": phrases.wordings,
        "remarks": captions.remarks(subject),
        "overshoot": captions.overshoot(subject),
        "grain": staging.grain,
        "estimates": estimates_data(staging, [fact for fact in facts if fact.kind != "shares"]),
        "regions": [_corners(units * boxes) for boxes in regions.values()],
        "boxUnits": units,
        "dots": [
            (rounds.tolist(), cells.tolist(), numbers(outcomes, 3))
            for rounds, cells, outcomes in dots(subject)
        ],
        "yesNo": problem.bernoulli,
        "sigma": problem.sigma,
        "guess": _guess(staging),
        "facts": [_fact(subject, n, n == flag) for n in shown],
        "known": setting.known,
        "trueMeans": numbers(problem.target_means, 9),
        "standing": standing(subject),
        "algorithm": subject.algorithm.title,
        "promise": narration.promise(subject),
        "verdict": {
            "caption": staging.steps[-1].caption,
            "exact": narration.verdict(subject),
            "aside": captions.aside(subject),
            "tone": verdict_tone(subject),
            "pick": subject.result.arm,
        },
        "tour": [{"idea": idea, "text": text, "step": step} for idea, text, step in tour(staging)],
    }
    if setting.survey:
        data["survey"] = amount(setting.survey)
    return data


def _frame(subject: Subject, step: Step, phrases: Phrases, region: int) -> FrameData:
    frame, snapshot = step.frame, step.frame.snapshot
    first_pulls = sum(int(each.spent.pulls.sum()) for each in subject.result.rounds[:1])
    samples, pulls = (snapshot.samples, frame.total_pulls) if snapshot else (0, first_pulls)
    data: FrameData = {
        "samples": samples,
        "counts": (amount(samples), amount(pulls), amount(frame.total_contexts)),
        "alive": frame.arms_alive.astype(int).tolist(),
        "caption": phrases.pack(step.caption),
        "exact": phrases.pack(frame.sentence),
        "alpha": step.alpha.round(12).tolist(),
        "region": region,
    }
    if step.tolerance:
        data["tolerance"] = float(f"{step.tolerance:.7g}")
    if step.rescues:
        data["rescues"] = [
            (arm, remark, alpha.round(12).tolist()) for arm, (alpha, remark) in step.rescues.items()
        ]
    return data


def _corners(boxes: Floats) -> list[list[int]]:
    return boxes.round().astype(int).reshape(-1, 2 * boxes.shape[2]).tolist()


def _guess(staging: Staging) -> GuessData:
    subject, problem = staging.subject, staging.subject.problem
    return {
        "dimension": problem.dimension,
        "labels": subject.family.labels,
        "gauges": list(map(gauge_data, staging.meaning.gauges)),
        "spacing": subject.spacing,
        "start": staging.start.tolist(),
        "neutral": bool(staging.neutrality.min() < 0.01 < staging.neutrality.max()),
        "truth": None if problem.true_alpha is None else problem.true_alpha.tolist(),
        "ends": [_leaning(subject, weights) for weights in problem.weights[[0, -1]]],
        "idle": captions.idleness(subject) if staging.idle else None,
    }


def _leaning(subject: Subject, weights: Floats) -> str:
    """Whom these weights favour."""
    setting, source = subject.setting, subject.problem.source
    gains = (weights / (weights @ source or 1) - 1) * source
    if np.abs(gains).sum() < 0.01:
        return ""
    if setting.groups:
        return setting.groups[gains.argmax()]
    drift = gains @ setting.x
    if abs(drift) < 0.02:
        return ""
    return f"{'higher' if drift > 0 else 'lower'} {setting.story.context}"


def _fact(subject: Subject, index: int, flagged: bool) -> FactData:
    fact, problem = subject.setting.facts[index], subject.problem
    data: FactData = {
        "kind": fact.kind,
        "name": fact.name,
        "known": None if fact.kind == "shares" else float(fact.row @ problem.target),
        "flagged": flagged,
        "blurred": subject.setting.blurred,
    }
    if problem.with_exact_moments() is not problem and not flags.is_exact(subject.told[index]):
        data["told"] = told_data(subject, index, tipped=flagged)
    return data
