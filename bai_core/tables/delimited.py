"""Text with a separator between its cells. Arrow is the one parser."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import replace
from typing import cast

import chardet
import numpy as np
import pandas as pd
import pyarrow as pa
from pyarrow import csv

from bai_core.messages import quoted
from bai_core.tables import limits
from bai_core.tables.header import SAMPLE_ROWS
from bai_core.tables.table import TEXT, Table, from_grid, unguarded

SEPARATORS = (",", ";", "\t", "|", " ")
# Given every encoding to choose from, chardet garbles many short Western European files.
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"),
    *("cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp932", "cp949", "gb18030", "big5"),
)
_BLOCK_BYTES = 2**22


def read_delimited(
    data: bytes,
    expected: Collection[str],
    header: int | None,
    encoding: str | None,
    separator: str | None,
) -> Table:
    notes = []
    if encoding is None:
        encoding = chardet.detect(
            data, max_bytes=len(data) or 1, include_encodings=ENCODINGS, compat_names=False
        )["encoding"]
        if encoding is None:
            raise ValueError("the file is not text, a workbook, Parquet or Stata. Save it as CSV")
        if not encoding.startswith(("ascii", "utf")):
            notes.append(f"Read the text as {encoding}. If letters look wrong, name the encoding.")
    try:
        text = data.decode(encoding, "replace").encode().replace(b"\0", b"")
    except (LookupError, UnicodeError) as error:
        raise ValueError(f"the file cannot be read as {quoted(encoding)}: {error}") from error
    if b"\r" in text:
        text = text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    text = text.rstrip(b"\n") + b"\n"
    separator, aligned, width = _dialect(text, separator)
    lines = text.count(b"\n")
    limits.check_shape(lines - 1, width)
    text = _unpadded(text, separator, aligned)
    if b'"' in text:
        _check_quotes(text, separator)
    grid, widths = _grid(text, separator, width)
    if len(grid) < lines and (row := _swallowing_row(grid, separator, width)):
        notes.append(f"Quotes in row {row:,} enclose what look like more rows.")
    if b"'" in text:
        grid = grid.apply(_unguarded)
    table = from_grid(grid, expected, header, lambda row: widths.get(row, width), separator != ",")
    return replace(table, notes=(*table.notes, *notes), encoding=encoding, separator=separator)


def _swallowing_row(grid: pd.DataFrame, separator: str, width: int) -> int | None:
    """The first with a cell of which a later line is as wide as the table."""
    return min(
        (
            cast(int, row) + 1
            for _, cells in grid.items()
            for row, cell in cells[cells.str.contains("\n", regex=False)].items()
            if any(line.count(separator) >= width - 1 for line in cell.split("\n")[1:])
        ),
        default=None,
    )


def _unguarded(cells: pd.Series) -> pd.Series:
    marked = cells.str.startswith("'")
    return cells.mask(marked, cells[marked].map(unguarded)) if marked.any() else cells


def _dialect(text: bytes, separator: str | None) -> tuple[str, bool, int]:
    """The separator that gives most lines one width; whether it comes in runs; and that width."""
    lines = [line for line in text[:500_000].split(b"\n")[:SAMPLE_ROWS] if line.strip()]
    if not lines:
        raise ValueError("the file is empty")
    sample = re.sub(rb'(?<![^\s,;|])"[^"]*"', b"x", b"\n".join(lines)).split(b"\n")

    def fit(mark: str, aligned: bool) -> tuple[tuple[bool, int, int], str, bool, int]:
        rows = [line.split(None if aligned else mark.encode()) for line in sample]
        widths = Counter(len(row) for row in rows if len(row) > 1)
        width, count = max(widths.items(), key=lambda item: item[::-1], default=(1, 0))
        # Spaces also pad other separators and stand inside labels, so they are the last choice.
        in_use = mark != " " and width > 2 and 2 * count >= len(rows)
        return (
            (in_use, count, sum(bool(cell) for row in rows for cell in row)),
            mark,
            aligned,
            width,
        )

    # Between single spaces an empty cell is a gap; in aligned columns, spaces come in runs.
    dialects = [(mark, mark == " ") for mark in SEPARATORS] + [(" ", False)]
    fits = [fit(mark, aligned) for mark, aligned in dialects if separator in (None, mark)]
    return max(fits, key=lambda found: found[0])[1:]


def _unpadded(text: bytes, separator: str, aligned: bool) -> bytes:
    if aligned:
        return re.sub(rb"(?m)^ +| +$| +(?= )", b"", text.replace(b"\t", b" "))
    mark = separator.encode()
    if separator == " " or b' "' not in text:
        return text
    return re.sub(rb'(?m)(^|[%b]) +("(?:[^"]|"")*+")(?= *[%b\n])' % (mark, mark), rb"\1\2", text)


def _check_quotes(text: bytes, separator: str) -> None:
    """A quotation mark that opens a cell must close on its line, or else at the end of a cell."""
    inside, one_line = rb'(?<=[^%b\n])"' % separator.encode(), rb'"(?:[^"\n]++|"")*+"'
    whole_cell = rb'"(?:[^"]++|"")*+" *(?=[%b\n])' % separator.encode()
    sound = re.match(rb'(?:[^"]++|%b|%b|%b)*+' % (inside, one_line, whole_cell), text)
    if sound and sound.end() < len(text):
        row = text.count(b"\n", 0, sound.end()) + 1
        raise ValueError(f"row {row:,} opens a quotation mark. Close any open quotation mark")


def _grid(text: bytes, separator: str, width: int) -> tuple[pd.DataFrame, dict[int, int]]:
    """Every row, padded to the widest, and the width of each that differs from `width`."""
    odd: dict[int, dict[int, str]] = defaultdict(dict)

    def set_aside(row: csv.InvalidRow) -> str:
        odd[row.actual_columns][row.number - 1] = row.text
        return "skip"

    def parse(text: bytes, width: int) -> pd.DataFrame:
        names = list(map(str, range(width)))
        return csv.read_csv(
            pa.BufferReader(text),
            csv.ReadOptions(column_names=names, use_threads=False, block_size=_BLOCK_BYTES),
            csv.ParseOptions(
                delimiter=separator,
                newlines_in_values=True,
                ignore_empty_lines=False,
                invalid_row_handler=set_aside,
            ),
            csv.ConvertOptions(column_types=dict.fromkeys(names, pa.large_string())),
        ).to_pandas(types_mapper=lambda _: TEXT, use_threads=False)

    try:
        usual = parse(text, width)
    except pa.ArrowInvalid as error:
        raise ValueError("a row is over 4 MB long. Check the separator and quotes") from error
    widths = {number: size for size, rows in odd.items() for number in rows}
    total = len(usual) + len(widths)
    limits.check_shape(total - 1, max([width, *odd]))
    if not odd:
        return usual, widths
    parts = [usual.set_axis(np.delete(np.arange(total), list(widths)))]
    for size, rows in list(odd.items()):
        parts.append(parse("\n".join([*rows.values(), ""]).encode(), size).set_axis(list(rows)))
    return pd.concat(parts).sort_index().fillna(""), widths
