import streamlit as st

from bai_ui import shell, state


def test_the_last_look_is_kept_when_a_change_of_page_empties_the_browsers_report(monkeypatch):
    visit = state.Visit()
    monkeypatch.setattr(state, "visit", lambda: visit)
    for report in ({"look": [22, True]}, {}):
        monkeypatch.setattr(st, "session_state", {"screen": report})
        shell._note_look()
        assert (visit.type_size, visit.narrow) == (22, True)
