"""The one way to fit a set of labels into the room there is.

What comes out is for drawing only: compare and look up the labels themselves. A sentence wraps by
itself, so it takes its names whole.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

Lines = tuple[str, ...]

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # scripts that may break after any letter
_WORD = re.compile(rf"(?:[{_UNSPACED}][、。ー]*|[-/_]*[^\s/_{_UNSPACED}-]+[-/_]*|\S+)\s*")
_NARROWEST = 8  # a shorter piece of a word reads as some other word


def columns(text: str) -> int:
    """How wide `text` is, in Latin letters.

    >>> columns("café"), columns("電話")
    (4, 4)
    """
    spacing = (c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in spacing)


def fit_labels(labels: Sequence[str], width: int, lines: int = 1) -> list[Lines]:
    """Each label on up to `lines` lines of `width` columns. Labels that differ still do.

    A label is wrapped, and only then cut, at its end. Those that the cut would make alike leave
    out the opening that they share instead, and are numbered if even that fails.

    >>> fit_labels(["Discount 10% email", "Pilot schools in the north"], 14, 2)
    [('Discount 10%', 'email'), ('Pilot schools', 'in the north')]
    >>> fit_labels(["Pilot schools in town", "Weekly email, 10% off", "Weekly email, 20% off"], 14)
    [('Pilot schools…',), ('…10% off',), ('…20% off',)]
    """
    width = max(width, _NARROWEST)
    texts = {label: label.strip() for label in labels}
    fitted = {label: _fit(label, width, lines) for label in texts}
    while group := next((g for g in _alike(fitted) if _shared_opening(texts, g)), None):
        shared = _shared_opening(texts, group)
        for label in group:
            if rest := texts[label][shared:].strip():
                texts[label] = rest
                fitted[label] = _fit(f"…{rest}", width, lines)
    if _alike(fitted):
        fitted = {label: _fit(f"{n}. {label}", width, lines) for n, label in enumerate(texts, 1)}
    return [fitted[label] for label in labels]


def one_line(labels: Sequence[str], width: int) -> list[str]:
    """For where nothing can wrap, such as a button."""
    return [" ".join(lines) for lines in fit_labels(labels, width)]


def _alike(fitted: dict[str, Lines]) -> list[list[str]]:
    """The sets of labels that a cut leaves reading the same."""
    looks = {label: re.sub(r"[\s…]", "", "".join(lines)) for label, lines in fitted.items()}
    repeated = (look for look, count in Counter(looks.values()).items() if count > 1)
    groups = ([label for label in looks if looks[label] == look] for look in repeated)
    return [group for group in groups if any("…" in "".join(fitted[label]) for label in group)]


def _shared_opening(texts: dict[str, str], group: list[str]) -> int:
    """How many characters all of `group` open with: whole words, if they share any."""
    letters = zip(*(texts[label] for label in group), strict=False)
    shared = len(list(takewhile(lambda each: len(set(each)) == 1, letters)))
    longest = max((texts[label] for label in group), key=len)
    starts = [word.start() for word in _WORD.finditer(longest) if word.start() <= shared + 1]
    whole = max((s for s in starts if s <= shared or longest[shared] == " "), default=0)
    return whole or shared * (shared < len(longest))


def _fit(text: str, width: int, most: int) -> Lines:
    if columns(text) <= width:
        return (text,)
    words, lines = _WORD.findall(text), list[str]()
    while words:
        rest = "".join(words).strip()
        if columns(rest) <= width:
            return (*lines, rest)
        if len(lines) == most - 1:
            return (*lines, _take(words, width - 1).rstrip(" ,;:/_-") + "…")
        lines.append(_take(words, width))
    return tuple(lines) or ("",)


def _take(words: list[str], width: int) -> str:
    """Removes and returns the first `words` that fit, or as much as fits of one that cannot."""
    line = ""
    while words and columns((line + words[0]).rstrip()) <= width:
        line += words.pop(0)
    if words and columns(words[0].rstrip()) > width and columns(line) < width / 2:
        while columns(line + words[0][0]) <= width:
            line, words[0] = line + words[0][0], words[0][1:]
    return line.rstrip()
