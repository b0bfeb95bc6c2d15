"""A family that does not hold the target, in sentences."""

import numpy as np

from bai_core.story import flags
from bai_core.studies.subject import Subject


def nearest_miss(subject: Subject) -> str:
    """Where no α fits: the figure by which the nearest of them misses most."""
    problem = subject.problem
    weights = problem.weights[problem.misfit(problem.weights).argmin()]
    worst = int((np.abs(problem.moment_errors(weights[None])[0]) - problem.within).argmax())
    index = next(n for n, told in enumerate(subject.told) if worst < told.rows.stop)
    fact, row = subject.setting.facts[index], worst - subject.told[index].rows.start
    population = weights * problem.source
    found = population[row] if fact.kind == "shares" else fact.row @ population
    name, said, _ = flags.statement(subject, index, row)
    figure = flags.Dial(fact.kind, subject.setting.story).say(found)
    return f"The nearest α puts the {name} at {figure}, and not {said}."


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
