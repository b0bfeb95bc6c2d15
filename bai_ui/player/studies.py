"""The studies that were shown last."""

from functools import lru_cache
from weakref import WeakValueDictionary

from bai_core import Scenario
from bai_core.experiments.study import Study

# On a busy server a study leaves the cache while its page is still being drawn.
_in_use: WeakValueDictionary[Scenario, Study] = WeakValueDictionary()


@lru_cache(maxsize=6)
def study_of(scenario: Scenario) -> Study:
    """Shared by the parts of a page, and by users on one scenario. A study can be large."""
    return _in_use.setdefault(scenario, Study(scenario))
