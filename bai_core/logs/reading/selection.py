"""The part of a table that is used."""

from dataclasses import dataclass, field

from bai_core.arrays import Bools, Floats
from bai_core.labels import several
from bai_core.logs.reading import summaries
from bai_core.logs.reading.choices import Choices
from bai_core.logs.reading.gaps import complete_rows, total_rows
from bai_core.tables.column import Column
from bai_core.tables.numbers import parse_numbers
from bai_core.tables.table import Table


@dataclass
class Selection:
    """The columns that have a role, in the rows that are used."""

    table: Table
    roles: dict[str, str]
    choices: Choices
    decimal: str = "."
    parsed: dict[str, Floats] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.marks = {str(mark).strip().lower() for mark in several(self.choices.missing)}
        names = (name for name, role in self.roles.items() if role != "unit")
        self.columns = {name: self.table.column(name) for name in names}
        kept, self.left_out, self.notes = complete_rows(
            self.table, self.columns, self.roles, self.marks
        )
        self._keep(kept)

    def _keep(self, kept: Bools) -> None:
        if not kept.all():
            self.columns = {name: column.only(kept) for name, column in self.columns.items()}
            self.parsed = {}

    def every(self, role: str) -> list[Column]:
        return [column for name, column in self.columns.items() if self.roles[name] == role]

    def one(self, role: str) -> Column:
        return self.every(role)[0]

    @property
    def labels(self) -> list[Column]:
        return [self.one("arm"), *self.every("context")]

    def numbers(self, role: str, place: int = 0) -> tuple[Column, Floats]:
        """The column, and the number that each of its distinct texts is."""
        column = self.every(role)[place]
        if column.name not in self.parsed:
            options = self.choices.decimal, self.table.separator, role == "count"
            self.parsed[column.name], mark = parse_numbers(column.texts, column.name, *options)
            if mark == ",":
                self.decimal = mark
        return column, self.parsed[column.name]

    def leave_out_totals(self) -> None:
        if self.choices.keep_totals:
            return
        columns, counts = self.labels, None
        if self.every("count"):  # then a total may hide in any column, such as the day
            counts, rows = summaries.read_counts(*self.numbers("count")), columns[0].rows
            others = (name for name in self.table.columns if name not in self.roles)
            columns += [self.table.column(name, rows) for name in others]
        totals, notes = total_rows(columns, counts)
        self._keep(~totals)
        self.left_out += int(totals.sum())
        self.notes += notes
