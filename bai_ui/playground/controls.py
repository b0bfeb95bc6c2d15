"""The sidebar: a few controls in sight, the rest folded away."""

from functools import lru_cache
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bai_core import ALGORITHMS, PRESETS, Scenario
from bai_core.scenarios.basis import basis_of
from bai_core.scenarios.edits import with_algorithm
from bai_core.scenarios.scenario import MAX_SEED
from bai_core.story.static import STATIC_HELP, static_note
from bai_core.words import amount, capital, percent, significant
from bai_ui.elements.head_start import later
from bai_ui.elements.text import markdown_text, say
from bai_ui.look.glossary import GLOSSARY
from bai_ui.payloads.studies import study_of
from bai_ui.playground.course_page import course_controls
from bai_ui.playground.curve_controls import arm_controls, family_controls, population_controls
from bai_ui.playground.example import example_editor
from bai_ui.playground.flag_controls import flag_controls
from bai_ui.playground.sharing import sharing_controls
from bai_ui.playground.widgets import bound, choice, setting, stepped
from bai_ui.session import state
from bai_ui.session.controls import control, fold

_OWN_SCENARIO = "Move any slider, or drag a curve in the playground. Reset takes you back."
_FITTED = "Fitted to your data. What is best or proved here is so only in the fitted model."
STEPS: dict[str, tuple[float, ...]] = {
    "delta": (1e-6, 1e-4, 5e-4, 0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5),
    "noise": (0.0, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0),
    "slack": (0.0, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5),
    "strength": (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1.0),
    "budget": tuple(10**power for power in range(2, 16)),
}


def sidebar(scenario: Scenario, *, for_one_run: bool = True) -> None:
    """Every setting. Pages that choose their own algorithms pass `for_one_run=False`."""
    if not state.visit().presenting:
        place = st.sidebar.container()
        later(lambda: _settings(place, scenario, for_one_run))


def _settings(place: DeltaGenerator, scenario: Scenario, for_one_run: bool) -> None:
    with place:
        _preset_picker(scenario)
        example_editor(scenario)
        say(basis_of(scenario).tell("You set the truth. The algorithm never sees it."), "note")
        population_controls(scenario, "source", "P_S")
        population_controls(scenario, "target", "P_T")
        _risk_slider()
        if for_one_run:
            _algorithm_picker(scenario, help=ALGORITHMS[scenario.algorithm].summary)
        undo, reset = st.columns(2, gap="xsmall", wrap=False)
        visit = state.visit()
        undo.button("Undo", on_click=state.undo, disabled=not visit.history, width="stretch")
        reset.button(
            "Reset", on_click=state.reset, disabled=scenario == visit.start, width="stretch"
        )
        for title, controls in SECTIONS.items():
            if section := fold(title):
                with section:
                    controls(scenario)


def presenter_controls(scenario: Scenario) -> None:
    """The few controls that a lecture needs, in one row, in place of the sidebar."""
    visit = state.visit()
    with st.container(key="lectern", horizontal=True, vertical_alignment="center"):
        if visit.presenting:
            _algorithm_picker(scenario, label_visibility="collapsed", width=220)
            say("Risk of a wrong answer, δ", width="content")
            _risk_slider(label_visibility="collapsed", width=320)
            st.button("Undo", on_click=state.undo, disabled=not visit.history)


def _risk_slider(**options: Any) -> None:
    label = "Risk of a wrong answer, δ"
    stepped(label, "delta", STEPS["delta"], percent, help=GLOSSARY["δ"], **options)


def _matching_preset(scenario: Scenario) -> str | None:
    """The preset with this problem, whatever the algorithm and its settings."""
    settings = {"algorithm": scenario.algorithm, "seed": scenario.seed, **scenario.options}
    return next((key for key, preset in _presets_with(**settings) if preset == scenario), None)


@lru_cache(maxsize=128)
def _presets_with(**settings: Any) -> list[tuple[str, Scenario]]:
    return [(key, preset.scenario.changed(**settings)) for key, preset in PRESETS.items()]


def _preset_picker(scenario: Scenario) -> None:
    def load(name: str | None) -> None:
        if name is None:
            return
        fresh, now = PRESETS[name].scenario, state.scenario()
        # Keep an algorithm that the user chose, unless the preset is about another.
        chosen = now.algorithm != state.visit().start.algorithm
        usual = fresh.algorithm == Scenario.algorithm
        kept = {"algorithm": now.algorithm, "budget": now.budget} if chosen and usual else {}
        state.load(fresh, **kept)

    preset = control(
        st.selectbox,
        "Scenario",
        "preset",
        _matching_preset(scenario),
        load,
        options=list(PRESETS),
        format_func=lambda key: PRESETS[key].title,
        placeholder="Your own",
    )
    if scenario.fitted:
        say(_FITTED, "note lesson")
    else:
        say(PRESETS[preset].lesson if preset else _OWN_SCENARIO, "note lesson")


def _algorithm_picker(scenario: Scenario, **options: Any) -> None:
    bound(
        st.selectbox,
        "Algorithm",
        "algorithm",
        scenario.algorithm,
        with_algorithm,
        options=list(ALGORITHMS),
        format_func=lambda name: ALGORITHMS[name].title,
        **options,
    )


def _arms_section(scenario: Scenario) -> None:
    arm_controls(scenario)
    if not scenario.bernoulli:
        _gap_slider(scenario, "Noise", "σ", "noise")


def _gap_slider(scenario: Scenario, title: str, symbol: str, name: str) -> None:
    """A slider for a difference between rewards, in the story's units."""
    units = scenario.units
    label = f"{title}, {symbol}" + f" ({markdown_text(units.gap_symbol)})" * bool(units.symbol)
    stepped(
        label, name, STEPS[name], lambda gap: significant(units.gap(gap)), help=GLOSSARY[symbol]
    )


def _knowledge_section(scenario: Scenario) -> None:
    def label(moment: str) -> str:
        return markdown_text(capital(scenario.moment_name(moment)))

    setting(
        st.pills,
        markdown_text(f"Known moments of {scenario.story.target}"),
        "moments",
        options=scenario.available_moments,
        format_func=label,
        selection_mode="multi",
    )
    flag_controls(scenario)
    stepped("Strength of the moments", "strength", STEPS["strength"], percent, help=STATIC_HELP)
    if trace := static_note(study_of(scenario), study_of(scenario.changed(strength=1))):
        say(trace, "warning")
    family_controls(scenario)


def _run_section(scenario: Scenario) -> None:
    _gap_slider(scenario, "Slack", "ξ", "slack")
    choice(
        "TACTIC's constants",
        "constants",
        {"guaranteed": "Guaranteed", "printed": "As printed (no guarantee)"},
        help="The paper's printed sample sizes are too small for its Theorem 1.",
        disabled=not ALGORITHMS[scenario.algorithm].has_printed_form,
    )
    stepped("Budget of samples", "budget", STEPS["budget"], amount)
    setting(st.number_input, "Seed", "seed", min_value=0, max_value=MAX_SEED, required=True)


SECTIONS = {
    "Arms and outcomes": _arms_section,
    "What the learner knows": _knowledge_section,
    "Slack, constants and seed": _run_section,
    "Share and export": sharing_controls,
    "A course page": course_controls,
}
