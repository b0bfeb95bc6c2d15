"""A student's typed answer as a number, exactly as bai_ui/web/shared/reading.js reads it.

Change the two together: a test holds them equal.
"""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

LONGEST_ANSWER = 60
_PLACES_SHOWN = 6
# The zeros of the Arabic, Persian, Devanagari, Bengali and Thai digits.
_ZEROS = (0x660, 0x6F0, 0x966, 0x9E6, 0xE50)
_DIGITS = {zero + digit: str(digit) for zero in _ZEROS for digit in range(10)}
_SIGNS = {"[−‐-—]": "-", "[⁄∕÷]": "/", "[٫。·]": ".", "[’٬]": "'", "٪": "%"}
_TWO_WAYS = re.compile(r"[-+]? ?[1-9]\d{0,2}([.,])\d{3}", re.ASCII)


class Reading(NamedTuple):
    value: Fraction | None  # None if the text is empty, or is no number
    said: str  # how it was read, or why it was not
    doubtful: bool = False  # it can be read another way, which `said` asks about


def read_number(typed: str, whole: bool = False, unit: str = "") -> Reading:
    """Where the answer is a `whole` number, 1,200 is 1200. Elsewhere it is 1.2, with a question.

    >>> {read_number(text).value for text in ("0,25", "0.25", "25%", "1/4")}
    {Fraction(1, 4)}
    >>> read_number("1,200", whole=True).said, read_number("1,200").said
    ('Read as 1200.', 'Read as 1.2. Did you mean 1200?')
    """
    text = _plain(typed)
    if not text:
        return Reading(None, "")
    if unit and text.lower().endswith(unit.lower()):
        text = _plain(text[: -len(unit)])
    value = _exactly(text, whole) if len(text) <= LONGEST_ANSWER else None
    if value is None:
        examples = "1200 or 1,200" if whole else "0.25, 25% or 1/4"
        return Reading(None, f"Not read as a number. Type one number, such as {examples}.")
    two_ways = _TWO_WAYS.fullmatch(text)
    other = _exactly(text, not whole) if two_ways and two_ways[1] == ",."[whole] else None
    said = f"Read as {shown(value)}."
    if other is not None:
        said += f" Did you mean {shown(other)}?"
    elif whole and value.denominator > 1:
        said += " A whole number is asked for."
    return Reading(value, said, other is not None)


def shown(value: Fraction | int) -> str:
    """With a decimal point and no grouping, which nobody can misread."""
    scaled = abs(value) * 10**_PLACES_SHOWN
    units, decimals = divmod(int(scaled + Fraction(1, 2)), 10**_PLACES_SHOWN)
    short = f"{units}.{decimals:0{_PLACES_SHOWN}}".rstrip("0").rstrip(".")
    return "about " * (scaled.denominator > 1) + "−" * (value < 0) + short


def _plain(text: str) -> str:
    """`text` in ASCII. NFKC on all of it would turn 10² into 102, and 1½ into 11/2."""
    text = re.sub("[\u200b-\u200f\u202a-\u202e\u2060-\u2069\u061c\ufeff]", "", text)
    text = re.sub("[¼-¾⅐-⅞]", lambda found: " " + unicodedata.normalize("NFKC", found[0]), text)
    text = re.sub("[！-～]", lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = text.translate(_DIGITS)
    for signs, sign in _SIGNS.items():
        text = re.sub(signs, sign, text)
    text = re.sub("[\t-\r \u00a0\u2000-\u200a\u202f\u3000]+", " ", text)
    return re.sub("^ ?[=≈]? ?| $", "", text)


def _exactly(text: str, whole: bool) -> Fraction | None:
    percent = text.endswith("%")
    size = _unsigned(re.sub("^[-+] ?| ?%$", "", text), whole and not percent)
    if size is None:
        return None
    return size * (-1 if text.startswith("-") else 1) / (100 if percent else 1)


def _unsigned(text: str, whole: bool) -> Fraction | None:
    if mixed := re.fullmatch(r"(\d+) (\d\d?) ?/ ?([1-9]\d*)", text, re.ASCII):
        part = Fraction(int(mixed[2]), int(mixed[3]))
        return int(mixed[1]) + part if part < 1 else None
    above, *rest = (_decimal(part, whole) for part in re.split(" ?/ ?", text))
    below = rest[0] if rest else 1
    return None if len(rest) > 1 or above is None or not below else above / below


def _decimal(text: str, thousands: bool) -> Fraction | None:
    """`thousands` says how to take 1,200 and 1.200."""
    marks = ",." if _TWO_WAYS.fullmatch(text) and ("." in text) == thousands else ".,"
    first = _with_mark(text, marks[0])
    return _with_mark(text, marks[1]) if first is None else first


def _with_mark(text: str, mark: str) -> Fraction | None:
    apart = "[ ',]" if mark == "." else "[ '.]"
    grouped = rf"[1-9]\d{{0,2}}(?:{apart}\d\d)*(?:{apart}\d{{3}})+"
    pattern = rf"(\d*|{grouped})(?:[{mark}](\d*))?(?:[eE]([-+]?\d\d?))?"
    if not (found := re.fullmatch(pattern, text, re.ASCII)):
        return None
    units, decimals, power = found.groups("")
    digits = re.sub(r"\D", "", units + decimals)
    return int(digits) * Fraction(10) ** (int(power or 0) - len(decimals)) if digits else None
