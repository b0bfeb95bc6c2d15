"""Targets as censuses, papers and spreadsheets lay them out."""

import numpy as np
import pandas as pd
import pytest

from bai_core import LogWarning, Target, read_log, read_target
from bai_core.logs.targets.lines import lines_of, target_cells
from bai_core.logs.targets.placing import LEFT_OUT, Only, place
from bai_core.logs.targets.target_file import target_table
from bai_core.messages import AmbiguousError
from bai_ui.exports.spreadsheet import csv_bytes

pytestmark = pytest.mark.filterwarnings("ignore::bai_core.LogWarning")

SEX = {"sex": {"Male": 30, "Female": 70}}
AGES = {"age": {(18, 19): 10, (20, 64): 60, (65, None): 30}}
BASELINE = Target(SEX, {"age": 50}, {"age": 18})


@pytest.fixture(scope="module")
def log():
    random, size = np.random.default_rng(0), 800
    table = {
        "arm": random.choice(["A", "B"], size),
        "age": random.integers(18, 85, size),
        "sex": random.choice(["Male", "Female"], size),
        "y": random.normal(size=size),
    }
    return read_log(pd.DataFrame(table), "arm", ["age", "sex"], "y")


def placed(log, text, matches=None):
    lines = lines_of(target_cells(text.replace("|", "\n").encode()), log.contexts)
    return place(lines.used, log.rows, matches or {})


# A bar ends a row.
LAYOUTS = [
    (Target(SEX), "sex,count,percent|Male,300,30|Female,700,70"),
    (Target(SEX), "%,N,Sex|30.0,301,Male|70.0,702.33333333,Female|100,1003.3,Total"),
    (Target(SEX), 'sex,people|Male,"30,000"|Female,"70,000"'),
    (Target(SEX), "sex;Einwohner|Male;30.000|Female;70.000"),
    (Target(SEX), 'sex,population|Male,600|Female,"1,400"|Source: a census,'),
    (Target(SEX), "sex,share|Male,30%|Female,70"),
    (Target(SEX), "sex,2020|Both sexes,10|Male,3|Female,7"),
    (Target(SEX), "country,year,sex,estimate,margin of error|X,2020,Male,30,4|X,2020,Female,70,3"),
    (Target(SEX), "sex,Freq.,Percent,Cum.|Male,3,30.00,30.00|Female,7,70.00,100.00"),
    (Target(SEX), "sex,North,South,Everyone|Male,20,10,30|Female,25,45,70"),
    (Target(AGES), "age,people|18 and 19 years,10|20 to 64 years,60|65 years and over,30"),
    (Target(AGES), 'age,n|"[18,20)",10|"[20, 65)",60|"[65,100]",30'),
    (Target(AGES), 'age,n|"(17, 19]",10|"(19, 64]",60|"(64, inf]",30'),
    (Target(AGES), "age;n|18 bis unter 20 Jahre;10|20 à 64 ans;60|65 años y más;30"),
    (Target(SEX), 'Characteristic,All|"Male, n (%)",90 (30)|"Female, n (%)",210 (70)'),
    (Target(SEX), "Variable,All|n,300|Sex = Male (%),90 (30.0)|Sex = Female (%),210 (70.0)"),
    (Target(AGES), "n,Age group|100,All ages|10,Aged 18-19|60,20–64 yrs|30,65 plus"),
    (Target(AGES), "age,Men,Women,Total|18-19,4,6,10|20-64,35,25,60|65+,10,20,30"),
    (
        Target(AGES | SEX),
        "sex,age,n|Male,18-19,5|,20-64,15|,65+,10|Female,18-19,5|,20-64,45|,65+,20|Total,,100",
    ),
    (
        BASELINE,
        "Characteristic,Statistic,Total (N=300)|age,n,300|,Mean (SD),50 (18)|,Median,49"
        '|,"Min, Max","18, 84"|sex,n,300|,Male,90 (30.0)|,Female,210 (70.0)',
    ),
    (
        BASELINE,
        "Characteristic;Drug (N=100);Placebo (N=200);Overall (N=300);p|Age (years), mean (SD);"
        "48 (17);51 (18);50 (18);0.2|Sex, n (%);;;;0.01|Male;40 (40);50 (25);90 (30);"
        "|Female;60 (60);150 (75);210 (70);",
    ),
    (BASELINE, "Variable,All|Age,|Mean ± SD,50 ± 18|Range,18-84|Sex,|Male,30%|Female,70%"),
    (BASELINE, "Characteristic,N = 300|Age — yr,50±18|Sex,|Male,90 (30%)|Female,210 (70%)"),
    (BASELINE, "Item,Category,Statistic,All|Age,,Mean,50|Age,,SD,18|Sex,Male,n,9|Sex,Female,n,21"),
    (BASELINE, 'Variable,All|"Age, years",50.0 (18.0)|Sex,|Male,90 (30%)|Female,210 (70%)'),
    (BASELINE, ",Overall|n,300|age (mean (SD)),50 (18)|sex (%),|Male,90 (30)|Female,210 (70)"),
    (Target(SEX), ',Residents|Male,600*|Female,"1,400"'),
    (Target(AGES | SEX), "sex,n|Male,3|Female,7||age,n|18-19,1|20-64,6|65+,3"),
    (Target(AGES | SEX), "sex,age,n|Male,,3|Female,,7|,18-19,1|,20-64,6|,65+,3"),
    (
        Target(AGES | SEX),
        "Label,Estimate,Margin of Error|Total population,100,*****|AGE,,|18-19,10,±3|20-64,60,±5"
        "|65+,30,±9|SEX,,|Male,30,±2|Female,70,±1",
    ),
    (
        Target(AGES | SEX),
        "sex,age,n|Male,18-19,5|,20-64,15|,65+,10|Male Total,,30|Female,18-19,5|,20-64,45|,65+,20"
        "|,All,70",
    ),
    (Target(SEX), ",sex,Einwohner|0,Male,30|1,Female,70"),
    (BASELINE, "value,level,variable|30,Male,sex|70,Female,sex|50,mean,age|18,SD,age"),
    (BASELINE, "variable,level,n,mean,sd|age,,300,50,18|sex,Male,90,,|sex,Female,210,,"),
]


