"""Numbers and lists as people say them."""

import math
from collections.abc import Sequence

_SCALES = ((1e15, "quadrillion"), (1e12, "trillion"), (1e9, "billion"), (1e6, "million"))
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def amount(value: float) -> str:
    """A count or a difficulty.

    >>> amount(1171.4), amount(1.83e6), amount(9.99e8), amount(math.inf)
    ('1,171', '1.8 million', '1 billion', '∞')
    """
    if math.isnan(value):
        return "undefined"
    if math.isinf(value):
        return "∞"
    if value < 100 or value >= 1e18:
        return significant(value)
    rounded = float(f"{value:.2g}")
    for size, name in _SCALES:
        if rounded >= size:
            return f"{rounded / size:g} {name}"
    return f"{value:,.0f}"


def significant(value: float, digits: int = 3) -> str:
    """A measurement, to `digits` significant digits.

    >>> significant(0.058723), significant(-2852.9), significant(3.2e-7), significant(-math.inf)
    ('0.0587', '−2,853', '3.2×10⁻⁷', '−∞')
    """
    if value == 0:
        return "0"
    if not math.isfinite(value):
        return ("−" if value < 0 else "") + amount(abs(value))
    if not 1e-4 <= abs(value) < 1e9:
        mantissa, exponent = f"{value:.{1 if digits <= 3 else digits - 1}e}".split("e")
        text = f"{float(mantissa):.15g}×10{str(int(exponent)).translate(_SUPERSCRIPTS)}"
    elif abs(value) >= 10 ** (digits - 1):
        text = f"{value:,.0f}"
    else:
        text = f"{float(f'{value:.{digits}g}'):,.15g}"
    return text.replace("-", "−")


def percent(share: float) -> str:
    """A share, never rounded up to all or down to none.

    >>> percent(0.3805), percent(0.0163), percent(0.999), percent(1)
    ('38%', '1.6%', '99.9%', '100%')
    >>> percent(1e-6), percent(2.5e-5), percent(3.35e-33), percent(1 - 1e-6)
    ('1 in a million', '1 in 40,000', 'under 1 in a trillion', 'over 99.9%')
    """
    if 0 < share < 1e-12:
        return "under 1 in a trillion"
    if 0 < share < 1e-4:
        odds = amount(float(f"{1 / share:.2g}"))
        return f"1 in a {odds[2:]}" if odds.startswith("1 ") else f"1 in {odds}"
    if 0.9995 <= share < 1 - 1e-9:
        return "over 99.9%"
    return f"{significant(100 * share, 3 if 0.995 <= share < 1 else 2)}%"


def fold(ratio: float) -> str:
    """How many times the largest is the smallest.

    >>> fold(1.96), fold(43.4), fold(2544.6), fold(3.2e6)
    ('2-fold', '43-fold', '2,545-fold', '3.2 million-fold')
    """
    return f"{_ratio(ratio)}-fold"


def multiple(ratio: float) -> str:
    """
    >>> multiple(0.8961), multiple(4946.2)
    ('×0.9', '×4,946')
    """
    return f"×{_ratio(ratio)}"


def _ratio(ratio: float) -> str:
    return amount(ratio) if ratio >= 100 else significant(ratio, 2)


def capital(text: str) -> str:
    """For the start of a sentence. A first word such as "pH" or "eGFR" is left as it is.

    >>> capital("the clinic"), capital("pH at noon"), capital("σ")
    ('The clinic', 'pH at noon', 'σ')
    """
    first = text.split(" ")[0]
    is_greek = "α" <= first[:1] <= "ω" and len(first) == 1
    return text[:1].upper() + text[1:] if first.islower() and not is_greek else text


def card(title: str, **fields: str) -> str:
    """A repr in a few lines, each under the name of the attribute that holds it in full.

    >>> print(card("Result", arm="3", status="identified"))
    Result
      arm     3
      status  identified
    """
    width = max(map(len, fields))
    return "\n".join([title, *(f"  {name:{width}}  {text}" for name, text in fields.items())])


def listing(items: Sequence[str], most: int = 3) -> str:
    """
    >>> listing(["a", "b", "c"]), listing(["a", "b", "c", "d"])
    ('a, b and c', 'a, b and 2 others')
    """
    if len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1} others"]
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} and {items[-1]}"
