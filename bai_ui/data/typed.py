"""Numbers as people type them. A number box would drop the comma of "12,5" in some browsers."""

import re

import numpy as np
import pandas as pd

from bai_core.labels import as_float
from bai_core.messages import AmbiguousError, quoted
from bai_core.tables.limits import MAX_NUMBER
from bai_core.tables.numbers import parse_numbers
from bai_core.tables.table import TEXT

_EITHER = re.compile(r"([-+−]?)([1-9]\d{0,2})([.,])(\d{3})")


def typed_number(text: str, what: str, counts: bool = False) -> float | None:
    """None for an empty box. Where `counts` may be typed, 1.200 is as doubtful as 1,200.

    >>> [typed_number(text, "it") for text in ("12,5", "12.5 %", "1 200", "1.234,5", "")]
    [12.5, 12.5, 1200.0, 1234.5, None]
    """
    text = text.strip(" %")
    either = _EITHER.fullmatch(text)
    if either and (counts or either[3] == ","):
        sign, whole, _, rest = either.groups()
        whole = sign + whole
        raise ValueError(
            f"{what}, {quoted(text)}, can be read two ways. Type {whole}{rest} or {whole}.{rest}0"
        )
    number = as_float(text)
    if number is None and text:
        try:
            number = float(parse_numbers(pd.Series([text], dtype=TEXT), what)[0][0])
        except AmbiguousError:
            raise ValueError(
                f"{what}, {quoted(text)}, can be read two ways. Type its digits alone"
            ) from None
        if np.isnan(number):
            raise ValueError(f"{what} must be a number, and {quoted(text)} is not one")
    if number and not 1 / MAX_NUMBER <= abs(number) <= MAX_NUMBER:
        raise ValueError(
            f"{what}, {quoted(text)}, is too {'large' if abs(number) > 1 else 'small'}"
        )
    return number


def as_typed(number: float, digits: int = 3) -> str:
    """Text that `typed_number` reads back.

    >>> as_typed(0.04), as_typed(1234.5), as_typed(1.125, 12)
    ('0.04', '1234', '1.1250')
    """
    text = f"{number:.0f}" if 10**digits <= abs(number) < 1e15 else f"{number:.{digits}g}"
    return text + "0" * bool(_EITHER.fullmatch(text))
