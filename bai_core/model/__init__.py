"""Populations, rewards, link families, problems and scenarios."""
