"""The studies that were shown last."""

import json
from collections.abc import Callable, Mapping
from functools import lru_cache
from weakref import WeakValueDictionary

from bai_core import Scenario
from bai_core.studies.study import Study

Describe = Callable[..., Mapping[str, object]]  # such as stage_data
# On a busy server a study leaves the cache while its page is still being drawn.
_in_use: WeakValueDictionary[Scenario, Study] = WeakValueDictionary()


@lru_cache(maxsize=6)
def study_of(scenario: Scenario) -> Study:
    """Shared by the parts of a page, and by users on one scenario. A study can be large."""
    return _in_use.setdefault(scenario, Study(scenario))


def packed(describe: Describe, scenario: Scenario) -> str:
    """A picture's data as text, which is smaller, and which a browser can compare unparsed."""
    data = describe(study_of(scenario))
    return json.dumps(data, separators=(",", ":"), allow_nan=False, ensure_ascii=False)
