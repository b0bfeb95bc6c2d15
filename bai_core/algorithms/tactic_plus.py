"""TACTIC+ on a continuum of α, kept as boxes. docs/proofs/tactic-plus.md has the proof."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from bai_core.algorithms import tactic_plus_printed
from bai_core.algorithms.estimates import (
    arm_means,
    best_guess,
    conclude,
    moment_means,
    moment_rows,
    reward_rows,
)
from bai_core.algorithms.interface import Algorithm, Estimator, Options, Round, Sampler, View
from bai_core.algorithms.schedule import epsilon, plan_round
from bai_core.algorithms.splitting import contested, to_halve
from bai_core.arrays import Floats
from bai_core.model.boxes import halve, whole_cube
from bai_core.model.families import Expansion, Family
from bai_core.model.noise import NOISES
from bai_core.model.widths import beyond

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
        rows, rewards = moment_rows(view, batch), reward_rows(batch, plan.centre)[arms]
        tolerance = float(plan.moment_tolerance)
        carving = carve(view, boxes, rows, rewards, tolerance, 8 * epsilon(t))
        boxes = carving.kept

        centres = np.concatenate([boxes, carving.dropped]).mean(axis=1)
        weights = family.weights(centres)
        means = arm_means(batch, weights, plan.centre)
        moments = moment_means(view, batch, weights)
        gaps, status, guess = None, None, best_guess(view, means, moments)
        if len(boxes):
            expansion = family.expand(boxes)
            gaps, worst = np.full((2, view.arm_count), np.inf)
            gaps[arms], worst[arms] = deficit_bounds(expansion, rewards)
            arms = arms & (gaps < plan.arm_tolerance)
            guess = best_guess(view, means[:, : len(boxes)], moments[: len(boxes)])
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
            misfit=view.misfit(moments),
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
    view: View,
    boxes: Floats,
    rows: Floats,
    rewards: Floats,
    tolerance: float,
    finest: float,
) -> Carving:
    """Drop boxes where ∇̂ ≥ `tolerance` throughout, and split those too wide to tell.

    A box is also split while its r exceeds `finest`: moments that say little never force a
    split, yet the arms still need narrow boxes.
    """
    family = view.family
    assert family is not None
    settled, dropped, capped, leader = boxes[:0], boxes[:0], False, None
    while len(boxes):
        expansion = family.expand(boxes)
        moments, reach = expansion.centre @ rows.T, expansion.reach(rows)
        errors = np.abs(beyond(moments - view.target_moments, view.within))
        fails = np.maximum(errors - reach, 0).mean(axis=1) >= tolerance
        pressing = np.ones(len(boxes), dtype=bool)
        if view.has_width:
            if leader is None:
                leader = int((rewards @ expansion.centre[view.closest(moments)]).argmax())
            pressing = contested(expansion, rewards, leader)
        dropped = np.concatenate([dropped, boxes[fails]])
        boxes, doubt, pressing = boxes[~fails], reach[~fails].mean(axis=1), pressing[~fails]
        stretch = family.stretch(boxes)
        wide = (doubt > tolerance / 2) | (stretch.sum(axis=1) > finest)
        held = len(settled) + len(boxes)
        chosen = to_halve(wide, stretch.sum(axis=1), pressing, held, MAX_BOXES)
        capped |= bool((wide & pressing).sum() > pressing[chosen].sum())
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
    heeds_widths=True,
)
