"""Keeping numpy's linear algebra to one thread."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from threadpoolctl import ThreadpoolController


@cache
def _libraries() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="blas")


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """Our products are small. On a busy machine, threads that wait for each other cost far more."""
    with _libraries().limit(limits=1):
        yield
