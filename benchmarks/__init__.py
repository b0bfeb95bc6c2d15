"""Every speed and sample figure in the docs. Run `python -m benchmarks`."""
