"""Stata's labels, and other things that files hold beside their table."""

import io

import numpy as np
import pandas as pd
import pytest

from bai_core import read_log
from bai_core.tables.files import read_table
from tests.core.test_logs_reading import CELLS, workbook

pytestmark = pytest.mark.filterwarnings("ignore::bai_core.LogWarning")

PEOPLE = pd.DataFrame({"arm": [0] * 6 + [1] * 6, "region": [1, 2, 3] * 4})
NAMES = {"arm": {0: "Control", 1: "Letter"}, "region": {1: "North", 2: "South", 3: "West"}}
SCALE = [1, 2, 3, 4, 5, 3, 5, 5, 4, 4, 3, 3]


def stata(values, labels, version=118):
    file = io.BytesIO()
    table = PEOPLE.assign(y=values, z=range(12))
    table.to_stata(file, write_index=False, value_labels=NAMES | {"y": labels}, version=version)
    return file.getvalue()


@pytest.mark.parametrize("version", [114, 118])
@pytest.mark.parametrize(
    ("values", "labels", "means"),
    [
        (SCALE, {1: "Not at all", 5: "Very much"}, [3, 4]),
        (SCALE, dict(enumerate(["Bad", "Poor", "Fair", "Good", "Great"], 1)), [3, 4]),
        (SCALE, {1: "Low", 2: "Low", 4: "High", 5: "High"}, [3, 4]),
        ([n - 1.0 for n in SCALE], {0: "None"}, [2, 3]),
        ([n - 3 for n in SCALE], {-2: "Worse", 2: "Better"}, [0, 1]),
        ([0, 0, 0, 1, 1, 1] + [1] * 6, {0: "Stayed home", 1: "Voted"}, [0.5, 1]),
        ([2, 2, 2, 1, 1, 1] + [1] * 6, {1: "Yes", 2: "No"}, [0.5, 1]),
        ([2, 2, 2, 9, 9, 9] + [1] * 6, {1: "Yes", 2: "No", 9: "Missing"}, [0, 1]),
    ],
)
def test_an_outcome_keeps_its_numbers_unless_they_are_codes_for_yes_and_no(
    values, labels, means, version
):
    log = read_log(stata(values, labels, version), "arm", "region", "y", row="observation")
    assert log.means().to_dict() == pytest.approx(dict(zip(log.arms, means, strict=True)))
    assert (log.arms, log.groups) == (("Control", "Letter"), ("North", "South", "West"))
    assert "code" not in [doubt.kind for doubt in log.doubts]


@pytest.mark.parametrize(("code", "label"), [(9, "Weiß nicht"), (-1, "k. A."), (6, "Refused")])
def test_a_labelled_code_beyond_the_scale_is_pointed_out_and_left_out_by_either_name(code, label):
    file = stata([*SCALE[:5], code, *SCALE[6:]], {1: "Low", code: label})
    log = read_log(file, "arm", "region", "y", row="observation")
    assert f"{code} is “{label}”. That was read as a number" in log.doubts[0].finding
    assert log.answer().target.in_doubt
    assert not read_log(file, "arm", "region", "y", row="observation", settled=["y", "z"]).doubts
    for mark in (code, label):
        log = read_log(file, "arm", "region", "y", missing=[mark])
        assert (log.size, log.means({"North": 1})["Control"]) == (11, 2.5)


def test_labels_that_overrule_an_outcomes_numbers_are_pointed_out():
    for labels, mean, notes in (({0: "No", 1: "Yes"}, 1, 0), ({0: "Yes", 1: "No"}, 0, 1)):
        log = read_log(stata([0, 1] * 3 + [1] * 6, labels), "arm", "region", "y")
        assert log.means()["Letter"] == mean
        assert sum("read by its labels" in note for note in log.notes) == notes


def test_a_context_that_is_a_number_keeps_its_mean_and_groups_that_share_a_label_stay_apart():
    spelt = dict(enumerate(["None", "One child", "Two children", "3", "4+"]))
    for labels in ({0: "None"}, {0: "Poor", 2: "Fair", 4: "Great"}, spelt):
        log = read_log(stata([n - 1 for n in SCALE], labels), "arm", "y", "z")
        assert (log.groups, log.rows.contexts[0].values.mean()) == (tuple("01234"), 2.5)
    log = read_log(stata([1, 2, 3] * 4, {1: "First", 2: "Other", 3: "Other"}), "arm", "y", "z")
    assert log.groups == ("First", "Other (2)", "Other (3)")


@pytest.mark.parametrize("total", [",,100,30,Grand total", ",,100,30,Gesamt", "All,,100,30,Totals"])
def test_a_row_of_totals_that_is_named_beyond_the_last_column(total):
    text = f"# Export\n\narm,site,users,conversions\n{total}\nA,n,50,10\nB,n,50,20"
    log = read_log(text.encode(), "arm", "site", "conversions")
    assert log.means().tolist() == [0.2, 0.4]
    assert "Passed over row 4" in log.notes[0]


def test_a_note_of_two_lines_in_a_wide_file():
    """A pattern as long as a row, tried on each column, once took minutes here."""
    rows = [[f"c{n}" for n in range(1500)], ['"a\nb"'] + ["1"] * 1499, ["2"] * 1500]
    table = read_table("\n".join(map(",".join, rows)).encode())
    assert (table.cells.shape, table.notes) == ((2, 1500), ())


def test_merged_cells_beyond_the_values():
    with pytest.raises(ValueError, match="the file is empty"):
        read_table(workbook(Data=[], merged=["A1:B3"]))
    table = read_table(workbook(Data=CELLS, merged=["F2:F4", "A20:A22"]))
    assert np.shape(table.cells) == (6, 3)
