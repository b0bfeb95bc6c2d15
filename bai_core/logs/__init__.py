"""A clean table → estimates, intervals, a plan and a scenario. docs/your-data.md is the manual."""
