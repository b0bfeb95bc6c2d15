"""Lessons as data, which web/lessons/ plays. No Streamlit."""
