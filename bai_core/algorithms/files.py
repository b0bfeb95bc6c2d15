"""Algorithms from a Python file that is named on the command line. It runs as any script does."""

import runpy
import sys
from pathlib import Path

from bai_core.algorithms import ALGORITHMS
from bai_core.algorithms.failures import described
from bai_core.algorithms.interface import Algorithm
from bai_core.algorithms.registry import one_or_many


def load_file(path: Path) -> list[Algorithm]:
    """The file's `ALGORITHM`, which may be a list, or else those that it registers."""
    if not path.is_file():
        raise ValueError(f"there is no file {path}")
    sys.path.append(str(path.resolve().parent))  # for the modules that lie beside it
    before = dict(ALGORITHMS)
    try:
        defined = runpy.run_path(str(path))
        if "ALGORITHM" in defined:
            return one_or_many(defined["ALGORITHM"])
    except (Exception, SystemExit) as error:
        raise ValueError(f"{path} did not load: {described(error, str(path))}") from error
    if added := [each for name, each in ALGORITHMS.items() if before.get(name) is not each]:
        return added
    raise ValueError(f"{path} must end with ALGORITHM = Algorithm(name, title, summary, play)")


def register_file(path: Path) -> None:
    for algorithm in load_file(path):
        other = ALGORITHMS.origins.get(algorithm.name)
        if isinstance(other, Path) and other != path.resolve():
            raise ValueError(f"{other} and {path} both name {algorithm.name!r}")
        ALGORITHMS.register(algorithm)
        ALGORITHMS.origins[algorithm.name] = path.resolve()
