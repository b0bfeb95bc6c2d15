"""Where the samples go: from H_ν to this run's τ, one factor at a time."""

import math
from collections.abc import Callable
from typing import NamedTuple, TypedDict

import numpy as np

from bai_core import Algorithm, Result, Scenario, run
from bai_core.algorithms import pooled
from bai_core.engine.account import ACCOUNTED, Account
from bai_core.engine.running import prepare
from bai_core.scenarios.cures import SUGGESTED_SLACK
from bai_core.scenarios.edits import with_algorithm
from bai_core.studies.study import Study
from bai_core.words import amount, percent, significant
from bai_ui.look import theme
from bai_ui.payloads.why.sheet import Form, Sheet, drawn, place_of, sheet, undrawn

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class Row(TypedDict):
    step: str
    label: str
    said: str
    start: float | None  # None for a bar that starts at the axis
    end: float
    colour: str
    formula: str
    meaning: str
    setting: str
    change: str  # the label of a button that tries that setting, if there is one


class Mark(TypedDict):
    label: str
    samples: float
    colour: str


class Waterfall(TypedDict):
    rows: list[Row]
    start: int  # the largest factor
    marks: list[Mark]
    verdict: str
    aside: str


class Change(NamedTuple):
    label: str
    make: Callable[[Scenario], Scenario]


class _Words(NamedTuple):
    label: str
    formula: str
    meaning: str
    setting: str
    colour: str = theme.MUTED


def changes(scenario: Scenario) -> dict[str, Change]:
    """For some of the factors, an edit that shrinks it."""
    found = {}
    if not scenario.slack:
        label = f"Allow a slack of {scenario.units.say_gap(SUGGESTED_SLACK)}"
        found["margin"] = Change(label, lambda now: now.changed(slack=SUGGESTED_SLACK))
    if scenario.source != scenario.target:
        label = f"Sample from {scenario.story.target}"
        found["heaviest weight"] = Change(
            label, lambda now: now.with_population("source", now.target)
        )
    if scenario.delta < 0.3:
        found["certainty"] = Change(f"Try δ = {percent(0.3)}", lambda now: now.changed(delta=0.3))
    if scenario.sigma:
        found["noise"] = Change("Halve σ", lambda now: now.changed(noise=now.sigma / 2))
    if scenario.algorithm != (other := pooled.ALGORITHM).name:
        change = Change(f"Use {other.title}", lambda now: with_algorithm(now, other.name))
        found |= {"bare contexts": change, "earlier rounds": change}
    return found


def samples_data(study: Study) -> Sheet[Waterfall]:
    family = study.problem.family
    able = [each for each in ACCOUNTED if family is not None or not each.needs_continuum]
    able.sort(key=lambda each: each != study.algorithm)
    forms = [_form(study, algorithm) for algorithm in able]
    if any(form["figure"] for form in forms):
        marks, aside = _marks(study)
        for figure, name in ((form["figure"], form["name"]) for form in forms):
            if figure:
                figure["marks"] = [mark for title, mark in marks.items() if title != name]
                figure["aside"] = aside
    return sheet(study, "Where do the samples go?", forms)


def _guaranteed(study: Study, algorithm: Algorithm) -> Scenario:
    return with_algorithm(study.scenario, algorithm.name).changed(constants=Scenario.constants)


