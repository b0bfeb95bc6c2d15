"""A file → a clean table of text. Nothing here knows what the columns mean."""
