"""A reason not to call an answer clear, and the ways to settle it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

# The chance that one of the four kinds of check raises a doubt on a clean log. A check shares it
# among the columns that it looks at. The four spend 4%, which leaves 1% for their approximations
# and the rarer checks.
BUDGET = 0.01


class Remedy(NamedTuple):
    words: str
    arguments: Mapping[str, object]  # of `read_log`


@dataclass(frozen=True, eq=False)
class Doubt:
    kind: str  # "count", "total", "running", "uneven", "batches", "id", "code" or "target"
    column: str
    finding: str  # with no word of Python
    remedies: tuple[Remedy, ...] = ()  # the last keeps the reading as it is

    @property
    def is_about_rows(self) -> bool:
        """Whether it questions what one row stands for."""
        return self.kind in ("count", "total")

    def __str__(self) -> str:
        ways = (
            f"{words}: say {', '.join(f'{name}={value!r}' for name, value in arguments.items())}."
            for words, arguments in self.remedies
        )
        return " ".join([self.finding, *ways])

    def __repr__(self) -> str:
        return f"Doubt({str(self)!r})"


def dismissal(words: str, column: str, settled: tuple[str, ...]) -> Remedy:
    return Remedy(words, {"settled": [*settled, column]})