@pytest.mark.parametrize(("target", "text"), LAYOUTS)
def test_a_layout_gives_its_target_in_python_and_in_the_form(log, target, text):
    right = pytest.approx(log.means(target).tolist())
    assert log.means(read_target(text.replace("|", "\n").encode())).tolist() == right
    found = placed(log, text)
    assert not found.questions
    margins = [
        {name: own.shares for name, own in found.placed.items() if own.shares},
        *(
            {name: own.moments[kind] for name, own in found.placed.items() if own.moments}
            for kind in ("mean", "sd")
        ),
    ]
    assert log.means(Target(*margins)).tolist() == right


@pytest.mark.parametrize(
    "shares",
    [{"N": 50, "S": 25, "E": 25}, {"Good": 2, "Average": 5, "Poor": 3}, {"ND": 4, "SD": 6}],
)
def test_groups_that_are_spelt_like_statistics(shares):
    assert read_target(csv_bytes(target_table(Target({"x": shares})))).shares == {"x": shares}


@pytest.mark.parametrize("label", ["+1 area", "-5", "=sum", "@home", "'t Gooi", 'a,"b"'])
def test_a_downloaded_target_loads_again(label):
    target = Target({"+zone": {label: 12.125, "other": 87.875}}, {"age": -1.125})
    assert read_target(csv_bytes(target_table(target))) == target


def test_python_is_told_what_a_file_adds_omits_or_leaves_blank(log):
    with pytest.warns(LogWarning, match="Did not use rows 3 .“age: Median”. and 4"):
        read_target(b"variable,level,value\nage,mean,50\n,Median,49\n,n,300")
    with pytest.warns(LogWarning, match="row 4 .“age: 65\\+”. of the target: no number"):
        target = read_target(b"age,n\n18-39,5\n40-64,4\n65+,")
    with pytest.warns(LogWarning, match="no share to “other values” of “age”"):
        log.means(target)
    with pytest.warns(LogWarning, match="names “BMI”"):
        means = log.means(read_target(b"variable,level,value\nage,mean,50\nBMI,mean,27"))
    assert means.tolist() == log.means(Target(means={"age": 50})).tolist()


def test_what_could_change_the_target_is_asked():
    with pytest.raises(AmbiguousError, match="“2010 count” and “2020 count” differ"):
        read_target(b"sex,2010 count,2020 count\nMale,5,3\nFemale,5,7")
    named = b"sex,Census,Sample n\nMale,30,5\nFemale,70,5"
    with pytest.warns(LogWarning, match="amount='Census'"):
        read_target(named)
    assert read_target(named, amount="Census") == Target(SEX)
    with pytest.raises(ValueError, match="side by side"):
        read_target(b"sex,n,,age,n\nMale,3,,18-19,1\nFemale,7,,20-64,6\n,,,65+,3")
    with pytest.raises(AmbiguousError, match="decimal mark"):
        read_target(b"context;margin;value\nincome;mean;1,250")
    with pytest.raises(ValueError, match="no row of column names"):
        read_target(b"Male,30\nFemale,70")


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("sex,n|Male,30|Female,40|Total,100", "add up to 70 of its total of 100"),
        ("sex,age,n|Male,18-64,3|Male,65+,1|Female,18-64,4", "no row for “Female, 65\\+”"),
        ("age,n|under 20,25|20+,75", "Much of the target's “under 20” lies outside"),
    ],
)
def test_people_who_are_lost_or_misplaced_are_pointed_out(log, text, note):
    with pytest.warns(LogWarning, match=note):
        log.means(read_target(text.replace("|", "\n").encode()))


def test_python_names_every_row_that_cannot_be_placed(log):
    with pytest.raises(ValueError, match=r"^the target's rows for “0-9” and “10-17” match no"):
        log.means(read_target(b"age,n\n0-9,5\n10-17,4\n18+,50"))


