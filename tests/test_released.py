"""What the first release exported or showed in its docs. This list only ever grows."""

from importlib import import_module

import pytest

RELEASED = {
    "bai_core": "ALGORITHMS PRESETS Complexity Curve Problem Result Round Scenario SupportError "
    "Units complexity diagnose from_json from_token read_log run simulate to_json to_token",
    "bai_core.algorithms": "_MODULES",
    "bai_core.algorithms.estimates": "arm_means leader moment_misfit",
    "bai_core.algorithms.interface": "Algorithm Options Round Sampler View",
    "bai_core.logs.example": "example_csv",
    "bai_core.model.paper": "gaussian_toy paper_problem",
}


@pytest.mark.parametrize("module", RELEASED)
def test_released_names_still_import(module):
    found = import_module(module)
    assert [name for name in RELEASED[module].split() if not hasattr(found, name)] == []
