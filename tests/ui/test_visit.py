"""What a visit rests on in Streamlit."""

import subprocess
import sys

import pytest

from bai_core import PRESETS
from bai_ui.frame import PAGES
from bai_ui.session import address
from benchmarks.server import ROOT


@pytest.mark.parametrize("page", ["app.py", PAGES["Lessons"]])
def test_pages_outlive_streamlits_flag_for_back(open_app, monkeypatch, page):
    monkeypatch.setattr(address, "get_script_run_ctx", object)
    scenario = PRESETS["two steps"].scenario
    app = open_app(page, scenario).run()
    assert not app.exception
    assert app.session_state.visit.scenario == scenario


def test_a_visit_outlasts_a_lectures_break():
    program = "import streamlit as st; print(st.get_option('server.disconnectedSessionTTL'))"
    assert int(subprocess.check_output([sys.executable, "-c", program], cwd=ROOT)) >= 30 * 60
