"""Text to numbers, as spreadsheets in any country write them."""

import numpy as np
import pandas as pd

from bai_core.arrays import Floats
from bai_core.messages import AmbiguousError, quoted

_THOUSANDS = {".": ",", ",": "."}
_CURRENCY = "[$€£¥₹]"


def parse_numbers(
    texts: pd.Series,
    column: str,
    decimal: str | None = None,
    separator: str | None = None,
    whole: bool = False,
) -> tuple[Floats, str]:
    """The numbers, NaN where a text is none, and the column's decimal mark. Counts are `whole`.

    >>> parse_numbers(pd.Series(["1.234,5", "(2)", "50%", "x"], dtype="string"), "y")[0].tolist()
    [1234.5, -2.0, 0.5, nan]
    """
    if decimal != "," and _plainly_pointed(texts):
        return _floats(texts), "."
    texts = texts.str.strip()
    dressed = ~texts.str.fullmatch("[-0-9.,eE+]*").to_numpy(bool)
    scale, money = np.ones(len(texts)), False
    if dressed.any():
        scale[texts.str.endswith("%").to_numpy(bool)] = 100
        money = bool(texts[dressed].str.contains(_CURRENCY).any())
        texts = texts.mask(dressed, _undress(texts[dressed]))
    texts = texts.str.replace("^([0-9.,]+)-$", r"-\1", regex=True)
    decimal = decimal or _decimal_mark(texts, column, separator, whole, money)
    return _read(texts, decimal) / scale, decimal


def _plainly_pointed(texts: pd.Series) -> bool:
    """The usual case, for speed: bare numbers, of which one cannot be in the thousands."""
    plain = texts.str.fullmatch(r"-?[0-9]*\.?[0-9]+([eE][-+]?[0-9]+)?").all()
    return bool(plain and not texts.iloc[:1000].str.fullmatch(_pattern(",")).all())


def _floats(texts: pd.Series) -> Floats:
    return np.asarray(texts.astype("float64[pyarrow]"), np.float64)


def _undress(texts: pd.Series) -> pd.Series:
    """Without currency and percent signs, spaces between thousands and accountants' brackets."""
    if not texts.str.fullmatch("[ -~€£¥−]*").all():
        texts = texts.str.normalize("NFKC")
    for pattern, plain in (
        ("−", "-"),
        (f" ?{_CURRENCY} ?| ?%$", ""),
        ("[ '’]([0-9]{3})", r"\1"),
        (r"^\((.*)\)$", r"-\1"),
    ):
        texts = texts.str.replace(pattern, plain, regex=True)
    return texts


def _pattern(mark: str) -> str:
    whole = f"([0-9]+|[1-9][0-9]{{0,2}}([{_THOUSANDS[mark]}][0-9]{{3}})+)"
    return f"[-+]?({whole}([{mark}][0-9]*)?|[{mark}][0-9]+)([eE][-+]?[0-9]+)?"


def _decimal_mark(
    texts: pd.Series, column: str, separator: str | None, whole: bool, money: bool
) -> str:
    point, comma = (texts.str.fullmatch(_pattern(mark)).to_numpy(bool) for mark in ".,")
    if (point != comma).any():
        return "." if point.sum() >= comma.sum() else ","
    if whole:
        for mark in ".,":
            if (np.nan_to_num(_read(texts, mark), posinf=0, neginf=0) % 1).any():
                return _THOUSANDS[mark]
    # Only 1,234 and 1.234 read both ways. The second is a decimal unless something speaks against
    # that: semicolons, money, or whole numbers beside it from a program that is not known to
    # write bare decimals (one that writes 1.250 would write 980.000).
    pointed = point & texts.str.contains(".", regex=False).to_numpy(bool)
    bare = separator in (None, ",") and not texts[pointed].str.endswith("0").any()
    suspect = separator == ";" or money or ((point & ~pointed).any() and not bare)
    doubtful = point & texts.str.contains("[.,]" if suspect else ",").to_numpy(bool)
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
