"""Where α* may still be: some rows of a finite table, or boxes of a continuum."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from bai_core.algorithms.interface import Round, View
from bai_core.algorithms.pooled.candidates import Candidates
from bai_core.algorithms.splitting import to_halve
from bai_core.arrays import Bools, Floats, Ints
from bai_core.model.boxes import halve, whole_cube
from bai_core.model.families import Family

MAX_BOXES = 1024
# A box is halved until its stretch is under both COARSEST and FINENESS·√(G/samples).
COARSEST = 0.1
FINENESS = 1.5


@dataclass(frozen=True, eq=False)
class FiniteRegion:
    view: View
    rows: Ints

    @cached_property
    def candidates(self) -> Candidates:
        return Candidates.points(self.view.weights[self.rows])

    def narrowed(self, kept: Bools, samples: float, pressing: Bools) -> tuple["FiniteRegion", Ints]:
        """What is left of the region, and the present candidate that each new one comes from."""
        region = self if kept.all() else FiniteRegion(self.view, self.rows[kept])
        return region, np.flatnonzero(kept)

    def mark(self, snapshot: Round, kept: Bools) -> Round:
        alive = np.zeros(len(self.view.alphas), dtype=bool)
        alive[self.rows] = kept
        return replace(snapshot, alphas=self.view.alphas[self.rows], kept=kept, alphas_alive=alive)


@dataclass(frozen=True, eq=False)
class Boxes:
    family: Family
    boxes: Floats
    capped: bool = False

    @cached_property
    def candidates(self) -> Candidates:
        return Candidates.boxes(self.family.expand(self.boxes))

    def narrowed(self, kept: Bools, samples: float, pressing: Bools) -> tuple["Boxes", Ints]:
        """Boxes shrink as the standard error does, so that their width never costs much."""
        peak = self.candidates.peaks[kept].min()
        finest = min(COARSEST, FINENESS * math.sqrt(peak / samples))
        region, parents = split(self.family, self.boxes[kept], finest, pressing[kept])
        if kept.all() and len(parents) == len(kept) and region.capped == self.capped:
            region = self  # with its tables
        return region, np.flatnonzero(kept)[parents]

    def mark(self, snapshot: Round, kept: Bools) -> Round:
        return replace(
            snapshot,
            alphas=self.boxes.mean(axis=1),
            kept=kept,
            boxes=self.boxes[kept],
            boxes_dropped=self.boxes[~kept],
            capped=self.capped,
        )


Region = FiniteRegion | Boxes


def whole_region(view: View) -> Region:
    if view.continuous and view.family is not None:
        return split(view.family, whole_cube(view.family.dimension), COARSEST)[0]
    return FiniteRegion(view, np.flatnonzero(view.plausible))


def split(
    family: Family, boxes: Floats, finest: float, pressing: Bools | None = None
) -> tuple[Boxes, Ints]:
    """Halve the boxes whose stretch passes `finest`, widest first, and name each one's parent."""
    parents = np.arange(len(boxes))
    while True:
        sides = family.stretch(boxes)
        stretch = sides.sum(axis=1)
        urgent = np.ones(len(boxes), dtype=bool) if pressing is None else pressing[parents]
        widest = np.where(urgent, stretch[urgent].max(initial=0), stretch.max())
        wide = stretch > np.maximum(finest, widest / 1.5)
        chosen = to_halve(wide, stretch, urgent, len(boxes), MAX_BOXES)
        if not len(chosen):
            return Boxes(family, boxes, capped=bool((wide & urgent).any())), parents
        halves = halve(boxes[chosen], sides[chosen].argmax(axis=1))
        boxes = np.concatenate([np.delete(boxes, chosen, axis=0), halves])
        parents = np.concatenate([np.delete(parents, chosen), np.tile(parents[chosen], 2)])
