"""Best arm identification with biased contexts. docs/api.md is the reference."""

from bai_core.algorithms import ALGORITHMS
from bai_core.algorithms.interface import Round
from bai_core.experiments.running import Result, run
from bai_core.experiments.simulation import simulate
from bai_core.logs.reading import read_log
from bai_core.model.curves import Curve
from bai_core.model.presets import PRESETS
from bai_core.model.problem import Problem, SupportError
from bai_core.model.scenario import Scenario, Units
from bai_core.model.storage import from_json, from_token, to_json, to_token
from bai_core.theory.diagnosis import diagnose
from bai_core.theory.hardness import Complexity, complexity

__all__ = [
    "ALGORITHMS",
    "PRESETS",
    "Complexity",
    "Curve",
    "Problem",
    "Result",
    "Round",
    "Scenario",
    "SupportError",
    "Units",
    "complexity",
    "diagnose",
    "from_json",
    "from_token",
    "read_log",
    "run",
    "simulate",
    "to_json",
    "to_token",
]