def _form(study: Study, algorithm: Algorithm) -> Form[Waterfall]:
    if not math.isfinite(study.hardness.H_slack):
        state = "undefined" if math.isnan(study.hardness.H_slack) else "infinite"
        return undrawn(f"the account starts from H_ν, which is {state} here", algorithm.title)
    try:
        setup = prepare(study.problem, algorithm, **_guaranteed(study, algorithm).options)
        result = setup.result(np.random.default_rng(study.scenario.seed))
        account = setup.account(result)
    except ValueError as error:
        return undrawn(str(error), algorithm.title)
    words, offers = _words(study, algorithm, account, result), changes(study.scenario)
    table, rows = account.table(), list[Row]()
    for step, factor, samples in zip(table.step, table.factor, table.samples, strict=True):
        is_factor, own = step in account.factors, words[step]
        rows.append(
            {
                "step": step,
                "label": own.label,
                "said": f"× {significant(factor)}" if is_factor else amount(samples),
                "start": samples / factor if is_factor else None,
                "end": samples,
                "colour": own.colour,
                "formula": own.formula,
                "meaning": own.meaning,
                "setting": own.setting,
                "change": offers[step].label if step in offers else "",
            }
        )
    largest = int(table.factor[1:-1].to_numpy().argmax()) + 1
    verdict = (
        f"Seven factors turn H_ν into {algorithm.title}'s {amount(account.samples)} samples. "
        f"The largest is {rows[largest]['label'].lower()}, {rows[largest]['said']}."
    )
    figure: Waterfall = {
        "rows": rows,
        "start": largest,
        "marks": [],
        "verdict": verdict,
        "aside": "",
    }
    if result.helped:
        figure["verdict"] += study.setting.tell(
            " It was helped by having the true α among its guesses."
        )
    return drawn(figure, algorithm.title, algorithm.title)


def _marks(study: Study) -> tuple[dict[str, Mark], str]:
    """The lower bound and other runs on this seed, by title, and what `pooled` does not pay for."""
    marks: dict[str, Mark] = {}

    def mark(title: str, samples: float, colour: str, more: str = "") -> None:
        label = f"{title}: {amount(samples)}{more}"
        marks[title] = {"label": label, "samples": samples, "colour": colour}

    if (bound := study.hardness.lower_bound) and math.isfinite(bound):
        mark("Lower bound on the mean", bound, theme.LOWER_BOUND)
    other = pooled.ALGORITHM
    runs = {other.title: (other, _run(study, _guaranteed(study, other)))}
    chosen, scenario = study.algorithm, study.scenario
    title = next(
        (t for t, form in chosen.titles.items() if form == scenario.constants), chosen.title
    )
    runs[title] = runs.get(title) or (chosen, _run(study, scenario))
    for title, (algorithm, result) in runs.items():
        if result and result.samples:
            mark(
                title,
                result.samples,
                theme.algorithm_colour(algorithm.name),
                _how(algorithm, result, study.setting.basis.scope),
            )
    aside = (
        f"{other.title}, a thriftier algorithm, pays for the average weight in "
        f"{study.setting.story.target}, {significant(1 / study.hardness.effective_fraction, 2)}, "
        "and not the heaviest. It throws no round away, and draws no samples only to test α."
    )
    if (thrifty := runs[other.title][1]) and thrifty.guaranteed:
        aside += f" It is proved to keep δ too{study.setting.basis.scope}."
    if any(each["samples"] < (bound or 0) for each in marks.values()):
        aside += " The bound is on the mean of learners not told α, so one run can fall under it."
    return marks, aside


def _how(algorithm: Algorithm, result: Result, scope: str) -> str:
    if result.status == "budget":
        return ", out of budget"
    aid = ", told α" if algorithm.told_alpha else ", helped" * result.helped
    return f" on this seed{aid}" + f", wrong{scope}" * (not result.correct)


def _run(study: Study, scenario: Scenario) -> Result | None:
    try:
        return run(study.problem, scenario.algorithm, seed=scenario.seed, **scenario.options)
    except ValueError:
        return None


