"""TACTIC+ on a continuum of α, kept as boxes. docs/proofs/tactic-plus.md has the proof."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from bai_core.algorithms import tactic_plus_printed
from bai_core.algorithms.estimates import (
    arm_means,
    conclude,
    leader,
    moment_misfit,
    moment_rows,
    reward_rows,
)
from bai_core.algorithms.interface import Algorithm, Estimator, Options, Round, Sampler, View
from bai_core.algorithms.schedule import epsilon, plan_round
from bai_core.arrays import Floats
from bai_core.model.boxes import halve, whole_cube
from bai_core.model.families import Expansion, Family
from bai_core.model.noise import NOISES

MAX_BOXES = 1024
START_STRETCH = 0.5


class Carving(NamedTuple):
    kept: Floats
    dropped: Floats
    capped: bool


def play(view: View, sampler: Sampler, options: Options) -> Iterator[Round]:
    family = view.family
    assert family is not None
    if options.constants == "printed":
        yield from tactic_plus_printed.play(view, family, sampler, options)
        return
    arms, boxes = np.ones(view.arm_count, dtype=bool), first_boxes(family)
    expansion = family.expand(boxes)
    for t in count(1):
        peak = (expansion.centre + expansion.radius).max()
        plan = plan_round(view, options, t, arms.sum(), peak)
        batch = sampler.draw(arms * plan.pulls, float(plan.contexts))
        rows = moment_rows(view, batch)
        tolerance = float(plan.moment_tolerance)
        carving = carve(family, boxes, rows, view.target_moments, tolerance, 8 * epsilon(t))
        boxes = carving.kept

        centres = np.concatenate([boxes, carving.dropped]).mean(axis=1)
        weights = family.weights(centres)
        means = arm_means(batch, weights, plan.centre)
        misfit = moment_misfit(view, batch, weights)
        gaps, status, guess = None, None, leader(means, misfit)
        if len(boxes):
            expansion = family.expand(boxes)
            gaps, worst = np.full((2, view.arm_count), np.inf)
            gaps[arms], worst[arms] = deficit_bounds(
                expansion, reward_rows(batch, plan.centre)[arms]
            )
            arms = arms & (gaps < plan.arm_tolerance)
            guess = leader(means[:, : len(boxes)], misfit[: len(boxes)])
            status, guess = conclude(arms, worst, plan.arm_tolerance, options.slack, guess)
        yield Round(
            t,
            batch.spent,
            arms,
            guess,
            means,
            status if len(boxes) else "no_fit",
            alphas=centres,
            kept=np.arange(len(centres)) < len(boxes),
            boxes=boxes,
            boxes_dropped=carving.dropped,
            gaps=gaps,
            arm_tolerance=plan.arm_tolerance,
            misfit=misfit,
            moment_tolerance=tolerance,
            capped=carving.capped,
            peak=max(float(peak), 1.0),
            estimator=Estimator(plan.centre),
        )


def first_boxes(family: Family) -> Floats:
    """Split before any sample, or the bound on the largest weight is astronomical."""
    boxes = whole_cube(family.dimension)
    while family.stretch(boxes[:1]).sum() > START_STRETCH and 2 * len(boxes) <= MAX_BOXES:
        boxes = halve(boxes, family.stretch(boxes).argmax(axis=1))
    return boxes


def carve(
    family: Family,
    boxes: Floats,
    rows: Floats,
    target_moments: Floats,
    tolerance: float,
    finest: float,
) -> Carving:
    """Drop boxes where ∇̂ ≥ `tolerance` throughout, and split those too wide to tell.

    A box is also split while its r exceeds `finest`: moments that say little never force a
    split, yet the arms still need narrow boxes.
    """
    settled, dropped, capped = boxes[:0], boxes[:0], False
    while len(boxes):
        expansion = family.expand(boxes)
        errors, reach = np.abs(expansion.centre @ rows.T - target_moments), expansion.reach(rows)
        fails = np.maximum(errors - reach, 0).mean(axis=1) >= tolerance
        dropped = np.concatenate([dropped, boxes[fails]])
        boxes, doubt = boxes[~fails], reach[~fails].mean(axis=1)
        stretch = family.stretch(boxes)
        coarse = stretch.sum(axis=1) > finest
        wide = np.flatnonzero((doubt > tolerance / 2) | coarse)
        room = MAX_BOXES - len(settled) - len(boxes)
        capped |= len(wide) > room
        chosen = wide[np.argsort(-stretch[wide].sum(axis=1), kind="stable")[:room]]
        settled = np.concatenate([settled, np.delete(boxes, chosen, axis=0)])
        boxes = halve(boxes[chosen], stretch[chosen].argmax(axis=1))
    return Carving(settled, dropped, capped)


def deficit_bounds(expansion: Expansion, rows: Floats) -> tuple[Floats, Floats]:
    """Bounds from below and above, over all boxes, on how far each arm trails the leader."""
    means = expansion.centre @ rows.T
    least, most = np.empty((2, len(rows)))
    for arm, row in enumerate(rows):
        ahead, reach = means - means[:, [arm]], expansion.reach(rows - row)
        least[arm], most[arm] = (ahead - reach).max(axis=1).min(), (ahead + reach).max()
    return least, most


ALGORITHM = Algorithm(
    "tactic+",
    "TACTIC+",
    "TACTIC on a whole continuum of α, which it carves into boxes.",
    play,
    proof="proofs/tactic-plus.md",
    noises=NOISES,
    has_printed_form=True,
    needs_continuum=True,
)
