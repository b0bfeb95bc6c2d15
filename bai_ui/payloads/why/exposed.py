"""A family of which no member fits what is known: each member in turn, and how far it misses."""

from typing import TypedDict

import numpy as np

from bai_core.story import flags, shapes
from bai_core.studies.subject import Subject
from bai_ui.payloads.packing import Numbers, numbers

_MOST_MEMBERS = 41


class Member(TypedDict):
    population: Numbers  # at a mean height of 1
    misfit: float
    sentence: str


class Exposed(TypedDict):
    members: list[Member]  # in the order of α
    start: int  # the one that misses least
    real: Numbers
    note: str


def exposed_figure(subject: Subject) -> Exposed:
    problem, setting = subject.problem, subject.setting
    misfits = problem.misfit(problem.weights)
    # Where α has two coordinates, each value of the first takes the best of the second.
    ranked = misfits.argsort(kind="stable")
    line = ranked[np.unique(problem.alphas[ranked, 0], return_index=True)[1]]
    step = -(-len(line) // _MOST_MEMBERS)
    shown = line[misfits[line].argmin() % step :: step]
    culprit = "the family" if problem.promise_holds else "what the learner was told"
    return {
        "members": [
            {
                "population": numbers(problem.weights[n] * problem.source * setting.cells, 2),
                "misfit": float(misfits[n]),
                "sentence": shapes.readings(subject, problem.weights[n]),
            }
            for n in shown
        ],
        "start": int(misfits[shown].argmin()),
        "real": numbers(problem.target * setting.cells),
        "note": f"No α in this family fits {flags.known(subject)}. That exposes {culprit} as "
        f"wrong{setting.basis.scope}, and leaves no fit to measure Γ from.",
    }
