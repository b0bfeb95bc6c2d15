"""A table of text, built from a grid of cells or from a DataFrame."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import pandas as pd

from bai_core.arrays import Ints
from bai_core.labels import find, tidy
from bai_core.messages import counted, listed, quoted
from bai_core.tables import limits
from bai_core.tables.column import Column
from bai_core.tables.header import SAMPLE_ROWS, extra_headers, find_header
from bai_core.words import listing

TEXT = pd.StringDtype("pyarrow")
_LONGEST_NAME = 180
_MOST_CAPTIONS = 10
_NUMBER_WORDS = ("none|zero", "one", "two", "three", "four", "five")
_GUARDED = re.compile(r"' *[-+=@].*(?<!')", re.DOTALL)


@dataclass(frozen=True, eq=False)
class Labelled:
    """A column of numbers, of which some have a label."""

    numbers: pd.Series  # as text
    labels: dict[str, str]  # by number

    @cached_property
    def values(self) -> set[str]:
        return set(self.numbers.unique()) - {""}

    @property
    def is_coded(self) -> bool:
        """Whether the numbers only stand for groups. A scale may have labels at its ends alone."""
        codes = sorted(map(int, self.labels))
        if 2 * len(codes) <= len(self.values):
            return False
        between = sum(codes[0] < float(n) < codes[-1] for n in self.values - set(self.labels))
        spelt = sum(_spells(int(n), text) for n, text in self.labels.items())
        return 3 * between < len(self.values) and 2 * spelt <= len(codes)

    @property
    def texts(self) -> pd.Series:
        return self.numbers.map(self.labels).astype(TEXT).fillna(self.numbers)

    def describe(self, numbers: Iterable[str]) -> str:
        return listing([f"{n} is {quoted(self.labels[n])}" for n in sorted(numbers, key=int)], 7)


def _spells(number: int, label: str) -> bool:
    """As "Two children" and "3+" do, but not "1. Male"."""
    word = _NUMBER_WORDS[number] if 0 <= number < len(_NUMBER_WORDS) else number
    return bool(re.fullmatch(rf"(?i)({word})\b.*|{number}(\+| or more)?", label))


@dataclass(frozen=True, eq=False)
class Table:
    """Every cell as text. The index is the row number that a spreadsheet would show."""

    cells: pd.DataFrame
    notes: tuple[str, ...] = ()
    header: int | None = None  # the row of names, in a text file or a sheet
    encoding: str | None = None  # these two are None unless the file is text
    separator: str | None = None
    sheet: str | None = None
    sheets: tuple[str, ...] = ()
    labelled: Mapping[str, Labelled] = field(default_factory=dict)  # by column

    @property
    def columns(self) -> list[str]:
        return list(self.cells.columns)

    def without_descriptions(self) -> "Table":
        skipped = extra_headers(self.cells.iloc[:SAMPLE_ROWS].to_numpy().tolist())
        note = f"Passed over {counted(skipped, 'row')} of descriptions under the column names."
        notes = self.notes + (note,) * (skipped > 0)
        return replace(self, cells=self.cells.iloc[skipped:], notes=notes)

    def showing(self, columns: Mapping[str, pd.Series], notes: Sequence[str] = ()) -> "Table":
        """With these in place of its columns of the same names."""
        cells = self.cells.copy(deep=False)
        for name, column in columns.items():
            cells[name] = column
        return replace(self, cells=cells, notes=(*self.notes, *notes))

    def column(self, name: str, rows: Ints | None = None) -> Column:
        cells = self.cells[name]
        return Column.of(cells if rows is None else cells.loc[pd.Index(rows)])

    def find(self, role: str, name: object) -> str:
        """The column called `name`, in any letter case and spacing."""
        place = find(name, self.columns)
        if place is None:
            where = f" in the sheet {quoted(self.sheet)}" if self.sheet else ""
            raise ValueError(
                f"there is no {role} column {quoted(name)}{where}; "
                f"the columns are {listed(self.columns, 30)}"
            )
        return self.columns[place]


def unguarded(text: str) -> str:
    """Less the apostrophe that an export puts before what a spreadsheet would take for a formula.

    >>> unguarded("'+1 area"), unguarded("'s-Hertogenbosch")
    ('+1 area', "'s-Hertogenbosch")
    """
    return text[1:] if _GUARDED.fullmatch(text) else text


def from_frame(frame: pd.DataFrame) -> Table:
    limits.check_shape(*frame.shape)
    if any(name not in (None, *frame.columns) for name in frame.index.names):
        frame = frame.reset_index(allow_duplicates=True)
    cells = frame.astype(TEXT).fillna("").set_axis(range(1, len(frame) + 1))
    return Table(cells.set_axis(_column_names(list(map(str, frame.columns))), axis=1))


def from_grid(
    grid: pd.DataFrame,
    expected: Collection[str],
    header: int | None,
    width_of: Callable[[int], int],
    row_names: bool = False,
) -> Table:
    """With `row_names`, each row may start with a name that has no header, as R writes it."""
    sample = grid.iloc[: SAMPLE_ROWS + (header or 0)].to_numpy().tolist()
    header = header or find_header(sample, expected) + 1
    if header > len(sample):
        raise ValueError(f"row {header} cannot hold the names: there are {len(sample)} rows")
    body = grid.set_axis(pd.RangeIndex(1, len(grid) + 1)).iloc[header:]
    names = sample[header - 1][: width_of(header - 1)]
    captions = _captions(body, len(names))
    notes = tuple(f"Passed over row {row:,}, marked {quoted(text)}." for row, text in captions)
    if captions:
        body = body.drop(index=[row for row, _ in captions])
    return Table(_named(body, names, row_names), notes, header)


def _captions(body: pd.DataFrame, width: int) -> list[tuple[int, str]]:
    """Rows of totals that are named beyond the last column, as analytics tools export them."""
    if body.shape[1] != width + 1:
        return []
    extra = body.iloc[:, width].str.strip()
    extra = extra[extra != ""]
    unlabelled = body.iloc[:, 0][extra.index].str.strip() == ""
    marked = (unlabelled | extra.str.lower().str.contains("total")) & ~extra.str.contains("[0-9]")
    if not marked.all() or len(extra) > min(_MOST_CAPTIONS, len(body) / 2):
        return []
    return list(zip(extra.index, extra, strict=True))


def _named(body: pd.DataFrame, names: list[str], row_names: bool) -> pd.DataFrame:
    beyond = (body.iloc[:, len(names) :].apply(lambda cells: cells.str.strip()) != "").any(axis=1)
    if beyond.any():
        if not row_names or beyond.mean() < 0.5 or not body.iloc[:, 0][beyond].is_unique:
            raise ValueError(
                f"row {beyond.idxmax()} has more values than the header's {len(names)} names. "
                "Put quotes round values that hold the separator, or name the column"
            )
        return _named(body, ["row", *names], row_names=False)
    cells = body.iloc[:, : len(names)].set_axis(_column_names(names), axis=1)
    kept = [
        bool(name.strip() or (cells[column] != "").any())
        for name, column in zip(names, cells, strict=True)
    ]
    return cells.loc[:, kept]


def _column_names(header: Sequence[str]) -> list[str]:
    names: dict[str, None] = {}
    for number, cell in enumerate(header, 1):
        name = tidy(cell)[:_LONGEST_NAME] or f"column {number}"
        while name in names:
            name = f"{name} ({number})"
        names[name] = None
    return list(names)
