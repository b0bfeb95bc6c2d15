"""The playground: its controls, notes and sharing."""
