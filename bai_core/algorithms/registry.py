"""Algorithms by name: the built-in ones, those of installed packages, and the user's own."""

import threading
import warnings
from collections import UserDict
from collections.abc import Iterable, Iterator, Mapping
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path

from bai_core.algorithms.interface import Algorithm

ENTRY_POINTS = "bai_lab.algorithms"
_LOADING = threading.RLock()


class Registry(UserDict[str, Algorithm]):
    """Installed packages are loaded when the names are first listed, or one is first missed.

    It cannot be done on import, since each of those packages imports this one.
    """

    def __init__(self, built_in: Mapping[str, Algorithm]) -> None:
        self.data = dict(built_in)
        self.built_in = tuple(built_in)
        self.failures: dict[str, str] = {}  # entry points that did not load, and why
        self.origins: dict[str, Path | EntryPoint] = {}  # where another process can find them
        self._loaded = False

    def __iter__(self) -> Iterator[str]:
        self._load_installed()
        return iter(list(self.data))

    def __len__(self) -> int:
        self._load_installed()
        return len(self.data)

    def __contains__(self, name: object) -> bool:
        if name not in self.data:
            self._load_installed()
        return name in self.data

    def __missing__(self, name: str) -> Algorithm:
        self._load_installed()
        return self.data[name]

    def copy(self) -> dict[str, Algorithm]:  # type: ignore[override]
        return dict(self)

    def register(self, algorithm: Algorithm) -> Algorithm:
        """Make `algorithm` known by its name, in place of any earlier one of yours by that name."""
        if not isinstance(algorithm, Algorithm):
            raise ValueError(f"only an Algorithm can be registered, got {algorithm!r:.40}")
        if algorithm.name in self.built_in and algorithm != self.data[algorithm.name]:
            raise ValueError(f"the name {algorithm.name!r} belongs to a built-in algorithm")
        for other in self.data.values():
            if other.name != algorithm.name and set(other.titles) & set(algorithm.titles):
                raise ValueError(f"the title {algorithm.title!r} belongs to {other.name!r}")
        self.data[algorithm.name] = algorithm
        return algorithm

    def find(self, algorithm: object) -> Algorithm:
        """`algorithm` itself, or the one that it names."""
        if isinstance(algorithm, Algorithm):
            return algorithm
        if not isinstance(algorithm, str):
            raise ValueError(f"algorithm must be a name or an Algorithm, got {algorithm!r:.40}")
        if algorithm in self:
            return self.data[algorithm]
        if algorithm in self.failures:
            raise ValueError(self.failures[algorithm])
        raise ValueError(
            f"the algorithm {algorithm!r:.40} is not installed here. Choose from "
            f"{', '.join(self)}, or install its package, or add its file with bai-lab --algorithm"
        )

    def _load_installed(self) -> None:
        with _LOADING:
            if self._loaded:
                return
            self._loaded = True
            for entry in entry_points(group=ENTRY_POINTS):
                try:
                    for algorithm in one_or_many(entry.load()):
                        self.register(algorithm)
                        self.origins[algorithm.name] = entry
                except (Exception, SystemExit) as error:
                    cause = f"{type(error).__name__}: {error}"
                    failure = f"the installed algorithm {entry.name!r} did not load ({cause})"
                    self.failures[entry.name] = failure
                    warnings.warn(failure, stacklevel=2)


def one_or_many(offered: Algorithm | Iterable[Algorithm]) -> list[Algorithm]:
    """What an entry point or a file offers, as a list."""
    found = list(offered) if isinstance(offered, list | tuple) else [offered]
    algorithms = [each for each in found if isinstance(each, Algorithm)]
    if not found or len(algorithms) < len(found):
        raise ValueError(f"expected an Algorithm or a list of them, got {offered!r:.40}")
    return algorithms
