"""What the stage shows, as a pure function of the run, the step and the user's α.

web/stage/still.js is its twin in the browser, and a test holds the two together.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from bai_core.algorithms.estimates import deficits
from bai_core.algorithms.interface import Round
from bai_core.arrays import Bools, Floats
from bai_core.model.boxes import contain, covered, on_lattice
from bai_core.story import captions
from bai_core.story.gauges import meaning_of
from bai_core.story.replay import Frame, Region, replay
from bai_core.story.reweighting import Reported, RoundEstimates, alphas_tried, estimates_of
from bai_core.studies.subject import Subject

# The possible α are drawn on a lattice this fine, on which every notch of the handle falls.
BOX_UNITS = {1: 61_440, 2: 160}


class Rescue(NamedTuple):
    """The α that is kindest to an arm, and so keeps it in."""

    alpha: Floats
    remark: Literal["saved", "savedOnce", "savedNear"]


@dataclass(frozen=True, eq=False)
class Step:
    """A place on the scrubber, before any α is chosen."""

    frame: Frame
    caption: str
    estimates: RoundEstimates | None  # None if not one round fitted in the budget
    alpha: Floats  # shown unless the user has set her own
    boxes: Floats  # the α that are still possible
    earlier: Floats  # and those that were as the round began, by which it also judged
    rescues: dict[int, Rescue]
    pick: int | None = None  # at the verdict

    @property
    def tolerance(self) -> float | None:
        """What the red zone is drawn by. Where no α fits, no arm is judged by it."""
        snapshot = self.frame.snapshot
        return snapshot.arm_tolerance if snapshot and snapshot.status != "no_fit" else None


class Still(NamedTuple):
    """One picture's numbers."""

    alpha: Floats
    possible: bool
    reading: str  # what α implies, such as "mean age 62"
    means: Floats  # (K,): the estimates, NaN where no bar is drawn
    cutoff: float | None  # where the red zone ends
    caption: str
    remark: str  # what the caption alone would leave unexplained

    @property
    def bars(self) -> Floats:
        """An estimate can overshoot, and is then drawn to the edge of what is possible."""
        return self.means.clip(0, 1)


