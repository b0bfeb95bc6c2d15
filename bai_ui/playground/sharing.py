"""Links, scenario files and exports."""

from collections.abc import Callable
from pprint import pformat
from urllib.parse import urlencode

import streamlit as st

from bai_core import Scenario, from_json, to_json
from bai_core.scenarios.basis import basis_of
from bai_core.story.replay import rounds_table
from bai_ui.elements.components import mount
from bai_ui.elements.text import say
from bai_ui.exports.run_page import standalone_html
from bai_ui.exports.spreadsheet import csv_bytes
from bai_ui.payloads.studies import study_of
from bai_ui.session import address, state


def python_snippet(scenario: Scenario) -> str:
    """A program that reproduces the run. Labels appear only as string literals."""
    settings = pformat(scenario, width=88, compact=True).replace("\n", "\n" + " " * 11)
    scope = basis_of(scenario).scope
    return f"# What this prints holds only{scope}.\n" * bool(scope) + (
        "from bai_core import Curve, Flag, Scenario, Story, Units, complexity, run\n"
        "from bai_core.console import print_any_text\n\n"
        "scenario = "
        f"{settings}\n"
        "problem = scenario.problem()\n"
        "result = run(problem, scenario.algorithm, seed=scenario.seed, **scenario.options)\n"
        "arm = scenario.names[result.arm]\n"
        "print_any_text()\n"
        'print(arm, result.samples, result.status, complexity(problem).H, sep=", ")\n'
    )


def sharing_controls(scenario: Scenario) -> None:
    _link(scenario)
    exports: dict[str, tuple[str, Callable[[], str | bytes]]] = {
        "Save the scenario": ("scenario.json", lambda: to_json(scenario))
    }
    if study_of(scenario).runs:
        exports |= {
            "Run as a web page": ("run.html", lambda: standalone_html(scenario)),
            "Rounds as CSV": ("rounds.csv", lambda: csv_bytes(rounds_table(study_of(scenario)))),
            "Python snippet": ("run.py", lambda: python_snippet(scenario)),
        }
    for label, (name, content) in exports.items():
        st.download_button(label, content, name, on_click="ignore", width="stretch")
    st.file_uploader(
        "Load a scenario", key="scenario-file", on_change=_load_file, max_upload_size=1
    )


def _link(scenario: Scenario) -> None:
    parameters = address.parameters(state.visit().page)
    if "s" in parameters:
        say("This link, like the address bar, holds the whole scenario.", "note")
        mount("copy", f"?{urlencode(parameters)}")
    elif scenario.fitted and not state.visit().may_link:
        say("This scenario comes from your data. A link would hold its labels and means.", "note")
        st.button("Make a link", on_click=_allow_link, width="stretch")
    else:
        say("This scenario is too large for a link. Save it as a file instead.", "note")


def _allow_link() -> None:
    state.visit().may_link = True


def _load_file() -> None:
    upload = st.session_state.get("scenario-file")
    if upload is not None:
        try:
            state.load(from_json(upload.getvalue()))
        except ValueError as error:
            state.refuse(f"This file could not be opened: {error}.")
