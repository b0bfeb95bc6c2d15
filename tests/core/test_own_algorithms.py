"""Algorithms that are not ours: the ways in, and what happens when they misbehave."""

import re
from dataclasses import replace
from itertools import count

import numpy as np
import pytest

from bai_core import (
    ALGORITHMS,
    PRESETS,
    Algorithm,
    AlgorithmError,
    Round,
    Scenario,
    complexity,
    from_token,
    grade,
    race,
    register,
    run,
    simulate,
    sweep,
    to_token,
)
from bai_core.algorithms.files import load_file
from bai_ui.commands import grade as grader
from benchmarks.server import ROOT

STEPS = PRESETS["two steps"].scenario
PROBLEM = STEPS.problem()
EXERCISE = (ROOT / "docs/add-an-algorithm.md").read_text(encoding="utf-8")


def report(batch, **fields):
    usual = {"arms_alive": [True, True], "guess": 1, "estimates": [0.0, 0.0]}
    return Round(1, batch.spent, **usual | fields)


def once(view, sampler, options, pulls=(30, 10), contexts=5):
    yield report(sampler.draw(pulls, contexts), status="identified")


ONCE = Algorithm("once", "Once", "", once)


def mine(play, **fields):
    return Algorithm("mine", "Mine", "", play, **fields)


@pytest.fixture
def streak(tmp_path):
    path = tmp_path / "streak.py"
    path.write_text(re.findall(r"```python\n(.*?)```", EXERCISE, re.DOTALL)[0], encoding="utf-8")
    return path


def test_an_unregistered_algorithm_goes_everywhere_with_its_parameters():
    small = ONCE.with_parameters(pulls=(3, 1), contexts=0)
    assert (run(PROBLEM, ONCE).samples, run(PROBLEM, small).samples) == (45, 4)
    assert simulate(PROBLEM, small, runs=3).samples.tolist() == [4] * 3
    assert sweep(STEPS, "gap", small, runs=2, values=[1, 0.5])["τ mean"].tolist() == [4, 4]
    assert race(PROBLEM, [ONCE, small], runs=2)["median"].tolist() == [4, 45]
    assert "once" not in ALGORITHMS
    with pytest.raises(ValueError, match="width"):
        ONCE.with_parameters(width=2)


def test_regret_is_pulls_times_gaps_as_the_sampler_counts_them():
    def underreports(view, sampler, options):
        first = sampler.draw([30, 10], 5)
        sampler.draw([70, 0])
        yield report(first, status="identified")

    gap = (PROBLEM.rewards[1] - PROBLEM.rewards[0]) @ PROBLEM.target
    result = run(PROBLEM, mine(underreports))
    assert (result.samples, result.regret) == (115, pytest.approx(100 * gap))
    assert simulate(PROBLEM, ONCE, runs=2).regret.tolist() == pytest.approx([30 * gap] * 2)
    row = race(PROBLEM, [ONCE], runs=2).iloc[0]
    assert (row["regret"], row["regret per pull"]) == pytest.approx((30 * gap, 0.75 * gap))


def test_its_own_random_numbers_follow_the_seed_and_leave_the_data_alone():
    def play(view, sampler, options, tosses):
        drawn = sampler.rng.random(tosses).sum() if tosses else 0
        batch = sampler.draw([9, 9])
        yield report(batch, estimates=[drawn, batch.sums.sum()], status="budget")

    def seen(tosses, seed):
        return (
            run(PROBLEM, mine(play).with_parameters(tosses=tosses), seed=seed).rounds[0].estimates
        )

    assert seen(5, 0)[0] == seen(5, 0)[0] != seen(5, 1)[0]
    assert seen(5, 0)[1] == seen(0, 0)[1]


def test_it_may_go_on_changing_an_array_that_it_has_reported():
    def play(view, sampler, options):
        alive = np.ones(2, dtype=bool)
        yield report(sampler.draw([1, 1]), arms_alive=alive)
        alive[0] = False
        yield report(sampler.draw([1, 1]), arms_alive=alive, status="identified")

    assert run(PROBLEM, mine(play)).table().arms_alive.tolist() == [2, 1]


def divides(view, sampler, options):
    yield 1 / 0


def draws_for_ever(view, sampler, options):
    while True:
        try:
            sampler.draw([1, 0])
        except Exception:
            continue


def reports_for_ever(view, sampler, options):
    batch = sampler.draw([1, 1])
    return (report(batch) for _ in count())


def reporting(**fields):
    return lambda view, sampler, options: iter([report(sampler.draw([1, 1]), **fields)])


