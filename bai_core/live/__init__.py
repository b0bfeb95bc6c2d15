"""`Experiment`: `pooled` on observations that the user collects."""
