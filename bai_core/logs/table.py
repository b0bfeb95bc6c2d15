"""A file as a table of text, whatever its encoding, separator and title rows."""

import csv
import io
import os
import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import IO

import chardet
import clevercsv
import pandas as pd
import pyarrow as pa
from pyarrow import csv as arrow_csv

from bai_core.logs import limits
from bai_core.logs.header import find_header
from bai_core.logs.labels import label_key, tidy
from bai_core.logs.messages import listed, quoted
from bai_core.logs.workbook import is_workbook, sheet_text

Source = str | os.PathLike[str] | bytes | IO[bytes] | IO[str] | pd.DataFrame

TEXT = pd.StringDtype("pyarrow")
_SEPARATORS = [",", ";", "\t", "|", " "]
_SAMPLE_ROWS = 200
_SAMPLE_CHARACTERS = 500_000
_SNIFF_CHARACTERS = 20_000


@dataclass(frozen=True, eq=False)
class Table:
    """Every cell as text. The index is the row number that a spreadsheet would show."""

    cells: pd.DataFrame
    separator: str = ","
    sheet: str | None = None
    sheets: tuple[str, ...] = ()

    @property
    def columns(self) -> list[str]:
        return list(self.cells.columns)

    def find(self, role: str, name: object) -> str:
        """The column called `name`, in any letter case and spacing."""
        if name in self.columns:
            return str(name)
        matches = [column for column in self.columns if label_key(column) == label_key(str(name))]
        if len(matches) != 1:
            raise ValueError(
                f"there is no {role} column {quoted(name)}; "
                f"the columns are {listed(self.columns, 30)}"
            )
        return matches[0]


def read_table(source: Source, sheet: str | None = None, expected: Collection[str] = ()) -> Table:
    """`expected` column names settle which row is the header, where several could be.

    >>> read_table(b"My trial\\n\\narm;site;y\\nA;north;1,5\\nB;north;2").columns
    ['arm', 'site', 'y']
    """
    if isinstance(source, pd.DataFrame):
        limits.check_shape(*source.shape)
        cells = source.astype(TEXT).fillna("").set_axis(range(1, len(source) + 1))
        return Table(cells.set_axis(_column_names(list(map(str, source.columns))), axis=1))
    data = _bytes(source)
    if is_workbook(data):
        text, sheet, sheets = sheet_text(data, sheet)
        return Table(_parse(text, ",", expected), ",", sheet, sheets)
    encoding = chardet.detect(data, max_bytes=len(data) or 1)["encoding"]
    if encoding is None:
        raise ValueError("the file is neither text nor .xlsx. Save it as CSV or .xlsx")
    text = data.decode(encoding, errors="replace").replace("\0", "")
    separator = _separator(text)
    return Table(_parse(text, separator, expected), separator)


def _bytes(source: str | os.PathLike[str] | bytes | IO[bytes] | IO[str]) -> bytes:
    if isinstance(source, str | os.PathLike):
        path = Path(source).expanduser()
        try:
            limits.check_bytes(path.stat().st_size)
            return path.read_bytes()
        except OSError as error:
            raise ValueError(f"cannot open {quoted(path.name)}: {error.strerror}") from error
    if not isinstance(source, bytes) and not hasattr(source, "read"):
        raise ValueError(f"give a path, bytes, an open file or a DataFrame, not {source!r:.40}")
    content = source if isinstance(source, bytes) else source.read()
    limits.check_bytes(len(content))
    return content.encode() if isinstance(content, str) else content


def _first_lines(text: str, characters: int) -> list[str]:
    lines = list(islice(io.StringIO(text[:characters], newline=None), _SAMPLE_ROWS))
    return (lines[:-1] if len(text) > characters else lines) or lines


def _separator(text: str) -> str:
    lines = [line for line in _first_lines(text, _SNIFF_CHARACTERS) if line.strip()]
    if not lines:
        raise ValueError("the file is empty")
    # A space may pad another separator, so it is the separator only if no other is in use.
    others = [
        s for s in _SEPARATORS[:-1] if sum(line.count(s) >= 2 for line in lines) > len(lines) / 2
    ]
    dialect = clevercsv.Detector().detect("".join(lines), delimiters=others or _SEPARATORS)
    return (dialect and dialect.delimiter) or [*others, ","][0]


