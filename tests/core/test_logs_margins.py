"""Targets known by several margins, against raking and the jackknife done the slow way."""

import numpy as np
import pandas as pd
import pytest
from scipy.optimize import fsolve
from threadpoolctl import threadpool_info, threadpool_limits

from bai_core import LogWarning, Target, read_log, read_target
from bai_core.logs.estimates.tilt import Design

pytestmark = pytest.mark.filterwarnings("ignore::bai_core.LogWarning")

TARGET = Target({"sex": {"F": 70, "M": 30}, "site": {1: 0.5, 2: 0.5}}, {"age": 44}, {"age": 9})


@pytest.fixture(scope="module")
def people():
    random, size = np.random.default_rng(0), 600
    table = pd.DataFrame(
        {
            "arm": random.choice(["A", "B"], size),
            "age": random.integers(20, 60, size),
            "sex": random.choice(["F", "M"], size),
            "site": random.choice([1, 2], size, p=[0.7, 0.3]),
            "family": random.integers(150, size=size),
            "survey": random.uniform(1, 4, size),
        }
    )
    return table.assign(
        y=table.age / 5 + table.site * 2 + table.family % 5 + random.normal(size=size)
    )


def read(table, context=("age", "sex", "site"), **options):
    return read_log(table, "arm", list(context), "y", **options)


def raked(rows, base=1):
    z = (rows.age - 44) / 9
    features = np.column_stack([(rows.sex == "F") - 0.7, (rows.site == 1) - 0.5, z, z**2 - 1])
    theta = fsolve(lambda t: base * np.exp(features @ t) @ features, np.zeros(4), xtol=1e-11)
    return np.asarray(base * np.exp(features @ theta))


def test_means_balance_and_effective_sizes(people):
    found, rows = read(people).answer(TARGET), people[people.arm == "A"]
    weights = raked(rows)
    assert found.target.means[0] == pytest.approx(np.average(rows.y, weights=weights))
    assert found.target.effective_sizes[0] == pytest.approx(
        weights.sum() ** 2 / (weights @ weights)
    )
    assert found.balance.margin.tolist() == ["F", "M", "1", "2", "mean", "sd"]
    assert found.balance.weighted.tolist() == pytest.approx([0.7, 0.3, 0.5, 0.5, 44, 9])
    assert found.balance.log.tolist()[4:] == pytest.approx(
        [people.age.mean(), people.age.std(ddof=0)]
    )
    assert found.warnings == ()


@pytest.mark.parametrize(("unit", "weight"), [(None, None), ("family", "survey")])
def test_standard_errors_match_the_jackknife(people, unit, weight):
    def mean(rows):
        return np.average(rows.y, weights=raked(rows, rows[weight].to_numpy() if weight else 1))

    rows = people[people.arm == "A"]
    units = rows[unit] if unit else rows.index.to_series()
    means = [mean(rows[units != one]) for one in units.unique()]
    found = read(people, unit=unit, weight=weight).answer(TARGET).target
    assert found.means[0] == pytest.approx(mean(rows))
    assert found.standard_errors[0] == pytest.approx(
        np.std(means) * (len(means) - 1) ** 0.5, rel=0.04
    )


def test_one_column_of_groups_gives_the_cells_estimate_by_either_road(people):
    log = read(people, ["site"])
    by_shares, by_mean = log.answer({1: 0.4, 2: 0.6}).target, log.answer(mean=1.6).target
    assert by_mean.means == pytest.approx(by_shares.means)
    assert by_mean.standard_errors == pytest.approx(by_shares.standard_errors)


def test_a_summary_table_gives_what_its_rows_give(people):
    log = read(people, bins=0)
    rows = log.answer(TARGET).target
    summary = read_log(log.table(), "arm", ["age", "sex", "site"], "mean").answer(TARGET).target
    assert summary.means == pytest.approx(rows.means)
    assert summary.standard_errors == pytest.approx(rows.standard_errors)


def test_an_empty_crossing_is_no_obstacle_until_it_is_needed(people):
    log = read(people[(people.sex == "F") | (people.site == 1)])
    assert log.answer(TARGET).balance.weighted[0] == pytest.approx(0.7)
    with pytest.raises(ValueError, match=r"share of 50% for “1” in “site”.* 80% and 100%.*“sex”"):
        log.means(Target({"sex": {"F": 20, "M": 80}, "site": {1: 1, 2: 1}}))


def test_columns_that_repeat_each_other(people):
    log = read(people.assign(copy=people.sex), ["sex", "copy"])
    shares = {"F": 1, "M": 3}
    same = log.means(Target({"sex": shares, "copy": shares}))
    assert same.tolist() == pytest.approx(log.means(Target({"sex": shares})).tolist())
    with pytest.raises(ValueError, match=r"share of 50% .* must be 25%"):
        log.means(Target({"sex": shares, "copy": {"F": 1, "M": 1}}))


