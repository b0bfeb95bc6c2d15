"""The parts of lessons and course files. Each is computed once, for everybody."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future
from functools import lru_cache
from typing import Any

from bai_ui.server.workers.pool import EXPERIMENTS

CUT_OFF = "the work was cut off, perhaps for want of memory"

# Few are kept, since one may hold megabytes.
started = lru_cache(maxsize=192)(EXPERIMENTS.start)


def results(jobs: Iterable[tuple[Any, ...]]) -> Iterator[Any]:
    """Each `(step, *arguments)` in turn. Few are queued, so that others' work need not wait."""
    under_way: deque[Future[Any]] = deque()
    try:
        for job in jobs:
            under_way.append(started(*job))
            if len(under_way) > EXPERIMENTS.count:
                yield under_way.popleft().result()
        yield from (future.result() for future in under_way)
    except BrokenExecutor:
        started.cache_clear()
        raise ValueError(CUT_OFF) from None
