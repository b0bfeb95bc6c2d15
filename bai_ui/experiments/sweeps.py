"""Turn one knob: τ against the yardsticks, for one algorithm or several."""

from dataclasses import replace

import pandas as pd
import streamlit as st

from bai_core import ALGORITHMS, Scenario
from bai_core.engine.guarantees import caveat, helped
from bai_core.scenarios.presets import name_of
from bai_core.story.findings import HELP
from bai_core.story.sweep_findings import (
    bracketed,
    promise_note,
    sweep_finding,
    sweep_headline,
    wrong_warning,
)
from bai_core.studies import overlay
from bai_core.studies.knobs import KNOBS
from bai_core.studies.measures import PREDICTORS, Predictor
from bai_core.studies.overlay import Overlay, Piece
from bai_ui.elements.progress import Job, finding, stream
from bai_ui.elements.tables import show_table
from bai_ui.elements.text import markdown_text, say
from bai_ui.experiments import measuring
from bai_ui.exports.sweep_script import sweep_script
from bai_ui.figures.style import LOOK
from bai_ui.figures.sweeps import sweep_figure
from bai_ui.payloads.studies import study_of
from bai_ui.session import state
from bai_ui.session.controls import choice

SWEEP_RUNS = 11
_SAMPLES = "samples"


def sweep(scenario: Scenario) -> None:
    plan, axis = _choose(measuring.with_stopping_rule(scenario))
    per, setting = PREDICTORS.get(axis), study_of(scenario).setting
    _offer_unhelped(plan.scenario)

    def draw(pieces: list[Piece], stage: str) -> None:
        for title, reason in overlay.failures(pieces).items():
            say(f"{title} cannot run this sweep: {scenario.story.tell(reason)}.", "problem")
        table = overlay.tabulate(pieces)
        if table.empty:
            return
        done = stage == "final"
        say(sweep_headline(plan, table, per) if done else plan.dial.title, "headline")
        finding(stage, lambda: sweep_finding(plan, table))
        chart = sweep_figure(plan, table, per)
        if any(trace.name for trace in chart.data):  # there may be nothing finite to draw
            about = [name_of(scenario), *table["algorithm"].unique()]
            measuring.chart_of_runs(
                chart, "sweep", stage, about, lambda row: plan.run_at(table.iloc[row])
            )

    def has_failed(step: Job, pieces: list[Piece]) -> bool:
        (job,) = step
        assert isinstance(job, overlay.Job)
        plays = isinstance(job.part, range)
        return plays and overlay.title_in(job.scenario) in overlay.failures(pieces)

    pieces = stream(overlay.work, [(job,) for job in plan.jobs()], draw, skip=has_failed)
    table = overlay.tabulate(pieces)
    if table.empty:
        return
    if warning := wrong_warning(table, scenario.delta, setting.basis):
        say(warning, "warning")
    say(setting.tell(_note(plan, table, per)), "note")
    played = replace(plan, algorithms=tuple(table["algorithm"].unique()))
    st.download_button(
        "Download a script that draws this",
        lambda: sweep_script(played, axis if per else None),
        "sweep.py",
        "text/x-python",
        on_click="ignore",
    )
    show_table(measuring.as_shown(table.rename(columns={"value": plan.knob}), scenario), "sweep")


def _choose(scenario: Scenario) -> tuple[Overlay, str]:
    """The sweep, and what its heights show."""
    knob = choice(
        st.segmented_control,
        "Knob to turn",
        "knob",
        "gap",
        options=list(KNOBS),
        required=True,
        format_func=lambda name: KNOBS[name].title,
        label_visibility="collapsed",
    )
    own = overlay.title_in(scenario)
    # The URL lists them with commas.
    others = {t.replace(",", ";"): t for t in overlay.stopping_entrants() if t != own}
    with st.container(horizontal=True, vertical_alignment="center"):
        axis = choice(
            st.selectbox,
            "Heights",
            "heights",
            _SAMPLES,
            options=[_SAMPLES, *PREDICTORS],
            format_func=_axis_title,
            label_visibility="collapsed",
        )
        chosen = choice(
            st.multiselect,
            "Compare with",
            "with",
            [],
            options=list(others),
            format_func=others.__getitem__,
            placeholder=f"Compare {own} with…",
            label_visibility="collapsed",
        )
        hold_gaps = measuring.choose_to_hold_gaps([knob])
    titles = (own, *(others[key] for key in chosen))
    return Overlay(scenario, knob, titles, hold_gaps, SWEEP_RUNS), axis


def _axis_title(axis: str) -> str:
    if axis == _SAMPLES:
        return "Show samples, τ"
    return f"Show τ ÷ {bracketed(PREDICTORS[axis])}".replace(
        "H_ν", "difficulty"
    )  # a list has no subscripts


def _offer_unhelped(scenario: Scenario) -> None:
    problem = study_of(scenario).problem
    if not helped(ALGORITHMS[scenario.algorithm], problem):
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        say(f"{overlay.title_in(scenario)} is {HELP}, so it has no guarantee.", "warning")
        for name, other in ALGORITHMS.items():
            if not other.told_alpha and caveat(other, problem) is None:
                fair = scenario.changed(algorithm=name, constants="guaranteed")
                st.button(markdown_text(f"Use {other.title}"), on_click=state.edit, args=(fair,))


def _note(plan: Overlay, table: pd.DataFrame, per: Predictor | None) -> str:
    sentences = [
        f"Each point is the median of {plan.runs} runs: click it to open that run. The shade goes "
        "from the 10th to the 90th percentile."
    ]
    if per:
        sentences += [per.meaning, "Where a line is level, it accounts for all that the knob does."]
    elif plan.scenario.slack:
        sentences.append("H_ν has its gaps floored at the slack, which no lower bound covers.")
    else:
        sentences.append(promise_note(table))
    if "theorem 2 fitted" in table and not per and not LOOK.get().narrow:
        sentences.append("Theorem 2 leaves its constant open, so only its shape means anything.")
    return " ".join(sentences)