def _words(study: Study, algorithm: Algorithm, bill: Account, result: Result) -> dict[str, _Words]:
    setting, story, said = study.setting, study.setting.story, {}
    for step, factor in bill.factors.items():
        said[step] = significant(factor)
    roughly = " only to within a width" * study.problem.has_width
    last, whole = bill.last, bill.pulls + bill.contexts
    doubled = f"{bill.pulled} × 2{str(last).translate(_RAISED)}"
    spread = setting.units.say_gap(study.problem.sigma), setting.units.say_gap(0.5)
    sized = " × ".join(
        [doubled, *(said[step] for step in ("heaviest weight", "certainty", "noise"))]
    )
    return {
        "H_ν": _Words(
            "The difficulty H_ν",
            f"H_ν = {amount(bill.difficulty)}",
            "It counts only the gaps and the search for α.",
            f"Set by the gaps, and by knowing the {setting.known}{roughly}.",
            theme.DIFFICULTY,
        ),
        "margin": _Words(
            "A margin for error",
            f"k·2ᵀ ÷ H_ν = {doubled} ÷ {amount(bill.difficulty)} = {said['margin']}",
            "Rounds double until all the guesses α that are left agree on a winner, by more than "
            f"the tolerance. The last, T = {last}, "
            f"sampled k = {bill.pulled} of the {len(setting.names)} options.",
            "Set by the slack, and by luck.",
        ),
        "heaviest weight": _Words(
            "The heaviest sample weight",
            f"G = {said['heaviest weight']}",
            _weighting(study, algorithm, result, said["heaviest weight"]),
            f"Set by how far {story.source} is from {story.target}.",
            theme.SOURCE,
        ),
        "certainty": _Words(
            "Being sure in every round",
            f"log((K − 1)·2T(T + 1) ÷ δ) = log({len(setting.names) - 1} × 2 × {last} × {last + 1} "
            f"÷ {percent(setting.delta)}) = {said['certainty']}",
            "The risk δ is shared among all T rounds and K − 1 rivals.",
            "Set by δ, but only through its logarithm.",
        ),
        "noise": _Words(
            "Added noise",
            "1 for a yes or a no"
            if study.problem.bernoulli
            else f"1 + (σ ÷ B)² = 1 + ({' ÷ '.join(spread)})² = {said['noise']}",
            "A yes or a no never leaves its scale, so it costs nothing more."
            if study.problem.bernoulli
            else "Noise σ adds to how far one outcome can stray. B is half the scale.",
            "Set by the kind of outcome, and by σ.",
        ),
        "rounding": _Words(
            "Rounding",
            f"{bill.pulls:,} ÷ ({sized}) = {said['rounding']}",
            "The last round's outcomes, over what the factors above come to.",
            "No setting: the exact tail bound asks a little more than its square.",
        ),
        "bare contexts": _Words(
            "Samples only to test α",
            f"({bill.pulls:,} + {bill.contexts:,}) ÷ {bill.pulls:,} = {said['bare contexts']}",
            f"The last round saw {bill.pulls:,} outcomes, and drew {bill.contexts:,} more samples "
            f"only to test α against the {setting.known}.",
            "Set by the algorithm.",
            theme.CONTEXTS,
        ),
        "earlier rounds": _Words(
            "Earlier rounds, thrown away",
            f"{bill.samples:,} ÷ {whole:,} = {said['earlier rounds']}",
            f"Each round starts afresh, so the answer rests on the last {whole:,} samples alone.",
            "Set by the algorithm.",
        ),
        "τ": _Words(
            f"{algorithm.title}'s samples τ",
            f"{' × '.join([amount(bill.difficulty), *said.values()])} = {bill.samples:,}",
            "Before each is rounded to be shown, the factors multiply out exactly.",
            "Another seed gives another run.",
            theme.algorithm_colour(algorithm.name),
        ),
    }


def _weighting(study: Study, algorithm: Algorithm, result: Result, peak: str) -> str:
    """Where the weight that sized the last round lies."""
    if peak == "1":
        return "No guess α that is left makes one sample count for more than another."
    weights = study.problem.weights
    for before in result.rounds[-2:-1]:
        assert before.alphas is not None
        weights = study.weights_at(before.alphas[before.kept])
    place, story = place_of(study.setting, int(weights.max(axis=0).argmax())), study.setting.story
    return (
        f"To imitate {story.target}, what is rare in {story.source} is given more weight. Under a "
        f"guess α not yet ruled out, one sample {place} may count as {peak}, and "
        f"{algorithm.title} plans for that worst case."
    )