@pytest.mark.parametrize("total", [False, True])
def test_groups_that_head_the_columns_are_a_margin_too(log, total):
    rows = ["age,Male,Female", "18-64,25,45", "65+,5,25"]
    rows = (
        [f"{row},{end}" for row, end in zip(rows, ["All", 70, 30], strict=True)] if total else rows
    )
    found = placed(log, "|".join(rows)).placed
    assert (found["sex"].shares, found["age"].shares) == (SEX["sex"], {"18-64": 70, "65+": 30})


def test_a_column_that_is_no_context_is_added_up_or_picks_the_rows(log):
    text = "year,sex,n|2010,Male,80|2010,Female,20|2020,Male,30|2020,Female,70"
    assert [stray.name for stray in placed(log, text).questions] == ["year"]
    for match, shares in ((Only("2020"), SEX["sex"]), (LEFT_OUT, {"Male": 110, "Female": 90})):
        assert placed(log, text, {("year", None): match}).placed["sex"].shares == shares


@pytest.mark.parametrize(
    ("text", "stray", "context", "shares"),
    [
        ("age,n|18-64,60|65+,40|75+,15", "75+", "age", {"18-64": 60, "65+": 40}),
        ("Row Labels,n|Male,30|Female,70|Unknown,5", "Unknown", "sex", SEX["sex"]),
        ("variable,n|All,|Male,30|Female,70|Rich,5|Poor,9|Ill,2", "All", "sex", SEX["sex"]),
        (
            "sex,age,n|Male,18-64,20|Male,65+,10|Female,18-64,40|Female,65+,30|,65+,9",
            *("(blank)", "sex", SEX["sex"]),
        ),
    ],
)
def test_one_odd_row_leaves_the_rest_in_place(log, text, stray, context, shares):
    found = placed(log, text)
    assert ([x.name for x in found.questions], found.placed[context].shares) == ([stray], shares)


def test_columns_of_numbers_can_be_added_up():
    table = target_cells(b"age,Men,Women\n18-44,10,22\n45+,20,25")
    with pytest.raises(AmbiguousError) as asked:
        lines_of(table, {})
    lines = lines_of(table, {}, amount=asked.value.choices[-1])
    assert [line.value for line in lines.used] == [32, 45]


def test_a_list_of_people_is_not_taken_for_counts(log):
    with pytest.raises(ValueError, match="one of their counts or shares"):
        placed(log, "sex,age|Male,30|Female,41|Male,52")


def test_rows_that_cannot_be_placed_are_listed_and_can_be_matched(log):
    text = (
        "age,sex,n|under 18,Male,50|18+,Male,99|18-64,Male,20|65+,Male,10|18-64,Women,70|90+,Male,0"
    )
    assert {stray.name: stray.why for stray in placed(log, text).questions} == {
        "under 18": "is outside the experiment",
        "18+": "overlaps “18-64”",
        "Women": "is not a group of “sex”",
    }
    matches = {("age", "under 18"): LEFT_OUT, ("age", "18+"): LEFT_OUT, ("sex", "Women"): "Female"}
    found = placed(log, text, matches)
    assert not found.questions
    assert found.placed["sex"].shares == SEX["sex"]  # and the children are not among the men
    assert found.placed["age"].shares == {"18-64": 90, "65+": 10}


def test_finer_ranges_add_up_within_a_logs_own():
    rows = b"arm,age,y\nA,18-24,1\nA,25+,3\nB,18-24,2\nB,25+,0"
    target = read_target(b"age,n\n18 and 19 years,1\n20 to 24 years,2\n25 to 64,0.5\n65+,0.5")
    assert read_log(rows, "arm", "age", "y").means(target).tolist() == [1.5, 1.5]


@pytest.mark.parametrize(("total", "digits"), [(100, 1), (100, 0), (1, 3), (5e6, -3)])
def test_nested_margins_that_disagree_by_rounding(total, digits):
    random = np.random.default_rng(1)
    country, size, sector = random.integers(3, size=(3, 900))
    columns = {"size": 10 * country + size, "sector": 10 * country + sector}
    table = pd.DataFrame(columns | {"arm": ["A", "B"] * 450, "y": random.normal(country + size)})
    log, noted = read_log(table, "arm", list(columns), "y"), 0
    for _ in range(6):
        weights = pd.Series(random.gamma(4, size=27)[9 * country + 3 * size + sector])
        exact = {c: total * weights.groupby(table[c]).sum() / weights.sum() for c in columns}
        found = log.answer(Target({c: shares.round(digits) for c, shares in exact.items()}))
        assert found.target.means == pytest.approx(log.means(Target(exact)).tolist(), abs=0.03)
        noted += "reconciled" in " ".join(found.notes)
    assert noted >= 3
    exact["size"].iloc[0] += total / 10
    with pytest.raises(ValueError, match="out of reach"):
        log.means(Target({c: shares.round(digits) for c, shares in exact.items()}))
