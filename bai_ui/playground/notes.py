"""What the playground says round its pictures: refusals, cures, the diagnosis and the formulas."""

import math
from collections.abc import Callable
from functools import lru_cache

import streamlit as st

from bai_core import ALGORITHMS, Scenario
from bai_core.engine.guarantees import caveat, helped
from bai_core.model.widths import SURVEY_RISK
from bai_core.scenarios.cures import Cure, cure, second_cure, why_not
from bai_core.scenarios.edits import with_algorithm
from bai_core.story import flags
from bai_core.story.static import static_note
from bai_core.studies.family_help import exposing_moment
from bai_core.studies.study import Study
from bai_core.theory.diagnosis import Diagnosis, diagnose
from bai_core.words import amount, percent
from bai_ui.elements.pictures import show_cards
from bai_ui.elements.text import markdown_text, rich, say
from bai_ui.payloads.studies import study_of
from bai_ui.session import state
from bai_ui.session.controls import fold

_ONLY_FITTED = (
    "All on this page is about the fitted model: the log's estimates, with their uncertainty left "
    "out, in a family of weights that is assumed. The real winner may be another."
)


def open_problem(
    scenario: Scenario, headline: str | None, run: Callable[[Scenario], object] | None = None
) -> Study | None:
    """The scenario's study, under `headline` or else under why its difficulty is not finite.

    If there is no study, or `run` refuses the scenario, say why and show where.
    """
    # Always there, so that a notice does not shift the picture below and remount it.
    study, notices = study_of(scenario), st.container(key="notices", gap="xsmall")
    try:
        _ = run(scenario) if run else study.problem
    except ValueError as error:
        with notices, st.container(horizontal=True, vertical_alignment="center"):
            say(f"This scenario cannot run: {why_not(scenario, error)}.", "problem")
            history = state.visit().history
            st.button("Undo the last change", on_click=state.undo, disabled=not history)
        show_cards(study, ("populations", "rewards"), drawable=True, tall=True)
        return None
    with notices:
        # The stage itself explains a wrong flag and resets it, and a projector has no row to spare.
        staged = run and not headline and state.visit().presenting
        explained = staged and study.hardness.obstacle == "promise"
        if not math.isfinite(study.hardness.H_slack) and not explained:
            with st.container(horizontal=True, vertical_alignment="center"):
                _obstacle_notice(study)
        elif headline:
            say(headline, "headline")
        if study.setting.basis.scope and not run:  # a run's own label says it
            say(_ONLY_FITTED, "note")
        if run and helped(study.algorithm, study.problem):
            with st.container(horizontal=True, vertical_alignment="center"):
                _helped_notice(study)
    return study


def runnable_pin() -> Scenario | None:
    """The pinned scenario. One from a link may be unable to run, and is then left out."""
    pinned = state.visit().pinned
    return pinned.scenario if pinned and study_of(pinned.scenario).runs else None


def _helped_notice(study: Study) -> None:
    """The algorithm was handed α*. Those that do without are one click away."""
    title = study.algorithm.title
    help_ = study.setting.tell("its guesses include the true α")
    say(f"{title} is helped here: {help_}, so nothing is proved.", "warning")
    for name, other in ALGORITHMS.items():
        if not other.told_alpha and caveat(other, study.problem) is None:
            unaided = with_algorithm(study.scenario, name).changed(constants=Scenario.constants)
            st.button(markdown_text(f"Use {other.title}"), on_click=state.edit, args=(unaided,))


def _obstacle_notice(study: Study) -> None:
    """Why the difficulty is not finite, with the cure one click away."""
    cures = _cures(study.scenario)
    say(_obstacle(study, cures), "warning")
    if study.hardness.obstacle == "family" and (test := _exposing_moment(study.scenario)):
        st.button(markdown_text(test.label), on_click=state.edit, args=(test.scenario,))
    for remedy in cures:
        st.button(
            markdown_text(remedy.label),
            type="primary" if remedy is cures[0] else "secondary",
            on_click=state.edit,
            args=(remedy.scenario,),
        )


def _obstacle(study: Study, cures: list[Cure]) -> str:
    scenario, hardness = study.scenario, study.hardness
    if hardness.obstacle == "promise":
        return f"{flags.falsehood(study)} So H_ν is undefined."
    if flags.too_wide(study):
        text = f"Another winner fits if {flags.breadth(study)}, so H_ν is infinite."
        cured = cures[0].scenario
        if not cured.survey:
            return text
        moved = any(scenario.flag(m).error != cured.flag(m).error for m in scenario.moments)
        finding = (
            study.setting.tell("that lands on the truth") if moved else "with the same finding"
        )
        return (
            f"{text} The cure is a {'new ' * moved}survey of {cured.survey:,} {finding} "
            f"(Hoeffding's bound, δ′ = {percent(SURVEY_RISK)})."
        )
    if scenario.slack and hardness.obstacle != "family":
        return "No arm is within the slack at every α that matches the moments."
    return study.setting.tell(hardness.reason or "")