class Staging:
    def __init__(self, subject: Subject) -> None:
        self.subject, self.meaning, self.frames = subject, meaning_of(subject), replay(subject)
        rounds = subject.result.rounds
        # If no estimate belongs to any α, the handle has nothing to move.
        unplaced = [alphas_tried(subject, snapshot) is None for snapshot in rounds]
        self.idle = all(unplaced) if rounds else subject.algorithm.ignores_alpha

    @cached_property
    def grain(self) -> float:
        """The least difference between estimates that counts: a hundredth of their last digit."""
        units = self.subject.setting.units
        digit = 10.0 ** -units.decimals(self.subject.problem.target_means) / abs(units.scale)
        return min(digit, 0.01) / 100

    @cached_property
    def neutrality(self) -> Floats:
        """How far each candidate is from leaving the samples as they are."""
        return np.abs(self.subject.problem.weights - 1) @ self.subject.problem.source

    @cached_property
    def start(self) -> Floats:
        alphas = self.subject.problem.alphas
        # With no shift every α is neutral, and the handle should not start at an end.
        return alphas[(self.neutrality + 1e-9 * np.abs(alphas - 0.5).sum(axis=1)).argmin()]

    @cached_property
    def steps(self) -> list[Step]:
        """The opening, each round, and the verdict."""
        subject, frames, estimates = self.subject, self.frames, estimates_of(self.subject)
        # The opening shows the first round's samples, before anything is made of them.
        first, alpha = estimates[0] if estimates else None, self.start
        if not self.idle and first and isinstance(own := first.own, Reported):
            alpha = own.alphas[own.distances(alpha).argmin()] if own.alphas.size else alpha
        opening = captions.opening(subject, self.idle)
        boxes = self._drawn(frames[0].region)
        steps = [Step(frames[0], opening, first, alpha, boxes, boxes, {})]
        for frame, found in zip(frames[1:], estimates, strict=True):
            steps.append(self._round(steps[-1], frame, found))
        verdict = replace(steps[-1], caption=captions.ending(subject), pick=subject.result.arm)
        return [*steps, verdict]

    def _drawn(self, region: Region) -> Floats:
        return on_lattice(region.boxes, BOX_UNITS[self.subject.problem.dimension])

    def _round(self, before: Step, frame: Frame, estimates: RoundEstimates) -> Step:
        snapshot = frame.snapshot
        assert snapshot is not None
        caption = captions.caption(self.subject, before.frame, frame)
        boxes = before.boxes if frame.region is before.frame.region else self._drawn(frame.region)
        alphas = alphas_tried(self.subject, snapshot)
        if alphas is None:
            return Step(frame, caption, estimates, self.start, boxes, before.boxes, {})
        left = covered(frame.region.boxes, alphas)
        if snapshot.kept is not None:
            left &= snapshot.kept
        # Among α that fit alike, as all do with no shift, the handle keeps to the middle.
        misfit = 1e-12 * np.abs(alphas - alphas.mean(axis=0)).sum(axis=1)
        if snapshot.misfit is not None:
            misfit += snapshot.misfit
        # The best fit among the α that are left, and that show what the round decided.
        leaders = deficits(snapshot.estimates).argmin(axis=0)
        last = snapshot is self.subject.result.rounds[-1]
        agrees = leaders == snapshot.guess if last else snapshot.arms_alive[leaders]
        best = np.lexsort((misfit, ~agrees, ~left))[0]
        rescues = _rescues(snapshot, alphas, left, misfit)
        return Step(frame, caption, estimates, alphas[best], boxes, before.boxes, rescues)

    def weights(self, alpha: Floats) -> Floats:
        if self.idle:
            return np.ones(self.subject.setting.cells)
        return self.subject.weights_at(alpha[None])[0]

    def still(self, index: int, chosen: Floats | None = None) -> Still:
        """Step `index`, at the α that the user has `chosen`, or else at the run's own."""
        step = self.steps[index]
        alpha = step.alpha if chosen is None or self.idle else np.asarray(chosen, dtype=float)
        weights = self.weights(alpha)
        means = np.full(self.subject.problem.arm_count, np.nan)
        possible, cutoff = self.idle or bool(contain(step.boxes, alpha).any()), None
        if step.estimates is not None:
            means, fresh = step.estimates.means(alpha, weights), step.estimates.fresh
            lead = np.fmax.reduce(means[fresh], initial=-np.inf)
            # An old estimate, from fewer samples, must not seem to beat those that outlasted it.
            means[~fresh & ~step.frame.arms_alive & (means >= lead) & possible] = np.nan
            judged = possible or contain(step.earlier, alpha).any()
            if step.tolerance and judged and np.isfinite(lead):
                cutoff = float(lead - step.tolerance)
        reading = self.meaning.say_weights(weights)
        still = Still(alpha, possible, reading, means, cutoff, step.caption, "")
        aside = "" if step.pick is None else captions.aside(self.subject)
        return still._replace(remark=self._remark(step, still) or aside)

    def _remark(self, step: Step, still: Still) -> str:
        def say(remark: str, arm: int = 0, place: str = "") -> str:
            name, title = self.subject.setting.names[arm], self.subject.algorithm.title
            return captions.remarks(self.subject)[remark].format(arm=name, title=title, place=place)

        if step.estimates is None or np.isnan(still.means).all():
            return ""
        own, alive = step.estimates.own, step.frame.arms_alive
        near = 0.75 * self.subject.spacing
        if isinstance(own, Reported) and own.distances(still.alpha).min() > near:
            return say("nearest")
        if step.frame.snapshot is None:
            return ""
        if not still.possible and len(step.boxes) and (still.alpha != step.alpha).any():
            return say("ruledOut")
        leader = int(np.nanargmax(still.means))
        chosen = alive if step.pick is None else np.arange(len(alive)) == step.pick
        if not (still.means[chosen] >= still.means[leader] - self.grain).any():
            return say("ahead", leader)
        if still.cutoff is None or not (red := alive & (still.means <= still.cutoff)).any():
            return ""
        arm = int(np.where(red, still.means, np.inf).argmin())
        if rescue := step.rescues.get(arm):
            return say(rescue.remark, arm, self.meaning.say(rescue.alpha))
        return say("kept", arm)


def _rescues(snapshot: Round, alphas: Floats, left: Bools, misfit: Floats) -> dict[int, Rescue]:
    tolerance, rescues = snapshot.arm_tolerance, dict[int, Rescue]()
    if not tolerance:
        return rescues
    behind = deficits(snapshot.estimates)
    for arm in np.flatnonzero(snapshot.arms_alive).tolist():
        if behind[arm].max() < tolerance / 2:
            continue  # it is nowhere near the red
        close = behind[arm] < tolerance
        best = np.lexsort((misfit, behind[arm], ~left, ~close))[0]
        if close[best]:
            rescues[arm] = Rescue(alphas[best], "saved" if left[best] else "savedOnce")
        elif snapshot.boxes is not None and left[best]:
            rescues[arm] = Rescue(alphas[best], "savedNear")
    return rescues
