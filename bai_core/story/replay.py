"""A run as frames: each snapshot joined with the truth and reduced to what a picture needs."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from bai_core.algorithms.estimates import deficits
from bai_core.algorithms.interface import Round
from bai_core.arrays import Bools, Floats
from bai_core.engine.guarantees import on_continuum
from bai_core.model.boxes import contain, volume, whole_cube
from bai_core.story import narration
from bai_core.story.gauges import Misfit, misfit_units
from bai_core.studies.subject import Subject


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


def replay(subject: Subject) -> list[Frame]:
    """The opening frame, then one for each round."""
    problem = subject.problem
    plausible = np.ones(len(problem.alphas), dtype=bool)
    if subject.algorithm.told_alpha:
        plausible = np.arange(len(plausible)) == problem.true_index
    region = _finite_region(subject, plausible)
    if on_continuum(subject.algorithm, problem):
        region = replace(region, boxes=whole_cube(problem.dimension))
    frames = [Frame(narration.opening(subject), np.ones(problem.arm_count, dtype=bool), region)]
    for snapshot in subject.result.rounds:
        last, fallen = frames[-1], snapshot.boxes_dropped
        if snapshot.boxes is not None and not np.array_equal(snapshot.boxes, region.boxes):
            region = _box_region(subject, snapshot.boxes)
        elif snapshot.alphas_alive is not None and (snapshot.alphas_alive != plausible).any():
            fallen = _cells(subject, plausible & ~snapshot.alphas_alive)
            plausible = snapshot.alphas_alive
            region = _finite_region(subject, plausible)
        frames.append(
            Frame(
                narration.sentence(subject, snapshot, last.arms_alive),
                snapshot.arms_alive,
                region,
                snapshot,
                fallen,
                last.total_pulls + int(snapshot.spent.pulls.sum()),
                last.total_contexts + snapshot.spent.contexts,
            )
        )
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


def rounds_table(subject: Subject) -> pd.DataFrame:
    """A row per round, in the setting's own names and units."""
    names, units = np.array(subject.setting.names), subject.setting.units
    misfit = misfit_units(subject) or Misfit(1)
    rows = [
        (
            snapshot.t,
            int(snapshot.spent.pulls.sum()),
            snapshot.spent.contexts,
            snapshot.samples,
            None if snapshot.arm_tolerance is None else units.gap(snapshot.arm_tolerance),
            snapshot.moment_tolerance and misfit.scale * snapshot.moment_tolerance,
            "; ".join(names[frame.arms_alive]),
            frame.region.share,
            frame.region.holds_truth,
            names[snapshot.guess],
            frame.sentence,
        )
        for frame in replay(subject)
        if (snapshot := frame.snapshot)
    ]
    columns = (
        "round,pulls,bare contexts,samples so far,outcome tolerance,moment tolerance,still in,"
        "share of α alive,α* alive,best guess,what happened"
    )
    table = pd.DataFrame(rows, columns=columns.split(","))
    headings = {"outcome tolerance": units.gap_symbol, "moment tolerance": misfit.heading}
    table = table.rename(columns={old: f"{old} ({unit})" for old, unit in headings.items() if unit})
    return subject.setting.basis.mark(table)


def _cells(subject: Subject, chosen: Bools) -> Floats:
    reach = subject.spacing / 2
    alphas = subject.problem.alphas[chosen]
    return np.stack([alphas - reach, alphas + reach], axis=1).clip(0, 1)


def _finite_region(subject: Subject, alive: Bools) -> Region:
    problem = subject.problem
    weights = problem.weights[alive]
    return Region(
        _cells(subject, alive),
        float(alive.mean()),
        _band(subject, weights, weights),
        problem.true_index is not None and bool(alive[problem.true_index]),
        _contenders(subject.true_means[:, alive]),
    )


def _box_region(subject: Subject, boxes: Floats) -> Region:
    truth = subject.problem.true_alpha
    expansion = subject.family.expand(boxes)
    centre, radius = expansion.centre, expansion.radius
    return Region(
        boxes,
        volume(boxes),
        _band(subject, centre - radius, centre + radius),
        truth is not None and bool(contain(boxes, truth).any()),
        _contenders(subject.problem.means(centre)),
    )


def _band(subject: Subject, least: Floats, most: Floats) -> Floats:
    if not len(least):
        return np.zeros((2, least.shape[1]))
    return (np.array([least.min(axis=0), most.max(axis=0)]) * subject.problem.source).clip(0, 1)


def _contenders(means: Floats) -> Bools:
    return np.bincount(means.round(12).argmax(axis=0), minlength=len(means)) > 0
