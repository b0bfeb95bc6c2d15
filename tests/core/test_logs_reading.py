"""Files as people save them give one result, and bad ones a message that names the cause."""

import gzip
import io
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd
import pytest

from bai_core import read_log
from bai_core.logs.example import example_csv
from bai_core.logs.messages import AmbiguousError, LogWarning
from bai_core.logs.reading.guesses import Guess, guess_columns
from bai_core.tables import limits
from bai_core.tables.files import read_table

pytestmark = pytest.mark.filterwarnings("ignore::bai_core.logs.messages.LogWarning")

# CLEAN, and a sheet with a stray cell, as LibreOffice 7.4 saved them.
SAVED = Path(__file__).parents[1] / "fixtures" / "libreoffice"
CLEAN = """arm,site,y
Café,north,1.5
Café,north,2.5
Café,south,1200.5
Thé,north,-4
Thé,south,6
Thé,north,8
"""
# Two thirds of the rows are from the north.
MEANS = {"Café": 2 * 2 / 3 + 1200.5 / 3, "Thé": 2 * 2 / 3 + 6 / 3}
HEADER, *ROWS = CLEAN.splitlines()
SEMICOLONS = CLEAN.replace(",", ";")


def read(content, **options):
    data = content.encode() if isinstance(content, str) else content
    return read_log(data, **{"arm": "arm", "context": "site", "outcome": "y"} | options)


def lines(*rows):
    return "\n".join(rows)


def workbook(hidden=(), last_row="", merged=(), **sheets):
    """The smallest .xlsx that holds these sheets, each a list of rows."""
    main = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    package = "http://schemas.openxmlformats.org/package/2006/relationships"

    def cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{value}</t></is></c>'
        return f"<c><v>{value}</v></c>"

    def links(kind, targets):
        items = (f'<Relationship Id="{t}" Type="{relation}/{kind}" Target="{t}"/>' for t in targets)
        return f'<Relationships xmlns="{package}">{"".join(items)}</Relationships>'

    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        states = {name: "hidden" if name in hidden else "visible" for name in sheets}
        entries = "".join(f'<sheet name="{n}" state="{states[n]}" r:id="{n}.xml"/>' for n in sheets)
        archive.writestr(
            "xl/workbook.xml",
            f'<workbook xmlns="{main}" xmlns:r="{relation}"><sheets>{entries}</sheets></workbook>',
        )
        archive.writestr("_rels/.rels", links("officeDocument", ["xl/workbook.xml"]))
        targets = [f"{name}.xml" for name in sheets]
        archive.writestr("xl/_rels/workbook.xml.rels", links("worksheet", targets))
        for name, rows in sheets.items():
            body = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
            merges = "".join(f'<mergeCell ref="{cells}"/>' for cells in merged)
            body = f"<sheetData>{body}{last_row}</sheetData><mergeCells>{merges}</mergeCells>"
            sheet = f'<worksheet xmlns="{main}">{body}</worksheet>'
            archive.writestr(f"xl/{name}.xml", sheet)
    return data.getvalue()


CELLS = [HEADER.split(","), *([a, s, float(y)] for a, s, y in (row.split(",") for row in ROWS))]
FRAME = pd.DataFrame(CELLS[1:], columns=CELLS[0])
CODEBOOK = [["name", "type", "meaning"], *([f"v{i}", "text", "unused"] for i in range(30))]


def saved(method, **options):
    file = io.BytesIO()
    getattr(FRAME, method)(file, **options)
    return file.getvalue()


