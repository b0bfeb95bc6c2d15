"""Print the tables of docs/benchmarks.md: all of them, or the sections that are named."""

import argparse
import os
import platform
from importlib import import_module

from bai_core.console import print_any_text

SECTIONS = (
    "samples",
    "bounds",
    "law",
    "pooled",
    "experiment",
    "widths",
    "departures",
    "speed",
    "logs",
    "log_coverage",
    "doubts",
    "stage",
    "why",
    "lessons",
    "pages",
    "load",
    "dragging",
    "voting",
    "tapping",
    "without",
)


def main() -> None:
    print_any_text()
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="section", help=", ".join(SECTIONS))
    chosen = parser.parse_args().sections or SECTIONS
    if unknown := set(chosen) - set(SECTIONS):
        parser.error(f"no section called {', '.join(unknown)}; choose from {', '.join(SECTIONS)}")
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    for name in chosen:
        section = import_module(f"benchmarks.{name}")
        header = getattr(section, "HEADER", ("What", "Measured", "Target"))
        print(f"\n## {name}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
        for row in section.measure():
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
