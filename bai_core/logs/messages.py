"""How notes and questions about a log reach a Python caller."""

import warnings
from collections.abc import Iterable

from bai_core.messages import AmbiguousError

__all__ = ["AmbiguousError", "LogWarning", "warn"]


class LogWarning(UserWarning):
    """Rows were left out, or a choice was made that the caller should know of."""


def warn(notes: Iterable[str]) -> None:
    for note in notes:
        warnings.warn(note, LogWarning, stacklevel=3)
