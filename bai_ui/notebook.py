"""The stage and the player in a notebook. It needs no server, no network and no Streamlit."""

import html
from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from bai_core import ALGORITHMS, Algorithm, Problem, Result, Scenario
from bai_core.arrays import as_whole
from bai_core.engine.running import MAX_SEED, prepare
from bai_core.scenarios.showable import showable
from bai_core.studies.portrait import Portrait
from bai_core.studies.study import Study
from bai_core.studies.subject import Subject
from bai_ui.exports.run_page import html_page
from bai_ui.payloads.lab_data import lab_data

# The page carries each arm's estimates by context for every round, and any table of weights.
MAX_REWARDS = 100_000
MAX_WEIGHTS = 2_000_000


@dataclass(frozen=True, repr=False)
class Shown:
    """One run as a page. As the last line of a cell, it displays itself."""

    html: str
    result: Result
    height: int

    def save(self, path: str | PathLike[str]) -> None:
        """Write the page as one file, which opens in any browser."""
        Path(path).write_text(self.html, encoding="utf-8")

    def __repr__(self) -> str:
        return repr(self.result)

    def _repr_html_(self) -> str:
        # A frame keeps each picture's styles and keys from the notebook and from the others.
        return (
            f'<iframe title="A run, round by round" srcdoc="{html.escape(self.html)}" '
            f'style="width:100%;height:{self.height}px;border:0"></iframe>'
        )


def show(
    problem: Problem | Scenario,
    algorithm: str | Algorithm | None = None,
    *,
    seed: int | None = None,
    names: Sequence[str] | None = None,
    contexts: Sequence[Any] | None = None,
    context_name: str = "context",
    height: int = 560,
    **options: Any,
) -> Shown:
    """The run that `run` would give, with its `options`. A scenario supplies the defaults.

    `names` are the arms'. A problem's `contexts` are a number or a label for each, and
    `context_name` says what the numbers are.

    >>> from bai_core import PRESETS
    >>> show(PRESETS["two steps"].scenario.problem(), "pooled", seed=0).result.arm
    1
    """
    height = as_whole("height", height, 100, 10_000)
    if isinstance(problem, Scenario):
        if contexts is not None:
            raise ValueError("contexts is for a Problem: a Scenario has its own")
        settings = {"seed": seed, "arm_names": names}
        scenario = problem.changed(
            **options, **{k: v for k, v in settings.items() if v is not None}
        )
        player = None if algorithm is None else ALGORITHMS.find(algorithm)
        subject: Subject = Study(showable(scenario), player)
        result = subject.result
    elif isinstance(problem, Problem):
        setup = prepare(problem, Scenario.algorithm if algorithm is None else algorithm, **options)
        seed = as_whole("seed", seed or 0, 0, MAX_SEED)
        subject = Portrait(setup, seed, names, contexts, context_name)
        _check_size(subject)
        result = subject.original[0]
    else:
        raise ValueError(f"problem must be a Problem or a Scenario, got {type(problem).__name__}")
    page = html_page(subject.setting.story.question, "export", lab_data(subject))
    return Shown(page, result, height)


def _check_size(subject: Subject) -> None:
    weights = sum(part.size for part in subject.family.recipe().values())
    if subject.setting.rewards.size > MAX_REWARDS or weights > MAX_WEIGHTS:
        raise ValueError(
            f"this problem is too large to draw: the limits are {MAX_REWARDS:,} for arms × "
            f"contexts and {MAX_WEIGHTS:,} for a table of weights. Try run(problem).table()"
        )
