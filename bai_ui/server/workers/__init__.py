"""Experiments in processes of their own, where they use several cores and hold up nobody's page."""
