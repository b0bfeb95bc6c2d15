import json
import zipfile
from dataclasses import replace
from email.message import EmailMessage
from fractions import Fraction

import pytest

from bai_core.homework import collecting
from bai_core.homework.key import key_bytes, read_key
from bai_core.homework.marking import mark
from bai_core.homework.reading import read_number
from bai_core.homework.students import identity
from benchmarks.server import ROOT
from tests.hand_ins import hand_in, homework, right_answers, wrapped, zipped

KEY = (ROOT / "tests/fixtures/homework-key-1.json").read_bytes()
HAND_IN = (ROOT / "tests/fixtures/homework-hand-in-1.txt").read_text(encoding="utf-8")
FULL = 14


def marked(files):
    marking = mark(homework(), files.items())
    return {s.student: s.total for s in marking.scripts}, list(map(str, marking.notices))


@pytest.mark.parametrize(
    ("whole", "value", "texts"),
    [
        (False, "1/4", "0,25|0.25|25%|1/4| 25 %|.25|,25|0,250|1 / 4|¼|０．２５|٠٫٢٥|= 0.25|2.5e-1"),
        (False, "-3/2", "-1.5|−1,5|– 3/2|-1 1/2|−1½|－１５０％"),
        (False, "9/8", "1.125|1,125|112,5%|112.500%"),
        (True, "1200", "1200|1,200|1 200|1\u202f200|1'200|1.200|1,200.0|1.200,0|1200.|१२००"),
        (True, "1200000", "1,200,000|1.200.000|12,00,000"),
        (True, "25/2", "12,5|12.50"),
        (False, None, "|x|1/0|10²|1 2|1,2,3|1-2|--1|1e999|nan|inf|0x10|1_0|1/2/3|%|.|1 5/2|2+2"),
    ],
)
def test_a_number_is_read_however_it_is_typed(whole, value, texts):
    read = {text: read_number(text, whole).value for text in texts.split("|")}
    assert read == dict.fromkeys(read, value and Fraction(value))


def test_a_reading_says_what_it_did():
    assert read_number("1,200") == (Fraction(6, 5), "Read as 1.2. Did you mean 1200?", True)
    assert read_number("1.200", True) == (1200, "Read as 1200. Did you mean 1.2?", True)
    assert read_number("1,200", True) == (1200, "Read as 1200.", False)
    assert read_number("2/3").said == "Read as about 0.666667."
    assert read_number("46 Years", True, "years").value == 46


@pytest.mark.parametrize(
    "ways",
    [
        "ab12| AB12\t|ＡＢ１２|\u200fab12",
        "José|JOSE\u0301",
        "Οδυσσεύς|ΟΔΥΣΣΕΎΣ",
        "İlkın|ilkin|ILKIN",
    ],
)
def test_an_id_is_one_student_however_it_is_typed(ways):
    assert len(set(map(identity, ways.split("|")))) == 1


def mailed(text, encoding, attached=False):
    message = EmailMessage()
    message["From"] = "A student <student@example.org>"
    message.set_content(
        "Attached." if attached else f"Grüße,\n{text}".replace("\n", " \n"), cte=encoding
    )
    if attached:
        message.add_attachment(text.encode("utf-16"), "application", "octet-stream", filename="a")
    return message.as_bytes()


def paragraphs(text, tag):
    return "".join(f"<{tag} a='1'>{line}&nbsp;</{tag}>" for line in text.splitlines())


JOURNEYS = {
    "as saved": lambda text: text.encode(),
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "one line": lambda text: " ".join(text.split()).encode("cp1252", "replace"),
    "rewrapped": lambda text: "\n".join(text[i : i + 17] for i in range(0, len(text), 17)).encode(),
    "quoted": lambda text: f"Here it is!\n{text}\n-- \nMe".replace("\n", "\n> > ").encode(),
    "autocorrected": lambda text: text.title().replace("-", "–").replace(" ", "\xa0").encode(),
    "text box": lambda text: paragraphs(text, "p").encode(),
    "RTF": lambda text: (r"{\rtf1\f0\fs24 " + text.replace("\n", "\\par\n") + "}").encode(),
    "Word": lambda text: zipped({"word/document.xml": paragraphs(text, "w:t"), "styles.xml": "x"}),
    "e-mail": lambda text: mailed(text, "quoted-printable"),
    "e-mail in base 64": lambda text: mailed(text, "base64"),
    "attachment": lambda text: mailed(text, "7bit", attached=True),
}


