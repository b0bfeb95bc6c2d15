"""The pieces that messages about a user's data are made of."""

from collections.abc import Iterable, Sequence


class AmbiguousError(ValueError):
    """The file can be read in several ways: pass one of `choices` as `option`."""

    def __init__(self, question: str, option: str, choices: Sequence[object]) -> None:
        answers = " or ".join(f"{option}={choice!r}" for choice in choices)
        super().__init__(f"{question} Say {answers}")
        self.question = question
        self.option = option
        self.choices = tuple(choices)


def quoted(value: object) -> str:
    text = str(value)
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"


def listed(values: Iterable[object], most: int = 5) -> str:
    """
    >>> listed("abcd", most=2)
    '“a”, “b” and 2 more'
    """
    items = list(values)
    names = [quoted(item) for item in items[:most]]
    if len(items) > most:
        names.append(f"{len(items) - most:,} more")
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
