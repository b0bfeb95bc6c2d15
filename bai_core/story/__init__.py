"""Runs joined with the truth and put into words, ready for any screen."""