@pytest.mark.parametrize("journey", JOURNEYS)
def test_a_hand_in_of_version_1_is_marked_after_any_journey(journey):
    marking = mark(read_key(KEY), [("file", JOURNEYS[journey](HAND_IN))])
    (script,) = marking.scripts
    assert (script.student, script.total, marking.notices) == ("Zoë 007", 12, [])
    assert [label for label, each in script.marks.items() if not each.right] == ["9b", "10"]
    assert script.marks["9b"].typed == "=1+1 <b>"


def test_no_change_of_one_digit_goes_unnoticed():
    start, end = HAND_IN.index("BEGINS") + 7, HAND_IN.index("\nBAI HAND-IN ENDS")
    places = [index for index in range(start, end) if HAND_IN[index] != "\n"]
    files = [
        (str(i), f"{HAND_IN[:i]}{int(HAND_IN[i], 16) ^ 1:x}{HAND_IN[i + 1 :]}".encode())
        for i in places
    ]
    marking = mark(read_key(KEY), files)
    assert (marking.scripts, len(marking.notices)) == ([], len(places))


def test_a_course_sites_zip_is_marked_and_each_bad_file_is_named():
    good = hand_in("c3")
    inner = {
        "A One_1_assignsubmission_file/hand-in.txt": hand_in("a1"),
        "B Two\\work.zip": zipped({"deep/er/b.txt": hand_in("b2", {})}),
        "__MACOSX/A/._hand-in.txt": b"\0\5",
        "A/.DS_Store": b"\0",
        "folder/": b"",
        "cut.txt": good[:200],
        "headless.txt": good[200:],
        "empty.txt": b"",
        "essay.pdf": b"%PDF-1.7",
        "photo.jpg": bytes(range(256)),
        "later.txt": wrapped({}, version=2),
        "last-week.txt": hand_in("d4", paper=replace(homework(), code="0badc0de")),
        "broken.zip": zipped({"a": good})[:50],
        "bzip.zip": zipped({"a": good}, zipfile.ZIP_BZIP2),
    }
    totals, notices = marked({"all.zip": zipped(inner)})
    assert totals == {"a1": FULL, "b2": 0}
    expected = [
        "broken.zip is a damaged zip",
        "bzip.zip/a is zipped in an unusual way",
        "cut.txt is damaged: its end is missing",
        "empty.txt is empty",
        "essay.pdf is a PDF",
        "headless.txt is damaged: its beginning is missing",
        "last-week.txt is from another homework: “d4” answered “0badc0de”",
        "later.txt is in version 2 of the format, and this release reads up to version 1",
        "photo.jpg holds no hand-in",
    ]
    for notice, start in zip(notices, expected, strict=True):
        assert notice.startswith(f"all.zip/{start}")


@pytest.mark.parametrize("order", [1, -1])
def test_of_doubles_the_last_by_name_counts_and_the_others_are_named(order):
    files = {
        "a.txt": hand_in("AB1"),
        "a (2).txt": hand_in(" ab1", {}),
        "a (10).txt": hand_in("ab1", {}),
    }
    marking = mark(homework(), list(files.items())[::order])
    (script,) = marking.scripts
    assert (script.file, script.total) == ("a (10).txt", 0)
    assert script.note == f"Doubled: a.txt would get {FULL}"
    same, other = map(str, marking.notices)
    assert same.startswith("a (2).txt is doubled: “ab1” has the same answers in a (10).txt")
    assert other.endswith(f"They get 0, and these would get {FULL}.")


