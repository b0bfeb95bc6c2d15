"""How a failure in someone's algorithm is put to them."""

import traceback
from pathlib import Path


class AlgorithmError(ValueError):
    """The algorithm it names cannot play the problem, raised, reported nonsense or never ends."""


def described(error: BaseException, file: str | None) -> str:
    """The error, and the last line of `file` that it passed through."""
    text = type(error).__name__ + (f": {error!s:.300}" if str(error) else "")
    frames = traceback.extract_tb(error.__traceback__)
    if lines := [frame.lineno for frame in frames if frame.filename == file]:
        return f"{text} (line {lines[-1]} of {Path(file or '').name})"
    return text
