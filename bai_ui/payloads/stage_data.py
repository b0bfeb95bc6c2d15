"""The data behind the stage: enough for the browser to reweight a run's samples by any α."""

import base64
from itertools import zip_longest

import numpy as np

from bai_core.arrays import Floats
from bai_core.story import captions, narration
from bai_core.story.dots import dots
from bai_core.story.replay import Frame, replay
from bai_core.story.reweighting import RoundEstimates, estimate_rows
from bai_core.story.tour import tour
from bai_core.studies.study import Study
from bai_core.words import amount
from bai_ui.payloads.cards_data import curves_data, standing
from bai_ui.payloads.scene import Json, numbers, outline, verdict_tone

_MOST_FACTS = 5  # more would cover the picture


def stage_data(study: Study) -> Json:
    problem, frames, rows = study.problem, replay(study), estimate_rows(study)
    # Late rounds repeat themselves, so each row and region is sent once and frames point at it.
    table: dict[str, int] = {}
    regions = list(dict.fromkeys(frame.region for frame in frames))

    def pointer(row: Floats) -> int:
        packed = base64.b64encode(row.astype("<f4").tobytes()).decode()
        return table.setdefault(packed, len(table))

    def described(before: Frame | None, frame: Frame, own: RoundEstimates | None) -> Json:
        data = _frame(study, before, frame) | {"region": regions.index(frame.region)}
        if own is None:
            return data
        return data | {"arms": list(map(pointer, own.arms)), "shares": pointer(own.shares)}

    # The opening frame shows the first round's samples, before anything is made of them.
    with_rows = zip_longest([None, *frames[:-1]], frames, [*rows[:1], *rows])
    return curves_data(study.scenario) | {
        "frames": [described(*each) for each in with_rows],
        "rows": list(table),
        "centre": rows[0].centre if rows else 0,
        "regions": [outline(region.boxes) for region in regions],
        "dots": [
            [rounds.tolist(), cells.tolist(), numbers(outcomes, 3)]
            for rounds, cells, outcomes in dots(study)
        ],
        "yesNo": problem.bernoulli,
        "sigma": problem.sigma,
        "guess": _guess(study),
        "facts": _facts(study),
        "known": captions.known(study.scenario),
        "trueMeans": numbers(problem.target_means, 9),
        "standing": standing(study),
        "algorithm": study.algorithm.title,
        "promise": narration.promise(study),
        "verdict": {
            "caption": captions.ending(study),
            "exact": narration.verdict(study),
            "tone": verdict_tone(study),
        },
        "tour": [stop._asdict() for stop in tour(study, frames)],
    }


def _frame(study: Study, before: Frame | None, frame: Frame) -> Json:
    snapshot = frame.snapshot
    first_pulls = sum(int(each.spent.pulls.sum()) for each in study.result.rounds[:1])
    data: Json = {
        "t": snapshot.t if snapshot else 0,
        "samples": float(snapshot.samples) if snapshot else 0,
        "spent": amount(snapshot.samples if snapshot else 0),
        "pulls": amount(frame.total_pulls if snapshot else first_pulls),
        "contexts": amount(frame.total_contexts),
        "alive": frame.arms_alive.tolist(),
        "caption": captions.caption(study, before, frame),
        "exact": frame.sentence,
    }
    if snapshot is None:
        return data
    data["tolerance"] = snapshot.arm_tolerance
    if snapshot.alphas is not None:
        misfit = np.zeros(len(snapshot.alphas)) if snapshot.misfit is None else snapshot.misfit
        if snapshot.kept is not None and snapshot.kept.any():
            misfit = np.where(snapshot.kept, misfit, np.inf)
        data["fitted"] = snapshot.alphas[misfit.argmin()].tolist()
    return data


def _guess(study: Study) -> Json:
    """The family of weights, and the landmarks of α."""
    problem, family = study.problem, study.family
    ends = problem.weights[[0, -1]]
    neutral = np.abs(problem.weights - 1) @ problem.source
    # With no shift every α is neutral, and the handle should not start at an end.
    middling = 1e-9 * np.abs(problem.alphas - 0.5).sum(axis=1)
    start = int((neutral + middling).argmin())
    return {
        "dimension": problem.dimension,
        "labels": family.labels,
        "recipe": {name: np.asarray(part).tolist() for name, part in family.recipe().items()},
        "first": None if problem.continuous else ends[0].tolist(),
        "start": problem.alphas[start].tolist(),
        "neutral": bool(neutral[start] < 0.01 < neutral.max()),
        "truth": None if problem.true_alpha is None else problem.true_alpha.tolist(),
        "ends": [_leaning(study, weights) for weights in ends],
        "ignored": study.algorithm.ignores_alpha,
    }


def _leaning(study: Study, weights: Floats) -> str:
    """Whom these weights favour."""
    scenario, source = study.scenario, study.problem.source
    gains = (weights / (weights @ source or 1) - 1) * source
    if np.abs(gains).sum() < 0.01:
        return ""
    if scenario.groups:
        return scenario.groups[gains.argmax()]
    drift = gains @ scenario.x
    if abs(drift) < 0.02:
        return ""
    return f"{'higher' if drift > 0 else 'lower'} {scenario.story.context}"


def _facts(study: Study) -> list[Json]:
    """Each known moment: its function, its value, and how to read it in the story's terms."""
    scenario, facts = study.scenario, []
    for moment in scenario.moments[:_MOST_FACTS]:
        fact: Json = {"kind": moment, "name": scenario.moment_name(moment)}
        if moment != "shares":
            row = scenario.moment_row(moment)
            fact |= {"row": numbers(row, 6), "known": float(row @ study.problem.target)}
        facts.append(fact | {"blurred": scenario.strength < 1})
    return facts
