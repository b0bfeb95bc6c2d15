"""What the checks look at: a log as it was read, and the columns that have no role."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import pandas as pd

from bai_core.arrays import Bools, Ints
from bai_core.logs.doubts.doubt import Doubt
from bai_core.logs.doubts.layout import Layout
from bai_core.logs.doubts.spare import Spare, read_spare
from bai_core.logs.reading.choices import Choices, Reading
from bai_core.logs.rows import LogRows

GROUPS = 20  # into which a column of numbers or dates is cut


@dataclass(frozen=True, eq=False)
class Origin:
    """The table that a log was read from."""

    cells: pd.DataFrame
    places: Ints  # of the log's rows in it
    choices: Choices
    marks: Collection[str]  # of missing values
    settled: tuple[str, ...]  # columns
    codes: tuple[Doubt, ...] = ()  # which the labels of its values raise

    def only(self, kept: Bools) -> "Origin":
        return replace(self, places=self.places[kept])

    def column(self, name: str) -> Spare:
        return read_spare(self.cells[name], self.places, self.marks)


@dataclass(frozen=True, eq=False)
class Evidence:
    rows: LogRows
    reading: Reading
    origin: Origin
    names: Sequence[str]
    level: float  # for one check of one column

    @cached_property
    def columns(self) -> list[Spare]:
        return [self.origin.column(name) for name in self.names]

    @cached_property
    def unused(self) -> list[Spare]:
        return [column for column in self.columns if column.name not in self.reading.roles]

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.rows)
