"""A run as frames: each snapshot joined with the truth and reduced to what a picture needs."""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
import pandas as pd

from bai_core.algorithms.estimates import deficits
from bai_core.algorithms.interface import Round
from bai_core.arrays import Bools, Floats
from bai_core.engine.guarantees import on_continuum
from bai_core.model.boxes import contain, volume, whole_cube
from bai_core.story import narration
from bai_core.studies.study import Study
from bai_core.words import amount


@dataclass(frozen=True, eq=False)
class Region:
    """A set of surviving α. Frames share one for as long as it does not change."""

    boxes: Floats  # each candidate of a finite set owns the box round it
    share: float  # of all α
    band: Floats  # (2, n): least and most that any surviving α puts in each cell
    holds_truth: bool
    contenders: Bools  # (K,): arms that are truly best at some surviving α


@dataclass(frozen=True, eq=False)
class Frame:
    sentence: str
    arms_alive: Bools
    region: Region
    snapshot: Round | None = None  # None before the first round
    fallen: Floats | None = None  # boxes dropped in this frame
    total_pulls: int = 0
    total_contexts: int = 0
    line: int = 0  # of Algorithm 1, when a round is shown line by line


def replay(study: Study) -> list[Frame]:
    """The opening frame, then one for each round."""
    problem = study.problem
    plausible = np.ones(len(problem.alphas), dtype=bool)
    if study.algorithm.told_alpha:
        plausible = np.arange(len(plausible)) == problem.true_index
    region = _finite_region(study, plausible)
    if on_continuum(study.algorithm, problem):
        region = replace(region, boxes=whole_cube(problem.dimension))
    frames = [Frame(narration.opening(study), np.ones(problem.arm_count, dtype=bool), region)]
    for snapshot in study.result.rounds:
        last, fallen = frames[-1], snapshot.boxes_dropped
        if snapshot.boxes is not None and not np.array_equal(snapshot.boxes, region.boxes):
            region = _box_region(study, snapshot.boxes)
        elif snapshot.alphas_alive is not None and (snapshot.alphas_alive != plausible).any():
            fallen = _cells(study, plausible & ~snapshot.alphas_alive)
            plausible = snapshot.alphas_alive
            region = _finite_region(study, plausible)
        frames.append(
            Frame(
                narration.sentence(study, snapshot, last.arms_alive),
                snapshot.arms_alive,
                region,
                snapshot,
                fallen,
                last.total_pulls + int(snapshot.spent.pulls.sum()),
                last.total_contexts + snapshot.spent.contexts,
            )
        )
    return frames


def line_by_line(study: Study) -> list[Frame]:
    """A TACTIC run with each round opened into lines 3 to 6 of Algorithm 1."""
    rounds = replay(study)
    frames = [replace(rounds[0], line=1)]
    for before, after in pairwise(rounds):
        snapshot = after.snapshot
        assert snapshot is not None
        waiting = replace(after, arms_alive=before.arms_alive, region=before.region, fallen=None)
        pulls = (
            f"Each of the {before.arms_alive.sum()} live arms gets "
            f"{amount(snapshot.spent.pulls.max())} fresh pulls, reweighted under every surviving α."
        )
        drawn = amount(snapshot.spent.contexts)
        contexts = f"{drawn} bare contexts show how far each α misses the moments."
        arms = narration.arms_clause(study, snapshot, before.arms_alive)
        alphas = narration.alpha_clause(study, snapshot)
        frames += [
            replace(waiting, line=3, sentence=pulls, total_contexts=before.total_contexts),
            replace(waiting, line=4, sentence=contexts),
            replace(waiting, line=5, sentence=f"{arms}.", arms_alive=after.arms_alive),
            replace(after, line=6, sentence=f"Then {alphas}."),
        ]
    return frames


def standings(snapshot: Round) -> Floats:
    """Per arm: lowest and highest estimate, the estimate where it trails least, and its cut-off.

    An arm goes when the third falls to the fourth. Entries that do not apply are NaN.
    """
    estimates = snapshot.estimates
    if snapshot.boxes is not None and snapshot.kept is not None and snapshot.kept.any():
        estimates = estimates[:, snapshot.kept]
    favoured = estimates[np.arange(len(estimates)), deficits(estimates).argmin(axis=1)]
    cutoff = np.full(len(estimates), np.nan)
    if snapshot.gaps is not None and snapshot.arm_tolerance is not None:
        cutoff = favoured + snapshot.gaps - snapshot.arm_tolerance
    ranges = snapshot.intervals
    if ranges is None:
        ranges = np.column_stack([estimates.min(axis=1), estimates.max(axis=1)])
    return np.column_stack([ranges, favoured, cutoff])


def rounds_table(study: Study) -> pd.DataFrame:
    """A row per round, in the scenario's own names and units."""
    names, units = np.array(study.scenario.names), study.scenario.units
    rows = [
        (
            snapshot.t,
            int(snapshot.spent.pulls.sum()),
            snapshot.spent.contexts,
            snapshot.samples,
            None if snapshot.arm_tolerance is None else units.gap(snapshot.arm_tolerance),
            snapshot.moment_tolerance,
            "; ".join(names[frame.arms_alive]),
            frame.region.share,
            frame.region.holds_truth,
            names[snapshot.guess],
            frame.sentence,
        )
        for frame in replay(study)
        if (snapshot := frame.snapshot)
    ]
    columns = (
        "round,arm pulls,bare contexts,samples so far,arm tolerance,moment tolerance,arms alive,"
        "share of α alive,α* alive,best guess,what happened"
    )
    return pd.DataFrame(rows, columns=columns.split(","))


def _cells(study: Study, chosen: Bools) -> Floats:
    reach = study.spacing / 2
    alphas = study.problem.alphas[chosen]
    return np.stack([alphas - reach, alphas + reach], axis=1).clip(0, 1)


def _finite_region(study: Study, alive: Bools) -> Region:
    problem = study.problem
    weights = problem.weights[alive]
    return Region(
        _cells(study, alive),
        float(alive.mean()),
        _band(study, weights, weights),
        problem.true_index is not None and bool(alive[problem.true_index]),
        _contenders(study.true_means[:, alive]),
    )


def _box_region(study: Study, boxes: Floats) -> Region:
    truth = study.problem.true_alpha
    expansion = study.family.expand(boxes)
    centre, radius = expansion.centre, expansion.radius
    return Region(
        boxes,
        volume(boxes),
        _band(study, centre - radius, centre + radius),
        truth is not None and bool(contain(boxes, truth).any()),
        _contenders(study.problem.means(centre)),
    )


def _band(study: Study, least: Floats, most: Floats) -> Floats:
    if not len(least):
        return np.zeros((2, least.shape[1]))
    return (np.array([least.min(axis=0), most.max(axis=0)]) * study.problem.source).clip(0, 1)


def _contenders(means: Floats) -> Bools:
    return np.bincount(means.round(12).argmax(axis=0), minlength=len(means)) > 0
