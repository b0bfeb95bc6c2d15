"""A user's table → estimates → a scenario. docs/your-data.md is the manual."""
