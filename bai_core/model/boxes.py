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


def joined(boxes: Floats) -> Floats:
    """The same set in fewer boxes: those that touch in a line become one."""
    count, _, dimension = boxes.shape
    for axis in range(dimension if count else 0):
        across = np.delete(boxes, axis, axis=2).reshape(len(boxes), 2 * dimension - 2)
        order = np.lexsort((boxes[:, 0, axis], *across.T))
        boxes, across = boxes[order], across[order]
        low, high = boxes[:, :, axis].T
        line = np.append(0, (across[1:] != across[:-1]).any(axis=1).cumsum())
        # Each line is moved clear of the last, so that one running maximum serves for all.
        shift = line * (high.max() - low.min() + 1)
        apart = (low + shift)[1:] > np.maximum.accumulate(high + shift)[:-1] + 1e-9
        starts = np.flatnonzero(np.append(True, apart))
        boxes = boxes[starts]
        boxes[:, 1, axis] = np.maximum.reduceat(high, starts)
    return boxes


def on_lattice(boxes: Floats, units: int) -> Floats:
    """Few boxes, with sides at whole 1/`units`, that cover `boxes` and do not overlap.

    >>> on_lattice(np.array([[[0.1], [0.3]], [[0.4], [0.6]]]), 4).tolist()
    [[[0.0], [0.75]]]
    """
    scaled = (boxes * units).round(6).clip(0, units)
    low = np.minimum(np.floor(scaled[:, 0]), units - 1)
    whole = np.stack([low, np.maximum(np.ceil(scaled[:, 1]), low + 1)], axis=1)
    if boxes.shape[2] == 2 and len(whole):
        # Cut into strips one unit wide, in which those that overlap can be joined.
        whole = cut(whole, 1, np.arange(units + 1.0))
    return joined(whole) / units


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
