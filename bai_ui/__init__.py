"""Figures, controls and state for the dashboard."""