SAME = {
    "clean": CLEAN,
    "semicolons": SEMICOLONS,
    "decimal commas": SEMICOLONS.replace(".", ","),
    "thousands points": SEMICOLONS.replace(".", ",").replace("1200", "1.200"),
    "thousands commas": CLEAN.replace("1200.5", '"1,200.5"'),
    "thousands spaces": CLEAN.replace("1200", "1\u00a0200"),
    "currency": CLEAN.replace("1200", "$1200").replace("-4", "($4)"),
    "minus sign": CLEAN.replace("-", "−"),
    "quoted tabs": lines(*('"' + row.replace(",", '"\t"') + '"' for row in (HEADER, *ROWS))),
    "spaces and CRLF": CLEAN.replace(",", " ").replace("\n", "\r\n"),
    "aligned": lines(*("{:>6} {:>8} {:>8}".format(*r.split(",")) for r in (HEADER, *ROWS))),
    "R row names": lines(HEADER, *(f"{i},{r}" for i, r in enumerate(ROWS))).replace(",", " "),
    "pandas index": lines("," + HEADER, *(f"{i},{r}" for i, r in enumerate(ROWS))),
    "CR": CLEAN.replace("\n", "\r"),
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "decomposed accent": CLEAN.replace("é", "e\u0301", 1),
    "blank rows": lines("", HEADER, "", *ROWS[:2], ",,", "  ", *ROWS[2:], "", ",,"),
    "stray spaces": CLEAN.replace(",", " , "),
    "padded quotes": lines(*('"' + row.replace(",", '", "') + '"' for row in (HEADER, *ROWS))),
    "trailing separator": lines(HEADER, *(row + "," for row in ROWS)),
    "header case": CLEAN.replace(HEADER, "ARM,Site,Y"),
    "label case": CLEAN.replace("Thé,north,8", "Thé,NORTH,8"),
    "title": "Spring trial, all sites\nExported,2024-05-01\n\n" + CLEAN,
    "title over spaces": "The spring trial\n" + CLEAN.replace(",", " "),
    "repeated header": lines(HEADER, *ROWS[:3], HEADER, *ROWS[3:]),
    "unused NA": lines(HEADER + ",z", *(row + ",NA" for row in ROWS)),
    "xlsx": workbook(About=[["Read me"]], Data=[["Spring trial"], *CELLS]),
    "a longer sheet of other things": workbook(Codes=CODEBOOK, Data=CELLS),
    "a hidden sheet": workbook(hidden=["Old"], Old=CELLS + CELLS[1:], Data=CELLS),
    "formatting far down": workbook(Data=CELLS, last_row='<row><c r="Z1048576" s="1"/></row>'),
    "merged cells": workbook(
        Data=[[r[0] * (i in (0, 1, 4)), *r[1:]] for i, r in enumerate(CELLS)],
        merged=["A2:A4", "A5:A7"],
    ),
    "DataFrame": FRAME,
    "DataFrame indexed by arm": FRAME.set_index("arm"),
    "gzip": gzip.compress(SEMICOLONS.encode()),
    "Parquet": saved("to_parquet"),
    "Stata": saved("to_stata"),
    "Stata 15": saved("to_stata", version=118),
    "euros in Windows-1252": lines(
        "arm;site;y", *(r.replace(",", ";").replace(".", ",") + " €" for r in ROWS)
    ).encode("cp1252"),
    "a survey tool's headers": lines(HEADER, "Drink,Where?,How much?", "Q1,Q2,Q3", *ROWS),
    "a row of totals": lines(HEADER, *ROWS, "Total,north,8", "Total,south,1206.5"),
    "short rows": lines(HEADER + ",note", ROWS[0] + ",cold", *ROWS[1:]),
    "a note of two lines": lines(HEADER + ",note", ROWS[0] + ',"so,\n""so"""', *ROWS[1:]),
    "stray quotes in a line": lines(HEADER + ",note", *(r + ',"Big" is 5" wide' for r in ROWS)),
    **{path.name: path.read_bytes() for path in sorted(SAVED.glob("drinks*"))},
}


@pytest.mark.parametrize("form", SAME)
def test_an_untidy_file_gives_the_clean_result(form):
    log = read(SAME[form])
    assert log.means().to_dict() == pytest.approx(MEANS)
    assert (log.groups, log.size) == (("north", "south"), 6)
    assert log.rows_left_out == (2 if "totals" in form else 0)


def test_files_can_be_read_at_the_same_time():
    with ThreadPoolExecutor(8) as pool:
        assert {log.size for log in pool.map(read, SAME.values())} == {6}


def test_a_clean_file_needs_no_note():
    log = read(CLEAN)
    assert log.notes == ()
    assert log.reading.roles == {"arm": "arm", "site": "context", "y": "outcome"}
    assert (log.reading.row, log.reading.encoding) == ("observation", "utf-8")


def test_how_the_text_was_read_is_noted_and_can_be_overruled():
    data = SEMICOLONS.replace(".", ",").replace("Café", "Łódź").encode("cp1250")
    assert "If letters look wrong" in " ".join(read(data).notes)
    log = read(data, encoding="cp1250", separator=";", header=1)
    assert log.arms == ("Thé", "Łódź")
    assert (log.reading.decimal, log.notes) == (",", ("Read commas in numbers as decimal marks.",))


