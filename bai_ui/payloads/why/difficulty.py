"""What H_ν is: for each ε, the band of α that fit, each arm's worst gap there, and two costs."""

import math
from typing import NamedTuple, TypedDict

import numpy as np

from bai_core.arrays import ZERO, Floats, Ints
from bai_core.model.boxes import regular_grid
from bai_core.story.gauges import Misfit, meaning_of, misfit_units
from bai_core.studies.subject import Subject
from bai_core.theory.crossing import Crossing
from bai_core.words import amount, listing, significant
from bai_ui.payloads.packing import Numbers, numbers, table
from bai_ui.payloads.why.sheet import Sheet, broken_assumption, drawn, sheet, undrawn

_STOPS = 200
_CURVE_POINTS = 241
_LATTICE = 41
_BLACKBOARD = 6  # so few candidates are also worked out in a table


class Gap(TypedDict):
    """An arm's worst gap in the band."""

    size: float
    said: str  # in the story's units, as it is before a slack raises it to `size`
    counted: str  # that it was raised
    term: float | None  # 1/Δ², or None if infinite
    at: Numbers  # where on the α axis, or the square
    ends: Numbers  # the two means there


class Step(TypedDict):
    gaps: list[Gap]
    cost: float | None  # S, or None if infinite
    said: str
    row: int  # of the table


class Stop(TypedDict):
    epsilon: float
    step: int
    cost: str  # 1/ε²


class Line(TypedDict):
    title: str
    x: Numbers
    misfit: Numbers
    means: list[Numbers]
    separate: bool  # so few that each is a dot


class Square(TypedDict):
    titles: list[str]
    ranges: list[Numbers]
    misfit: list[Numbers]
    trails: dict[int, list[Numbers]]  # for each arm that leads somewhere: below 0 where it does


class Difficulty(TypedDict):
    H: float | None
    said: str
    start: int  # the stop at the balance
    stops: list[Stop]
    steps: list[Step]
    best: int
    truth: Numbers
    line: Line | None
    square: Square | None
    known: str
    guesses: str  # what α is
    misfitScale: float
    misfitUnit: str
    whole: str  # the miss that counts as 1, if that is not 1
    scales: str  # how Δ and ε are made pure numbers
    verdict: str
    table: list[list[str]]


class _Axis(NamedTuple):
    title: str
    places: Floats  # (P, d): each α of the crossing


def difficulty_data(subject: Subject) -> Sheet[Difficulty]:
    hardness = subject.hardness
    if hardness.crossing is None:
        reason = f"H_ν is undefined: {broken_assumption(subject)}"
        return sheet(subject, "What is the difficulty H_ν?", [undrawn(reason)])
    title = f"Why is the difficulty H_ν {'infinite' if math.isinf(hardness.H_slack) else '= '}"
    title += f"{amount(hardness.H_slack) * math.isfinite(hardness.H_slack)}?"
    return sheet(subject, title, [drawn(_figure(subject, hardness.crossing))])


def _figure(subject: Subject, crossing: Crossing) -> Difficulty:
    assert crossing.alphas is not None
    problem, units = subject.problem, misfit_units(subject) or Misfit(1)
    assert problem.true_alpha is not None
    epsilons, start = _epsilons(crossing)
    steps, step_of = np.unique(crossing.step_within(epsilons), return_inverse=True)
    window = _window(subject, crossing, epsilons[-1])
    axis = _axis(subject, crossing.alphas, window)
    flat, story = problem.dimension == 1, subject.setting.story
    truth = np.abs(crossing.alphas - problem.true_alpha).sum(axis=1).argmin()
    return {
        "H": crossing.H if math.isfinite(crossing.H) else None,
        "said": amount(crossing.H),
        "start": start,
        "stops": [
            {"epsilon": epsilon, "step": step, "cost": amount(epsilon**-2)}
            for epsilon, step in zip(epsilons.tolist(), step_of.tolist(), strict=True)
        ],
        "steps": _steps(subject, crossing, steps, axis.places),
        "best": problem.best_arm,
        "truth": numbers(axis.places[truth], 9),
        "line": _line(subject, crossing, window, axis) if flat else None,
        "square": None if flat else _square(subject, window),
        "known": subject.setting.known,
        "guesses": f"Each guess α reweights {story.source} to imitate {story.target}",
        "misfitScale": units.scale,
        "misfitUnit": units.symbol,
        "whole": units.say(1) * (units.scale != 1),
        "scales": _scales(subject, units),
        "verdict": _verdict(subject, crossing),
        "table": _table(subject, crossing) if len(crossing.misfits) <= _BLACKBOARD else [],
    }


