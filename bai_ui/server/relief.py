"""While users queue, the process that answers questions works out some of their pictures."""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from bai_ui.server import turns
from bai_ui.server.workers.pool import QUESTIONS

T = TypeVar("T")
_in_use = threading.Lock()  # one at a time, so that a slow picture holds up nobody else's


def relieved(step: Callable[[], T]) -> T:
    """`step()`, done there if users are waiting and it is free, and else here."""
    if turns.others_are_waiting() and _in_use.acquire(blocking=False):
        try:
            turns.end_turn()
            with suppress(RuntimeError):  # it died, or was dismissed
                return QUESTIONS.start(step).result()
        finally:
            _in_use.release()
    return step()
