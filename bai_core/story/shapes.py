"""A family that does not hold the target, in sentences."""

import numpy as np

from bai_core.arrays import Floats
from bai_core.story import flags
from bai_core.studies.subject import Subject


def _reading(subject: Subject, weights: Floats, index: int) -> tuple[float, str]:
    """How far one α misses one moment beyond its width, and the two figures in words."""
    problem, fact, rows = subject.problem, subject.setting.facts[index], subject.told[index].rows
    misses = (np.abs(problem.moment_errors(weights[None])[0]) - problem.within)[rows]
    row, population = int(misses.argmax()), weights * problem.source
    found = population[row] if fact.kind == "shares" else fact.row @ population
    name, said, _ = flags.statement(subject, index, row)
    figure = flags.Dial(fact.kind, subject.setting.story).say(float(found))
    return float(misses[row]), f"the {name} at {figure}, against the flag's {said}"


def readings(subject: Subject, weights: Floats) -> str:
    """What one α makes of each known moment."""
    clauses = [_reading(subject, weights, index)[1] for index in range(len(subject.told))]
    return f"This α puts {', and '.join(clauses)}."


def nearest_miss(subject: Subject) -> str:
    """Where no α fits: the figure by which the nearest of them misses most."""
    problem = subject.problem
    weights = problem.weights[problem.misfit(problem.weights).argmin()]
    _, clause = max(_reading(subject, weights, index) for index in range(len(subject.told)))
    return f"The nearest α puts {clause}."


def outcome(subject: Subject) -> str:
    """What the family had to do with how the run ended, if anything."""
    setting, result, title = subject.setting, subject.result, subject.algorithm.title
    if subject.problem.true_index is not None or not flags.uses_flag(subject):
        return ""
    if subject.fitted is None:
        noticed = result.status == "no_fit"
        sequel = "That exposes the family." if noticed else f"{title} ended without noticing."
        return f"{nearest_miss(subject)} {sequel}"
    if result.status not in ("identified", "within_slack"):
        return ""
    return (
        f"An α fits the {setting.known}, but none has the shape of {setting.story.target}. "
        f"{title} trusted the fit{', and got away with it' * result.correct}."
    )