def test_many_hand_ins_can_share_a_file():
    totals, notices = marked({"all.txt": hand_in("a") + hand_in("b")[:150] + hand_in("c")})
    assert totals == {"a": FULL, "c": FULL}
    assert notices == ["all.txt is damaged: its end is missing. Ask for it again."]


def test_nothing_is_trusted_but_the_id_and_the_typed_text():
    theirs = homework().variant_for("a1")
    assert homework().variant_for("b2") != theirs
    honest = marked({"x": hand_in("b2", right_answers("a1"))})
    claims = {"variant": theirs, "total": FULL, "values": right_answers("b2")}
    assert marked({"x": hand_in("b2", right_answers("a1") | {"99": "1"}, **claims)}) == honest
    assert honest[0]["b2"] < 4


@pytest.mark.parametrize(
    "change",
    [
        {"student": " "},
        {"student": "x" * 81},
        {"student": 7},
        {"answers": []},
        {"answers": {"2": 1}},
    ],
)
def test_a_hand_in_that_the_page_could_not_have_written_is_damaged(change):
    document = {"homework": homework().code, "student": "a", "answers": {}} | change
    totals, (notice,) = marked({"x": wrapped(document)})
    assert not totals
    assert notice.startswith("x is damaged")


def test_limits_name_the_file_and_spare_the_rest(monkeypatch):
    monkeypatch.setattr(collecting, "MAX_FILE_MEGABYTES", 1)
    monkeypatch.setattr(collecting, "MAX_MEGABYTES", 2)
    deep = hand_in("deep")
    for _ in range(4):
        deep = zipped({"z.zip": deep})
    inner = {"a": hand_in("a"), "b": bytes(2**20 + 1), "c": bytes(2**20), "d": bytes(2**20)}
    totals, notices = marked({"deep": deep, "x": zipped(inner), "y": bytes(2**20 + 1)})
    assert totals == {"a": FULL}
    assert notices == [
        "deep/z.zip/z.zip/z.zip is a zip inside too many others.",
        "x/b is over the limit of 1 MB.",
        "x/c holds no hand-in.",
        "x/d was not unzipped, as that would pass 2 MB in all.",
        "y is over the limit of 1 MB.",
    ]
    monkeypatch.setattr(collecting, "MAX_FILES", 3)
    crowded = marked({"x": zipped(dict.fromkeys("abc", b"")), "y": hand_in("a")})
    assert crowded == ({"a": FULL}, ["x was not unzipped, as that would pass 3 files in all."])
    with pytest.raises(ValueError, match="over 3 files"):
        marked(dict.fromkeys("abcd", b""))
    stuffed = b"".join(hand_in(str(number), {}) for number in range(1001))
    assert marked({"x": stuffed}) == ({}, ["x holds over 1,000 hand-ins. Split it."])


def test_a_key_comes_back_whole_even_from_an_editor():
    small = replace(homework(), variants=homework().variants[:2])
    assert read_key(key_bytes(small)) == small
    laid_out = json.dumps(json.loads(KEY), indent=2, ensure_ascii=False, sort_keys=True)
    assert read_key(laid_out.encode("utf-16")) == read_key(KEY)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (KEY.replace(b'"version":1', b'"version":2'), "version 2 of the format.*Update"),
        (KEY[:-100], "damaged"),
        (KEY.replace(b'"answer":"', b'"answer":"1', 1), "damaged, or was edited"),
        (KEY.replace(b'"rows":[', b'"rows":[3,', 1), "damaged"),
        (KEY.replace(b'"variants"', b'"others"'), "damaged"),
        (key_bytes(replace(read_key(KEY), variants=())), "damaged"),
        (HAND_IN.encode(), "no homework's key"),
        (b"[" * 100_000, "no homework's key"),
        (b'{"version": 3}', "no homework's key"),
    ],
    ids=range(9),
)
def test_a_bad_key_is_refused(content, message):
    with pytest.raises(ValueError, match=message):
        read_key(content)