def test_the_sheet_of_data_is_found_with_no_names_to_go_by():
    assert read_log(SAME["a longer sheet of other things"]).reading.sheet == "Data"


def test_rows_swallowed_by_quotes_that_do_close_are_noted():
    content = lines(HEADER + ",note", ROWS[0] + ',"big', ROWS[1] + ',5"', *ROWS[2:])
    assert "Quotes in row 2 enclose what look like more rows." in read(content).notes


@pytest.mark.parametrize("code", ["-99", "-99.0", "−99,00"])
def test_a_missing_code_is_a_number_however_it_is_written(code):
    assert read(f"arm;site;y\nA;n;5\nA;n;{code}\nB;n;1", missing=[-99]).means()["A"] == 5


def test_a_likely_missing_code_is_pointed_out():
    frame = pd.DataFrame({"arm": [*"AAB"], "site": "n", "y": [5.5, -99, 1.5]})
    assert "say so (missing=[-99])" in read(frame).notes[0]
    assert read(frame, missing=[-99]).means()["A"] == 5.5


@pytest.mark.parametrize(
    ("separator", "cells", "asked"),
    [
        ("\t", ("1.250 €", "2.980 €"), True),
        ("\t", ("1.251", "980"), True),
        (",", ("1.250", "980"), True),
        (",", ("1.125", "2"), False),
        ("\t", ("1.250", "2.980"), False),
    ],
)
def test_three_digits_after_a_point(separator, cells, asked):
    content = "arm|site|y\nA|n|{}\nB|n|{}".format(*cells).replace("|", separator)
    if asked:
        with pytest.raises(AmbiguousError, match="decimal mark"):
            read(content)
    else:
        assert read(content).means()["A"] == float(cells[0])


def test_a_path_or_an_open_file(tmp_path):
    path = tmp_path / "my trial.txt"
    path.write_bytes(CLEAN.encode())
    for source in (path, str(path), io.BytesIO(CLEAN.encode()), io.StringIO(CLEAN)):
        assert read_log(source, "arm", "site", "y").means().to_dict() == pytest.approx(MEANS)
    with pytest.raises(ValueError, match=r"cannot open “other\.csv”"):
        read_log(tmp_path / "other.csv")


def test_an_empty_cell_between_single_spaces_shifts_nothing():
    log = read("arm z site y\nA  n 1\nA 5 n 3\nB 5 n 4\nB  n 6")
    assert log.means().to_dict() == {"A": 2, "B": 5}


def test_missing_rows_are_counted_and_reported():
    with pytest.warns(LogWarning, match="3 rows of 9: 1 with no “site”, 2 with no “y” .see row 8"):
        log = read(CLEAN + "Thé,,5\nThé,north,NA\nCafé,south,#DIV/0!\n")
    assert log.rows_left_out == 3
    assert log.means().to_dict() == pytest.approx(MEANS)
    assert read(CLEAN + "Thé,north,-999", missing=[-999]).means().to_dict() == pytest.approx(MEANS)


@pytest.mark.parametrize("word", ["NA", "None"])
def test_a_group_called_na_is_kept_until_the_user_says(word):
    content = CLEAN + f"Café,{word},10\nThé,{word},20\n"
    with pytest.warns(LogWarning, match=f"“{word}” in “site” is kept as a group"):
        log = read(content)
    assert log.means({word: 1}).tolist() == [10, 20]
    for cleaned in (log.without(groups=[word]), read(content, missing=word)):
        assert cleaned.means().to_dict() == pytest.approx(MEANS)
        assert "Left out 2" in cleaned.notes[0]


def test_letter_case_can_matter():
    content = "arm,site,y\nA,Aa,1\nA,AA,3\nB,Aa,5\nB,AA,7"
    assert "“Aa” and “AA” are read as one label" in read(content).notes[0]
    assert read(content, match_case=True).means({"AA": 1}).tolist() == [3, 7]


@pytest.mark.parametrize(
    ("yes", "no"), [("Yes", "no"), ("TRUE", "FALSE"), ("cured", "not cured"), ("Some", "None")]
)
def test_two_valued_text_is_a_rate(yes, no):
    log = read(f"arm,site,y\nA,n,{no}\nA,n,{yes}\nB,n,{yes}\nB,n,{yes.lower()}")
    assert (log.means().tolist(), log.is_rate, log.success) == ([0.5, 1], True, yes)


