"""Controls for the two populations, the arms and the family of weights."""

import math
from collections.abc import Callable
from contextlib import suppress

import streamlit as st

from bai_core import Curve, Scenario, Story
from bai_core.model.curves import POPULATION_SHAPES, REWARD_SHAPES, SHAPES, Parameter
from bai_core.scenarios import edits
from bai_core.scenarios.basis import basis_of
from bai_core.scenarios.scenario import FAMILIES, MAX_ARMS
from bai_core.studies.family_help import THROUGH_TARGET, without_help
from bai_core.studies.study import Study
from bai_core.words import capital
from bai_ui.elements.text import markdown_text, say
from bai_ui.elements.why import ask_why
from bai_ui.payloads.studies import study_of
from bai_ui.playground.example import form_button, shares_table
from bai_ui.playground.widgets import Change, bound
from bai_ui.session import state
from bai_ui.session.controls import control

_TITLES = {shape: shape.title() for shape in SHAPES} | {
    "mixture": "Two bumps",
    "drawn": "Hand-drawn",
}
_DRAG_HINT = "Drag the curve in the picture, or reach it with Tab and use the arrow keys."


def population_controls(scenario: Scenario, side: str, symbol: str) -> None:
    curve: Curve = getattr(scenario, side)
    who: str = getattr(scenario.story, side)
    heading = f"{capital(who.removeprefix('the '))} {symbol}"
    if scenario.groups:
        say(heading, side)
    else:
        name, picker = st.columns([1, 1.15], vertical_alignment="center", gap="xsmall", wrap=False)
        with name:
            say(heading, side)
        with picker:
            bound(
                st.selectbox,
                f"Shape of {who}",
                f"{side}-shape",
                curve.shape,
                lambda now, shape: edits.with_population_shape(now, side, shape),
                options=[s for s in POPULATION_SHAPES if s != "table" or s == curve.shape],
                format_func=_TITLES.__getitem__,
                label_visibility="collapsed",
            )
    if curve.shape == "table":
        shares_table(scenario, side)
    else:
        _sliders(side, lambda now: getattr(now, side), lambda now, new: now.changed(**{side: new}))


def _decimals(span: float) -> int:
    """Those that divide `span` into about a hundred steps."""
    return 2 - round(math.log10(span))


def arm_controls(scenario: Scenario) -> None:
    shapes = {(arm.shape, len(arm.values)) for arm in scenario.arms}
    common = scenario.arms[0].shape if len(shapes) == 1 else None
    # A slider would make up numbers for a table, or throw hers away.
    if common != "table":
        bound(
            st.slider,
            "Number to compare" if scenario.arm_names else "Number of arms",
            "arm-count",
            len(scenario.arms),
            edits.with_arm_count,
            min_value=2,
            max_value=MAX_ARMS,
        )
    if not scenario.groups:
        bound(
            st.selectbox,
            markdown_text(f"{capital(scenario.units.name)} by {scenario.story.context}"),
            "reward-shape",
            common,
            edits.with_reward_shape,
            options=list(REWARD_SHAPES),
            format_func=_TITLES.__getitem__,
            placeholder="Mixed",
        )
    if common == "table":
        form_button(f"Edit the table of “{scenario.units.name}”", "edit-outcomes")
        return
    names = scenario.names
    edited = st.session_state.get("edited arm")
    index = control(
        st.selectbox,
        "Curve to edit",
        "arm-to-edit",
        names.index(edited) if edited in names else 0,
        lambda arm: st.session_state.update({"edited arm": names[arm]}),
        options=range(len(names)),
        format_func=names.__getitem__,
    )
    _sliders(f"arm-{index}", lambda now: now.arms[index], lambda now, new: now.with_arm(index, new))


