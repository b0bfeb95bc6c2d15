"""What a release has exported or shown in its docs. This list only ever grows."""

from importlib import import_module

import pytest

RELEASED = {
    "bai_core": "ALGORITHMS PRESETS Complexity Curve Problem Result Round Scenario SupportError "
    "Units complexity diagnose from_json from_token read_log run simulate to_json to_token "
    "Algorithm AlgorithmError AmbiguousError Experiment LogWarning Story Target grade race "
    "read_target register sweep",
    "bai_core.algorithms": "_MODULES",
    "bai_core.algorithms.estimates": "arm_means leader moment_misfit",
    "bai_core.algorithms.interface": "Algorithm Options Round Sampler View",
    "bai_core.logs.example": "example_csv",
    "bai_core.model.paper": "gaussian_toy paper_problem",
    "bai_ui.notebook": "show",
}


@pytest.mark.parametrize("module", RELEASED)
def test_released_names_still_import(module):
    found = import_module(module)
    assert [name for name in RELEASED[module].split() if not hasattr(found, name)] == []


MEMBERS = {
    "Algorithm": "fixed_budget ignores_alpha max_draws max_rounds needs_continuum noises play "
    "play_many plays_continuum proof told_alpha with_parameters",
    "Complexity": "H H_slack arms_share bottleneck classic crossing effective_fraction lower_bound "
    "obstacle oracle_bound reason stable table theorem_2",
    "Problem": "alphas context_table family from_arrays from_function from_path from_tilt table",
    "Result": "arm caveat correct guaranteed helped regret rounds samples status table",
    "Round": "alphas alphas_alive arms_alive boxes estimates guess misfit samples status t",
    "Scenario": "algorithm changed names options problem seed",
}


@pytest.mark.parametrize("name", MEMBERS)
def test_released_classes_keep_their_members(name):
    kind = getattr(import_module("bai_core"), name)
    members = {*dir(kind), *getattr(kind, "__dataclass_fields__", ())}
    assert set(MEMBERS[name].split()) - members == set()