def test_what_is_ambiguous_is_asked():
    pair = "arm,site,y\nA,n,left\nB,n,right"
    with pytest.raises(AmbiguousError, match="success='left' or success='right'"):
        read(pair)
    assert read(pair, success="left").means().tolist() == [1, 0]
    commas = "arm;site;y\nA;n;1,250\nB;n;900"
    with pytest.raises(AmbiguousError, match="“1,250” in “y”"):
        read(commas)
    assert [read(commas, decimal=mark).means()["A"] for mark in ".,"] == [1250, 1.25]


def test_numbers_are_binned_by_quantile_and_words_stand_apart():
    rows = [f"{arm},{age + 0.5},{age}" for age in range(40) for arm in "AB"]
    log = read(lines("arm,site,y", *rows, "A,NA,0", "B,NA,0"), bins=4)
    assert log.groups == ("0.5 to 9.5", "10.5 to 19.5", "20.5 to 29.5", "30.5 to 39.5", "NA")
    assert log.cell_means[0].tolist() == [4.5, 14.5, 24.5, 34.5, 0]
    assert log.positions is None
    assert log.without(groups="NA").positions.tolist() == [5, 15, 25, 35]
    assert [len(read(lines("arm,site,y", *rows), bins=n).groups) for n in (None, 0)] == [5, 40]


def test_bins_by_their_edges():
    rows = [f"{arm},{age},{age}" for age in range(40) for arm in "AB"]
    for bins in ([10, 30], {"Site": [10, 30, 99]}):
        log = read(lines("arm,site,y", *rows), bins=bins)
        assert log.groups[:2] == ("under 10", "10 to under 30")
        assert log.counts[0].tolist() == [10, 20, 10]


def test_a_summary_table_matches_its_rows():
    rows = read_log(example_csv(), "variant", "device", "age")
    summary = read_log(rows.table().to_csv(index=False).encode(), "arm", "context", "mean")
    assert summary.counts.tolist() == rows.counts.tolist()
    assert summary.cell_means == pytest.approx(rows.cell_means)
    assert summary.cell_squares == pytest.approx(rows.cell_squares)


def test_a_summary_of_rates_needs_no_sd_and_pools_repeats():
    log = read("arm,site,k,y\nA,n,30,10%\nA,n,10,50%\nB,n,20,0.25\nB,s,0,", count="k")
    assert log.means().tolist() == pytest.approx([0.2, 0.25])
    assert log.cell_squares[:, 0] == pytest.approx([40 * 0.2 * 0.8, 20 * 0.25 * 0.75])


def test_counts_are_whole_so_their_commas_are_thousands():
    assert read('arm,site,n,y\nA,n,"1,200",0.5\nB,n,30,0.1').size == 1230


def numbered(pattern, count):
    return lines("arm,site,y", *(pattern.format(i=i, arm="AB"[i % 2]) for i in range(count)))


