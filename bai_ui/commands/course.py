"""The `bai-course` command."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from bai_core import PRESETS, Scenario, from_json, from_token
from bai_core.console import print_any_text
from bai_core.studies.knobs import KNOBS
from bai_ui.exports import course


def main(arguments: Sequence[str] | None = None) -> None:
    print_any_text()
    parser = argparse.ArgumentParser(
        prog="bai-course",
        description="Write one HTML file that plays these scenarios with no server.",
        epilog=f"Presets: {', '.join(PRESETS)}. Knobs: {', '.join(KNOBS)}.",
    )
    parser.add_argument(
        "entries",
        nargs="+",
        metavar="SCENARIO[:KNOB]",
        help=f"a preset, a scenario file or a link, and the knob for its slider "
        f"({course.DEFAULT_KNOB} unless given)",
    )
    parser.add_argument("-o", "--output", type=Path, default=Path("course.html"), metavar="FILE")
    parser.add_argument("--title", default=course.DEFAULT_TITLE, help="for the browser's tab")
    options = parser.parse_args(arguments)
    try:
        course.check_count(len(options.entries))
        picks = list(map(_pick, options.entries))
        chapters = [course.chapter(*pick, course.stops(*pick)) for pick in picks]
        size = options.output.write_bytes(course.course_html(chapters, options.title).encode())
    except (ValueError, OSError) as error:
        parser.exit(1, f"bai-course: {error}\n")
    print(f"Wrote {options.output}, {size / 1e6:.1f} MB")


def _pick(entry: str) -> tuple[Scenario, str]:
    source, _, knob = entry.rpartition(":")
    # Links and Windows paths have colons of their own.
    if not (source and knob.isalpha()):
        source, knob = entry, course.DEFAULT_KNOB
    try:
        scenario = _scenario(source)
        course.slider_values(scenario, knob)
    except ValueError as error:
        raise ValueError(f"{source:.60}: {error}") from None
    return scenario, knob


def _scenario(source: str) -> Scenario:
    if source.lower() in PRESETS:
        return PRESETS[source.lower()].scenario
    if tokens := parse_qs(urlsplit(source).query).get("s"):
        return from_token(tokens[0])
    if not Path(source).is_file():
        raise ValueError(f"not a file, a link or a preset. The presets are {', '.join(PRESETS)}")
    return from_json(Path(source).read_bytes())


if __name__ == "__main__":
    main()