def family_controls(scenario: Scenario) -> None:
    bound(
        st.selectbox,
        "Family of weights",
        "family",
        scenario.family,
        edits.with_family,
        options=list(scenario.available_families),
        format_func=FAMILIES.__getitem__,
        help="The guesses α that the learner considers.",
    )
    if scenario.candidates:
        form_button("Edit the candidates", "edit-candidates")
    if scenario.family in THROUGH_TARGET:
        say(
            f"This family is drawn through {scenario.story.target} as you set it, so it can never "
            f"be wrong{basis_of(scenario).scope}. No real learner gets that help.",
            "note",
        )
        st.button(
            "Withhold that help",
            on_click=state.attempt,
            args=(without_help,),
            help="Uses an unknown centre. An algorithm that would be handed α* becomes TACTIC+.",
            width="stretch",
        )
    else:
        with suppress(ValueError):  # the scenario cannot run, which is said elsewhere
            say(_unaided_note(study_of(scenario)), "note")
    st.button("What if its shape is wrong?", on_click=ask_why, args=("shape",), width="stretch")


def _unaided_note(study: Study) -> str:
    """Whether a family that was not drawn through the target holds it all the same."""
    problem, setting = study.problem, study.setting
    target = setting.story.target + setting.basis.scope
    if problem.true_index is None:
        return f"No α in this family gives {target}, so nothing is proved."
    if study.scenario.candidates:
        return f"One candidate is {target}, and follows it as you change it. Edit that one to miss."
    holds = f"This family is not drawn through {target}, yet holds it."
    can_miss = setting.cells > problem.dimension + 1
    return holds + f" Give {setting.story.target} another shape, and it may not." * can_miss


def _sliders(
    key: str, read: Callable[[Scenario], Curve], write: Callable[[Scenario, Curve], Scenario]
) -> None:
    curve = read(state.scenario())
    parameters = SHAPES[curve.shape].parameters
    if not parameters:
        say(_DRAG_HINT, "note")
    for index, parameter in enumerate(parameters):
        if index % 2 == 0:
            columns = st.columns(2, wrap=False)

        def change(now: Scenario, value: float, name: str = parameter.name) -> Scenario:
            return write(now, read(now).changed(**{name: value}))

        with columns[index % 2]:
            _slider(parameter, f"{key}-{curve.shape}-{parameter.name}", curve.values[index], change)


def _slider(parameter: Parameter, key: str, value: float, change: Change) -> None:
    """A parameter's slider, which reads in the story's units."""
    scenario = state.scenario()
    story, units = scenario.story, scenario.units
    zero, scale = {
        "place": (story.low, story.span),
        "width": (0, story.span),
        "reward": (units.zero, units.scale),
    }.get(parameter.kind, (0, 100 if parameter.name == "share" else 1))
    in_percent = parameter.name == "share" or (parameter.kind == "reward" and units.symbol == "%")
    low, high = sorted(zero + scale * end for end in (parameter.low, parameter.high))
    decimals = _decimals(high - low)
    step, shown = 10.0**-decimals, round(zero + scale * value, decimals + 6)
    # A value between two steps, such as a rare rate, gets the digits that it needs.
    digits = (
        decimals if abs(shown) >= 10 * step or shown == round(shown, decimals) else decimals + 3
    )

    def apply(now: Scenario, new: float) -> Scenario:
        inside = min(max((new - zero) / scale, parameter.low), parameter.high)
        return change(now, round(inside, 12))

    bound(
        st.slider,
        markdown_text(_label(parameter, scenario)),
        key,
        float(shown),
        apply,
        min_value=float(min(round(math.ceil(low / step - 1e-6) * step, decimals), shown)),
        max_value=float(max(round(math.floor(high / step + 1e-6) * step, decimals), shown)),
        step=step,
        format=f"%.{max(digits, 0)}f" + "%%" * in_percent,
    )


def _label(parameter: Parameter, scenario: Scenario) -> str:
    """With the context's own name and ends, and any unit that the slider itself does not show."""
    story, symbol = scenario.story, scenario.units.symbol
    end = {"left": 0, "right": 1}.get(parameter.name)
    label = parameter.label
    if end is not None and " " not in story.context:  # "At age 20", but no phrase reads well so
        label = f"At {story.context} {story.say_place(end)}"
    if parameter.name == "mean" and story.context != Story.context:
        label = f"{label} {story.context}"
    return (
        f"{label} ({symbol})" if parameter.kind == "reward" and symbol not in ("", "%") else label
    )
