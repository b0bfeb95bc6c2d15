"""Doubts come from the numbers: each is raised under any name, and can be settled."""

import numpy as np
import pandas as pd
import pytest

from bai_core import AmbiguousError, LogWarning, Target, read_log
from bai_core.logs.doubts import checks
from benchmarks import doubts as made

pytestmark = pytest.mark.filterwarnings("ignore::bai_core.LogWarning")

# The new arm has 2% of the first day and half of the second, and is better on both.
RAMP = pd.DataFrame(
    [
        (day, arm, site, n, round(n * rate))
        for day, sizes, rates in (
            ("2025-01-06", (98_000, 2000), (0.2, 0.23)),
            ("2025-01-07", (50_000, 50_000), (0.1, 0.12)),
        )
        for arm, n, rate in zip(("old", "new"), sizes, rates, strict=True)
        for site in "ns"
    ],
    columns=["k", "arm", "site", "n", "orders"],
)


@pytest.fixture
def random():
    return np.random.default_rng(0)


def read(frame, **options):
    outcome = "orders" if "orders" in frame else "y"
    return read_log(frame, **{"arm": "arm", "context": "site", "outcome": outcome} | options)


def raised(frame, **options):
    return [(doubt.kind, doubt.column) for doubt in read(frame, **options).doubts]


def settled(frame, way=0, **options):
    return read(frame, **options | dict(read(frame, **options).doubts[0].remedies[way].arguments))


@pytest.fixture
def daily(random):
    """Arm 1 has a ninth of the traffic, and twice the rate."""
    table = made.days(random)[["date", "arm", "site"]]
    heads = np.where(table.arm, 100, 900) + random.integers(-9, 9, len(table))
    return table.assign(k=heads, y=random.binomial(heads, np.where(table.arm, 0.1, 0.05)))


def ragged(table):
    return table.drop(columns="date").sample(41, random_state=0)


