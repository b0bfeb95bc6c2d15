"""A sheet of an Excel or OpenDocument workbook."""

import io
import re
import struct
import zipfile
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import islice

import pandas as pd
import python_calamine
from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from bai_core.labels import label_key
from bai_core.messages import listed, quoted
from bai_core.tables import limits
from bai_core.tables.header import SAMPLE_ROWS
from bai_core.tables.table import TEXT, Table, from_grid, unguarded

_ASKS_FOR_MERGES = hasattr(python_calamine, "MergedCellsNotLoaded")  # older ones always load them
_XLS_DIMENSIONS = re.compile(rb"\x00\x02\x0e\x00..\0\0(..[\0\1]\0).\0(.[\0\1])\0\0", re.DOTALL)
_XLSX_VALUE = re.compile(rb"""r=["']([A-Z]+)(\d+)["'][^>/]*>\s*<(?:\w+:)?[vif]""")
_ODS_TAG = re.compile(rb'<table:(table|table-row|table-cell)\s(?:[^>]*?-repeated="(\d+)")?[^>]*>')


def read_sheet(
    data: bytes, expected: Collection[str], header: int | None, sheet: str | None
) -> Table:
    """By default the visible sheet that has the `expected` names, or most looks like data."""
    for rows, columns in _corners(data):  # a sheet is loaded as a full rectangle
        if rows * columns > limits.MAX_WORKBOOK_CELLS:
            raise ValueError(
                f"a sheet reaches row {rows:,} and column {columns:,}, and the limit is "
                f"{limits.MAX_WORKBOOK_CELLS:,} cells. Delete stray cells, or save it as CSV"
            )
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = [s for s in book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet]
    names = tuple(
        s.name for s in sheets if s.visible == SheetVisibleEnum.Visible or s.name == sheet
    )
    if not names or sheet not in (None, *names):
        raise ValueError(f"the workbook has no sheet {quoted(sheet)}; it has {listed(names)}")

    def merit(candidate: CalamineSheet) -> tuple[int, bool, bool, int]:
        top = [cell for row in candidate.to_python(nrows=SAMPLE_ROWS) for cell in row]
        named = set(map(label_key, expected)) & {label_key(str(cell)) for cell in set(top)}
        return len(named), candidate.width > 2, float in map(type, top), candidate.height

    has_merges = not _is_ods(data)
    options = {"load_merged_cells": has_merges} if _ASKS_FOR_MERGES else {}
    loaded = (book.get_sheet_by_name(name, **options) for name in ([sheet] if sheet else names))
    chosen = max(loaded, key=merit)
    rows_of_text = [list(map(_as_shown, row)) for row in chosen.to_python(skip_empty_area=False)]
    for (top, left), (bottom, _) in (has_merges and chosen.merged_cell_ranges) or ():
        # By slices, since a merge may lie beyond the last value.
        for row in rows_of_text[top + 1 : bottom + 1]:
            row[left : left + 1] = rows_of_text[top][left : left + 1]
    grid = pd.DataFrame(rows_of_text, dtype=TEXT)
    table = from_grid(grid, expected, header, lambda _: grid.shape[1])
    notes = (f"Read the sheet {quoted(chosen.name)}, of {listed(names)}.",) * (len(names) > 1)
    return replace(table, notes=table.notes + notes, sheet=chosen.name, sheets=names)


def _is_ods(data: bytes) -> bool:
    return data.startswith(b"PK") and "content.xml" in zipfile.ZipFile(io.BytesIO(data)).namelist()


def _as_shown(cell: object) -> str:
    """Excel stores 1 as 1.0."""
    return unguarded(str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell))


def _corners(data: bytes) -> Iterator[tuple[int, int]]:
    """How far down and across the sheets' values reach, found without loading them."""
    if not data.startswith(b"PK"):
        yield from (struct.unpack("<IH", b"".join(ends)) for ends in _XLS_DIMENSIONS.findall(data))
        return
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        limits.check_bytes(sum(part.file_size for part in archive.infolist()), "the unzipped file")
        if "xl/workbook.bin" in archive.namelist():
            raise ValueError("an .xlsb workbook cannot be read. Save it as .xlsx or CSV")
        for name in archive.namelist():
            yield from (_ods_corners if name == "content.xml" else _xlsx_corners)(
                archive.read(name)
            )


def _xlsx_corners(xml: bytes) -> Iterator[tuple[int, int]]:
    cells, rows, columns = _XLSX_VALUE.finditer(xml), 0, 0
    while block := [cell.groups() for cell in islice(cells, 10_000)]:
        letters, numbers = map(set, zip(*block, strict=True))
        widths = (sum((c - 64) * 26**i for i, c in enumerate(name[::-1])) for name in letters)
        rows, columns = max(rows, *map(int, numbers)), max(columns, *widths)
        yield rows, columns


def _ods_corners(xml: bytes) -> Iterator[tuple[int, int]]:
    row = column = widest = 0
    for tag in _ODS_TAG.finditer(xml):
        if tag[1] == b"table":
            row = widest = 0
        elif tag[1] == b"table-row":
            row, column = row + int(tag[2] or 1), 0
        else:
            column += int(tag[2] or 1)
            if b"value-type" in tag[0]:
                widest = max(widest, column)
                yield row, widest
