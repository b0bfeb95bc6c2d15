"""What only a browser shows of the Your data page: text not yet sent, and a reload."""

from playwright.sync_api import expect

from tests.browser.driving import press, settle

LOST = "Your upload is gone"


def test_a_download_holds_a_share_typed_without_enter(page, server):
    page.goto(f"{server}/your_data")
    for share, recorded in (("10", "Desktop: 25%"), ("90", "Desktop: 75%")):
        expect(page.get_by_role("button", name="Download the report")).to_be_visible()
        settle(page)
        page.get_by_label("Target share of Desktop").fill(share)
        with page.expect_download() as download:
            press(page, "Download the report")
        assert recorded in download.value.path().read_text("utf-8")


def test_a_reload_on_any_page_says_that_the_upload_is_gone(page, server):
    page.goto(f"{server}/your_data")
    file = {"name": "trial.csv", "mimeType": "text/csv", "buffer": b"arm,site,y\nA,n,1\nB,n,2"}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("button", name="Close this file")).to_be_visible()
    page.wait_for_function("sessionStorage.getItem('bai-desk-with-file')")
    expect(page.get_by_text(LOST)).to_have_count(0)
    page.goto(f"{server}/complexity")
    page.get_by_role("link", name="Your data").click()
    expect(page.get_by_text(LOST)).to_be_visible()
