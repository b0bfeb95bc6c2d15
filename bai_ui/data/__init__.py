"""The Your data page: its controls, figure and sentences."""
