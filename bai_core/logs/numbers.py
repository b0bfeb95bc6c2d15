"""Text to numbers, as spreadsheets in any country write them."""

import numpy as np
import pandas as pd

from bai_core.arrays import Floats
from bai_core.logs.messages import AmbiguousError, quoted

_THOUSANDS = {".": ",", ",": "."}


def parse_numbers(
    texts: pd.Series,
    column: str,
    decimal: str | None = None,
    separator: str = ",",
    whole: bool = False,
) -> Floats:
    """NaN where a text is no number. One decimal mark holds for the column, and counts are `whole`.

    >>> parse_numbers(pd.Series(["1.234,5", "(2)", "50%", "x"], dtype="string"), "y").tolist()
    [1234.5, -2.0, 0.5, nan]
    """
    if decimal != "," and separator != ";" and not whole and _all_plain(texts):
        return _floats(texts)
    texts = texts.str.strip()
    dressed = ~texts.str.fullmatch("[-0-9.,eE+]*").to_numpy(bool)
    scale = np.ones(len(texts))
    if dressed.any():
        scale[texts.str.endswith("%").to_numpy(bool)] = 100
        texts = texts.mask(dressed, _undress(texts[dressed]))
    texts = texts.str.replace("^([0-9.,]+)-$", r"-\1", regex=True)
    return _read(texts, decimal or _decimal_mark(texts, column, separator, whole)) / scale


def _all_plain(texts: pd.Series) -> bool:
    return bool(texts.str.fullmatch(r"-?[0-9]*\.?[0-9]+([eE][-+]?[0-9]+)?").all())


def _floats(texts: pd.Series) -> Floats:
    return np.asarray(texts.astype("float64[pyarrow]"), np.float64)


def _undress(texts: pd.Series) -> pd.Series:
    """Without currency and percent signs, spaces between thousands and accountants' brackets."""
    if not texts.str.fullmatch("[ -~€£¥−]*").all():
        texts = texts.str.normalize("NFKC")
    for pattern, plain in (
        ("−", "-"),
        (" ?[$€£¥₹] ?| ?%$", ""),
        ("[ '’]([0-9]{3})", r"\1"),
        (r"^\((.*)\)$", r"-\1"),
    ):
        texts = texts.str.replace(pattern, plain, regex=True)
    return texts


def _pattern(mark: str) -> str:
    whole = f"([0-9]+|[1-9][0-9]{{0,2}}([{_THOUSANDS[mark]}][0-9]{{3}})+)"
    return f"[-+]?({whole}([{mark}][0-9]*)?|[{mark}][0-9]+)([eE][-+]?[0-9]+)?"


def _decimal_mark(texts: pd.Series, column: str, separator: str, whole: bool) -> str:
    point, comma = (texts.str.fullmatch(_pattern(mark)).to_numpy(bool) for mark in ".,")
    if (point != comma).any():
        return "." if point.sum() >= comma.sum() else ","
    if whole:
        for mark in ".,":
            if (np.nan_to_num(_read(texts, mark), posinf=0, neginf=0) % 1).any():
                return _THOUSANDS[mark]
    # Only 1,234 and 1.234 read both ways, and the second is in doubt only beside semicolons.
    doubtful = point & texts.str.contains("[.,]" if separator == ";" else ",").to_numpy(bool)
    if doubtful.any():
        raise AmbiguousError(
            f"{quoted(texts[doubtful].iloc[0])} in {quoted(column)} could be a decimal or a "
            "number in the thousands. Which is the decimal mark?",
            "decimal",
            ".,",
        )
    return "."


def _read(texts: pd.Series, mark: str) -> Floats:
    valid = texts.str.fullmatch(_pattern(mark)).to_numpy(bool)
    plain = texts[valid].str.replace(_THOUSANDS[mark], "").str.replace(mark, ".")
    numbers = np.full(len(texts), np.nan)
    numbers[valid] = _floats(plain)
    return numbers
