"""What a row stands for is read rightly, or asked."""

import pytest

from bai_core import AmbiguousError, read_log
from bai_core.logs.reading.names import guess_lower_is_better

pytestmark = pytest.mark.filterwarnings("ignore::bai_core.LogWarning")


def read(text, **options):
    return read_log(text.replace(" / ", "\n").encode(), **options)


# The table; then the kind of row, the observations and the means.
READ = [
    (
        "arm,site,visitors,orders / A,n,80,8 / A,s,20,7 / B,n,80,4 / B,s,20,1",
        "successes",
        200,
        [0.15, 0.05],
    ),
    (
        "arm,site,trials,successes / A,n,80,8 / A,n,20,7 / B,n,80,4 / B,n,20,1",
        "successes",
        200,
        [0.15, 0.05],
    ),
    ("arm,site,visitors,orders / A,n,500,1 / B,n,500,0", "successes", 1000, [0.002, 0]),
    ("arm,site,n,rate / A,n,5,0 / A,s,5,0 / B,n,9,0 / B,s,9,0", "rate", 28, [0, 0]),
    ("arm,site,y,freq / A,n,1,3 / A,n,0,7 / B,n,1,6 / B,n,0,4", "frequency", 20, [0.3, 0.6]),
    ("arm,site,cured,n / A,n,yes,3 / A,n,no,7 / B,n,yes,6 / B,n,no,4", "frequency", 20, [0.3, 0.6]),
    (
        "arm,site,score,count / A,n,2,30 / A,n,5,10 / B,n,2,10 / B,n,5,30",
        "frequency",
        80,
        [2.75, 4.25],
    ),
    (
        "day,arm,site,users,y / 1,A,n,10,0.5 / 2,A,n,90,0.1 / 1,B,n,50,0.2 / 2,B,n,50,0.4",
        "rate",
        200,
        [0.14, 0.3],
    ),
    ("arm;site;Anzahl;y / A;n;30;0,1 / B;n;70;0,2", "rate", 100, [0.1, 0.2]),
    ("arm,site,users,shoe size,y / A,n,30,41,0.1 / B,n,70,38,0.2", "rate", 100, [0.1, 0.2]),
    ("arm,site,n,rate (%) / A,n,1000,0.4 / B,n,1000,0.9", "percent", 2000, [0.004, 0.009]),
    ("arm,site,n,rate (%) / A,n,1000,0.4% / B,n,1000,0.9%", "rate", 2000, [0.004, 0.009]),
    ("arm,site,n_mice,y,y_sd / A,n,8,5,1 / B,n,8,7,1", "mean", 16, [5, 7]),
    (
        "arm,site,y,family_size,rt_sd / A,n,2,7,0.1 / A,n,8,1,0.1 / B,n,4,2,0.3 / B,n,4,1,0.2",
        "observation",
        4,
        [5, 4],
    ),
    (
        "user,arm,site,visits,y / 1,A,n,9,0.5 / 2,A,n,2,1 / 3,B,n,4,0.25 / 4,B,n,4,0.75",
        "observation",
        4,
        [0.75, 0.5],
    ),
]


@pytest.mark.parametrize(("text", "row", "size", "means"), READ)
def test_kinds_of_row(text, row, size, means):
    log = read(text)
    assert (log.reading.row, log.size) == (row, size)
    assert not any(doubt.is_about_rows for doubt in log.doubts)
    assert log.means().tolist() == pytest.approx(means)


@pytest.mark.parametrize("name", ["SE", "S.E.", "Std. Error", "stderr", "y_sem"])
def test_a_standard_error_is_no_sd(name):
    log = read(f"arm,site,n,y,{name} / A,n,25,10,2 / B,n,25,13,2")
    assert log.table()["sd"].tolist() == pytest.approx([10, 10])
    assert not log.answer().target.clear


def test_the_sd_of_another_column_is_not_taken():
    log = read("arm,site,n,age,age_sd,y,y_sd / A,n,25,40,9,10,2 / B,n,25,41,9,13,2", context="site")
    assert log.reading.column("sd") == "y_sd"


def test_a_named_count_makes_whole_numbers_successes():
    text = "arm,site,n,y / A,n,100,50 / B,n,200,51"
    with pytest.raises(AmbiguousError, match=r"“y”.*“n”.*row='successes' or row='percent'"):
        read(text)
    assert read(text, count="n").means().tolist() == [0.5, 0.255]
    assert read(text, row="percent").means().tolist() == [0.5, 0.51]
    assert read(text, row="observation").size == read(text, count=False).size == 2


