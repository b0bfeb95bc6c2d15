"""What one row stands for. Names and values must agree on it, and otherwise we ask."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from bai_core.arrays import Floats, check_choice
from bai_core.logs.reading import names
from bai_core.logs.reading.choices import ROW_KINDS, Choices
from bai_core.logs.reading.guesses import profile
from bai_core.messages import AmbiguousError, listed, quoted
from bai_core.scenarios.scenario import MAX_GROUPS
from bai_core.tables.column import Column
from bai_core.tables.numbers import parse_numbers
from bai_core.tables.table import Table


@dataclass(frozen=True)
class Shape:
    row: str
    roles: dict[str, str]  # the count, sd and se columns that were found, with their roles
    question: AmbiguousError | None = None
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Evidence:
    table: Table
    roles: dict[str, str]
    labels: list[Column]  # the arm and the contexts
    outcome: Column
    values: Floats
    is_text: bool

    @cached_property
    def spare(self) -> list[str]:
        """The columns of numbers that have no role."""
        unused = (name for name in self.table.columns if name not in self.roles)
        return [name for name in unused if profile(self.table, name).numeric]

    @cached_property
    def one_row_a_cell(self) -> bool:
        if any(len(column.texts) > MAX_GROUPS for column in self.labels):
            return False
        cells = pd.DataFrame({column.name: column.codes for column in self.labels})
        return bool(cells.iloc[:, 1:].duplicated().any() and not cells.duplicated().any())

    @property
    def whole(self) -> bool:
        return bool(((self.values >= 0) & (self.values % 1 == 0)).all())

    @property
    def fractions(self) -> bool:
        return bool(((self.values >= 0) & (self.values <= 1)).all()) and not self.whole

    def column(self, name: str) -> Column:
        return self.table.column(name, self.outcome.rows)

    def counts(self, name: str) -> Floats:
        column = self.column(name)
        try:
            return parse_numbers(column.texts, name, whole=True)[0][column.codes]
        except AmbiguousError:
            return np.full(len(column.codes), np.nan)

    def is_tabulated(self, count: str) -> bool:
        """Whether rows that are otherwise alike list a few outcomes once each."""
        cells, rows = (
            self.table.cells.loc[pd.Index(self.outcome.rows)].drop(columns=count),
            len(self.values),
        )
        cells = cells[[n for n in cells if n in self.roles or not cells[n].is_unique]]
        kinds = len(cells.drop(columns=self.outcome.name).drop_duplicates())
        few_outcomes = len(self.outcome.texts) <= max(rows / 2, 2)
        return few_outcomes and kinds < rows and not cells.duplicated().any()

    def spread(self) -> dict[str, str]:
        """The outcome's sd or standard error, and not another column's."""
        own = set(names.words(self.outcome.name))
        plain = (name for name in self.table.columns if not names.spread_kind(name))
        foreign = {word for name in plain for word in names.words(name)} - own
        found = [
            (-len(names.spread_subject(name) & own), kind, name)
            for name in self.spare
            if (kind := names.spread_kind(name)) and not names.spread_subject(name) & foreign
        ]
        return {min(found)[2]: min(found)[1]} if found else {}


def settle_shape(evidence: Evidence, choices: Choices) -> Shape:
    if choices.row is not None:
        check_choice("row", choices.row, ROW_KINDS)
    given = {role: name for name, role in evidence.roles.items()}
    has_spread = "sd" in given or "se" in given
    if choices.row == "observation" or choices.count is False:
        if has_spread or "count" in given or choices.row not in (None, "observation"):
            raise ValueError("a row that is one observation takes no count, sd or standard error")
        return Shape("observation", {})
    count = given.get("count") or _likely_count(evidence, bool(choices.row or has_spread))
    if count is None and (choices.row or has_spread):
        raise ValueError("a row that stands for several observations needs a count column too")
    if count is None:
        return _single(evidence)
    spread = {} if has_spread or choices.row not in (None, "mean") else evidence.spread()
    row = choices.row or (
        "mean" if has_spread else _kind(evidence, count, "count" in given, spread)
    )
    if (row == "mean") != bool(has_spread or (spread and row == "mean")):
        raise ValueError(
            "a mean needs a column with its sd or its standard error, and no other kind of row "
            "takes one"
        )
    roles = {count: "count"} | (spread if row == "mean" else {})
    used = listed([*roles, *(given[role] for role in ("sd", "se") if role in given)])
    return Shape(row, roles, notes=(f"Read each row as {ROW_KINDS[row]}, using {used}.",))


def _likely_count(evidence: Evidence, needed: bool) -> str | None:
    """A column named as a count, if the rest of the table bears that out."""
    named = [name for name in evidence.spare if names.sign("count", name)]
    plainly = [name for name in named if names.is_count(name)]
    candidates = plainly or named
    if len(candidates) > 1 and (needed or evidence.one_row_a_cell):
        raise AmbiguousError(
            "Which column says how many observations a row stands for?",
            "count",
            [*candidates, False],
        )
    if len(candidates) != 1:
        return None
    (count,) = candidates
    if needed or (evidence.one_row_a_cell and (plainly or evidence.fractions or evidence.spread())):
        return count
    if not plainly or _is_by_person(evidence):
        return None
    successes = np.nan_to_num(evidence.values * evidence.counts(count))
    # A rate that was rounded to two digits misses a whole number of successes by no more.
    rates = (
        np.abs(successes - successes.round()) <= 0.0051 * np.nan_to_num(evidence.counts(count))
    ).all()
    sums = _are_successes(evidence, count) and names.sign("successes", evidence.outcome.name)
    summed = (evidence.fractions and rates) or (sums and evidence.values.max() > 1)
    percent = names.in_percent(evidence.outcome.name) or names.sign("rate", evidence.outcome.name)
    is_summary = summed or (percent and not evidence.whole and not evidence.fractions)
    return count if is_summary or evidence.spread() or evidence.is_tabulated(count) else None


def _is_by_person(evidence: Evidence) -> bool:
    return any(names.names_a_person(name) for name in evidence.table.columns if name != "id")


def _are_successes(evidence: Evidence, count: str) -> bool:
    return evidence.whole and not (evidence.values > evidence.counts(count)).any()


def _single(evidence: Evidence) -> Shape:
    """One observation a row, with a question if some column may yet be a count."""
    if _is_by_person(evidence):
        return Shape("observation", {})
    own = set(names.words(evidence.outcome.name))
    has_spread = any(names.spread_subject(name) <= own for name in evidence.spread())
    suspects = [
        name
        for name in evidence.spare
        if (names.is_count(name) or evidence.one_row_a_cell or has_spread)
        and not names.looks_like_id(name)
        if _could_count(np.nan_to_num(evidence.counts(name)))
    ]
    if not suspects:
        return Shape("observation", {})
    columns = " or ".join(map(quoted, suspects[:3]))
    question = f"Is each row one observation, as read, or does {columns} say how many?"
    return Shape("observation", {}, AmbiguousError(question, "count", [*suspects[:3], False]))


def _could_count(numbers: Floats) -> bool:
    """Whole numbers that do not merely number the rows."""
    serial = len(numbers) > 2 and (np.diff(numbers) == 1).all()
    return bool(numbers.max() > 1 and numbers.min() >= 0 and not ((numbers % 1).any() or serial))


def _kind(evidence: Evidence, count: str, count_given: bool, spread: dict[str, str]) -> str:
    """The one kind of row that the values allow and the names do not speak against."""
    name, values = evidence.outcome.name, evidence.values
    if evidence.is_text:
        return "frequency"
    rate, summed = names.sign("rate", name), names.sign("successes", name)
    averaged = rate or names.sign("amount", name)
    successes = _are_successes(evidence, count)
    if spread and (averaged or not (successes and summed)):
        return "mean"
    tabulated = evidence.is_tabulated(count)
    in_range = values.min() >= 0 and values.max() <= 100
    if in_range and evidence.outcome.texts.str.contains("%").any():
        return "rate"
    if in_range and names.in_percent(name) and not tabulated:
        return "percent"
    if evidence.fractions or not values.any() or (in_range and averaged and values.max() <= 1):
        return "rate"
    binary = evidence.whole and values.max() == 1
    if tabulated and not (successes and summed and (name.lower().endswith("s") or not binary)):
        return "frequency"
    if (
        successes
        and not (averaged or tabulated or spread)
        and (summed or (count_given and not binary))
    ):
        return "successes"
    kinds = ["successes"] * successes + ["percent"] * bool(in_range and not binary) + ["frequency"]
    raise AmbiguousError(
        f"Row {evidence.outcome.rows[values.argmax()]:,} has {values.max():g} in {quoted(name)}, "
        f"with a count in {quoted(count)}. A mean would need an sd column. What does one row "
        "stand for?",
        "row",
        kinds + ["mean"] * bool(spread) + ["observation"] * (not count_given),
    )
