"""Playing an algorithm on a problem, once or many times."""