@pytest.mark.parametrize(
    ("text", "option"),
    [
        ("arm,site,visitors,sessions,y / A,n,90,30,0.1 / B,n,90,70,0.2", "count"),
        ("arm,site,n,y / A,n,500,1 / B,n,500,0", "row"),
        ("arm,site,n,rate / A,n,500,7.5 / B,n,500,0.5", "row"),
        ("arm,site,users,revenue / A,n,500,300 / B,n,500,200", "row"),
        ("arm,site,n,clicks,se / A,n,500,30,0.01 / B,n,500,20,0.01", "row"),
    ],
)
def test_a_shape_in_doubt_is_asked(text, option):
    with pytest.raises(AmbiguousError) as asked:
        read(text)
    assert asked.value.option == option


def test_repeated_cells_of_means_are_never_taken_for_observations_in_silence():
    text = "arm,site,{},y,sd / A,n,9,5,1 / A,n,3,9,1 / B,n,6,4,1 / B,n,6,6,1"
    assert read(text.format("n_plots")).means().tolist() == [6, 5]
    assert read(text.format("plots")).doubts[0].column == "plots"


def test_a_count_under_an_unknown_name_is_asked_about():
    text = "arm,site,liczba,y / A,n,900,0.1 / A,s,100,0.2 / B,n,900,0.3 / B,s,100,0.4"
    assert all(way in read(text).notes[-1] for way in ("count='liczba'", "count=False"))
    assert read(text, count="liczba").size == 2000
    assert read(text, count=False).doubts == ()


CELLS = "arm,site,n,y / A,n,10,0.1 / A,s,30,0.3 / B,n,10,0.2 / B,s,30,0.2"


@pytest.mark.parametrize(
    "totals",
    [
        "A,Total,40,0.25 / B,TOTAL,40,0.2",
        "A,All,40,0.25 / B,All,40,0.2",
        "Overall,n,20,0.15 / Overall,s,60,0.25",
        "A Total,n,40,0.25 / B Total,n,40,0.2 / Grand Total,n,80,0.225",
    ],
)
def test_totals_are_not_counted_twice(totals):
    log = read(f"{CELLS} / {totals}")
    assert (log.size, log.means().tolist()) == (80, pytest.approx([0.25, 0.2]))
    assert "of totals" in log.notes[0]
    assert read(f"{CELLS} / {totals}", keep_totals=True).size >= 160


def test_a_total_in_an_unused_column():
    days = "1,A,n,10,0.1 / 2,A,n,30,0.3 / 1,B,n,10,0.2 / 2,B,n,30,0.2"
    assert read(f"day,arm,site,n,y / {days} / Total,A,n,40,0.25 / Total,B,n,40,0.2").size == 80


@pytest.mark.parametrize(
    "text",
    [
        "arm,site,n,y / Total,n,50,0.1 / Partial,n,50,0.2",
        "arm,site,n,y / Total,n,50,0.1 / Partial,n,50,0.2 / Sham,n,50,0.2",
        "arm,site,y / Total,n,1 / Total,n,2 / Half,n,3 / Sham,n,4",
        "arm,site,n,y / A,ALL,20,0.1 / A,AML,50,0.1 / B,ALL,20,0.2 / B,AML,50,0.2",
    ],
)
def test_a_real_label_that_reads_like_a_total_stays(text):
    assert read(text).rows_left_out == 0


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"row": "successes"}, "must be whole and at most their count, but row 2 has “0.1”"),
        ({"row": "mean"}, "needs a column with its sd"),
        ({"row": "cell"}, "row must be one of"),
        ({"row": "observation", "count": "n"}, "takes no count"),
    ],
)
def test_a_shape_that_the_table_does_not_have(options, message):
    with pytest.raises(ValueError, match=message):
        read(CELLS, **options)


def repeated(name, people=8):
    rows = [f"{i},{'AB'[i % 2]},n,{int(i % 2 or i == 0)}" for i in range(people)] * 20
    return " / ".join([f"{name},arm,site,y", *rows, "0,B,n,1"])


def test_a_repeating_id_of_people_is_the_unit():
    log = read(repeated("userId"))
    assert (log.units, log.reading.column("unit")) == (8, "userId")
    assert "“userId” looks like an ID that repeats: 8 in 161 rows" in log.notes[0]
    assert "1 unit of 8 in “userId” saw several arms" in log.notes[1]
    assert not log.answer().target.clear
    assert read(repeated("userId"), unit=False).answer().target.clear


def test_another_repeating_id_is_pointed_out():
    log = read(repeated("store_id", 12))
    assert log.units is None
    assert "unit='store_id'" in log.notes[-1]
    assert read(repeated("store_id", 12), unit="store_id").units == 12


@pytest.mark.parametrize(
    ("name", "lower"),
    [
        ("weight loss", False),
        ("cost savings", False),
        ("loss", True),
        ("died", True),
        ("dropped out", True),
        ("no_drop_out", False),
        ("price drop", False),
    ],
)
def test_which_way_is_better(name, lower):
    assert guess_lower_is_better(name) == lower
