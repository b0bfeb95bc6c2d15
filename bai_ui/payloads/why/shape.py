"""How wrong the family's shape may be: the worst population within a factor Γ of the fitted one."""

import math
from typing import TypedDict

import numpy as np

from bai_core.arrays import Floats
from bai_core.story import flags
from bai_core.studies.subject import Setting, Subject
from bai_core.theory.envelope import LEVEL, Envelope
from bai_core.theory.sensitivity import Sensitivity, sensitivity
from bai_core.words import capital, significant
from bai_ui.payloads.packing import Numbers, numbers, table
from bai_ui.payloads.why.exposed import Exposed, exposed_figure
from bai_ui.payloads.why.sheet import Form, Sheet, drawn, sheet, undrawn

_STOPS = 31
_TOP_IF_NEVER = 4.0
_ESTIMATE = " All this takes the fitted means as exact, so it is an estimate."
_NUDGE = 1e-6
_UNSEEN = 1e-6  # a difference between two populations, in all, that no picture would show


class Stop(TypedDict):
    gamma: float
    said: str
    population: Numbers  # at a mean height of 1
    lead: float
    lead_said: str
    mean: float  # of the context, in [0, 1]
    sentence: str


class Shape(TypedDict):
    pair: tuple[int, int]  # the fit's winner, and the rival that presses it hardest
    rewards: list[Numbers]
    fitted: Numbers
    real: Numbers | None  # where it is not the fitted one
    stops: list[Stop]
    start: int
    tipping: int | None  # the stop at Γ*
    kept: str  # what every population drawn has in common
    flag: tuple[float, float] | None  # the least and the most that the mean context may be
    leader: str
    note: str
    change: str  # a button's label, or nothing


def shape_data(subject: Subject) -> Sheet[Shape | Exposed]:
    found, target = sensitivity(subject.problem), subject.setting.story.target
    return sheet(
        subject, f"What if the shape assumed for {target} is wrong?", [_form(subject, found)]
    )


def _form(subject: Subject, found: Sensitivity) -> Form[Shape | Exposed]:
    setting = subject.setting
    figure: Shape | Exposed
    if found.envelope is None or found.winner is None:
        figure = exposed_figure(subject)
    elif found.disagree and found.rival is not None:
        return undrawn(
            f"Γ* = 1: the family need not be wrong at all. Two of its members fit "
            f"{flags.known(subject)}. {setting.names[found.winner]} wins under one, and "
            f"{setting.names[found.rival]} under the other"
        )
    else:
        figure = _figure(subject, found, found.envelope, found.winner)
    return drawn(figure)


def _figure(subject: Subject, found: Sensitivity, envelope: Envelope, winner: int) -> Shape:
    problem, setting = subject.problem, subject.setting
    gammas, tipping = _gammas(found.gamma)
    edges = problem.rewards[winner] - problem.rewards
    rivals = [arm for arm in range(problem.arm_count) if arm != winner]
    rival = found.rival
    if rival is None:
        rival = min(rivals, key=lambda arm: envelope.lead(edges[arm], gammas[-1]))
    edge, names = edges[rival], (setting.names[winner], setting.names[rival])
    # Many populations may be equally bad. A nudge picks a smooth one, and the same at each Γ.
    wiggle = np.cos((len(problem.moments) + 1) * np.arccos(2 * setting.x - 1))
    push = edge - _NUDGE * (np.abs(edge).max() or 1.0) * wiggle
    stops: list[Stop] = []
    for place, gamma in enumerate(gammas):
        worst = envelope.worst(push, gamma)
        lead = 0.0 if place == tipping else float(edge @ worst)
        stops.append(
            {
                "gamma": gamma,
                "said": significant(gamma),
                "population": numbers(worst * setting.cells, 2),
                "lead": lead,
                "lead_said": "−" * (lead < 0) + setting.units.say_gap(abs(lead)),
                "mean": float(worst @ setting.x),
                "sentence": _sentence(setting, names, gamma, float(edge @ envelope.fitted), lead),
            }
        )
    exact = not (problem.within.any() or setting.blurred)
    wrong = np.abs(envelope.fitted - problem.target).sum() > _UNSEEN
    least = f"Γ* = {significant(found.gamma)} is the least that can cost {names[0]} its lead."
    verdict = _never(subject, envelope, winner) if tipping is None else least
    return {
        "pair": (winner, rival),
        "rewards": table(problem.rewards[[winner, rival]], 6),
        "fitted": numbers(envelope.fitted * setting.cells),
        "real": numbers(problem.target * setting.cells) if wrong else None,
        "stops": stops,
        "start": (tipping or _STOPS) // 2,
        "tipping": tipping,
        "kept": f"Same {setting.known}" if exact else "Still meets the flag",
        "flag": _flag(subject),
        "leader": f"Lead of {names[0]} over {names[1]}",
        "note": verdict
        + (_reality(subject, winner) if wrong else "")
        + _ESTIMATE * bool(setting.basis.scope),
        "change": "See a story where one does" if tipping is None and not wrong else "",
    }


