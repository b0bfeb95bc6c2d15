import streamlit as st

from bai_ui.data import reading, results, words
from bai_ui.data.target import target_controls
from bai_ui.shell import open_page
from bai_ui.text import say

open_page("Your data")
st.html(results.STYLES)
top = st.container(gap="xsmall")
with top:
    refusal, headline = st.empty(), st.empty()

try:
    with st.sidebar:
        reading.file_controls()
        with refusal:
            reading.show_refusal()
        log = reading.log_controls()
except ValueError as error:
    results.show_problem(error)
    st.stop()

with top:
    results.show_notes(log)
try:
    log.check_covers(log.mix)
except ValueError as error:
    results.show_problem(error, log)
    st.stop()

left, right = st.columns([1, 2.35], gap="medium")
try:
    with left, st.container(gap="xsmall"):
        target = target_controls(log)
    answer = log.answer(**target)
except ValueError as error:
    with right:
        say(words.sentence(error), "warning")
    st.stop()

with headline:
    say(words.headline(answer), "headline")
with right, st.container(gap="xsmall"):
    results.show_answer(log, answer)
with left:
    results.show_worth(log, answer)
    results.show_next_experiment(log, target)
results.show_details(log, answer)
