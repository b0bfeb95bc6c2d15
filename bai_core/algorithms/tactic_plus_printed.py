"""The paper's Algorithm 2 to the letter. Its balls can cut α* away: see docs/departures.md."""

from collections.abc import Iterator
from itertools import count, product

import numpy as np
from scipy.spatial import KDTree

from bai_core.algorithms.estimates import (
    arm_means,
    best_guess,
    conclude,
    deficits,
    moment_means,
    moment_misfit,
)
from bai_core.algorithms.interface import Estimator, Options, Round, Sampler, View
from bai_core.algorithms.schedule import epsilon, plan_round
from bai_core.arrays import Bools, Floats
from bai_core.model.boxes import cut, whole_cube
from bai_core.model.families import Family

MAX_POINTS = 2048
# Line 5 takes a minimum over all of R_t. We take it over the centres of pieces this fine.
_FIRST_PIECES = {1: 64, 2: 16}


def play(view: View, family: Family, sampler: Sampler, options: Options) -> Iterator[Round]:
    arms, boxes = np.ones(view.arm_count, dtype=bool), whole_cube(family.dimension)
    for axis in range(family.dimension):
        boxes = cut(boxes, axis, np.linspace(0, 1, _FIRST_PIECES[family.dimension] + 1))
    for t in count(1):
        plan = plan_round(view, options, t, arms.sum(), peak=1.0)
        batch = sampler.draw(arms * plan.pulls, float(plan.contexts))

        net = net_near(boxes, epsilon(t) ** (1 / options.beta), epsilon(t))
        kept = np.ones(len(boxes), dtype=bool)
        if net is not None:
            fails = moment_misfit(view, batch, family.weights(net)) >= plan.moment_tolerance
            boxes, kept = outside_balls(boxes, net[fails], epsilon(t))
        centres = boxes.mean(axis=1)
        weights = family.weights(centres)
        means, moments = arm_means(batch, weights, plan.centre), moment_means(view, batch, weights)
        misfit = view.misfit(moments)
        kept_closest = not kept.any()
        kept[misfit.argmin()] |= kept_closest

        behind = deficits(means)
        gaps, worst = behind.min(axis=1), behind[:, kept].max(axis=1)
        arms = arms & (gaps < plan.arm_tolerance)
        guess = best_guess(view, means[:, kept], moments[kept])
        status, guess = conclude(arms, worst, plan.arm_tolerance, options.slack, guess)
        yield Round(
            t,
            batch.spent,
            arms,
            guess,
            means,
            status,
            alphas=centres,
            kept=kept,
            boxes=boxes[kept],
            boxes_dropped=boxes[~kept],
            gaps=gaps,
            arm_tolerance=plan.arm_tolerance,
            misfit=misfit,
            moment_tolerance=float(plan.moment_tolerance),
            kept_closest=kept_closest,
            capped=net is None,
            estimator=Estimator(plan.centre),
        )
        boxes = boxes[kept]


def net_near(boxes: Floats, mesh: float, radius: float) -> Floats | None:
    """The points of the sparsest `mesh`-net, (2i + 1)·mesh, whose balls touch `boxes`.

    None when there are too many points or boxes to go on.
    """
    if mesh < 1e-15 or len(boxes) > MAX_POINTS:
        return None
    top = np.ceil(1 / (2 * mesh)) - 1
    first = np.clip(np.floor((boxes[:, 0] - radius - mesh) / (2 * mesh)) + 1, 0, top)
    last = np.clip(np.ceil((boxes[:, 1] + radius - mesh) / (2 * mesh)) - 1, first, top)
    spans = (last - first).max(axis=0) + 1
    if spans.prod() * len(boxes) > 64 * MAX_POINTS:
        return None
    offsets = np.array(list(product(*(range(int(span)) for span in spans))))
    indices = np.minimum(first[:, None] + offsets, last[:, None]).reshape(-1, boxes.shape[2])
    net = np.minimum((2 * np.unique(indices, axis=0) + 1) * mesh, 1.0)
    return net if len(net) <= MAX_POINTS else None


def outside_balls(boxes: Floats, centres: Floats, radius: float) -> tuple[Floats, Bools]:
    """`boxes` cut along the sup-norm balls round `centres`, and which pieces lie outside all."""
    if not len(centres):
        return boxes, np.ones(len(boxes), dtype=bool)
    for axis in range(boxes.shape[2]):
        sides = np.concatenate([centres[:, axis] - radius, centres[:, axis] + radius])
        boxes = cut(boxes, axis, np.unique(sides.round(14)))
    distance, _ = KDTree(centres).query(boxes.mean(axis=1), p=np.inf)
    return boxes, np.asarray(distance) > radius
