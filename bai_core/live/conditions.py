"""What an experiment's verdict rests on, and what may be keeping it from one, in words."""

import math

import numpy as np

from bai_core.algorithms.pooled.regions import MAX_BOXES
from bai_core.live.design import Design
from bai_core.live.learner import Learner
from bai_core.words import listing, percent, significant

# A box's stretch is the log of how far a weight can move inside it. Bets weaken as it grows.
_HOPELESS_STRETCH, _COARSE_STRETCH = 20, 1
_FAIR_TRIAL = 2000  # observations, by which a workable range has narrowed
_FEW = 20  # effective observations
_LARGE_RATIO = 1000


def assumptions(design: Design) -> str:
    moments = "the known moments are exact"
    if design.within.any():
        pairs = zip(design.known.tolist(), design.within.tolist(), strict=True)
        told = [f"{known:,.10g}" + f" ± {width:,.10g}" * (width > 0) for known, width in pairs]
        moments = f"the target's moment{'s are' if len(told) > 1 else ' is'} {listing(told, 4)}"
    return (
        f"that the target is the source tilted by a θ in theta_range, {moments}, and arrivals are "
        "independent, unchanging, served as asked and reported blind. If so, the risk of a wrong "
        f"verdict is at most {percent(design.delta)}"
    )


def hint(learner: Learner) -> str | None:
    if learner.status is not None or not (cause := _too_wide(learner)):
        return None
    spans = np.ptp(learner.design.features, axis=1).tolist()
    sizes = [f"±{significant(math.log(_LARGE_RATIO) / span, 2)}" for span in spans if span > 0]
    return (
        f"theta_range may be too wide to settle: {cause}. With these features a θ of "
        f"{' or '.join(sizes)} already weights one context {_LARGE_RATIO:,} times another. "
        "Start again with a narrower range, if you can be sure that it holds the target"
    )


def _too_wide(learner: Learner) -> str | None:
    region, past = learner.region, learner.past
    tried = past.size >= _FAIR_TRIAL
    stretch = region.family.stretch(region.boxes).sum(axis=1).max()
    if len(region.boxes) >= MAX_BOXES and stretch > (
        _COARSE_STRETCH if tried else _HOPELESS_STRETCH
    ):
        return f"even cut into {MAX_BOXES:,} pieces, each spans very different populations"
    if not tried:
        return None
    weights, shares = region.candidates.weights, learner.design.shares(past.contexts)
    effective, view = past.size / (weights**2 @ shares), learner.design.view()
    # If even the best fit rests on so few, it is the target that is rare, whatever the range.
    if effective.min() < _FEW < effective[view.closest(weights @ (view.moments * shares).T)]:
        return "it holds populations that are too rare among the arrivals to be ruled out"
    return None
