"""Best arm identification with biased contexts. docs/api.md is the reference."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from bai_core.algorithms import ALGORITHMS, register
from bai_core.algorithms.failures import AlgorithmError
from bai_core.algorithms.interface import Algorithm, Estimator, Round
from bai_core.engine.running import Result, run
from bai_core.engine.simulation import simulate
from bai_core.live.experiment import Experiment
from bai_core.model.curves import Curve
from bai_core.model.inputs import SupportError
from bai_core.model.problem import Problem
from bai_core.model.widths import survey_width
from bai_core.scenarios.flags import Flag
from bai_core.scenarios.presets import PRESETS
from bai_core.scenarios.scenario import Scenario
from bai_core.scenarios.storage import from_json, from_token, to_json, to_token
from bai_core.scenarios.wording import Story, Units
from bai_core.studies.grading import grade
from bai_core.studies.race import race
from bai_core.studies.sweeps import sweep
from bai_core.theory.diagnosis import diagnose
from bai_core.theory.hardness import Complexity, complexity
from bai_core.theory.sensitivity import Sensitivity, sensitivity
from bai_core.theory.tipping import least_survey, tipping_points

if TYPE_CHECKING:
    from bai_core.logs.messages import AmbiguousError, LogWarning
    from bai_core.logs.read import read_log
    from bai_core.logs.targets.target import Target
    from bai_core.logs.targets.target_file import read_target

# Loaded on first use, so that a simulation does not wait for the file readers.
_ON_DEMAND = {
    "AmbiguousError": "bai_core.logs.messages",
    "LogWarning": "bai_core.logs.messages",
    "Target": "bai_core.logs.targets.target",
    "read_log": "bai_core.logs.read",
    "read_target": "bai_core.logs.targets.target_file",
}

__all__ = [
    "ALGORITHMS",
    "PRESETS",
    "Algorithm",
    "AlgorithmError",
    "AmbiguousError",
    "Complexity",
    "Curve",
    "Estimator",
    "Experiment",
    "Flag",
    "LogWarning",
    "Problem",
    "Result",
    "Round",
    "Scenario",
    "Sensitivity",
    "Story",
    "SupportError",
    "Target",
    "Units",
    "complexity",
    "diagnose",
    "from_json",
    "from_token",
    "grade",
    "least_survey",
    "race",
    "read_log",
    "read_target",
    "register",
    "run",
    "sensitivity",
    "simulate",
    "survey_width",
    "sweep",
    "tipping_points",
    "to_json",
    "to_token",
]


def __getattr__(name: str) -> Any:
    if name not in _ON_DEMAND:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_ON_DEMAND[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