@pytest.mark.parametrize(
    ("margins", "message"),
    [
        ({"means": {"age": 70}}, "mean “age” of 70: it must lie strictly between 20 and 59"),
        ({"means": {"age": 59}}, "strictly between 20 and 59"),
        ({"means": {"age": 23}, "sds": {"age": 11}}, "sd of 11 for “age”.* and 10.39"),  # √(3·36)
        ({"sds": {"age": 5}}, "needs its mean too"),
        ({"means": {"sex": 1}}, "context of numbers that vary"),
        ({"means": {"height": 1}}, "“height”, which is not a context"),
        ({"shares": {"sex": {"X": 1}}}, "“sex” has no “X”"),
        ({"shares": {"age": {"20-40": 1, "30-59": 1}}}, "“20-40” and “30-59” overlap"),
        ({"shares": {"age": {"under 60": 1, "60+": 1}}}, "never seen where “age” is “60\\+”"),
        ({"shares": {"F": 1}}, "must map groups to shares"),
        ({}, "the target is empty"),
    ],
)
def test_refusals_name_the_margin(people, margins, message):
    with pytest.raises(ValueError, match=message):
        read(people).means(Target(**margins))


@pytest.mark.parametrize(
    "labels",
    [
        ["under 30", "30–44", "45+"],
        ["20 to 29 years", "30 to under 45", "45 and over"],
        [(None, 30), (30, 45), (45, 59)],
        pd.IntervalIndex.from_breaks([0, 29, 44, 99]),
    ],
)
def test_shares_by_ranges(people, labels):
    cells = people.groupby(["arm", pd.cut(people.age, [0, 29, 44, 99])], observed=True).y.mean()
    means = read(people, ["age"]).means(Target({"age": dict(zip(labels, [1, 2, 5], strict=True))}))
    assert means.tolist() == pytest.approx((cells.unstack() @ np.array([1, 2, 5]) / 8).tolist())


def test_a_mean_leaves_out_unknown_ages_and_says_so(people):
    table = people.assign(age=people.age.astype(str).where(people.index >= 5, "unknown"))
    with pytest.warns(LogWarning, match="leaves out 5 observations with “unknown”"):
        means = read(table, ["age"]).means(mean=45)
    assert means.tolist() == pytest.approx(read(people[5:], ["age"]).means(mean=45).tolist())


def test_a_few_rows_that_carry_the_answer_are_pointed_out(people):
    with pytest.warns(LogWarning, match="Half of the weight of “.” rests on [1-9] of its"):
        read(people).answer(Target(means={"age": 58.7}))


@pytest.mark.parametrize("target", [TARGET, Target(means={"age": 50})])
@pytest.mark.parametrize("bins", [None, 0])
def test_the_scenario_has_the_answers_means(people, target, bins):
    log = read(people, bins=bins)
    scenario = log.scenario(target)
    problem = scenario.problem()
    assert problem.true_index is not None
    assert scenario.units.level(problem.target_means) == pytest.approx(log.means(target).tolist())


def test_the_scenario_of_a_binned_number_has_the_known_mean(people):
    scenario = read(people).scenario(Target(means={"age": 52}))
    ages = np.interp(scenario.positions, (0, 1), (scenario.story.low, scenario.story.high))
    assert scenario.problem().target @ ages == pytest.approx(52)


def test_groups_of_any_context_can_be_left_out(people):
    log = read(people).without(groups={"sex": "M"})
    assert (log.size, log.contexts["sex"]) == ((people.sex == "F").sum(), ("F",))


@pytest.mark.parametrize(
    "text",
    [
        "context,margin,value\nsex,F,70\nsex,M,30\nsite,1,.5\nsite,2,.5\nage,mean,44\nage,sd,9",
        "Variable;Level;All\nAge;Mean (SD);44,0 (9,0)\nSex;F;140 (70%)\n;M;60 (30%)\n"
        ";Total;200\nSite;1;50%\n;2;50%",
    ],
)
def test_a_target_from_a_file(people, text):
    log = read(people)
    assert log.means(read_target(text.encode())).tolist() == pytest.approx(
        log.means(TARGET).tolist()
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("context,margin,value\nsex,F,30%\nage,mean,44", "do not make up the whole"),
        ("context,margin,value\nsite,1,20 (10%)\nsite,2,40 (20%)", "do not make up the whole"),
        ("sex,people\nF,many\nM,3", "row 2 has “many”"),
    ],
)
def test_a_target_file_that_would_mislead(text, message):
    with pytest.raises(ValueError, match=message):
        read_target(text.encode())


def test_weighting_keeps_to_one_blas_thread_and_puts_the_setting_back(people, monkeypatch):
    def threads():
        return {pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"}

    seen, gram = [], Design.gram
    monkeypatch.setattr(Design, "gram", lambda *given: seen.append(threads()) or gram(*given))
    with threadpool_limits(2, "blas"):
        read(people).answer(TARGET)
        assert threads() == {2}
    assert seen
    assert all(each == {1} for each in seen)


@pytest.mark.parametrize("is_rate", [False, True])
@pytest.mark.parametrize(
    "target",
    [TARGET, Target({"sex": {"F": 7, "M": 3}}), Target({"age": {"under 40": 1, "40+": 3}})],
)
def test_the_scenario_has_the_answers_means_in_the_log_too(people, target, is_rate):
    log = read(people.assign(y=people.y > 12) if is_rate else people)
    found = log.answer(target)
    for scenario in (log.scenario(target), log.plan(target, slack=0.1).scenario):
        problem, level = scenario.problem(), scenario.units.level
        assert level(problem.source_means) == pytest.approx(found.logged.means)
        assert level(problem.target_means) == pytest.approx(found.target.means)
        assert "only near" not in scenario.story.note
