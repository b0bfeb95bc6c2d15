import subprocess
import sys

from playwright.sync_api import expect

from bai_core.studies.study import Study
from bai_core.words import amount
from bai_ui.session.state import OPENING
from benchmarks.server import ROOT, running_app


def test_the_installed_command_serves_the_app_away_from_the_checkout(page, tmp_path, monkeypatch):
    site = tmp_path / "site"
    install = ["install", "--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--target"]
    subprocess.run([sys.executable, "-m", "pip", *install, site, ROOT], check=True)
    assert (site / "bai_ui/site/.streamlit/config.toml").is_file()
    monkeypatch.setenv("PYTHONPATH", str(site))
    with running_app([str(site / "bin/bai-lab")], directory=tmp_path) as app:
        page.goto(app.url)
        expect(page.locator(".chip.difficulty")).to_contain_text(amount(Study(OPENING).hardness.H))
        page.get_by_role("link", name="Lessons").click()
        expect(page.locator("h1")).to_have_text("A trial picks a winner")
