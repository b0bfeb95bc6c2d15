import math

import numpy as np
import pytest

from bai_core import Curve, Problem, Scenario, SupportError, complexity, run, simulate

ARRAYS = {
    "source": [0.5, 0.5],
    "weights": [[1, 1], [0.5, 1.5]],
    "true_index": 1,
    "moments": [[-1, 1]],
    "rewards": [[0.2, 0.9], [0.8, 0.1]],
}
TILT = {key: ARRAYS[key] for key in ("source", "moments", "rewards")} | {
    "features": [[0, 1]],
    "theta_range": [(-1, 1)],
    "true_alpha": [0.3],
}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"source": [math.nan, 1]}, "source.*NaN"),
        ({"source": [-0.5, 1.5]}, "source.*negative"),
        ({"source": [1, 1]}, "source must sum to 1"),
        ({"source": "half"}, "source.*numbers"),
        ({"source": np.full(20_001, 1 / 20_001)}, "limit is 20,000"),
        ({"weights": [1, 1]}, "weights must have shape"),
        ({"weights": [[1, 1], [1]]}, "weights.*rectangular"),
        ({"weights": [[1, -1], [1, 1]]}, "weights.*negative"),
        ({"weights": [[1, 1], [1, 2]]}, "average 1"),
        ({"true_index": 2}, "true_index"),
        ({"true_index": 0.5}, "true_index"),
        ({"moments": [[1, 2, 3]]}, "moments must have shape"),
        ({"moments": [[math.inf, 0]]}, "moments must be finite"),
        ({"rewards": [[0.2, 1.1], [0, 0]]}, "rewards must lie in reward_range"),
        ({"rewards": [[0.2, 0.3]]}, "2 to 500 arms"),
        ({"reward_range": (1, 0)}, "reward_range"),
        ({"noise": -1}, "noise"),
        ({"noise": math.nan}, "noise"),
    ],
)
def test_from_arrays_names_the_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        Problem.from_arrays(**ARRAYS | change)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"features": [[0, 1]] * 3}, "1 or 2 rows"),
        ({"theta_range": [(1, 1)]}, "low < high"),
        ({"true_alpha": [1.2]}, "true_alpha"),
        ({"true_alpha": [0.1, 0.2]}, "true_alpha must have shape"),
    ],
)
def test_from_tilt_names_the_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        Problem.from_tilt(**TILT | change)


@pytest.mark.parametrize("function", [run, simulate])
@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("delta", value) for value in (0, 1, -0.1, math.nan, "0.05", None)),
        ("slack", -1),
        ("slack", math.inf),
        ("budget", 0),
        ("budget", 1e19),
        ("seed", -1),
        ("seed", 1.5),
        ("constants", "tight"),
        ("algorithm", "ucb"),
    ],
)
def test_options_name_the_cause(function, name, value):
    with pytest.raises(ValueError, match=name):
        function(Problem.from_arrays(**ARRAYS), **{name: value})


def test_other_refusals():
    problem = Problem.from_arrays(**ARRAYS)
    with pytest.raises(ValueError, match="runs"):
        simulate(problem, runs=0)
    with pytest.raises(ValueError, match="continuous family"):
        run(problem, "tactic+")
    with pytest.raises(ValueError, match="must be a Problem"):
        complexity(Scenario())
    with pytest.raises(ValueError, match="source population is empty"):
        Scenario(source=Curve("uniform", (0.5, 0.5))).problem()


def test_a_target_outside_the_source_is_refused_with_the_place():
    with pytest.raises(SupportError, match="40% of it, in 80 of 200") as caught:
        Scenario(source=Curve("uniform", (0, 0.6)), target=Curve.of("uniform")).problem()
    assert np.flatnonzero(caught.value.cells).tolist() == list(range(120, 200))


def test_cells_empty_under_both_change_nothing():
    padded = Problem.from_arrays(
        [0.5, 0.5, 0],
        [[1, 1, 1e9], [0.5, 1.5, 7]],
        1,
        [[-1, 1, 50]],
        [[0.2, 0.9, 1], [0.8, 0.1, 0]],
    )
    plain = Problem.from_arrays(**ARRAYS)
    assert pytest.approx(complexity(plain).H) == complexity(padded).H
    assert run(padded).rounds[0].samples == run(plain).rounds[0].samples


def test_the_callers_arrays_are_neither_kept_nor_frozen():
    rewards = np.array(ARRAYS["rewards"])
    problem = Problem.from_arrays(**ARRAYS | {"rewards": rewards})
    rewards[0, 0] = 1
    assert problem.rewards[0, 0] == 0.2
