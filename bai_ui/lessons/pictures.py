"""The app's own pictures, as a step shows them. web/lessons/kinds.js draws each kind."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Literal

from bai_core import Scenario
from bai_ui.lessons.model import Picture
from bai_ui.payloads.stage_data import stage_data
from bai_ui.payloads.studies import Describe, study_of

Moment = int | Literal["verdict"]  # a frame's index: 0 is "Ready", and t is round t
Part = Literal["populations", "known", "alpha", "lanes", "estimates", "key"]
Extra = Literal["caption", "transport", "difficulty"]


@lru_cache(maxsize=32)
def _described(describe: Describe, scenario: Scenario) -> Mapping[str, object]:
    return describe(study_of(scenario))


def stage(
    scenario: Scenario,
    at: Moment = 0,
    *,
    alpha: float | Sequence[float] | None = None,
    truth: bool | None = None,
    without: Collection[Part] = (),
    extras: Collection[Extra] = (),
) -> Picture:
    """The stage at one moment. Its hand is α, which starts at `alpha` or else at the run's own.

    The truth is shown if `truth`, and by default at the verdict.
    """
    start = [alpha] if isinstance(alpha, int | float) else alpha and list(alpha)
    view = {"at": at, "alpha": start, "truth": truth}
    trimmed = {"without": sorted(without), "extras": sorted(extras)}
    return Picture("stage", _described(stage_data, scenario), view | trimmed)


def why(
    kind: str,
    describe: Describe,
    scenario: Scenario,
    *,
    form: str | None = None,
    at: int | None = None,
    hand: bool = True,
    sentence: bool = True,
) -> Picture:
    """A picture of web/why/, such as `why("floor", floor_data, scenario)`.

    Its hand is its own slider, which starts `at`. A `form` is shown with no choice of another.
    """
    view = {"kind": kind, "form": form, "at": at, "hand": hand, "sentence": sentence}
    return Picture("why", _described(describe, scenario), view)
