"""Work in processes of its own, where it uses several cores and holds up nobody's page."""
