import streamlit as st

from bai_ui.data import confirming, files, planning, reading, reading_controls, results
from bai_ui.data.target import form_of
from bai_ui.data.target_controls import show_questions, target_controls
from bai_ui.frame import open_page
from bai_ui.session.controls import tabs

open_page("Your data")
st.html(results.STYLES)
files.notice_a_loss()
found = reading.attempt()
reading_controls.show_columns(found)
with st.container(gap="xsmall"):
    reading_controls.show_reading(found)
log = found.log
if log is None or not found.is_confirmed:
    st.stop()

top = st.container(gap="xsmall")
left, right = st.columns([1, 2.9], gap="medium")
form = form_of(log)
with left, st.container(gap="xsmall"):
    target_controls(log, form)
with right, st.container(gap="xsmall"):
    show_questions(log, form)
if form.is_waiting:
    st.stop()
try:
    target, answer = results.answered(log, form)
except ValueError as error:
    with right:
        results.show_problem(error, log)
    st.stop()

with top:
    results.show_headline(log, target, answer)
    confirming.show_doubt(log)
with right:
    sections = {
        "The answer": lambda: results.show_answer(log, target, answer),
        "Balance": lambda: results.show_balance(log, answer),
        "Plan the next experiment": lambda: planning.show_plan(log, target),
        "The numbers": lambda: results.show_details(log, answer),
    }
    tabs("view", sections)
