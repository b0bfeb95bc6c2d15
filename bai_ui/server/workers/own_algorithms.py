"""Users' own algorithms, in every process of the server, and under a watchdog in each."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from bai_core import ALGORITHMS, Algorithm
from bai_core.algorithms.files import register_file
from bai_ui.server.workers.watchdog import Watched, watched

Source = Path | Algorithm


def sources() -> tuple[Source, ...]:
    """What another process needs to have this one's algorithms. It finds installed ones itself."""
    found = (ALGORITHMS.origins.get(name, ALGORITHMS[name]) for name in _names())
    return tuple(each for each in found if isinstance(each, Source))


def adopt(given: tuple[Source, ...] = ()) -> None:
    """Register what `sources` has given, and set the watchdog on all that are not built in."""
    for source in given:
        # A file may have changed since. Only a step that asks for its algorithm should fail.
        with suppress(ValueError):
            _register_once(source) if isinstance(source, Path) else ALGORITHMS.register(source)
    for name in _names():
        if not isinstance(ALGORITHMS[name].play, Watched):
            ALGORITHMS.register(watched(ALGORITHMS[name]))


_register_once = cache(register_file)


def _names() -> list[str]:
    return [name for name in ALGORITHMS if name not in ALGORITHMS.built_in]
