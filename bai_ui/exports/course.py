"""A course page: several scenarios, each with a slider computed ahead, in one HTML file."""

import base64
import gzip
import json
from collections.abc import Iterable, Iterator, Sequence
from typing import TypedDict

from bai_core import PRESETS, Scenario
from bai_core.scenarios.cures import why_not
from bai_core.scenarios.showable import showable
from bai_core.studies.knobs import KNOBS
from bai_core.studies.study import Study
from bai_ui.exports.run_page import html_page
from bai_ui.payloads.lab_data import lab_data

MAX_CHAPTERS = 12
MAX_MEGABYTES = 20
DEFAULT_KNOB = "delta"
DEFAULT_TITLE = "Best arm identification with biased contexts"


class Stop(TypedDict):
    """One place on a slider."""

    label: str
    own: bool  # the scenario as the lecturer set it
    packed: str | None  # lab_data as JSON, gzipped, in base 64
    refusal: str | None


class Chapter(TypedDict):
    """What web/entries/course.js draws one scenario from."""

    title: str
    knob: str
    stops: tuple[Stop, ...]


def knobs_for(scenario: Scenario) -> list[str]:
    return [name for name, knob in KNOBS.items() if knob.reading(scenario) is not None]


def slider_values(scenario: Scenario, knob: str) -> list[float]:
    """The knob's usual values, and the scenario's own."""
    allowed = knobs_for(scenario)
    if knob not in allowed:
        raise ValueError(f"this scenario has no knob {knob!r}; choose from {', '.join(allowed)}")
    return sorted({*KNOBS[knob].values, KNOBS[knob].reading(scenario) or 0})


def stops(scenario: Scenario, knob: str) -> Iterator[Stop]:
    return (stop(scenario, knob, value) for value in slider_values(scenario, knob))


def stop(scenario: Scenario, knob: str, value: float) -> Stop:
    """A turn that cannot run says why on the page. The scenario itself must run."""
    scenario = showable(scenario)
    label = KNOBS[knob].measure(scenario.units).say(value)
    own = value == KNOBS[knob].reading(scenario)
    turned = scenario
    try:
        turned = scenario if own else KNOBS[knob].turn(scenario, value)
        data = lab_data(Study(turned))
    except ValueError as error:
        if own:
            raise
        refusal = f"This setting cannot run: {why_not(turned, error)}."
        return Stop(label=label, own=own, packed=None, refusal=refusal)
    text = json.dumps(data, separators=(",", ":"), allow_nan=False).encode()
    packed = base64.b64encode(gzip.compress(text, 6, mtime=0)).decode()
    return Stop(label=label, own=own, packed=packed, refusal=None)


def chapter(scenario: Scenario, knob: str, computed: Iterable[Stop]) -> Chapter:
    presets = (preset.title for preset in PRESETS.values() if preset.scenario == scenario)
    title = next(presets, showable(scenario).story.title) or f"{len(scenario.arms)} arms"
    return Chapter(title=title, knob=KNOBS[knob].axis, stops=tuple(computed))


def check_count(count: int) -> None:
    if not 1 <= count <= MAX_CHAPTERS:
        raise ValueError(f"a course page holds 1 to {MAX_CHAPTERS} scenarios, not {count}")


def course_html(chapters: Sequence[Chapter], title: str = DEFAULT_TITLE) -> str:
    check_count(len(chapters))
    page = html_page(title, "course", list(chapters))
    if (size := len(page.encode()) / 1e6) > MAX_MEGABYTES:
        raise ValueError(
            f"a course page can be {MAX_MEGABYTES} MB at most, and this would be {size:.1f} MB"
        )
    return page
