"""An Excel workbook's sheets, as comma-separated text."""

import csv
import io
import re
import zipfile
import zlib

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

from bai_core.logs import limits
from bai_core.logs.messages import listed, quoted

_DIMENSION = re.compile(rb'<dimension ref="[A-Z]+\d+:([A-Z]+)(\d+)"')


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def sheet_text(data: bytes, sheet: str | None) -> tuple[str, str, tuple[str, ...]]:
    """The text and name of `sheet`, by default the longest, and the names of all sheets."""
    try:
        _check_size(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = tuple(s.name for s in book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet)
        if not names or sheet not in (None, *names):
            raise ValueError(f"the workbook has no sheet {quoted(sheet)}; it has {listed(names)}")
        sheets = map(book.get_sheet_by_name, names if sheet is None else [sheet])
        chosen = max(sheets, key=lambda candidate: candidate.height)
        limits.check_shape(chosen.total_height, chosen.total_width, limits.MAX_WORKBOOK_CELLS)
        rows = chosen.to_python(skip_empty_area=False)
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError) as error:
        raise ValueError(
            "the file is not an .xlsx workbook that can be opened. Unzip it or save it as CSV"
        ) from error
    text = io.StringIO()
    csv.writer(text).writerows(map(_as_shown, row) for row in rows)
    return text.getvalue(), chosen.name, names


def _as_shown(cell: object) -> object:
    """Excel stores 1 as 1.0."""
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell


def _check_size(data: bytes) -> None:
    """A small workbook can unpack to a huge one, and a sheet is loaded as a full rectangle."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        limits.check_bytes(sum(part.file_size for part in archive.infolist()), "the unzipped file")
        for name in archive.namelist():
            with archive.open(name) as part:
                corner = _DIMENSION.search(part.read(4096))
            if corner:
                columns = sum((c - 64) * 26**i for i, c in enumerate(reversed(corner[1])))
                limits.check_shape(int(corner[2]), columns, limits.MAX_WORKBOOK_CELLS)
