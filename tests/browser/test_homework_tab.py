import zipfile

from playwright.sync_api import expect

from bai_core.homework.key import read_key
from bai_ui.exports.homework import homework_html
from tests.browser.driving import press, settle
from tests.hand_ins import hand_in, zipped


def saved(page, label):
    expect(page.get_by_role("button", name=label)).to_be_enabled()
    settle(page)
    with page.expect_download() as download:
        press(page, label)
    return download.value.path()


def test_a_lecturer_sets_reloads_and_marks(page, server):
    page.goto(f"{server}/course?handout=Homework")
    expect(page.get_by_role("button", name="Make the homework")).to_be_visible()
    settle(page)
    page.get_by_label("Title", exact=True).fill("Typed with no Enter")
    press(page, "Make the homework")
    key = saved(page, "Download the key").read_bytes()
    homework = read_key(key)
    assert homework.title == "Typed with no Enter"
    expected = homework_html(homework).encode()
    assert saved(page, "Download the students' page").read_bytes() == expected

    def upload(box, name, content):
        settle(page)
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        page.locator("input[type=file]").nth(box).set_input_files(file)

    page.reload()
    expect(page.locator("input[type=file]")).to_have_count(2)
    upload(0, "key.json", key)
    assert saved(page, "Download this key's page again").read_bytes() == expected
    upload(1, "site.zip", zipped({"a.txt": hand_in("a1", paper=homework), "b.txt": b"Sorry"}))
    expect(page.get_by_text("site.zip/b.txt holds no hand-in.")).to_be_visible()
    assert b"a1,14,14," in saved(page, "Download the gradebook").read_bytes()
    with zipfile.ZipFile(saved(page, "Download the worked solutions")) as archive:
        assert archive.namelist() == ["solution-a1.html"]
