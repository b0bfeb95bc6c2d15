"""The browser components: their data, and how they are mounted and exported."""
