"""The live class: its state in memory, the phones' routes, and the presenter's side."""