def _epsilons(crossing: Crossing) -> tuple[Floats, int]:
    """The values that the hand can take, one of which is exactly the balance."""
    widest = 1.25 * crossing.misfits[-1] or 1.0
    if math.isinf(crossing.H):
        return np.linspace(0, widest / 2, _STOPS + 1)[1:], _STOPS // 5
    top = widest if len(crossing.misfits) <= _BLACKBOARD else min(widest, 3 * crossing.epsilon)
    below = max(round(_STOPS * crossing.epsilon / max(top, 1.5 * crossing.epsilon)), 1)
    return np.arange(1, _STOPS + 1) / below * crossing.epsilon, below - 1


def _window(subject: Subject, crossing: Crossing, top: float) -> Floats:
    """The low and high corners of the α that are drawn: the widest band, and some room."""
    assert crossing.alphas is not None
    near = crossing.alphas[crossing.misfits <= max(top, crossing.misfits[0])]
    room = np.maximum(0.15 * np.ptp(near, axis=0), 2 * subject.spacing)
    if subject.problem.continuous:
        room = np.where(np.ptp(near, axis=0) > 0, 0.25 * np.ptp(near, axis=0), room)
    return np.array([near.min(axis=0) - room, near.max(axis=0) + room]).clip(0, 1)


def _inside(alphas: Floats, window: Floats) -> Ints:
    """The α of a line that lie in the window, from left to right."""
    order = np.argsort(alphas[:, 0], kind="stable")
    return order[(alphas[order, 0] >= window[0, 0]) & (alphas[order, 0] <= window[1, 0])]


def _axis(subject: Subject, alphas: Floats, window: Floats) -> _Axis:
    """α as a figure that it implies, such as the mean age, if that tells every two apart."""
    if alphas.shape[1] == 1:
        gauge = meaning_of(subject).gauges[0]
        readings = gauge.read(subject, subject.weights_at(alphas))
        shown = readings[_inside(alphas, window)]
        distinct = len(np.unique(shown.round(9))) > len(shown) / 2 and np.ptp(shown) > 1e-6
        slopes, finite = np.diff(shown).round(9), subject.problem.family is None
        if distinct and (finite or (slopes >= 0).all() or (slopes <= 0).all()):
            name = f"% of “{gauge.name}”" if gauge.kind == "share" else gauge.name
            return _Axis(f"Guesses α, each as the {name} that it implies", readings[:, None])
    return _Axis("Guesses α", alphas)


def _steps(subject: Subject, crossing: Crossing, steps: Ints, places: Floats) -> list[Step]:
    means, best, units = crossing.means, subject.problem.best_arm, subject.setting.units
    behind = means.max(axis=0) - means
    lowest = behind == np.minimum.accumulate(behind, axis=1)
    setters = np.maximum.accumulate(lowest * np.arange(behind.shape[1]), axis=1)
    rivals = np.delete(np.arange(len(means)), best)

    def gap(arm: int, step: int) -> Gap:
        size = float(crossing.worst_gaps[arm, step])
        if arm == best:
            arm = rivals[behind[rivals, setters[rivals, step]].argmin()]
        where = setters[arm, step]
        real = float(behind[arm, where]) if behind[arm, where] > ZERO else 0.0
        floored = f", counted as {units.say_gap(size)}" * (real < subject.setting.slack)
        return {
            "size": size,
            "said": units.say_gap(real),
            "counted": floored,
            "term": size**-2 if size else None,
            "at": numbers(places[where], 9),
            "ends": numbers([means[arm, where], means[:, where].max()], 7),
        }

    return [
        {
            "gaps": [gap(arm, step) for arm in range(len(means))],
            "cost": numbers([crossing.sums[step]], 9)[0],
            "said": amount(crossing.sums[step]),
            "row": step,
        }
        for step in steps.tolist()
    ]


def _line(subject: Subject, crossing: Crossing, window: Floats, axis: _Axis) -> Line:
    assert crossing.alphas is not None
    shown = _inside(crossing.alphas, window)
    shown = shown[np.argsort(axis.places[shown, 0], kind="stable")]
    if len(shown) > _CURVE_POINTS:  # refinement crowds them, so they are thinned by place
        x = axis.places[shown, 0]
        even = np.searchsorted(x, np.linspace(x[0], x[-1], _CURVE_POINTS)).clip(max=len(x) - 1)
        shown = shown[np.union1d(even, np.flatnonzero(crossing.misfits[shown] == 0)[:8])]
    return {
        "title": axis.title,
        "x": numbers(axis.places[shown, 0], 9),
        "misfit": numbers(crossing.misfits[shown], 12),
        "means": table(crossing.means[:, shown], 7),
        "separate": not subject.problem.continuous
        and (len(shown) <= 25 or subject.problem.family is None),
    }


