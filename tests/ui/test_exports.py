import csv
import io
import subprocess
import sys

import pandas as pd

from bai_core import Scenario, Units
from bai_core.model.curves import spread_arms
from bai_core.story.replay import rounds_table
from bai_core.studies.study import Study
from bai_ui.elements.text import rich
from bai_ui.exports.run_page import standalone_html
from bai_ui.exports.spreadsheet import csv_bytes
from bai_ui.playground.sharing import python_snippet
from benchmarks.server import ROOT

NAMES = ("=1+1", '</script><b>it\'s "bold"\n' + "very " * 20)
LABELLED = Scenario(
    arms=spread_arms("step", 2), arm_names=NAMES, units=Units("/*DATA*/", 5, -2), seed=4
)


def test_the_snippet_reproduces_the_run():
    printed = subprocess.run(
        [sys.executable, "-c", python_snippet(LABELLED)],
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=True,
    )
    result = Study(LABELLED).result
    assert printed.stdout.startswith(f"{NAMES[result.arm]}, {result.samples}, {result.status}, ")


def test_labels_stay_text_in_a_spreadsheet():
    rows = list(
        csv.DictReader(io.StringIO(csv_bytes(rounds_table(Study(LABELLED))).decode("utf-8-sig")))
    )
    assert rows[0]["still in"].startswith("'=1+1")
    assert int(rows[-1]["samples so far"]) == Study(LABELLED).result.samples
    assert csv_bytes(pd.DataFrame({"@x": [-1.5]})).decode("utf-8-sig").split() == ["'@x", "-1.5"]


def test_labels_stay_text_in_html():
    assert standalone_html(LABELLED).count("</script>") == standalone_html(Scenario()).count(
        "</script>"
    )
    assert rich("<b> H_ν").startswith("&lt;b&gt; <abbr title=")
