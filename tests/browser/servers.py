"""Commands that serve the app with its workers at full priority.

At their usual low one, the workers of a race would starve behind the other tests.
"""

import sys

from benchmarks.server import ROOT

_EAGER = """
from bai_ui.server.workers.pool import EXPERIMENTS
EXPERIMENTS._give_way = False
from {} import main
main()
"""
STREAMLIT = (sys.executable, "-c", _EAGER.format("streamlit.web.cli"), "run", str(ROOT / "app.py"))
BAI_LAB = (sys.executable, "-c", _EAGER.format("bai_ui.commands.lab"))
