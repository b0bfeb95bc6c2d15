"""An upload never reaches the server's disk."""

import sys

import pytest
from playwright.sync_api import expect

from benchmarks.server import running_app

pytest.importorskip("resource")

# The operating system stops this server from writing more than 1 MB to any file.
SERVER = """
import resource
resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, 2**20))
from bai_ui.commands.lab import main
main()
"""


def test_a_server_that_cannot_write_large_files_takes_a_large_upload(page):
    rows = b"arm,site,y\n" + b"Early,north,1\nEarly,north,2\nLate,north,3\nLate,north,4\n" * 100_000
    assert len(rows) > 5 * 2**20
    with running_app([sys.executable, "-B", "-c", SERVER]) as app:
        page.goto(f"{app.url}/your_data")
        with page.expect_response(lambda response: response.request.method == "PUT") as upload:
            page.locator("input[type=file]").set_input_files(
                {"name": "large.csv", "mimeType": "text/csv", "buffer": rows}
            )
        assert upload.value.ok
        expect(page.get_by_text("400,000 observations").first).to_be_visible()
