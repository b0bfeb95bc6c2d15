"""Sets of α as arrays of boxes, shape (count, 2, d): a low and a high corner each."""

from itertools import product

import numpy as np

from bai_core.arrays import Bools, Floats, Ints


def regular_grid(points: int, dimension: int) -> Floats:
    """`points` values per axis across [0, 1]^d, one α per row."""
    axes = np.meshgrid(*[np.linspace(0, 1, points)] * dimension, indexing="ij")
    return np.stack(axes, axis=-1).reshape(-1, dimension)


def whole_cube(dimension: int) -> Floats:
    return np.array([[np.zeros(dimension), np.ones(dimension)]])


def contain(boxes: Floats, alpha: Floats) -> Bools:
    return np.all((boxes[:, 0] <= alpha) & (alpha <= boxes[:, 1]), axis=1)


def covered(boxes: Floats, points: Floats) -> Bools:
    """Whether some box contains each of `points`. Quick when they lie on a lattice."""
    ticks = [np.unique(column) for column in points.T]
    ends = [
        (np.searchsorted(own, boxes[:, 0, axis]), np.searchsorted(own, boxes[:, 1, axis], "right"))
        for axis, own in enumerate(ticks)
    ]
    # Signed marks at a box's corners sum, along every axis, to 1 inside it and 0 outside.
    depth = np.zeros([len(own) + 1 for own in ticks], dtype=np.int64)
    for sides in product((0, 1), repeat=len(ticks)):
        corner = tuple(pair[side] for pair, side in zip(ends, sides, strict=True))
        np.add.at(depth, corner, (-1) ** sum(sides))
    for axis in range(len(ticks)):
        depth = depth.cumsum(axis)
    return depth[tuple(map(np.searchsorted, ticks, points.T))] > 0


def volume(boxes: Floats) -> float:
    return float(np.prod(boxes[:, 1] - boxes[:, 0], axis=1).sum())


def halve(boxes: Floats, axes: Ints) -> Floats:
    """Both halves of each box, cut across its entry of `axes`."""
    rows = np.arange(len(boxes))
    lower, upper = boxes.copy(), boxes.copy()
    lower[rows, 1, axes] = upper[rows, 0, axes] = boxes.mean(axis=1)[rows, axes]
    return np.concatenate([lower, upper])


def cut(boxes: Floats, axis: int, edges: Floats) -> Floats:
    """The pieces left by cutting every box at each of the sorted `edges` along `axis`."""
    low, high = boxes[:, 0, axis], boxes[:, 1, axis]
    # An edge within rounding of a side would leave a sliver.
    margin = 1e-6 * (high - low)
    first = np.searchsorted(edges, low + margin, side="right")
    last = np.maximum(np.searchsorted(edges, high - margin, side="left"), first)
    counts = last - first + 1
    parent = np.repeat(np.arange(len(boxes)), counts)
    edge = first[parent] + np.arange(counts.sum()) - (np.cumsum(counts) - counts)[parent]
    pieces = boxes[parent]
    starts_inside, ends_inside = edge > first[parent], edge < last[parent]
    pieces[starts_inside, 0, axis] = edges[edge[starts_inside] - 1]
    pieces[ends_inside, 1, axis] = edges[edge[ends_inside]]
    return pieces
