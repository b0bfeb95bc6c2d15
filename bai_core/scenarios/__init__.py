"""Settings for a problem and its run: presets, edits, files and links."""
