"""Controls for the two populations and the arms."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

import pandas as pd
import streamlit as st

from bai_core import Curve, Scenario
from bai_core.model.curves import POPULATION_SHAPES, REWARD_SHAPES, SHAPES, Parameter
from bai_core.scenarios import edits
from bai_core.scenarios.scenario import MAX_ARMS
from bai_core.words import significant
from bai_ui.elements.text import say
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
    name, picker = st.columns([1, 1.15], vertical_alignment="center", gap="xsmall", wrap=False)
    with name:
        words = getattr(scenario.story, side).removeprefix("the ")
        say(f"{words[:1].upper()}{words[1:]} {symbol}", side)
    if not scenario.groups:
        with picker:
            bound(
                st.selectbox,
                f"Shape of the {side}",
                f"{side}-shape",
                curve.shape,
                lambda now, shape: edits.with_population_shape(now, side, shape),
                options=[s for s in POPULATION_SHAPES if s != "table" or s == curve.shape],
                format_func=_TITLES.__getitem__,
                label_visibility="collapsed",
            )
    if curve.shape == "table":
        _table(scenario, side, {"Share": curve}, lambda now, new: now.changed(**{side: new[0]}))
    else:
        _sliders(side, lambda now: getattr(now, side), lambda now, new: now.changed(**{side: new}))


def _decimals(span: float) -> int:
    """Those that divide `span` into about a hundred steps."""
    return 2 - round(math.log10(span))


def arm_controls(scenario: Scenario) -> None:
    bound(
        st.slider,
        "Number of arms",
        "arm-count",
        len(scenario.arms),
        edits.with_arm_count,
        min_value=2,
        max_value=MAX_ARMS,
    )
    shapes = {(arm.shape, len(arm.values)) for arm in scenario.arms}
    common = scenario.arms[0].shape if len(shapes) == 1 else None
    if not scenario.groups:
        bound(
            st.selectbox,
            "Shape of the rewards",
            "reward-shape",
            common,
            edits.with_reward_shape,
            options=list(REWARD_SHAPES),
            format_func=_TITLES.__getitem__,
            placeholder="Mixed",
        )
    if common == "table":
        columns = dict(
            zip(scenario.arm_names or map(str, range(1, MAX_ARMS + 1)), scenario.arms, strict=False)
        )
        _table(scenario, "rewards", columns, lambda now, new: now.changed(arms=new))
        return
    names = scenario.names
    index = control(
        st.selectbox,
        "Arm to edit",
        "arm-to-edit",
        min(st.session_state.get("edited arm", 0), len(names) - 1),
        lambda arm: st.session_state.update({"edited arm": arm}),
        options=range(len(names)),
        format_func=names.__getitem__,
    )
    _sliders(f"arm-{index}", lambda now: now.arms[index], lambda now, new: now.with_arm(index, new))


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
    }.get(parameter.kind, (0, 1))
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
        parameter.label,
        key,
        float(shown),
        apply,
        min_value=float(min(round(math.ceil(low / step - 1e-6) * step, decimals), shown)),
        max_value=float(max(round(math.floor(high / step + 1e-6) * step, decimals), shown)),
        step=step,
        format=f"%.{max(digits, 0)}f",
    )


def _table(
    scenario: Scenario,
    name: str,
    curves: dict[str, Curve],
    write: Callable[[Scenario, Sequence[Curve]], Scenario],
) -> None:
    """An editable column per curve. Rewards are shown in the scenario's own units."""
    zero, scale = (scenario.units.zero, scenario.units.scale) if name == "rewards" else (0, 1)
    values = [list(curve.values) for curve in curves.values()]
    bins = len(values[0])
    edges = [
        significant(scenario.story.low + scenario.story.span * n / bins) for n in range(bins + 1)
    ]
    rows = scenario.groups or [f"{start}–{end}" for start, end in pairwise(edges)]
    table = pd.DataFrame({str(n): column for n, column in enumerate(values)}, index=rows)
    # A fresh key for each content, or the editor would replay old edits over an undo.
    key = f"{name}-table-{hash(tuple(curves.values()))}-{st.session_state.get('table-edits', 0)}"

    def change(now: Scenario) -> Scenario:
        st.session_state["table-edits"] = st.session_state.get("table-edits", 0) + 1
        for row, cells in st.session_state[key]["edited_rows"].items():
            for column, value in cells.items():
                if value is None:
                    raise ValueError("every cell of the table needs a number")
                values[int(column)][int(row)] = round((value - zero) / scale, 12)
        return write(now, [Curve("table", tuple(column)) for column in values])

    low, high = sorted((zero, zero + scale)) if name == "rewards" else (0, None)
    shown_rows = 10 if name == "rewards" else 3
    st.data_editor(
        zero + scale * table,
        key=key,
        on_change=lambda: state.attempt(change),
        column_config={
            str(n): st.column_config.NumberColumn(
                label,
                min_value=low,
                max_value=high,
                required=True,
                width=42 if label.isdigit() else None,
            )
            for n, label in enumerate(curves)
        },
        height="content" if bins <= shown_rows else 26 * shown_rows + 50,
        row_height=26,
    )
