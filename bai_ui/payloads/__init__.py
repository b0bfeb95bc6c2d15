"""The data from which the browser draws each picture. No Streamlit."""