@pytest.mark.parametrize(
    ("play", "cause"),
    [
        (divides, r"ZeroDivisionError: division by zero \(line \d+ of test_own_algorithms.py\)"),
        (draws_for_ever, "not stopped after 300 draws"),
        (reports_for_ever, "not stopped after 200 rounds"),
        (lambda view, sampler, options: exit(), "SystemExit"),
        (lambda view, sampler, options: [1], "must yield a Round"),
        (lambda view, sampler, options: sampler.draw([1, -1]), "0 or more"),
        (lambda view, sampler, options: sampler.draw([1, np.nan]), "0 or more"),
        (lambda view, sampler, options: sampler.draw(5), "each of the 2 arms"),
        (lambda view, sampler, options: sampler.draw([1, 1], -2), "contexts must be"),
        (reporting(guess=2), "guess"),
        (reporting(status="done"), "status"),
        (reporting(arms_alive=[True]), "arms_alive"),
        (reporting(estimates=np.zeros((2, 0))), "estimates"),
        (reporting(misfit=[0, 0, 0]), "misfit"),
    ],
)
def test_one_that_misbehaves_is_named_and_the_others_race_on(play, cause):
    faulty = mine(play, max_draws=300, max_rounds=200)
    for function in (run, simulate):
        with pytest.raises(AlgorithmError, match=f"“Mine” .*{cause}"):
            function(PROBLEM, faulty, budget=100)
    table = race(PROBLEM, [faulty, ONCE], runs=2)
    assert table.algorithm.tolist() == ["Once", "Mine"]
    assert table.failure.isna().tolist() == [True, False]


def test_registering(registry):
    register(ONCE)
    token = to_token(Scenario(algorithm="once"))
    assert from_token(token).algorithm == "once"
    register(replace(ONCE, play=ONCE.with_parameters(contexts=0).play))
    assert run(PROBLEM, "once").samples == 40
    with pytest.raises(ValueError, match="built-in"):
        register(replace(ONCE, name="tactic"))
    with pytest.raises(ValueError, match="title"):
        register(replace(ONCE, name="other", title="TACTIC as printed"))
    del ALGORITHMS["once"]
    with pytest.raises(ValueError, match="'once' is not installed here"):
        from_token(token)


def test_the_released_exercise_still_works(registry):
    register(*load_file(ROOT / "tests/fixtures/released_algorithm.py"))
    assert run(Scenario().problem(), "plug-in").status == "identified"
    assert 0.3 < simulate(Scenario().problem(), "plug-in", runs=60).correct.mean() < 0.95


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x = 1", "must end with ALGORITHM"),
        ("ALGORITHM = 3", "expected an Algorithm"),
        ("\nimport nothing_so_named", "ModuleNotFoundError.*line 2 of mine.py"),
        ("def play(:", "SyntaxError"),
        (None, "no file"),
    ],
)
def test_a_file_that_does_not_load_says_why(tmp_path, text, cause):
    if text:
        (tmp_path / "mine.py").write_text(text)
    with pytest.raises(ValueError, match=cause):
        load_file(tmp_path / "mine.py")


def test_a_file_may_import_its_neighbours_and_register_for_itself(tmp_path, registry):
    (tmp_path / "beside_mine.py").write_text("TITLE = 'Beside'")
    (tmp_path / "mine.py").write_text(
        "import bai_core, beside_mine\n"
        "bai_core.register(bai_core.Algorithm('mine', beside_mine.TITLE, '', print))"
    )
    assert [each.title for each in load_file(tmp_path / "mine.py")] == ["Beside"]


def test_the_exercise_errs_too_often_and_beats_the_bound(streak):
    (algorithm,) = load_file(streak)
    grades = grade(algorithm, runs=40).set_index("problem")
    row = grades.loc["hard arms"]
    assert row.verdict == "errs too often"
    assert row.low < row.errors / 40 < row.high
    bound = complexity(PRESETS["hard arms"].scenario.problem()).lower_bound
    assert row.ratio == row.mean_samples / bound < 1


def test_the_command_passes_the_sound_and_goes_on_after_the_broken(streak, capsys):
    assert grader.main(["tactic", "--runs", "80"]) == 0
    assert "on 6 of 6 problems" in capsys.readouterr().out
    assert grader.main(["missing.py", str(streak), "--runs", "10"]) == 1
    printed = capsys.readouterr()
    assert "missing.py was not graded" in printed.err
    assert "Streak" in printed.out
    assert "unclear" in printed.out
