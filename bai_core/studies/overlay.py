"""One sweep of several algorithms, as the page draws it. It comes in pieces, to draw as it goes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

import pandas as pd

from bai_core.algorithms import ALGORITHMS
from bai_core.arrays import as_whole, check_choice
from bai_core.engine.simulation import MAX_RUNS
from bai_core.scenarios.scenario import Scenario
from bai_core.studies import measures
from bai_core.studies.knobs import Knob, knob_named
from bai_core.studies.measures import Row, Run
from bai_core.studies.race import Entrant, entrants
from bai_core.studies.study import Study
from bai_core.studies.sweeps import with_theorem_2_fitted
from bai_core.theory.forecast import FORECAST_OF
from bai_core.words import significant

RANGE = "range of the tilt"
_SLOW_RUNS_PER_PIECE = 2  # a piece must be short, to give way at once
_NO_ALGORITHM = {"algorithm": Scenario.algorithm, "constants": Scenario.constants}


class Job(NamedTuple):
    """Some of the work at one setting. It names no more than it needs, so that it can be shared."""

    scenario: Scenario
    knob: str
    hold_gaps: bool
    value: float
    part: range | Literal["yardsticks", "bound"]  # a range is of runs


class Piece(NamedTuple):
    value: float
    row: Row
    title: str = ""  # of the algorithm, if the piece is of runs
    runs: Sequence[Run] = ()
    failure: str = ""


def title_in(scenario: Scenario) -> str:
    """The title under which the scenario's algorithm races."""
    printed = ALGORITHMS[scenario.algorithm].has_printed_form and scenario.constants == "printed"
    return Entrant(scenario.algorithm, "printed" if printed else "guaranteed").title


def stopping_entrants() -> dict[str, Entrant]:
    """Those that have a τ to measure."""
    return {title: each for title, each in entrants().items() if not each.player.fixed_budget}


@dataclass(frozen=True)
class Overlay:
    """`algorithms` are titles, such as "TACTIC as printed". Each plays the same seeds.

    >>> table = Overlay(Scenario(), "arms", ("TACTIC", "Oracle"), runs=1).table()
    >>> len(table), table["difficulty"].is_monotonic_increasing
    (16, True)
    """

    scenario: Scenario
    knob: str
    algorithms: tuple[str, ...]
    hold_gaps: bool = True
    runs: int = 11

    def __post_init__(self) -> None:
        knob_named(self.knob)
        as_whole("runs", self.runs, 1, MAX_RUNS)
        for title in self.algorithms:
            check_choice("an algorithm", title, stopping_entrants())

    @property
    def dial(self) -> Knob:
        return knob_named(self.knob, self.hold_gaps)

    def played_by(self, title: str) -> Scenario:
        entrant = entrants()[title]
        return self.scenario.changed(algorithm=entrant.player.name, constants=entrant.constants)

    def run_at(self, row: pd.Series) -> Scenario:
        """The scenario whose run is the median in this row of the table."""
        turned = self.dial.turn(self.played_by(row["algorithm"]), row["value"])
        return measures.median_run(turned, row)

    def jobs(self) -> list[Job]:
        """The lower bounds come last, so that no run waits for one."""
        common, turn = self.scenario.changed(**_NO_ALGORITHM), (self.knob, self.hold_gaps)
        players, jobs = list(map(self.played_by, self.algorithms)), []
        for value in self.dial.values:
            jobs.append(Job(common, *turn, value, "yardsticks"))
            for player in players:
                quick = ALGORITHMS[player.algorithm].play_many
                count = self.runs if quick else _SLOW_RUNS_PER_PIECE
                for first in range(0, self.runs, count):
                    jobs.append(Job(player, *turn, value, range(self.runs)[first : first + count]))
        return jobs + [Job(common, *turn, value, "bound") for value in self.dial.values]

    def table(self) -> pd.DataFrame:
        """Does all the work. Raises ValueError if an algorithm cannot play."""
        pieces = list(map(work, self.jobs()))
        for failure in failures(pieces).values():
            raise ValueError(failure)
        return tabulate(pieces)


def work(job: Job) -> Piece:
    study = Study(knob_named(job.knob, job.hold_gaps).turn(job.scenario, job.value))
    if job.part == "bound":
        return Piece(job.value, measures.lower_bound(study))
    if job.part == "yardsticks":
        return Piece(job.value, measures.yardsticks(study) | _tilt_range(study))
    title, promise = title_in(job.scenario), measures.promise(study)
    try:
        return Piece(job.value, promise, title, measures.seeded_runs(study, job.part))
    except ValueError as error:
        return Piece(job.value, promise, title, failure=str(error))


def _tilt_range(study: Study) -> Row:
    """A tilt widens by whole steps to hold the target, and every cost can jump when it does."""
    family = study.problem.family
    if family is None or not study.scenario.family.startswith("tilt"):
        return {}
    return {RANGE: ", ".join(f"±{significant(end)}" for end in family.theta_range[:, 1].tolist())}


def failures(pieces: Sequence[Piece]) -> dict[str, str]:
    """Why each algorithm that could not play could not, by its title."""
    return {piece.title: piece.failure for piece in pieces if piece.failure}


def tabulate(pieces: Sequence[Piece]) -> pd.DataFrame:
    """A row for each setting and each algorithm that can play."""
    out = failures(pieces)
    facts: dict[tuple[float, str], Row] = {}
    played: dict[tuple[float, str], list[Run]] = {}
    for piece in pieces:
        facts.setdefault((piece.value, piece.title), {}).update(piece.row)
        if piece.runs and piece.title not in out:
            played.setdefault((piece.value, piece.title), []).extend(piece.runs)
    table = pd.DataFrame(
        {"value": value, "algorithm": title}
        | measures.seeded_summary(runs)
        | {"lower bound": math.nan}
        | facts[value, ""]
        | facts[value, title]
        for (value, title), runs in played.items()
    )
    if table.empty:
        return table
    # The theorem is about TACTIC, and says nothing of any other algorithm.
    titles = set(table["algorithm"])
    if len(titles) == 1 and titles <= set(FORECAST_OF.titles):
        return with_theorem_2_fitted(table, "τ median")
    return table.drop(columns="theorem 2 shape")


def widenings(table: pd.DataFrame) -> list[tuple[float, float]]:
    """The stretches of the knob over which the family's range changes."""
    spans: list[tuple[float, float]] = []
    ranges = dict(zip(table["value"], table[RANGE], strict=True)) if RANGE in table else {}
    for low, high in pairwise(ranges):
        if ranges[low] != ranges[high]:
            spans.append((spans.pop()[0] if spans and spans[-1][1] == low else low, high))
    return spans
