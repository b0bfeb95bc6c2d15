"""The registry. Each module listed here defines `ALGORITHM`; see docs/add-an-algorithm.md."""

from importlib import import_module

from bai_core.algorithms.interface import Algorithm

_MODULES = (
    "tactic",
    "tactic_plus",
    "pooled",
    "doubling",
    "two_stage",
    "oracle",
    "lucb",
    "blind",
)

ALGORITHMS: dict[str, Algorithm] = {
    algorithm.name: algorithm
    for algorithm in (import_module(f"{__name__}.{module}").ALGORITHM for module in _MODULES)
}