BAD = [
    ("", {}, "the file is empty"),
    (HEADER, {}, "no rows"),
    (lines(*ROWS), {}, "no row of column names"),
    (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), {}, "not text, a workbook, Parquet or Stata"),
    (b"PK\x03\x04 cut short", {}, "the file is damaged"),
    (workbook(Data=CELLS), {"sheet": "Other"}, "no sheet “Other”; it has “Data”"),
    (workbook(Data=CELLS), {"outcome": "z"}, "no outcome column “z” in the sheet “Data”"),
    (
        workbook(Data=CELLS, last_row='<row><c r="XFD1048576"><v>1</v></c></row>'),
        {},
        "reaches row 1,048,576 and column 16,384",
    ),
    *(
        (path.read_bytes(), {}, f"reaches row 65,002 and column 251(?#{path.suffix})")
        for path in sorted(SAVED.glob("stray*"))
    ),
    (SAME["gzip"][:-20], {}, "is damaged"),
    (SAME["Parquet"][:-20], {}, "damaged"),
    (SAME["Stata 15"][:200], {}, "file is damaged"),
    (CLEAN, {"encoding": "klingon"}, "cannot be read as “klingon”"),
    (CLEAN, {"header": 50}, "row 50 cannot hold the names"),
    ("site,control,new\nn,1,2\ns,3,4.5", {}, "a column for each arm .“control” and “new”"),
    ("day,site,A,B\n1,n,1,0\n1,s,0,0\n2,n,1,1", {"arm": None}, "each arm .“A” and “B”.. Stack"),
    ('arm,site,y,note\nA,n,1,"good\nA,n,9,x\nB,n,2,"ok\nB,n,3,x', {}, "row 2 opens a quotation"),
    (CLEAN, {"context": [*"abcdefghi"]}, "9 contexts, and the limit is 8"),
    (CLEAN, {"outcome": "yield"}, "no outcome column “yield”; the columns are “arm”"),
    (CLEAN, {"context": "arm"}, "“arm” cannot be both the arm and the context"),
    (CLEAN + "Thé,north,2,5", {}, "row 8 has more values than the header's 3"),
    (CLEAN + 'Thé,"north,2', {}, "quotation mark"),
    (CLEAN + 'Thé,north,"2\nThé,north,3', {}, "Close any open"),
    ("Title\n\n" + CLEAN + "\n\nThé,north,x", {}, "“x”, first in row 12"),
    ("Title\n\n" + CLEAN + "\nnote\nThé,north,z", {}, "“z”, first in row 12"),
    (CLEAN + "Thé,north,high", {}, "“y” has text among its numbers: “high”, first in row 8"),
    (CLEAN + "Thé,north,inf", {}, "“inf”, first in row 8"),
    (CLEAN + "Thé,north,1e999", {}, "numbers beyond"),
    ("arm,site,y\nA,n,lo\nB,n,mid\nB,n,hi", {}, "two values .* “lo”, “mid” and “hi”"),
    ("arm,site,y\nA,n,\nB,n,", {}, "no row is complete: 2 with no “y”"),
    (CLEAN.replace("Thé", "Café"), {}, "“arm” has only “Café”"),
    (CLEAN.replace("south", "s" * 201), {}, "over 200 characters"),
    (CLEAN, {"bins": 3}, "“site” cannot be binned"),
    (numbered("{arm},user{i},1", 30), {}, "“site” looks like an ID.*“user0”"),
    (numbered("{arm},{i},1", 30), {}, "“site” looks like an ID"),
    (numbered("a{i},n,1", 21), {}, "“arm” has 21 different values.*limit is 20"),
    (numbered("A,s{i},1\nB,s{i},1", 101), {}, "“site” has 101 different values.*limit is 100"),
    (
        "arm,site,n,y\nA,n,9,71\nB,n,9,40",
        {"count": "n"},
        "Row 2 has 71 in “y”.*A mean would need an sd",
    ),
    ("arm,site,n,y\nA,n,2.5,.4\nB,n,9,1", {"count": "n"}, "whole numbers.*“2.5”"),
    ("arm,site,n,y,sd\nA,n,9,7,\nB,n,9,4,1", {}, "the sd “sd”.*row 2"),
]


@pytest.mark.parametrize(("content", "options", "message"), BAD, ids=[case[2] for case in BAD])
def test_bad_input_names_its_cause(content, options, message):
    with pytest.raises(ValueError, match=message):
        read(content, **options)


def test_size_limits(tmp_path, monkeypatch):
    path = tmp_path / "huge.csv"
    with path.open("wb") as file:
        file.truncate(201 * 2**20)
    with pytest.raises(ValueError, match="201 MB, and the limit is 200 MB"):
        read_log(path)
    monkeypatch.setattr(limits, "MAX_ROWS", 5)
    with pytest.raises(ValueError, match="has 6 rows"):
        read(CLEAN)
    monkeypatch.setattr(limits, "MAX_MEGABYTES", 1)
    with pytest.raises(ValueError, match="unzipped so far is 2 MB"):
        read(gzip.compress(bytes(10 * 2**20)))


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("user_id,converted,country,variant", Guess("variant", "country", "converted")),
        ("pid,Yield,Location,Arms", Guess("Arms", "Location", "Yield")),
    ],
)
def test_columns_are_guessed_from_their_names(header, expected):
    rows = (f"{i},{i % 5},{'xyz'[i % 3]},{i % 2}" for i in range(60))
    assert guess_columns(read_table(lines(header, *rows).encode())) == expected


def test_columns_are_guessed_from_their_values():
    rows = (f"{'xxy'[i % 3]},{'AB'[i % 2]},{i / 7}" for i in range(60))
    with pytest.warns(LogWarning, match="Took"):
        log = read_log(lines("p,q,r", *rows).encode())
    assert (log.arm, log.context, log.outcome) == ("q", "p", "r")
