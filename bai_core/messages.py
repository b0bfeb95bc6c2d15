"""The pieces that messages about a user's data are made of."""

import re
from collections.abc import Iterable, Sequence

from bai_core.fitting import one_line

# What XML forbids, and what breaks a line or reverses the text after it.
CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202d\u202e\ufffe\uffff]")
_COLOUR_CODE = re.compile("\x1b\\[[0-9;]*m")
_BREAKS = re.compile("[\t-\r\x85\u2028\u2029]+")
_LONGEST_QUOTE = 200  # room for any label, but not for a whole stray line of a file


class AmbiguousError(ValueError):
    """The file can be read in several ways: pass one of `choices` as `option`."""

    def __init__(self, question: str, option: str, choices: Sequence[object]) -> None:
        answers = " or ".join(f"{option}={choice!r}" for choice in choices)
        super().__init__(f"{question} Say {answers}")
        self.question = question
        self.option = option
        self.choices = tuple(choices)


def printable(text: str) -> str:
    """Without control characters. Those that part words leave a space."""
    if not CONTROL.search(text):
        return text
    return CONTROL.sub("", _BREAKS.sub(" ", _COLOUR_CODE.sub("", text))).strip()


def quoted(value: object) -> str:
    return listed([value])


def listed(values: Iterable[object], most: int = 5) -> str:
    """
    >>> listed("abcd", most=2)
    '“a”, “b” and 2 more'
    """
    items = list(values)
    texts = [printable(str(item)[: 2 * _LONGEST_QUOTE]) for item in items[:most]]
    names = [f"“{text}”" for text in one_line(texts, _LONGEST_QUOTE)]
    if len(items) > most:
        names.append(f"{len(items) - most:,} more")
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