def _gammas(tipping: float) -> tuple[list[float], int | None]:
    """Evenly spaced in log Γ, with Γ* among them."""
    if math.isinf(tipping):
        return np.geomspace(1, _TOP_IF_NEVER, _STOPS).tolist(), None
    if tipping == 1:
        return np.geomspace(1, 2, _STOPS).tolist(), 0
    place = 2 * _STOPS // 3
    return [min(tipping, 1e200) ** (stop / place) for stop in range(_STOPS)], place


def _flag(subject: Subject) -> tuple[float, float] | None:
    problem, setting = subject.problem, subject.setting
    kinds = [fact.kind for fact in setting.facts]
    if setting.groups or setting.blurred or "mean" not in kinds:
        return None
    known, within = (each[kinds.index("mean")] for each in (problem.known_moments, problem.within))
    return (1 + known - within) / 2, (1 + known + within) / 2


def _fixed(subject: Subject, envelope: Envelope, edge: Floats) -> bool:
    """Whether the moments alone settle the mean of `edge`."""
    covered = envelope.fitted > 0
    design = np.vstack([subject.problem.moments, np.ones(len(edge))]).T[covered]
    left = edge[covered] - design @ np.linalg.lstsq(design, edge[covered])[0]
    return bool(np.abs(left).max() <= LEVEL * np.abs(edge).max())


def _sentence(
    setting: Setting, names: tuple[str, str], gamma: float, fitted: float, lead: float
) -> str:
    (winner, rival), say = names, setting.units.say_gap
    if gamma == 1:
        standing = f"leads {rival} by {say(lead)}" if lead > 0 else f"is level with {rival}"
        return f"In {setting.story.target} as the family fits it, {winner} {standing}."
    part = "group" if setting.groups else setting.story.context
    opening = f"Let each {part} be up to {significant(gamma)} times as common or rare as fitted."
    if lead < 0:
        return f"{opening} Then {rival} can beat {winner} by {say(-lead)}."
    if lead == 0:
        return f"{opening} That is just enough for {rival} to draw level with {winner}."
    if say(lead) == say(fitted):
        return f"{opening} {capital(winner)} still leads {rival} by {say(lead)}."
    return f"{opening} At worst, the lead of {winner} shrinks from {say(fitted)} to {say(lead)}."


def _never(subject: Subject, envelope: Envelope, winner: int) -> str:
    """That no population changes the winner, and why."""
    problem, setting = subject.problem, subject.setting
    story, name, covered = setting.story, setting.names[winner], envelope.fitted > 0
    edges = np.delete(problem.rewards[winner] - problem.rewards, winner, axis=0)
    contested = [edge for edge in edges if edge[covered].min() < 0]
    kinds = [fact.kind for fact in setting.facts]
    if not contested:
        why = f"{name} is never behind, whatever the {story.context}"
    elif problem.within.any() or not all(_fixed(subject, envelope, edge) for edge in contested):
        least = min(envelope.lead(edge, math.inf) for edge in contested)
        left = f"ahead by {setting.units.say_gap(least)}" if least > LEVEL else "level"
        why = f"even the most hostile leaves {name} {left}"
    elif "mean" in kinds and not setting.groups and _straight(subject):
        why = (
            f"“{setting.units.name}” is a straight line in {story.context} for every option, "
            f"so only the mean {story.context} counts"
        )
    else:
        why = "that alone fixes the lead"
    where = "" if covered.all() else f", and adds no {story.context} that the fit lacks,"
    return f"No population that fits {flags.known(subject)}{where} changes the winner: {why}."


def _straight(subject: Subject) -> bool:
    bends = np.diff(subject.problem.rewards, 2, axis=1)
    return not subject.setting.blurred and bool(np.abs(bends).max(initial=0) < LEVEL)


def _reality(subject: Subject, winner: int) -> str:
    """The user's own target, which the family misses."""
    problem, setting = subject.problem, subject.setting
    outcome = (
        f"yet {setting.names[winner]} is best there too"
        if problem.correct_arms()[winner]
        else f"and there {setting.names[problem.best_arm]} is best"
    )
    apart = "is not the fit" if problem.promise_holds else "does not meet the flag"
    return f" {capital(setting.story.target)} as set (dashed) {apart}, {outcome}."
