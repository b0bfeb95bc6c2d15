"""The sidebar: a few controls in sight, the rest folded away."""

from collections.abc import Callable

import streamlit as st

from bai_core import ALGORITHMS, PRESETS, Scenario
from bai_core.experiments.race import FIXED_BUDGET
from bai_core.model.moments import MOMENTS
from bai_core.scenarios.scenario import FAMILIES, MAX_BUDGET, MAX_SEED
from bai_core.words import amount, figure, percent
from bai_ui import state
from bai_ui.controls import control, fold
from bai_ui.glossary import GLOSSARY
from bai_ui.playground.curve_controls import arm_controls, population_controls
from bai_ui.playground.sharing import sharing_controls
from bai_ui.playground.widgets import bound, choice, setting, stepped
from bai_ui.text import say

_OWN_SCENARIO = "Move any slider, or drag a curve in the playground. Reset takes you back."
_NOISES = {"bernoulli": "Yes or no", "gaussian": "A number"}
STEPS: dict[str, tuple[float, ...]] = {
    "delta": (1e-6, 1e-4, 0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5),
    "noise": (0.0, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0),
    "slack": (0.0, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5),
    "strength": (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1.0),
    "budget": tuple(10**power for power in range(2, 16)),
}


def sidebar(scenario: Scenario, *, for_one_run: bool = True) -> None:
    """Every setting. Pages that choose their own algorithms pass `for_one_run=False`."""
    with st.sidebar:
        _preset_picker(scenario)
        population_controls(scenario, "source", "Source P_S")
        population_controls(scenario, "target", "Target P_T")
        stepped("Risk of a wrong answer, δ", "delta", STEPS["delta"], percent, help=GLOSSARY["δ"])
        if for_one_run:
            _algorithm_picker(scenario)
        for title, controls in SECTIONS.items():
            if section := fold(title):
                with section:
                    controls(scenario)
        undo, reset = st.columns(2, gap="xsmall", wrap=False)
        visit = state.visit()
        undo.button("Undo", on_click=state.undo, disabled=not visit.history, width="stretch")
        reset.button(
            "Reset", on_click=state.reset, disabled=scenario == visit.start, width="stretch"
        )


def _matching_preset(scenario: Scenario) -> str | None:
    """The preset with this problem, whatever the algorithm and its settings."""
    settings = {"algorithm": scenario.algorithm, "seed": scenario.seed, **scenario.options}
    matches = (key for key, p in PRESETS.items() if p.scenario.changed(**settings) == scenario)
    return next(matches, None)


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
        say("Fitted to your data: this treats the estimates as the truth.", "note lesson")
    else:
        say(PRESETS[preset].lesson if preset else _OWN_SCENARIO, "note lesson")


def _algorithm_picker(scenario: Scenario) -> None:
    def switch(now: Scenario, name: str) -> Scenario:
        was_fixed, is_fixed = ALGORITHMS[now.algorithm].fixed_budget, ALGORITHMS[name].fixed_budget
        usual = {True: FIXED_BUDGET, False: MAX_BUDGET}
        budget = usual[is_fixed] if now.budget == usual[was_fixed] else now.budget
        return now.changed(algorithm=name, budget=budget)

    bound(
        st.selectbox,
        "Algorithm",
        "algorithm",
        scenario.algorithm,
        switch,
        options=list(ALGORITHMS),
        format_func=lambda name: ALGORITHMS[name].title,
        help=ALGORITHMS[scenario.algorithm].summary,
    )


def _arms_section(scenario: Scenario) -> None:
    arm_controls(scenario)
    bound(
        st.segmented_control,
        "Each outcome is",
        "noise-kind",
        scenario.noise_kind,
        lambda now, kind: now.changed(noise=Scenario.noise if kind == "gaussian" else kind),
        options=list(_NOISES),
        format_func=_NOISES.__getitem__,
        required=True,
        width="stretch",
    )
    if not scenario.bernoulli:
        stepped("Noise, σ", "noise", STEPS["noise"], _in_units(scenario), help=GLOSSARY["σ"])


def _in_units(scenario: Scenario) -> Callable[[float], str]:
    return lambda value: figure(scenario.units.gap(value))


def _knowledge_section(scenario: Scenario) -> None:
    setting(
        st.pills,
        "Known moments of the target",
        "moments",
        options=scenario.available_moments,
        format_func=lambda name: MOMENTS[name].label,
        selection_mode="multi",
    )
    weak = "A weak moment is mostly static: it takes more contexts to say the same thing."
    stepped("Strength of the moments", "strength", STEPS["strength"], percent, help=weak)
    choice(
        "Family of weights", "family", FAMILIES, help="The guesses α that the learner considers."
    )


def _run_section(scenario: Scenario) -> None:
    stepped("Slack, ξ", "slack", STEPS["slack"], _in_units(scenario), help=GLOSSARY["ξ"])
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
    "Arms and rewards": _arms_section,
    "What the learner knows": _knowledge_section,
    "Slack, constants and seed": _run_section,
    "Share and export": sharing_controls,
}
