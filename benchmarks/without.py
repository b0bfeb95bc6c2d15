"""The `stage` and `load` sections again, each on a server with one mechanism switched off."""

import sys
from collections.abc import Callable, Iterator, Sequence

from benchmarks import load, stage
from benchmarks.report import Row

_NO_HEAD_START = """
from bai_ui.elements import head_start
head_start.later = lambda draw: draw()
head_start._LEAD_SECONDS = head_start._PATIENCE_SECONDS = 0
"""
_NO_TURNS = """
from contextlib import nullcontext
from bai_ui.server import turns
turns.in_turn = nullcontext
"""


def measure() -> Iterator[Row]:
    yield from _off("No head start", _NO_HEAD_START, stage.measure, ("ratio", "bare page"))
    yield from _off("No turns", _NO_TURNS, load.measure, ("CPU", "Median", "95th"))


def _off(
    title: str,
    patch: str,
    section: Callable[[Sequence[str]], Iterator[Row]],
    wanted: Sequence[str],
) -> Iterator[Row]:
    program = f"{patch}\nfrom bai_ui.commands.lab import main\nmain()"
    for what, measured, _ in section([sys.executable, "-c", program]):
        if any(words in what for words in wanted):
            yield f"{title}: {what}", measured, ""
