"""One user's visit, the URL that mirrors it, and the controls that show it."""
