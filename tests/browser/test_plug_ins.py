import os
import subprocess
import sys

from playwright.sync_api import expect

from benchmarks.server import ROOT, running_app
from tests.browser.servers import BAI_LAB

PROJECT = """
[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"
[project]
name = "tiny"
version = "1"
[project.entry-points."bai_lab.algorithms"]
plug-in = "tiny:ALGORITHM"
lost = "tiny:MISSING"
"""
ENDLESS = """
from bai_core import Algorithm
def play(view, sampler, options):
    while True:
        sampler.draw([1] * view.arm_count)
ALGORITHM = Algorithm("endless", "Endless", "", play, max_draws=1000)
"""


def test_an_installed_package_and_a_file_both_enter_the_race(page, tmp_path, monkeypatch):
    package, site = tmp_path / "package", tmp_path / "site"
    (package / "tiny").mkdir(parents=True)
    (package / "pyproject.toml").write_text(PROJECT)
    source = (ROOT / "tests/fixtures/released_algorithm.py").read_bytes()
    (package / "tiny/__init__.py").write_bytes(source)
    (tmp_path / "endless.py").write_text(ENDLESS)
    install = ["install", "--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--target"]
    subprocess.run([sys.executable, "-m", "pip", *install, site, package], check=True)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(site), str(ROOT)]))

    # The package may be imported before the library, and a broken entry point stops nothing.
    program = "import tiny, bai_core; print(*bai_core.ALGORITHMS)"
    listed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert listed.stdout.split()[-1] == "plug-in"
    assert "'lost' did not load" in listed.stderr

    with running_app([*BAI_LAB, "--algorithm", "endless.py"], directory=tmp_path) as app:
        page.goto(f"{app.url}/race?field=Oracle,Plug-in,Endless")
        expect(page.get_by_text("Oracle wins")).to_be_visible()
        expect(page.locator(".ytick", has_text="Plug-in").first).to_be_visible()
        expect(page.get_by_text("“Endless” had not stopped after 1,000 draws")).to_be_visible()
