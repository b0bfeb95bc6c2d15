import pytest

from bai_core import ALGORITHMS, PRESETS, Scenario, complexity, run

PROBLEM = Scenario().problem()


@pytest.mark.parametrize("preset", ["five bumps", "tie", "wrong family", "square"])
def test_everything_prints_in_a_few_lines(preset):
    problem = PRESETS[preset].scenario.problem()
    result = run(problem, budget=1e7)
    for thing in (problem, complexity(problem), result, result.rounds[0], ALGORITHMS["pooled"]):
        assert len(repr(thing)) < 500
        assert repr(thing).count("\n") < 8


def test_what_is_printed_is_what_was_found():
    result = run(PROBLEM, "blind")
    for part in ("1 (wrong)", f"{result.samples:,}", "no: nothing is proved"):
        assert part in repr(result)
    assert "1,171" in repr(complexity(PROBLEM))
    assert "arm 3 leads" in repr(PROBLEM)


def test_tables():
    result = run(PROBLEM)
    rounds = result.table()
    assert (rounds.pulls + rounds.contexts).cumsum().tolist() == rounds.samples.tolist()
    assert rounds.iloc[-1][["arms_alive", "guess", "status"]].tolist() == [1, 3, "identified"]
    assert rounds.alpha_share.is_monotonic_decreasing
    assert run(PROBLEM, budget=1).table().empty
    cells = PROBLEM.context_table()
    assert cells["arm 3"] @ cells.target == pytest.approx(PROBLEM.table().target_mean[3])
    assert complexity(PROBLEM).table().H.item() == complexity(PROBLEM).H
