"""Difficulty, bounds and diagnosis. These may see the truth."""
