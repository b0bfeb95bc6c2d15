"""Single runs, many runs, and the experiments built on them."""
