"""The registry. Each module listed here defines `ALGORITHM`; see docs/add-an-algorithm.md."""

from importlib import import_module

from bai_core.algorithms.registry import Registry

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

_BUILT_IN = [import_module(f"{__name__}.{module}").ALGORITHM for module in _MODULES]

ALGORITHMS = Registry({algorithm.name: algorithm for algorithm in _BUILT_IN})
register = ALGORITHMS.register
