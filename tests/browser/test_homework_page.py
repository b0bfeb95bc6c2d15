"""The students' page, from a file, and its two readers against Python's."""

import sys
import unicodedata
from random import Random

import pytest
from playwright.sync_api import expect

from bai_core.homework.marking import mark
from bai_core.homework.question import labelled
from bai_core.homework.reading import read_number
from bai_core.homework.students import identity, variant_of
from bai_ui.exports.homework import homework_html
from bai_ui.web import web_file
from tests.browser.driving import PHONE, press
from tests.browser.test_accessibility import faults
from tests.hand_ins import homework


@pytest.fixture
def site(tmp_path):
    (tmp_path / "homework.html").write_text(homework_html(homework()), encoding="utf-8")
    frame = '<iframe src="homework.html" sandbox="allow-scripts" width="900" height="680"></iframe>'
    (tmp_path / "framed.html").write_text(frame, encoding="utf-8")
    return tmp_path.as_uri()


def in_browser(page, module, function, cases):
    return page.evaluate(
        f"""async ([source, cases]) => {{
          const file = new Blob([source], {{type: "text/javascript"}});
          const m = await import(URL.createObjectURL(file));
          return cases.map({function});
        }}""",
        [web_file(module), cases],
    )


def sign_in(page, student):
    page.get_by_label("Your student ID").fill(student)
    page.get_by_label("Your student ID").press("Enter")


def test_the_page_and_marking_read_a_number_alike(page, long):
    rng = Random(0)
    pieces = [*"0123456789" * 2, *"..,,  //%-+e'", "000", "250", "200", " Years"]
    pieces += [*"−–½⅛²１，．／％٣۵७৪๙٫٬٪⁄÷’·=≈x\t\n\xa0\u202f\u3000\u200b\u0670\u2028"]
    texts = [
        "".join(rng.choices(pieces, k=rng.randint(0, 6))) for _ in range(3000 * (1 + 9 * long))
    ]
    texts += [
        f"{a}{b}{c}" for a in ("0", "1", "−12", "1234") for b in ".," for c in ("200", "200%")
    ]
    texts += ["1 1/2", "1,200/4", "1.234,5", "1,20,000", "9" * 60, "9" * 61, "1e-99", "-0"]
    cases = [(text, whole) for text in texts for whole in (False, True)]
    function = "([text, whole]) => m.readNumber(text, {whole, unit: 'years'})"
    theirs = in_browser(page, "shared/reading.js", function, cases)
    assert 0.2 < sum(read["value"] is not None for read in theirs) / len(cases) < 0.8
    assert any(read["doubtful"] for read in theirs)
    for case, read in zip(cases, theirs, strict=True):
        value, said, doubtful = read_number(*case, unit="years")
        value = None if value is None else pytest.approx(float(value), rel=1e-14, abs=0)
        assert read == {"value": value, "said": said, "doubtful": doubtful}, case


def test_the_page_and_marking_give_an_id_the_same_variant(page, long):
    letters = map(chr, range(sys.maxunicode if long else 0x3100))
    known = [c for c in letters if unicodedata.category(c) not in ("Cn", "Cs", "Co")]
    ids = [f" {'A'.join(known[i : i + 8])} " for i in range(0, len(known), 8)]
    ids += ["ΟΔΥΣΣΕΎΣ", "İlkın", "STRAẞE", "ＡＢ\u3000１２", "ﬁ", "학생", "😀", "a \u200b\ufeff b"]
    function = "(id) => [m.identity(id), m.variantOf(id, 'c0de', 100)]"
    theirs = in_browser(page, "homework/student.js", function, ids)
    assert theirs == [[identity(each), variant_of(each, "c0de", 100)] for each in ids]


def test_a_student_on_a_phone_answers_reloads_and_hands_in(new_page, site):
    page, asked, student = new_page(fresh=True, **PHONE), [], "Žofie <b>7"
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{site}/homework.html")
    press(page, "Start")
    expect(page.get_by_role("alert")).to_have_text("Type your student ID first.")
    sign_in(page, student)
    variant = homework().variants[homework().variant_for(student)]
    expect(page.locator(".question > h2 + p")).to_have_text([each.story for each in variant])
    for label, part in labelled(variant).items():
        if part.options:
            page.locator(f"[name=part-{label}][value='{part.answer}']").check()
        else:
            page.fill(f"#part-{label}", part.answer.replace(".", ","))
    page.fill("#part-2", "9,999")
    expect(page.locator("#part-2-read")).to_have_text("Read as 9.999. Did you mean 9999?")

    page.reload()
    expect(page.locator("#part-2")).to_have_value("9,999")
    press(page, "Change the ID")
    sign_in(page, "another")
    expect(page.locator(".progress")).to_contain_text("0 of 14")
    press(page, "Change the ID")
    sign_in(page, f" {student.upper()}")
    expect(page.locator(".progress")).to_contain_text("14 of 14")
    expect(page.locator(".handing")).to_contain_text("Check how these were read: 2")
    with page.expect_download() as download:
        press(page, "Download the hand-in")
    (script,) = mark(homework(), [("file", download.value.path().read_bytes())]).scripts
    assert [label for label, each in script.marks.items() if not each.right] == ["2"]

    page.fill("#part-2", "1")
    expect(page.get_by_role("status")).to_contain_text("Your answers have changed")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    assert set(asked) == {f"{site}/homework.html"}
    assert not faults(page)


def test_a_frame_with_no_storage_or_downloads_is_enough_by_keyboard(page, site):
    page.goto(f"{site}/framed.html")
    inner = page.frame_locator("iframe")
    sign_in(inner, "k1")
    expect(inner.get_by_text("will not keep your answers")).to_be_visible()
    for key in ("Tab", "Tab", "Tab", "Space", "Tab", "Tab", "1", "/", "4"):
        page.keyboard.press(key)
    expect(inner.locator("#part-2-read")).to_have_text("Read as 0.25.")
    inner.get_by_role("button", name="Copy it as text").press("Enter")
    expect(inner.get_by_role("status")).to_contain_text("Copied")
    text = inner.get_by_label("The hand-in, as text").input_value()
    (script,) = mark(homework(), [("text", text.encode())]).scripts
    typed = {label: each.typed for label, each in script.marks.items() if each.typed}
    assert typed == {"1a": homework().variants[script.variant][0].parts[0].options[0], "2": "1/4"}


def test_answers_outlive_a_reload_where_storage_is_blocked(new_page, site):
    page = new_page(fresh=True)
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw 1 }})")
    page.goto(f"{site}/homework.html")
    sign_in(page, "k1")
    page.fill("#part-2", "1/4")
    page.reload()
    expect(page.locator("#part-2")).to_have_value("1/4")
