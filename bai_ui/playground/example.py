"""Your own example: the words and units in which every page tells the scenario."""

from collections.abc import Callable

import streamlit as st

from bai_core import Scenario
from bai_core.scenarios import retelling
from bai_core.scenarios.wording import MAX_LABEL
from bai_ui.elements.text import say
from bai_ui.playground.widgets import bound

_CONTEXTS = ("A range", "Subgroups")
_NOISES = {"bernoulli": "Yes or no", "gaussian": "A number"}
_FIRST_GROUPS = ("Group A", "Group B", "Group C")


def example_controls(scenario: Scenario) -> None:
    _story_text(scenario, "Title", "title", placeholder="The question to answer")
    _story_text(scenario, "Note under the title", "note", placeholder="Where the numbers come from")
    left, right = st.columns(2, gap="xsmall", wrap=False)
    with left:
        _story_text(scenario, "We sample", "source")
    with right:
        _story_text(scenario, "We decide for", "target")
    _names("Arms, one to a line", "arm-names", scenario.names, retelling.with_arm_names)
    _context(scenario)
    _outcome(scenario)


def _story_text(scenario: Scenario, label: str, name: str, placeholder: str | None = None) -> None:
    def change(now: Scenario, text: str) -> Scenario:
        return retelling.with_story(now, **{name: text.strip() or getattr(Scenario().story, name)})

    text = getattr(scenario.story, name)
    bound(st.text_input, label, f"story-{name}", text, change, placeholder=placeholder)


def _names(
    label: str, key: str, names: tuple[str, ...], change: Callable[[Scenario, list[str]], Scenario]
) -> None:
    def apply(now: Scenario, text: str) -> Scenario:
        return change(now, [line.strip() for line in text.splitlines() if line.strip()])

    bound(st.text_area, label, key, "\n".join(names), apply, max_chars=100 * MAX_LABEL)


def _range(
    name: str, ends: list[float], change: Callable[[Scenario, float, float], Scenario]
) -> None:
    low, high = (round(end, 10) for end in ends)
    left, right = st.columns(2, gap="xsmall", wrap=False)
    shared = {"format": "%g", "step": 1.0}
    bound(left.number_input, "From", f"{name}-low", low, lambda s, v: change(s, v, high), **shared)
    bound(right.number_input, "To", f"{name}-high", high, lambda s, v: change(s, low, v), **shared)


def _either(
    label: str, key: str, value: str, titles: dict[str, str], change: Callable[..., Scenario]
) -> None:
    bound(
        st.segmented_control,
        label,
        key,
        value,
        change,
        options=list(titles),
        format_func=titles.__getitem__,
        required=True,
        width="stretch",
    )


def _context(scenario: Scenario) -> None:
    say("The context: what differs", "subheading")
    _story_text(scenario, "Name of the context", "context")
    _either(
        "Each context is in",
        "context-kind",
        _CONTEXTS[bool(scenario.groups)],
        {kind: kind for kind in _CONTEXTS},
        lambda now, kind: retelling.with_groups(now, _FIRST_GROUPS * (kind == "Subgroups")),
    )
    if scenario.groups:
        _names("Subgroups, one to a line", "group-names", scenario.groups, retelling.with_groups)
    else:
        ends = [scenario.story.low, scenario.story.high]
        _range(
            "context", ends, lambda now, low, high: retelling.with_story(now, low=low, high=high)
        )


def _outcome(scenario: Scenario) -> None:
    units = scenario.units
    say("The outcome: how it went", "subheading")
    left, right = st.columns([2, 1], gap="xsmall", wrap=False)
    bound(
        left.text_input,
        "Name of the outcome",
        "outcome-name",
        units.name,
        lambda now, text: retelling.with_units(now, name=text.strip() or Scenario().units.name),
    )
    bound(
        right.text_input,
        "Unit",
        "outcome-unit",
        units.symbol,
        lambda now, text: retelling.with_units(now, symbol=text.strip()),
        disabled=scenario.bernoulli,
    )
    _either(
        "Each outcome is", "noise-kind", scenario.noise_kind, _NOISES, retelling.with_noise_kind
    )
    if not scenario.bernoulli:
        _range("outcome", sorted((units.level(0), units.level(1))), retelling.with_outcome_range)
    _either(
        "Which is better",
        "direction",
        "higher" if units.scale > 0 else "lower",
        {"higher": "Higher", "lower": "Lower"},
        lambda now, way: retelling.with_direction(now, way == "higher"),
    )