_exposing_moment = lru_cache(maxsize=64)(exposing_moment)


@lru_cache(maxsize=64)
def _cures(scenario: Scenario) -> list[Cure]:
    hardness = study_of(scenario).hardness
    first = cure(scenario, hardness)
    second = first and second_cure(scenario, hardness, first)
    return [each for each in (first, second) if each]


def details(study: Study) -> None:
    """What lies below the picture."""
    scenario = study.scenario
    scope = study.setting.basis.scope
    diagnosis = diagnose(study.problem, scenario.names, study.hardness, scenario.units, scope)
    with st.container(key="details"):
        _about_this_problem(study, diagnosis)
        if section := fold("The assumptions"):
            with section:
                _checklist(study, diagnosis)
        _formulas(scenario)


def _about_this_problem(study: Study, diagnosis: Diagnosis) -> None:
    story, hardness = study.scenario.story, study.hardness
    notes = [story.tell(finding.text) for finding in diagnosis.findings]
    notes.append(
        f"A sample from {story.source} is worth {percent(hardness.effective_fraction)} of one "
        f"from {story.target}. With no α to find, the classic difficulty Σ Δ⁻² would be "
        f"{amount(hardness.classic)}."
    )
    if trace := static_note(study, study_of(study.scenario.changed(strength=1))):
        notes.append(trace)
    if not hardness.stable:
        notes.append(
            "H_ν is approximate here: refining the grid reached its cap before it settled."
        )
    if not study.problem.continuous:
        notes.append(f"H_ν is exact over the {len(study.problem.alphas)} guesses α.")
    st.html(_headed(f"About this problem{study.setting.basis.scope}", notes))


def _checklist(study: Study, diagnosis: Diagnosis) -> None:
    """Only an assumption that a proof rests on gets a tick or a cross."""
    setting = study.setting
    needed, others = diagnosis.by_need(setting.slack)
    checks = [
        f"{'✓' if item.holds else '✕'} {setting.tell(f'{item.statement}: {item.detail}')}."
        for item in needed
    ]
    checks.append(_flag_check(study))
    extras = [
        f"{item.statement}. {'So here' if item.holds else 'Not so here, and not needed'}: "
        f"{item.detail}."
        for item in others
    ]
    left, right = st.columns([1, 1.5], gap="large")
    left.html(_headed(f"What the proofs here need{setting.basis.scope}", checks))
    right.html(_headed("What the paper also assumes, and they do without", extras))


def _flag_check(study: Study) -> str:
    problem, statement = study.problem, study.setting.tell("The flag holds the truth")
    if not problem.promise_holds:
        return f"✕ {statement}. {flags.falsehood(study)}"
    return f"✓ {statement}: {flags.breadth(study) if problem.has_width else 'it is exact'}."


def _headed(heading: str, lines: list[str]) -> str:
    body = "".join(f'<p class="say item">{rich(line)}</p>' for line in lines)
    return f'<h2 class="say heading">{rich(heading)}</h2>{body}'


def _formulas(scenario: Scenario) -> None:
    section = fold("The formulas")
    if section is None:
        return
    with section:
        say(
            f"Each guess α reweights {scenario.story.source}. It gives each arm a mean, "
            "and misses the known moments M by ∇."
        )
        st.latex(
            r"\mu_{a,\alpha}=\mathbb E_S[g(\alpha,X)\,R(a,X)]\qquad"
            r"\nabla_\alpha=\frac1L\sum_l\bigl|\mathbb E_S[g(\alpha,X)\,m_l(X)]-M_l\bigr|"
        )
        if study_of(scenario).problem.has_width:
            say("Here each moment is known only to within r, so only a miss beyond r counts.")
            st.latex(
                r"\nabla_\alpha=\frac1L\sum_l\max\bigl("
                r"\bigl|\mathbb E_S[g(\alpha,X)\,m_l(X)]-M_l\bigr|-r_l,\,0\bigr)"
            )
        say(
            "Finding α to within ε costs about 1/ε² samples. Telling the arms apart at every α "
            "that is left costs S(ε). H_ν is where the two costs meet."
        )
        st.latex(
            r"S(\varepsilon)=\sum_a\Bigl(\min_{\nabla_\alpha\le\varepsilon}\Delta_{a,\alpha}\Bigr)^{-2}"
            r"\qquad H_\nu=\inf\{1/\varepsilon^2: S(\varepsilon)\le1/\varepsilon^2\}"
        )
        say(
            "The best arm takes the smallest of the other gaps. We call α the bottleneck when not "
            "knowing α* more than doubles the difficulty. The lower bound is a floor on the "
            "average samples of any learner that errs at most δ of the time and is not told α*.",
            "note",
        )
