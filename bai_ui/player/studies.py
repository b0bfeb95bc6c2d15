"""The studies that were shown last."""

from functools import lru_cache

from bai_core import Scenario
from bai_core.experiments.study import Study


@lru_cache(maxsize=6)
def study_of(scenario: Scenario) -> Study:
    """Shared by the parts of a page, and by users on one scenario. A study can be large."""
    return Study(scenario)
