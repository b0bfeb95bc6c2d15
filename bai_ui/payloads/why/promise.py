"""What δ promises: many runs' errors at α*, round by round, inside TACTIC's tolerances."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from bai_core import Scenario
from bai_core.algorithms import tactic
from bai_core.algorithms.schedule import plan_round
from bai_core.engine.running import prepare
from bai_core.model.widths import SURVEY_RISK
from bai_core.scenarios.edits import with_algorithm
from bai_core.story.gauges import Misfit, misfit_units
from bai_core.studies.study import Study
from bai_core.studies.trials import Trial, risk_shares, trial
from bai_core.words import amount, percent
from bai_ui.payloads.packing import Numbers, numbers
from bai_ui.payloads.why.sheet import Form, Sheet, broken_assumption, drawn, sheet, undrawn

RUNS = 40
_MOST_ROUNDS = 16  # by then the tolerance is under a pixel
_FORMS = {"guaranteed": "The proof's sample sizes", "printed": "The paper's sample sizes"}


class Track(TypedDict):
    errors: Numbers
    escapes: list[int]  # the rounds, counted from 0


class Panel(TypedDict):
    titles: list[str]  # longest first
    scale: float
    oneSided: bool
    # The moments' tolerance depends on how many arms a run has left.
    narrowest: Numbers
    widest: Numbers
    tracks: list[Track]


class Risk(TypedDict):
    allowed: float  # the round's part of δ
    seen: float  # the share of runs that first escape in it
    labels: tuple[str, str]


class Promise(TypedDict):
    panels: list[Panel]
    wrongAt: list[int | None]  # each run's last round, if it ends wrong
    risks: list[Risk]  # a round each
    riskTitles: list[str]
    sentences: list[str]  # after each round
    scope: str


def promise_data(study: Study) -> Sheet[Promise]:
    title = f"What does a risk of δ = {percent(study.setting.delta)} promise?"
    if study.problem.true_index is None:
        return sheet(study, title, [undrawn(f"nothing is promised: {broken_assumption(study)}")])
    forms = sorted(_FORMS, key=lambda constants: constants != study.scenario.constants)
    return sheet(study, title, [_form(study, constants) for constants in forms])


def _form(study: Study, constants: str) -> Form[Promise]:
    scenario = with_algorithm(study.scenario, tactic.ALGORITHM.name).changed(constants=constants)
    setup = prepare(study.problem, scenario.algorithm, **scenario.options)
    trials = [trial(setup, scenario.seed + number) for number in range(RUNS)]
    rounds = min(max(len(each.rounds) for each in trials), _MOST_ROUNDS)
    if not rounds:
        return undrawn("the budget is too small for even one round", _FORMS[constants])
    basis = study.setting.basis
    scope = basis.tell(
        f"Each line is one of {RUNS} runs of TACTIC, until it stops. One that stays inside never "
        "drops the true α or the winner, so it cannot end wrong. Red ones escape, at the dots, and "
        f"may still end right. The thick ones end wrong{basis.scope}."
    )
    claim = f"A wrong answer in at most {percent(scenario.delta)} of runs{basis.scope}, because "
    claim += "each round is large enough to keep luck inside a shrinking tolerance."
    if scenario.survey:
        claim += f" That the survey misleads is a further risk, δ′ = {percent(SURVEY_RISK)}."
    if not tactic.ALGORITHM.guaranteed(constants):
        sizes = (
            plan_round(setup.view, options, 1, study.problem.arm_count, setup.view.peaks.max())
            for options in (setup.options, replace(setup.options, constants=Scenario.constants))
        )
        printed, guaranteed = (amount(float(plan.pulls)) for plan in sizes)
        claim = "Nothing, at the sizes printed in the paper: its first round tries each option "
        claim += f"{printed} times, where the proof needs {guaranteed}."
    elif setup.caveat:
        claim = study.setting.tell(f"Nothing is proved of TACTIC here: {setup.caveat}.")
    tallies = [_so_far(trials, t) for t in range(1, rounds)] + [_in_all(trials, basis.scope)]
    figure: Promise = {
        "panels": _panels(study, trials, rounds),
        "wrongAt": [min(len(each.rounds), rounds) - 1 if each.wrong else None for each in trials],
        "risks": _risks(trials, scenario.delta, rounds),
        "riskTitles": [
            f"δ = {percent(scenario.delta)} shared among the rounds (grey), and the runs that "
            "first escape in each (red)",
            "Each round's share of δ, and its escapes",
        ],
        "sentences": [f"{claim} {tally}" for tally in tallies],
        "scope": scope,
    }
    titles = {form: title for title, form in tactic.ALGORITHM.titles.items()}
    return drawn(figure, _FORMS[constants], titles[constants])


def _panels(study: Study, trials: Sequence[Trial], rounds: int) -> list[Panel]:
    setting, misfit = study.setting, misfit_units(study) or Misfit(1)
    winner = setting.names[study.problem.best_arm]

    def panel(error: str, titles: list[str], scale: float, unit: str) -> Panel:
        def read(part: str, each: Trial) -> list[float]:
            return [getattr(errors, error + part) for errors in each.rounds[:rounds]]

        limits = [read("_tolerance", each) for each in trials]
        by_round = [[run[t] for run in limits if t < len(run)] for t in range(rounds)]
        return {
            "titles": [title + f" ({unit})" * bool(unit) for title in titles],
            "scale": scale,
            "oneSided": error == "lead",
            "narrowest": numbers(list(map(min, by_round)), 6),
            "widest": numbers(list(map(max, by_round)), 6),
            "tracks": [
                {
                    "errors": numbers(read("", each), 6),
                    "escapes": [t for t, out in enumerate(read("_escapes", each)) if out],
                }
                for each in trials
            ],
        }

    luck = [f"How far luck favours a rival over {winner}", "How far luck favours a rival"]
    cause = "luck makes" if study.problem.promise_holds else "a wrong flag makes"
    miss = [
        setting.tell(f"How far {cause} even the true α miss the ") + setting.known,
        setting.tell("How far the true α misses"),
    ]
    return [
        panel("lead", luck, abs(setting.units.scale), setting.units.gap_symbol),
        panel("moment", miss, misfit.scale, misfit.symbol),
    ]


def _risks(trials: Sequence[Trial], delta: float, rounds: int) -> list[Risk]:
    firsts = Counter(each.first_escape for each in trials)
    return [
        {
            "allowed": allowed,
            "seen": firsts[t] / RUNS,
            "labels": (percent(allowed), percent(firsts[t] / RUNS) * bool(firsts[t])),
        }
        for t, allowed in enumerate(risk_shares(delta, rounds).tolist(), 1)
    ]


def _so_far(trials: Sequence[Trial], t: int) -> str:
    escaped = sum(each.first_escape in range(1, t + 1) for each in trials)
    return f"By round {t}, {escaped or 'none'} of the {RUNS} runs left the tolerance."


def _in_all(trials: Sequence[Trial], scope: str) -> str:
    escaped, wrong = (
        sum(bool(each.first_escape) for each in trials),
        sum(each.wrong for each in trials),
    )
    text = f"Of the {RUNS} runs, {escaped or 'none'} left the tolerance, and "
    text += f"{wrong or 'none'} ended on the wrong answer{scope}"
    if undecided := sum(not each.decided for each in trials):
        return f"{text}; {undecided} gave no answer."
    return f"{text}."
