"""Any file that we can open, as a table. Its first bytes say what it is, whatever its name."""

import gzip
import io
import os
import re
import struct
import zipfile
import zlib
from collections.abc import Collection
from pathlib import Path
from typing import IO

import pandas as pd
import pyarrow as pa
from pyarrow import parquet
from python_calamine import CalamineError

from bai_core.arrays import as_whole, check_choice
from bai_core.messages import quoted
from bai_core.tables import limits
from bai_core.tables.delimited import SEPARATORS, read_delimited
from bai_core.tables.stata import read_stata
from bai_core.tables.table import Table, from_frame
from bai_core.tables.workbook import read_sheet

File = str | os.PathLike[str] | bytes | IO[bytes] | IO[str]
Source = File | pd.DataFrame

MAX_HEADER = 1000
_STATA = re.compile(rb"<stata_dta>|[\x66-\x73][\x01\x02]\x01")
_DAMAGE = (
    *(CalamineError, zipfile.BadZipFile, zlib.error, struct.error, pa.ArrowException),
    *(OSError, EOFError, RuntimeError),
)


def read_table(
    source: Source,
    expected: Collection[str] = (),
    *,
    sheet: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    header: int | None = None,
) -> Table:
    """`expected` column names settle which sheet and row to take, where several could be meant.

    >>> read_table(b"My trial\\n\\narm;site;y\\nA;north;1,5\\nB;north;2").columns
    ['arm', 'site', 'y']
    """
    if isinstance(source, pd.DataFrame):
        return from_frame(source)
    if separator is not None:
        check_choice("separator", separator, SEPARATORS)
    if header is not None:
        header = as_whole("header", header, 1, MAX_HEADER)
    data = _content(source)
    if isinstance(data, str):
        data, encoding = data.encode(), "utf-8"
    try:
        if data.startswith(b"\x1f\x8b"):
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read((limits.MAX_MEGABYTES + 1) * 2**20)
            limits.check_bytes(len(data), "the part unzipped so far")
        if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            return read_sheet(data, expected, header, sheet)
        if data.startswith(b"PAR1") and b"\0" in data:
            file = parquet.ParquetFile(pa.BufferReader(data))
            limits.check_shape(file.metadata.num_rows, file.metadata.num_columns)
            return from_frame(file.read().to_pandas(types_mapper=pd.ArrowDtype))
        if _STATA.match(data):
            return read_stata(data)
    except _DAMAGE as error:
        raise ValueError(
            "the file is damaged, locked with a password, or a zip archive and no workbook. "
            "Unzip it, or save it again as CSV"
        ) from error
    return read_delimited(data, expected, header, encoding, separator)


def _content(source: File) -> bytes | str:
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
    return content
