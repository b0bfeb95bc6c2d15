"""A lecturer's own scenario as a lesson: her title, her paragraph, the stage and a slider."""

from collections.abc import Sequence
from dataclasses import replace
from textwrap import shorten

from bai_core import PRESETS, Scenario
from bai_core.scenarios.cures import why_not
from bai_core.scenarios.showable import showable
from bai_core.studies.knobs import KNOBS
from bai_core.studies.study import Study
from bai_core.words import capital
from bai_ui.lessons.model import Lesson, Picture, Slider, Step, Stop
from bai_ui.payloads.lab_data import lab_data

_SUMMARY_LETTERS = 90


def knobs_for(scenario: Scenario) -> list[str]:
    return [name for name, knob in KNOBS.items() if knob.reading(scenario) is not None]


def slider_values(scenario: Scenario, knob: str) -> list[float]:
    """The knob's usual values, and the scenario's own."""
    allowed = knobs_for(scenario)
    if knob not in allowed:
        raise ValueError(f"this scenario has no knob {knob!r}; choose from {', '.join(allowed)}")
    return sorted({*KNOBS[knob].values, KNOBS[knob].reading(scenario) or 0})


def own_stop(scenario: Scenario, knob: str, value: float) -> Stop:
    """A turn that cannot run says why on the page. The scenario itself must run."""
    scenario = showable(scenario)
    label = KNOBS[knob].measure(scenario.units).say(value)
    if value == KNOBS[knob].reading(scenario):
        return Stop(value, f"{label} (as set)", _lab(scenario))
    turned = scenario
    try:
        turned = KNOBS[knob].turn(scenario, value)
        return Stop(value, f"{label} (changed)", _lab(turned), scenario=turned)
    except ValueError as error:
        refusal = {"text": f"This setting cannot run: {why_not(turned, error)}."}
        return Stop(value, f"{label} (changed)", Picture("notice", refusal))


def own_title(scenario: Scenario) -> str:
    presets = (preset.title for preset in PRESETS.values() if preset.scenario == scenario)
    return next(presets, showable(scenario).story.title) or f"{len(scenario.arms)} arms"


def own_lesson(
    scenario: Scenario,
    title: str = "",
    paragraph: str = "",
    knob: str | None = None,
    stops: Sequence[Stop] = (),
) -> Lesson:
    """Runs the scenario at once, so a ValueError comes from here. A `knob` comes with its
    `stops`: an `own_stop` for each of its `slider_values`."""
    title, scenario = title.strip() or own_title(scenario), showable(scenario)
    # The stage is headed by the story's question, which her title may say already.
    view = {"headed": scenario.story.question.casefold() not in title.casefold()}
    slider = None
    if knob:
        stops = [replace(s, picture=s.picture and replace(s.picture, view=view)) for s in stops]
        start = KNOBS[knob].reading(scenario) or 0
        slider = Slider("value", capital(KNOBS[knob].axis), stops, start)
    words = [line.strip() for line in paragraph.splitlines() if line.strip()]
    picture = None if slider else replace(_lab(scenario), view=view)
    step = Step(title, words, picture, control=slider, scenario=scenario, wide=True)
    summary = shorten(paragraph, _SUMMARY_LETTERS, placeholder="…")
    return Lesson("own", title, summary, lambda: [step], verbatim=True)


def _lab(scenario: Scenario) -> Picture:
    return Picture("lab", lab_data(Study(scenario)))
