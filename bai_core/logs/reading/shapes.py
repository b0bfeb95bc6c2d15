"""What one row stands for. Names and values must agree on it, and otherwise we ask."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from bai_core.arrays import Floats, check_choice
from bai_core.logs.reading import names
from bai_core.logs.reading.choices import ROW_KINDS, Choices
from bai_core.logs.reading.guesses import profile
from bai_core.logs.reading.squares import could_be_squares
from bai_core.messages import AmbiguousError, listed, quoted
from bai_core.scenarios.scenario import MAX_GROUPS
from bai_core.tables.column import Column
from bai_core.tables.numbers import parse_numbers
from bai_core.tables.table import Table


@dataclass(frozen=True)
class Shape:
    row: str
    roles: dict[str, str]  # the columns of counts and spreads that were found, with their roles
    notes: tuple[str, ...] = ()
    has_unused_spread: bool = False


@dataclass(frozen=True, eq=False)
class Evidence:
    table: Table
    roles: dict[str, str]
    labels: list[Column]  # the arm and the contexts
    outcome: Column
    values: Floats
    is_text: bool
    decimal: str | None

    def numeric(self, is_named: Callable[[str], object]) -> list[str]:
        """The columns of numbers that have no role, and such a name."""
        unused = (name for name in self.table.columns if name not in self.roles and is_named(name))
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
        return self.numbers(name, whole=True)

    def numbers(self, name: str, whole: bool = False) -> Floats:
        column = self.column(name)
        try:
            return parse_numbers(column.texts, name, self.decimal, whole=whole)[0][column.codes]
        except AmbiguousError:
            return self.numbers(name, True) if not whole else np.full(len(column.codes), np.nan)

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

    def is_own(self, name: str) -> bool:
        """Whether a spread is the outcome's, and not another column's."""
        plain = (n for n in self.table.columns if not (names.spread_kind(n) or n == name))
        foreign = {word for other in plain for word in names.words(other)}
        foreign -= {*names.words(self.outcome.name), "sum", "total"}
        return not names.spread_subject(name) & {w for w in foreign if not names.names_squares(w)}

    def spread(self) -> dict[str, str]:
        """The outcome's sd or standard error."""
        own = set(names.words(self.outcome.name))
        found = [
            (-len(names.spread_subject(name) & own), str(names.spread_kind(name)), name)
            for name in filter(self.is_own, self.numeric(names.spread_kind))
        ]
        return {min(found)[2]: min(found)[1]} if found else {}


def settle_shape(evidence: Evidence, choices: Choices) -> Shape:
    if choices.row is not None:
        check_choice("row", choices.row, ROW_KINDS)
    given = {role: name for name, role in evidence.roles.items()}
    has_spread = "sd" in given or "se" in given
    if "squares" in given:
        if has_spread or choices.row not in (None, "total"):
            raise ValueError("a sum of squares goes with a total, and with no other kind of row")
        choices = replace(choices, row="total")
    if choices.row == "observation" or choices.count is False:
        if has_spread or "count" in given or choices.row not in (None, "observation"):
            raise ValueError("a row that is one observation takes no count, sd or standard error")
        return Shape("observation", {})
    count = given.get("count") or _likely_count(evidence, bool(choices.row or has_spread))
    if count is None and (choices.row or has_spread):
        raise ValueError("a row that stands for several observations needs a count column too")
    if count is None:
        own = set(names.words(evidence.outcome.name))
        spreads = [name for name in evidence.spread() if names.spread_subject(name) <= own]
        return Shape("observation", {}, (), bool(spreads) and not _is_by_person(evidence))
    squares = given.get("squares")
    if choices.squares is None and choices.row in (None, "total") and not has_spread:
        squares = _squares(evidence, count, needed=choices.row == "total")
    if squares or choices.row == "total":
        spread: dict[str, str] = {given[role]: role for role in ("sd", "se") if role in given}
        spread = {squares: "squares"} if squares else spread or evidence.spread()
        roles = {count: "count"} | spread
        note = f"Read each row as {ROW_KINDS['total']}, using {listed(roles)}."
        alone = " With no sum of squares or sd, the intervals count rows."
        return Shape("total", roles, (note + alone * (not spread),))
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
    named = evidence.numeric(lambda name: names.sign("count", name))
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
    is_summary = is_summary or evidence.spread() or _squares(evidence, count, needed=False)
    return count if is_summary or evidence.is_tabulated(count) else None


def _is_by_person(evidence: Evidence) -> bool:
    return any(names.names_a_person(name) for name in evidence.table.columns if name != "id")


def _are_successes(evidence: Evidence, count: str) -> bool:
    return evidence.whole and not (evidence.values > evidence.counts(count)).any()


def _squares(evidence: Evidence, count: str, needed: bool) -> str | None:
    """The column named as the outcome's sum of squares, if its numbers allow that."""
    found = [
        name
        for name in evidence.numeric(lambda name: needed or names.names_squares(name))
        if name != count
        if could_be_squares(evidence.values, evidence.counts(count), evidence.numbers(name), name)
    ]
    named = [name for name in found if names.names_squares(name) and evidence.is_own(name)]
    if len(named) == 1 or not (needed and found):
        return named[0] if len(named) == 1 else None
    question = f"Which column is the sum of squares of {quoted(evidence.outcome.name)}, if any?"
    raise AmbiguousError(question, "squares", [*found[:5], False])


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
        kinds
        + ["total"] * (not binary)
        + ["mean"] * bool(spread)
        + ["observation"] * (not count_given),
    )
