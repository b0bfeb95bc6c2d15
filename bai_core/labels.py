"""Labels of arms and groups: when two spellings are one label, and their order."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from bai_core.messages import listed, printable, quoted

# As `label_key` spells them.
MISSING_WORDS = frozenset(
    ["na", "n/a", "n.a", "nan", "none", "null", "nil", "missing", "<na>", "-", "--", "–", "—", "?"]
) | {".", "#n/a", "#div/0!", "#value!", "#ref!", "#num!", "#name?", "#null!"}

_NO_WIDTH = re.compile("[\u200b\ufeff]")
_WHOLE = re.compile(r"(-?\d+)[.,]0+")


def numbered_apart(labels: Sequence[str], longest: int) -> list[str]:
    """Each repeat of a label takes a number, within `longest` characters.

    >>> numbered_apart(["a", "a", "a (2)"], 20)
    ['a', 'a (3)', 'a (2)']
    """
    taken, apart = set(labels), list[str]()
    for label in labels:
        unique, number = label, 1
        while unique in apart or (number > 1 and unique in taken):
            number += 1
            unique = f"{label[: longest - len(f' ({number})')]} ({number})"
        apart.append(unique)
    return apart


def tidy(text: str) -> str:
    """The label as it is shown: accents composed, and no stray spaces or control codes."""
    return " ".join(unicodedata.normalize("NFC", _NO_WIDTH.sub("", printable(text))).split())


def label_key(text: str) -> str:
    """What spellings of one label share.

    >>> label_key(" North. "), label_key("2.0")
    ('north', '2')
    """
    key = unicodedata.normalize("NFKC", tidy(text)).casefold()
    whole = _WHOLE.fullmatch(key)
    return whole[1] if whole else key.rstrip(".") or key


def in_order(labels: Iterable[str]) -> list[str]:
    """Numbers by value, then text as people sort it.

    >>> in_order(["site 10", "Site 9", "10", "-2.5"])
    ['-2.5', '10', 'Site 9', 'site 10']
    """

    def place(label: str) -> tuple[bool, float, list[str], str]:
        number = as_float(label)
        pieces = re.split("([0-9]+)", unicodedata.normalize("NFKD", label).casefold())
        padded = [piece.zfill(20) if i % 2 else piece for i, piece in enumerate(pieces)]
        return number is None, number or 0.0, padded, label

    return sorted(labels, key=place)


def as_float(label: str) -> float | None:
    plain = re.fullmatch(r"[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d\d?)?", label)
    return float(label.replace(",", ".")) if plain else None


def several(labels: object) -> list[object]:
    """A caller may pass one label in place of a list."""
    return [labels] if isinstance(labels, str) or not isinstance(labels, Iterable) else list(labels)


def find(label: object, labels: Sequence[str]) -> int | None:
    """Where `label` is among `labels`, however it was typed: 1, 1.0 or "1"; "north" or "North"."""
    text = str(label)
    if text in labels:
        return labels.index(text)
    key, number = label_key(text), as_float(text)
    matches = [
        index
        for index, known in enumerate(labels)
        if label_key(known) == key or (number is not None and as_float(known) == number)
    ]
    return matches[0] if len(matches) == 1 else None


def position(label: object, labels: Sequence[str], column: str) -> int:
    place = find(label, labels)
    if place is None:
        raise ValueError(f"{quoted(column)} has no {quoted(label)}; it has {listed(labels, 12)}")
    return place