def _parse(text: str, separator: str, expected: Collection[str]) -> pd.DataFrame:
    lines = _first_lines(text, _SAMPLE_CHARACTERS)
    aligned = separator == " " and _is_aligned(lines)
    padded = aligned or separator != " "
    try:
        lines = [line.strip() + "\n" for line in lines] if aligned else lines
        sample = list(csv.reader(lines, delimiter=separator, skipinitialspace=padded))
        width = max(map(len, sample), default=0)
        limits.check_shape(max(text.count("\n"), text.count("\r"), 2) - 1, width)
        header = find_header(sample, expected)
        body = None if aligned else _regular_rows(text, separator, header, len(sample[header]))
        if body is None:
            body = pd.read_csv(
                io.BytesIO(text.encode()),
                sep=r"\s+" if aligned else separator,
                names=range(width + 1),
                dtype=TEXT,
                na_filter=False,
                skip_blank_lines=False,
                skipinitialspace=padded,
            ).iloc[header + 1 :]
    except (csv.Error, pd.errors.ParserError) as error:
        raise ValueError(
            f"the rows do not line up ({str(error).split('error: ')[-1].strip()}). Close any open "
            "quotation mark, and put quotes round values that hold the separator"
        ) from error
    body.index = pd.RangeIndex(len(body)) + header + 2
    return _named(body, sample[header], separator)


def _regular_rows(text: str, separator: str, header: int, width: int) -> pd.DataFrame | None:
    """The rows below the header, if all are as wide as it and plainly quoted.

    Arrow reads those several times faster than pandas, which also takes ragged ones.
    """
    if text.count('"') % 2 or f'{separator} "' in text:
        return None
    names = [str(column) for column in range(width)]
    try:
        rows = arrow_csv.read_csv(
            pa.BufferReader(text.encode()),
            arrow_csv.ReadOptions(column_names=names, skip_rows_after_names=header + 1),
            arrow_csv.ParseOptions(
                delimiter=separator, newlines_in_values=True, ignore_empty_lines=False
            ),
            arrow_csv.ConvertOptions(column_types=dict.fromkeys(names, pa.large_string())),
        )
    except pa.ArrowInvalid:
        return None
    return rows.to_pandas(types_mapper=lambda _: TEXT).set_axis(range(width), axis=1)


def _is_aligned(lines: list[str]) -> bool:
    """Whether a run of spaces pads a column, as opposed to marking an empty cell."""
    rows = [line.rstrip("\n") for line in lines if line.strip()]
    if not any(re.search("^ |  ", row) for row in rows):
        return False
    with_runs = Counter(len(row.split()) for row in rows)
    with_gaps = Counter(len(row.split(" ")) for row in rows)
    return max(with_runs.values()) >= max(with_gaps.values())


def _named(body: pd.DataFrame, names: list[str], separator: str) -> pd.DataFrame:
    beyond = (body.iloc[:, len(names) :].apply(lambda cells: cells.str.strip()) != "").any(axis=1)
    if beyond.any():
        # R's write.table starts each row with a name, and gives that column no header.
        if separator == "," or beyond.mean() < 0.5 or not body[0][beyond].is_unique:
            raise ValueError(
                f"row {beyond.idxmax()} has more values than the header's {len(names)} names. "
                f"Put quotes round values that hold the separator {separator!r}, or name the column"
            )
        names = ["row", *names]
    cells = body.iloc[:, : len(names)].set_axis(_column_names(names), axis=1)
    kept = [
        bool(name.strip() or (cells[column] != "").any())
        for name, column in zip(names, cells, strict=True)
    ]
    return cells.loc[:, kept]


def _column_names(header: list[str]) -> list[str]:
    names: dict[str, None] = {}
    for number, cell in enumerate(header, 1):
        name = tidy(cell)[: limits.MAX_LABEL - 20] or f"column {number}"
        while name in names:
            name = f"{name} ({number})"
        names[name] = None
    return list(names)
