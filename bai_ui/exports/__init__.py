"""Pages in one HTML file, which need no server. No Streamlit."""