def _square(subject: Subject, window: Floats) -> Square:
    problem, shape = subject.problem, (_LATTICE, _LATTICE)
    weights = subject.weights_at(window[0] + np.ptp(window, axis=0) * regular_grid(_LATTICE, 2))
    means = problem.means(weights)
    trails = {
        arm: np.delete(means, arm, axis=0).max(axis=0) - means[arm]
        for arm in np.unique(means.argmax(axis=0)).tolist()
    }
    named = subject.family.labels == ("centre", "spread")
    return {
        "titles": ["α₁: shift left or right", "α₂: narrower or wider"] if named else ["α₁", "α₂"],
        "ranges": table(window.T, 9),
        "misfit": table(problem.misfit(weights).reshape(shape), 6),
        "trails": {arm: table(each.reshape(shape), 5) for arm, each in trails.items()},
    }


def _scales(subject: Subject, misfit: Misfit) -> str:
    setting, said = subject.setting, ["Measuring to within x takes about 1/x² samples."]
    if abs(setting.units.scale) != 1:
        said.append(f"Gaps are divided by the whole scale, {setting.units.say_gap(1)}.")
    if misfit.heading == setting.story.context:
        said.append(f"{misfit.say(1)} is half the range of {setting.story.context}.")
    if subject.problem.has_width:
        said.append("A guess misses only by what lies beyond the flag's width.")
    if setting.blurred:
        said.append("The moments are mixed with static, and the misses include it.")
    if setting.slack:
        slack = setting.units.say_gap(setting.slack)
        said.append(f"No gap counts as less than the slack, {slack}.")
    said.append("The winner is measured as closely as its nearest rival, so that gap counts twice.")
    return " ".join(said)


def _verdict(subject: Subject, crossing: Crossing) -> str:
    setting, problem = subject.setting, subject.problem
    if math.isfinite(crossing.H):
        return (
            "H_ν balances two costs: a narrow band of guesses α is costly to find, and a wide one "
            "blurs the winner. Both jobs go on at once, so you pay the taller bar, and no other ε "
            f"brings that under {amount(crossing.H)}."
        )
    if subject.hardness.obstacle == "tie" and not setting.slack:
        tied = listing([setting.names[arm] for arm in np.flatnonzero(problem.correct_arms())])
        where = setting.tell("at the true α")
        return f"{tied} tie {where}. Their gap is 0 at every ε, so H_ν is infinite."
    exact = crossing.means[:, crossing.misfits == 0]
    behind = exact.max(axis=0) - exact
    behind[problem.best_arm] = np.inf
    rival = setting.names[int(behind.min(axis=1).argmin())]
    how = "to within the flag's width" if problem.has_width else "exactly"
    if setting.slack:
        return (
            f"However small ε is, the band keeps the guesses that match the {setting.known} "
            f"{how}, and no answer is within the slack under them all. So H_ν is infinite."
        )
    return (
        f"However small ε is, the band keeps a guess that matches the {setting.known} {how} "
        f"and under which {rival} is best, or level. So H_ν is infinite."
    )


def _table(subject: Subject, crossing: Crossing) -> list[list[str]]:
    """The calculation for a blackboard: a row for each band there can be."""
    assert crossing.alphas is not None
    meaning, best = meaning_of(subject), subject.problem.best_arm
    heads = [
        "Its miss",
        "Worst gap Δ" + ", or the slack" * bool(subject.setting.slack),
        "Picking: Σ 1/Δ²",
        "Finding: keep out the next",
        "You pay",
    ]
    rows, mark = [["Guesses in the band", *heads]], subject.setting.tell(" (true)")
    for step, following in enumerate([*crossing.misfits[1:], math.inf]):
        alpha, truth = crossing.alphas[step], subject.problem.true_alpha
        gap, picking = crossing.worst_gaps[best, step], crossing.sums[step]
        finding = following**-2.0 if following else math.inf
        paid = max(picking, finding)
        least = math.isfinite(paid) and math.isclose(paid, crossing.H)
        rows.append(
            [
                "and " * bool(step) + meaning.say(alpha) + mark * bool((alpha == truth).all()),
                significant(crossing.misfits[step]),
                significant(gap) if gap else "no lead left: 0",
                amount(picking),
                f"1/{significant(following)}² = {amount(finding)}" if finding else "no next: 0",
                "the least, H_ν: " * least + amount(paid),
            ]
        )
    return rows