SUMMARIES = {
    "by day": lambda t: t,
    "ragged": ragged,
    "equal batches": lambda t: t.drop(columns="date").assign(k=1000),
    "one size an arm": lambda t: ragged(t.assign(k=np.where(t.arm, 100, 900))),
    "rare": lambda t: ragged(t.assign(y=t.y // 14)),
    "rates": lambda t: ragged(t.assign(y=(t.y / t.k).round(4))),
    "money": lambda t: ragged(t.assign(y=t.y * 19.99)),
    "money, one size an arm": lambda t: ragged(t.assign(k=900 - 800 * t.arm, y=t.y * 19.99)),
    "thousands": lambda t: t.assign(k=(7 * t.k).map("{:,}".format)),
    "some blank": lambda t: t.assign(k=t.k.astype(str).mask(t.index % 5 == 0, "")),
    "one infinite": lambda t: t.assign(k=t.k.astype(str).mask(t.index == 0, "inf")),
    "person-years": lambda t: t.assign(k=(t.k / 7.3).round(2)),
    "profits and losses": lambda t: ragged(t.assign(y=t.y * 2.5 - 15)),
    "frequencies": lambda t: t[:8].assign(y=[0] * 4 + [1] * 4).drop(columns="date"),
}


@pytest.mark.parametrize("kind", SUMMARIES)
def test_a_count_under_any_name(daily, kind):
    assert raised(SUMMARIES[kind](daily)) == [("count", "k")]


def test_a_count_is_warned_of_and_settled_either_way(daily):
    with pytest.warns(LogWarning, match="“k” say how many.*count='k'.*count=False"):
        answer = read(daily).answer()
    assert (answer.logged.clear, answer.target.clear, answer.target.rivals) == (False, False, ())
    right, sums = settled(daily).answer().target, daily.groupby("arm")[["y", "k"]].sum()
    assert right.means == pytest.approx(sums.y / sums.k, rel=0.01)
    assert (right.winner, right.clear) == ("1", True)
    assert not any(doubt.is_about_rows for doubt in settled(daily, -1).doubts)


def test_a_count_that_was_taken_for_its_name_has_a_rival(daily):
    """Arm 1 has twice the rate, and its people come three times as often."""
    table = daily.assign(sessions=daily.k * (1 + 2 * daily.arm)).rename(columns={"y": "orders"})
    assert raised(table) == [("count", "k")]
    assert [settled(table, way).answer().target.winner for way in (0, 1)] == ["1", "0"]
    assert settled(table, 1).doubts == read(table.assign(sessions=2 * daily.k)).doubts == ()


def test_running_totals(random):
    table = made.days(random)[["date", "arm", "site", "n", "y"]].rename(columns={"y": "orders"})
    running = table.assign(**table.groupby(["arm", "site"])[["n", "orders"]].cumsum())
    assert raised(running) == raised(running[::-1]) == [("running", "orders")]
    for orders in (random.binomial(running.n, 0.1), running.n // 10):  # the traffic merely grew
        assert raised(running.assign(orders=orders)) == []


def test_counts_of_shops_that_were_randomised(random):
    k = random.integers(20, 500, 300)
    table = pd.DataFrame({"arm": random.integers(2, size=300), "site": 1, "k": k})
    assert raised(table.assign(y=random.binomial(k, 0.01))) == [("count", "k")]


@pytest.fixture
def purchases(random):
    people = pd.DataFrame(random.integers(2, size=(4000, 2)), columns=["arm", "site"])
    people["orders"] = random.negative_binomial(0.1, 0.25, 4000)
    sums = {"n": "size", "orders": "sum", "k": lambda y: y @ y, "spread": "std"}
    return people, people.groupby(["arm", "site"]).orders.agg(**sums).reset_index()


def test_totals_with_their_squares_give_what_their_rows_give(purchases):
    people, table = purchases
    rows, with_sd, table = read(people).answer().target, table, table.drop(columns="spread")
    assert raised(table) == [("total", "k")]
    assert settled(table, -1).doubts == ()
    for log in (
        settled(table),
        read(table.rename(columns={"k": "orders_sq"})),
        read(with_sd, row="total", sd="spread"),
    ):
        found = log.answer().target
        assert (log.reading.row, log.doubts) == ("total", ())
        assert found.means == pytest.approx(rows.means)
        assert found.standard_errors == pytest.approx(rows.standard_errors)
    skewed = settled(table).answer().target
    assert (skewed.high - skewed.means > skewed.means - skewed.low).all()


def test_a_spread_under_any_name_shows_a_total(purchases, random):
    people, table = purchases[0], purchases[1].drop(columns="k")
    assert raised(table) == raised(table.assign(spread=table.spread**2)) == [("total", "spread")]
    errors = read(people).answer().target.standard_errors
    assert settled(table).answer().target.standard_errors == pytest.approx(errors)
    rate = table.orders / table.n
    for harmless in (table.spread + random.random(4) / 9, (rate * (1 - rate)) ** 0.5):
        assert raised(table.assign(spread=harmless)) == []


def test_totals_that_cannot_be_read(purchases):
    table = purchases[1].drop(columns="spread")
    with pytest.raises(AmbiguousError, match="squares='k' or squares=False"):
        read(table, row="total")
    with pytest.raises(ValueError, match="do not say how much people differ"):
        read(table, row="total", squares=False)
    with pytest.raises(ValueError, match="at least total²/count, but row 1 has “1”"):
        read(table.assign(k=1), squares="k")


def test_totals_alone_count_their_rows(daily):
    log = read(daily.assign(y=daily.y * 19.99), count="k", row="total")
    assert (log.units, log.size) == (56, daily.k.sum())
    assert log.means().tolist() == pytest.approx([1, 2], rel=0.15)


def test_a_total_is_not_taken_for_a_mean(daily):
    table = daily.rename(columns={"k": "n"}).assign(y=daily.k * 3.5 + daily.y / 9, sd=4)
    assert raised(table) == [("total", "y")]
    assert settled(table).means().tolist() == pytest.approx([3.5, 3.5], rel=0.01)


def test_a_ramp_up_is_doubted_and_a_context_mends_it():
    log = read(RAMP)
    assert not log.answer().target.clear
    assert "“new” runs from 2% to 50%. In both of its groups, “new” leads." in str(log.doubts[0])
    answer = settled(RAMP).answer(Target({"site": {"n": 1, "s": 1}}))
    assert answer.target.means == pytest.approx([0.175, 0.15])
    assert (answer.target.winner, answer.target.clear, answer.flips) == ("new", True, ())
    assert raised(RAMP, settled="K") == [("batches", "orders")]


TIMES = {
    "iso": lambda t: t.astype(str),
    "american": lambda t: t.strftime("%m/%d/%Y %I:%M %p"),
    "german": lambda t: t.strftime("%d.%m.%Y"),
    "seconds": lambda t: (t - t.min()).total_seconds(),
    "words": lambda t: np.where(t.month == 3, "late", "early"),
}


@pytest.mark.parametrize("style", TIMES)
def test_a_ramp_up_among_people(random, style):
    times = pd.Timestamp("2025-02-24") + pd.to_timedelta(random.integers(864_000, size=3000), "s")
    late = times.month == 3
    arm = random.binomial(1, np.where(late, 0.6, 0.2))
    table = pd.DataFrame({"arm": arm, "site": 1, "k": TIMES[style](times)})
    assert raised(table.assign(y=random.normal(arm))) == []
    table["y"] = random.normal(0.3 * arm - 2 * late)
    assert raised(table) == [("uneven", "k")]
    assert settled(table).answer().target.lead == pytest.approx(0.3, abs=0.1)
    assert settled(table).answer().target.winner == "1"


def test_coarse_bins_do_not_hide_a_ramp_up(random):
    day = random.integers(40, size=20_000)
    arm = random.binomial(1, np.where(day > 19, 0.6, 0.1))
    table = pd.DataFrame({"arm": arm, "site": day, "y": random.normal(-5.0 * (day > 19))})
    assert raised(table) == [("uneven", "site")]
    assert settled(table).answer().target.lead < 0.06


def test_a_large_log_is_screened_and_then_read_whole(random, monkeypatch):
    monkeypatch.setattr(checks, "_SAMPLE_ROWS", (400, 400))
    ramp = made.ramp_up(random)
    assert raised(ramp) == [("uneven", "date")]
    people = made.returning(random)
    assert f"700 values in {len(people):,} rows" in read(people).doubts[0].finding


def test_leaving_out_groups_changes_the_doubts():
    steady = RAMP[RAMP.k == "2025-01-07"].assign(site="e")[::2]
    log = read(pd.concat([RAMP, steady]))
    assert log.doubts
    assert log.without(groups=["n", "s"]).doubts == ()


def test_uneven_batches_get_the_errors_of_their_rows(random):
    arm, rates = np.arange(40) % 2, random.beta(6, 14, 40) + 0.3 * (np.arange(40) % 2)
    table = pd.DataFrame({"arm": arm, "site": 1, "n": 400, "orders": random.binomial(400, rates)})
    assert raised(table) == [("batches", "orders")]
    errors = (table.orders / 400).groupby(arm).sem()
    for log, clear in ((read(table), False), (settled(table), True)):
        assert log.answer().target.standard_errors == pytest.approx(errors)
        assert log.answer().target.clear == clear
    means = table.assign(orders=100 * rates, sd=5)
    assert raised(means) == [("batches", "orders")]


def test_batches_of_any_size_are_not_blamed_on_their_number(random):
    """As a context, it would leave one row to a cell, and so hide their spread."""
    blamed = 0
    for _ in range(10):
        n, rates = random.integers(300, 3000, 40), random.beta(6, 14, 40)
        table = pd.DataFrame({"arm": np.arange(40) % 2, "site": 1, "k": np.arange(40) // 2, "n": n})
        blamed += ("uneven", "k") in raised(table.assign(orders=random.binomial(n, rates)))
    assert blamed <= 2


def test_counting_by_sites_does_not_hide_a_ramp_up_across_them(random):
    for sites in (40, 150):
        k = random.integers(sites, size=12 * sites)
        level = random.random(sites)[k]
        table = pd.DataFrame({"k": np.char.add("s", k.astype(str)), "site": 1})
        even, uneven = (
            table.assign(arm=arm, y=random.normal(0.2 * arm - 6 * level))
            for arm in (random.binomial(1, 0.5, len(k)), random.binomial(1, 0.1 + 0.8 * level))
        )
        assert (raised(even), raised(even, unit="k")) == ([("id", "k")], [])
        assert raised(uneven) == [("uneven", "k"), ("id", "k")]
        assert raised(uneven, unit="k") == [("uneven", "k")]


@pytest.mark.parametrize(
    ("people", "each", "crossing"), [(8, 30, False), (300, 2, False), (40, 4, True)]
)
def test_an_id_under_any_name(random, people, each, crossing):
    who = np.repeat(np.arange(people), each)
    arm = np.arange(len(who)) % 2 if crossing else who % 2
    y = random.normal(random.normal(0, 2, people)[who])
    for names in (random.permutation(people), np.array([f"{n:x}-a" for n in range(people)])):
        table = pd.DataFrame({"k": names[who], "arm": arm, "site": 1, "y": y})
        assert raised(table) == [("id", "k")]
        assert (settled(table).units, settled(table).doubts) == (people, ())
        assert settled(table, -1).doubts == read(table, unit=False).doubts == ()


def test_an_id_of_people_who_see_both_arms_is_found_whatever_the_draw():
    def crossover(random):
        who = np.repeat(np.arange(40), 4)
        y = random.normal(random.normal(0, 2, 40)[who])
        return pd.DataFrame({"k": who, "arm": np.arange(160) % 2, "site": 1, "y": y})

    assert made.doubted(crossover, 30, "id") == 100


def test_a_cookie_that_is_written_as_a_decimal(random):
    table = made.returning(random)[["arm", "site", "y", "ref"]]
    assert raised(table.assign(ref=table.ref.astype(str) + ".1700000001")) == [("id", "ref")]


def test_arms_that_never_ran_together(random):
    table = made.people(random, 400)
    found = read(table.assign(arm=table.date > "2024-03-14")).doubts[0]
    assert (found.column, "ran at different times" in found.finding) == ("date", True)


def test_columns_that_restate_the_arm_the_outcome_or_the_order(random):
    table = made.people(random).assign(y=lambda t: random.binomial(1, 0.2 + 0.2 * t.arm))
    table = table.sort_values(["arm", "y"]).assign(ref=np.arange(len(table)), empty="")
    table = table.assign(paid=table.y * table.income, code=101 + table.arm)
    table["dose"] = (table.arm * (1 + table.age / 10)).round(1)
    assert raised(table.assign(build=np.where(table.arm, "1.2.3", "1.2.4"))) == []


@pytest.mark.parametrize("name", made.CLEAN)
def test_clean_logs_are_seldom_doubted(name, long):
    """`python -m benchmarks doubts` measures the rate."""
    runs = 300 if long else 5
    assert made.doubted(made.CLEAN[name], runs) <= (made.MOST_FALSE if long else 100 / runs)


def test_an_unnamed_context_has_the_pooled_mix_in_every_arm(random):
    """With additive effects and no noise, any weights with that mix give the same means."""
    site = random.binomial(1, 0.3, 4000)
    late = random.binomial(1, 0.2 + 0.5 * site)
    arm = random.binomial(1, 0.2 + 0.5 * late)
    table = pd.DataFrame({"arm": arm, "site": site, "late": late, "y": arm + 2 * site + 5 * late})
    found = read(table, context=["site", "late"]).answer(Target({"site": {0: 1, 1: 3}})).target
    by_site = table.groupby("site").late
    share, variance = by_site.mean() @ [0.25, 0.75], by_site.sem() ** 2 @ [0.25**2, 0.75**2]
    assert found.means == pytest.approx(np.array([0, 1]) + 1.5 + 5 * share)
    # The mix is an estimate, whose error both arms share and their difference is free of.
    assert found.standard_errors == pytest.approx(5 * variance**0.5, rel=0.01)
    assert found.lead_interval == pytest.approx((1, 1), abs=0.01)


def test_an_unnamed_context_that_an_arm_lacks(random):
    table = made.people(random, 300)[["arm", "site", "y"]].assign(k="a")
    target = Target({"site": {0: 1, 1: 1, 2: 1}})
    rare = table.assign(k=np.where(table.index == 0, "b", "a"))
    with pytest.warns(LogWarning, match="too few to give every arm one mix of “k”"):
        means = read(rare, context=["site", "k"]).means(target)
    assert means.tolist() == pytest.approx(read(table).means(target).tolist())
    common = table.assign(k=np.where((table.index < 150) & (table.arm == 0), "b", "a"))
    with pytest.raises(ValueError, match="never seen where “k” is “b”"):
        read(common, context=["site", "k"]).means(target)
